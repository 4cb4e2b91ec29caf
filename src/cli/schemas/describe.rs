use crate::cli::prelude::*;

/// Show a schema and its definition
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the schema. Add @REVISION_ID for an older revision
    schema: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub schemas describe order --format='value(definition)'";

    fn run(self, cx: &Context) -> Result<()> {
        let request =
            pb::GetSchemaRequest { name: cx.name(Kind::Schema, &self.schema)?, view: pb::SchemaView::Full.into() };
        cx.printer("default")?.message(&cx.api.call(request)?)
    }
}
