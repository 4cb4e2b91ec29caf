use crate::cli::changes::Change;
use crate::cli::prelude::*;

/// Add a revision that repeats an earlier one
///
/// As in gcloud, a refusal is printed but the exit status is 0.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the schema
    schema: String,

    /// The revision to go back to
    #[arg(long)]
    revision_id: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "first=$(pubsub schemas list-revisions order --format='value(revisionId)' | tail -1)\n\
                           pubsub schemas rollback order --revision-id=\"$first\"";

    fn run(self, cx: &Context) -> Result<()> {
        let send = |name| cx.api.call(pb::RollbackSchemaRequest { name, revision_id: self.revision_id });
        super::change_revision(cx, Change::Create, &self.schema, send)
    }
}
