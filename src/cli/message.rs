//! The flags that spell a message.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;

use super::prelude::*;

#[derive(clap::Args)]
pub struct Content {
    /// The message's data, kept byte for byte
    #[arg(long, value_name = "DATA")]
    pub message: Option<OsString>,

    /// The message's attributes. If a value has commas, choose another separator: '^:^a=1,2:b=3'
    #[arg(long, value_name = "KEY=VALUE,...", value_parser = values::attributes)]
    pub attribute: Option<Dict>,
}

impl Content {
    pub fn into_message(self) -> Result<pb::PubsubMessage> {
        let data = self.message.unwrap_or_default().into_vec();
        let attributes = self.attribute.unwrap_or_default().0;
        if data.is_empty() && attributes.is_empty() {
            bail!(
                "You cannot send an empty message. You must specify either a MESSAGE, one or more ATTRIBUTE, or both."
            );
        }
        Ok(pb::PubsubMessage { data: data.into(), attributes, ..Default::default() })
    }
}
