use super::pull::MESSAGE_COLUMNS;
use crate::cli::prelude::*;

/// Show the messages that a pull would get, without leasing them
///
/// It counts as no delivery attempt and no activity, and works on push and export subscriptions too.
#[derive(clap::Args)]
#[command(mut_arg("limit", |flag| flag.help("Show up to this many messages, but no more than 1000 or 10 MB [default: 1]")))]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    #[command(flatten)]
    list: ListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions peek billing --limit=10";

    fn run(self, cx: &Context) -> Result<()> {
        let most = self.list.limit.map_or(1, |limit| limit.0.unwrap_or(usize::MAX));
        let printer = cx.list_printer(&format!("table[box]({MESSAGE_COLUMNS})"), self.list)?;
        let subscription = cx.name(Kind::Subscription, &self.subscription)?;
        let request = local::PeekRequest { subscription, max_messages: most.try_into().unwrap_or(u32::MAX) };
        printer.messages(&cx.api.call(request)?.received_messages)
    }
}
