use crate::api::config;
use crate::cli::prelude::*;

/// Remove a property from the store
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    property: super::Property,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub config unset project";

    fn run(self, cx: &Context) -> Result<()> {
        let key = self.property.key()?;
        config::unset(cx.local_store(), &key)?;
        cx.ui.status(format_args!("Unset property [{key}]."));
        Ok(())
    }
}
