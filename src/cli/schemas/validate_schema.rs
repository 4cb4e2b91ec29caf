use super::definition::Definition;
use crate::cli::prelude::*;

/// Check a schema's definition without storing it
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    definition: Definition,
}

impl Verb for Args {
    const EXAMPLE: &str =
        r#"pubsub schemas validate-schema --type=avro --definition='{"type": "record", "name": "Ping", "fields": []}'"#;

    fn run(self, cx: &Context) -> Result<()> {
        let schema = Some(self.definition.into_schema()?);
        cx.api.call(pb::ValidateSchemaRequest { parent: cx.parent()?, schema })?;
        cx.ui.status("Schema is valid.");
        cx.printer("default")?.nothing()
    }
}
