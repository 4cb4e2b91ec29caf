use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;

use super::Encoding;
use super::definition::Definition;
use crate::cli::prelude::*;
use crate::model::pb::validate_message_request::SchemaSpec;

/// Check a message against a stored schema, or against one given here
#[derive(clap::Args)]
#[command(mut_arg("language", |flag| flag.required(false).required_unless_present("schema_name")))]
pub struct Args {
    /// The message's data
    #[arg(long, value_name = "DATA")]
    message: OsString,

    /// How the data is encoded
    #[arg(long, value_name = "ENCODING", ignore_case = true)]
    message_encoding: Encoding,

    #[command(flatten)]
    definition: Option<Definition>,

    /// ID or full name of a stored schema
    #[arg(long, value_name = "SCHEMA", group = "source", conflicts_with = "language")]
    schema_name: Option<String>,
}

impl Verb for Args {
    const EXAMPLE: &str =
        r#"pubsub schemas validate-message --schema-name=order --message-encoding=json --message='{"id": 1}'"#;

    fn run(self, cx: &Context) -> Result<()> {
        let schema = match self.definition {
            Some(definition) => SchemaSpec::Schema(definition.into_schema()?),
            None => SchemaSpec::Name(cx.name(Kind::Schema, &self.schema_name.unwrap_or_default())?),
        };
        cx.api.call(pb::ValidateMessageRequest {
            parent: cx.parent()?,
            message: self.message.into_vec().into(),
            encoding: self.message_encoding as i32,
            schema_spec: Some(schema),
        })?;
        cx.ui.status("Message is valid.");
        cx.printer("default")?.nothing()
    }
}
