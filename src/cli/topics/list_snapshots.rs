use crate::cli::prelude::*;

/// List the names of a topic's snapshots
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the topic
    topic: String,

    #[command(flatten)]
    list: ResourceListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub alpha topics list-snapshots orders";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.list_printer("yaml", self.list)?;
        let request = pb::ListTopicSnapshotsRequest { topic: cx.name(Kind::Topic, &self.topic)?, ..Default::default() };
        printer.names(cx.api.list(request)?)
    }
}
