use crate::cli::prelude::*;

/// Show a subscription's settings
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions describe billing --format='value(ackDeadlineSeconds)'";

    fn run(self, cx: &Context) -> Result<()> {
        let subscription = cx.name(Kind::Subscription, &self.subscription)?;
        cx.printer("default")?.message(&cx.api.call(pb::GetSubscriptionRequest { subscription })?)
    }
}
