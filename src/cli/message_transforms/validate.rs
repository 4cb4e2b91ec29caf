use std::path::PathBuf;

use serde_json::Value;

use crate::cli::files;
use crate::cli::prelude::*;
use crate::model::transform_service::ValidateMessageTransformRequest;

/// Check that a transform compiles and defines its function
#[derive(clap::Args)]
pub struct Args {
    /// One transform in YAML or JSON, as `javascriptUdf: {functionName, code}`
    #[arg(long, value_name = "FILE")]
    message_transform_file: PathBuf,
}

impl Verb for Args {
    const EXAMPLE: &str = "echo 'javascriptUdf: {functionName: keep, code: \"function keep(m) { return m }\"}' > keep.yaml\n\
                           pubsub message-transforms validate --message-transform-file=keep.yaml";

    fn run(self, cx: &Context) -> Result<()> {
        let path = &self.message_transform_file;
        let transform = match files::read_document(path)? {
            Value::Array(mut list) if list.len() == 1 => list.remove(0),
            Value::Array(list) => {
                bail!("Message transform file [{}] has a list of {} transforms, not one.", path.display(), list.len())
            }
            single => single,
        };
        let message_transform = Some(files::to_message(transform, path)?);
        cx.api.call(ValidateMessageTransformRequest { project: cx.parent()?, message_transform })?;
        cx.ui.status("Message transform is valid.");
        cx.printer("default")?.nothing()
    }
}
