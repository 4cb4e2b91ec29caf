use crate::cli::changes::Change;
use crate::cli::prelude::*;
use crate::model::short_id;

/// Delete a schema and all its revisions
///
/// It asks first, unless --quiet is given. A topic that still uses the schema refuses every publish.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the schema
    schema: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub schemas delete order --quiet";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let name = cx.name(Kind::Schema, &self.schema)?;
        let id = short_id(&name);
        if !cx.confirm(&format!("You are about to delete schema [{id}]"), "Do you want to continue")? {
            bail!("This prompt could not be answered because you are not in an interactive session. Add --quiet.");
        }
        cx.api.call(pb::DeleteSchemaRequest { name: name.clone() })?;
        Change::Delete.announce(cx, "schema", id);
        printer.message(&())
    }
}
