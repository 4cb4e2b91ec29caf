use crate::cli::prelude::*;

/// List the names of a topic's subscriptions, in every project
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the topic
    topic: String,

    #[command(flatten)]
    list: ResourceListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics list-subscriptions orders --format='value(.)'";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.list_printer("yaml", self.list)?;
        let topic = cx.name(Kind::Topic, &self.topic)?;
        printer.names(cx.api.list(pb::ListTopicSubscriptionsRequest { topic, ..Default::default() })?)
    }
}
