use super::push::Push;
use crate::cli::changes::Change;
use crate::cli::prelude::*;

/// Replace a subscription's push settings, or switch between push and pull
#[derive(clap::Args)]
#[command(mut_arg("push_endpoint", |flag| flag.required(true)))]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    #[command(flatten)]
    push: Push,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions modify-push-config billing --push-endpoint=http://localhost:8080/push";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        let name = cx.name(Kind::Subscription, &self.subscription)?;
        cx.api.call(pb::ModifyPushConfigRequest {
            subscription: name.clone(),
            push_config: self.push.into_config(cx)?,
        })?;
        Change::Update.announce(cx, "subscription", &name);
        printer.message(&())
    }
}
