use crate::cli::prelude::*;

/// List the project's subscriptions
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    list: ResourceListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions list --format='table(name.basename(), topic.basename():label=TOPIC)'";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.list_printer("default", self.list)?;
        printer.messages(&cx.api.list(pb::ListSubscriptionsRequest { project: cx.parent()?, ..Default::default() })?)
    }
}
