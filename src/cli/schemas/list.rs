use crate::cli::prelude::*;

const FORMAT: &str =
    "table(name.basename(), type, revisionId, revisionCreateTime:label=CREATE_TIME, definition:optional)";

/// List the project's schemas
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    listing: super::Listing,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub schemas list --view=full";

    fn run(self, cx: &Context) -> Result<()> {
        let request =
            pb::ListSchemasRequest { parent: cx.parent()?, view: self.listing.view as i32, ..Default::default() };
        cx.list_printer(FORMAT, self.listing.flags)?.messages(&cx.api.list(request)?)
    }
}
