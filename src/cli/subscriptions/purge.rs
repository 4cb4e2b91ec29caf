use crate::cli::prelude::*;
use crate::model::Time;
use crate::model::pb::seek_request::Target;

/// Ack the whole backlog
///
/// It is a seek past the newest message, so a later seek can bring back what is retained or is in a snapshot.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions purge billing";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let subscription = cx.name(Kind::Subscription, &self.subscription)?;
        // Under a frozen clock, a seek to the present would keep the newest messages. Another server might take a later
        // time to mean the messages that are yet to come as well.
        let time = if cx.api.is_ours()? { Time::MAX } else { Time::system() };
        cx.api.call(pb::SeekRequest { subscription: subscription.clone(), target: Some(Target::Time(time.into())) })?;
        cx.ui.status(format_args!("Purged subscription [{subscription}]."));
        printer.nothing()
    }
}
