use crate::cli::prelude::*;

/// List the project's topics
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    list: ResourceListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics list --filter=name:orders --format='value(name)'";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.list_printer("yaml", self.list)?;
        printer.messages(&cx.api.list(pb::ListTopicsRequest { project: cx.parent()?, ..Default::default() })?)
    }
}
