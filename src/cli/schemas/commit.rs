use super::definition::Definition;
use crate::cli::changes::Change;
use crate::cli::prelude::*;

/// Add a revision to a schema
///
/// It must be compatible with the earlier ones. As in gcloud, a refusal is printed but the exit status is 0.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the schema
    schema: String,

    #[command(flatten)]
    definition: Definition,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub schemas commit order --type=protocol-buffer \
                           --definition='syntax = \"proto3\"; message Order { int64 id = 1; string note = 2; }'";

    fn run(self, cx: &Context) -> Result<()> {
        let schema = self.definition.into_schema()?;
        super::change_revision(cx, Change::Create, &self.schema, |name| {
            cx.api.call(pb::CommitSchemaRequest { name: name.clone(), schema: Some(pb::Schema { name, ..schema }) })
        })
    }
}
