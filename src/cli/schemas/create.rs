use anyhow::anyhow;

use super::definition::Definition;
use crate::cli::changes::Change;
use crate::cli::prelude::*;
use crate::model::{Code, Name};

/// Create a schema
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the new schema
    schema: String,

    #[command(flatten)]
    definition: Definition,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub schemas create refund --type=protocol-buffer \
                           --definition='syntax = \"proto3\"; message Refund { int64 id = 1; }'";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let schema = Some(self.definition.into_schema()?);
        let name = cx.name(Kind::Schema, &self.schema)?;
        let Name { project, id, .. } = Name::parse(Kind::Schema, &name)?;
        let request =
            pb::CreateSchemaRequest { parent: format!("projects/{project}"), schema, schema_id: id.to_owned() };
        let created = cx.api.call(request).map_err(|error| match error.code {
            // gcloud words a conflict differently here than for the other resources.
            Code::AlreadyExists => {
                anyhow!("Resource in projects [{project}] is the subject of a conflict: {}", error.message)
            }
            _ => error.into(),
        })?;
        Change::Create.announce(cx, "schema", id);
        printer.message(&created)
    }
}
