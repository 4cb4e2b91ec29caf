//! `pubsub message-transforms`, and the flag that gives transforms to a topic or subscription.

mod test;
mod validate;

use std::ffi::OsString;
use std::path::Path;

use serde_json::Value;

use super::files;
use super::prelude::*;

pub const GROUP: Node = Node::group(
    "message-transforms",
    "Try out the JavaScript functions that change or drop messages",
    &[Node::verb::<validate::Args>("validate"), Node::verb::<test::Args>("test")],
);

#[derive(clap::Args)]
pub struct TransformsFile {
    /// A YAML or JSON list of functions to run on each message, each as `javascriptUdf: {functionName, code}`
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    message_transforms_file: Option<OsString>,
}

impl TransformsFile {
    pub fn read(&self) -> Result<Option<Vec<pb::MessageTransform>>> {
        let Some(path) = self.message_transforms_file.as_ref().filter(|path| !path.is_empty()).map(Path::new) else {
            return Ok(None);
        };
        let Value::Array(transforms) = files::read_document(path)? else {
            bail!("Message transforms file [{}] not properly formatted as a list", path.display());
        };
        transforms.into_iter().map(|transform| files::to_message(transform, path)).collect::<Result<_>>().map(Some)
    }
}
