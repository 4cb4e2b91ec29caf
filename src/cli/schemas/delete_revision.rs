use crate::cli::changes::Change;
use crate::cli::prelude::*;

/// Delete one revision of a schema
///
/// The only revision cannot be deleted. As in gcloud, a refusal is printed but the exit status is 0.
#[derive(clap::Args)]
pub struct Args {
    /// The schema and its revision, as SCHEMA@REVISION_ID
    schema: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "first=$(pubsub schemas list-revisions order --format='value(revisionId)' | tail -1)\n\
                           pubsub schemas delete-revision \"order@$first\"";

    fn run(self, cx: &Context) -> Result<()> {
        if !self.schema.contains('@') {
            bail!("The schema name must include a revision-id of the format: SCHEMA_NAME@REVISION_ID.");
        }
        let send = |name| cx.api.call(pb::DeleteSchemaRevisionRequest { name, ..Default::default() });
        super::change_revision(cx, Change::Delete, &self.schema, send)
    }
}
