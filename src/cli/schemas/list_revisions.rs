use crate::cli::prelude::*;

const FORMAT: &str = "table(revisionId, revisionCreateTime:label=CREATE_TIME, type:label=TYPE, definition:optional)";

/// List a schema's revisions, newest first
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the schema
    schema: String,

    #[command(flatten)]
    listing: super::Listing,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub schemas list-revisions order";

    fn run(self, cx: &Context) -> Result<()> {
        let name = cx.name(Kind::Schema, &self.schema)?;
        let request = pb::ListSchemaRevisionsRequest { name, view: self.listing.view as i32, ..Default::default() };
        cx.list_printer(FORMAT, self.listing.flags)?.messages(&cx.api.list(request)?)
    }
}
