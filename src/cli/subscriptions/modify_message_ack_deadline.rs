use super::ack_ids::{AckIds, Outcome};
use crate::cli::prelude::*;

/// Give pulled messages more time, or hand them back
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    #[command(flatten)]
    ack_ids: AckIds,

    /// The new deadline, counted from now: up to 600. With 0 the messages are nacked, and can be pulled again
    #[arg(long, value_name = "SECONDS", value_parser = values::any_integer)]
    ack_deadline: i32,
}

impl Verb for Args {
    const EXAMPLE: &str = "id=$(pubsub subscriptions pull billing --format='value(ackId)')\n\
                           pubsub subscriptions modify-message-ack-deadline billing --ack-ids=\"$id\" --ack-deadline=0";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        let name = cx.name(Kind::Subscription, &self.subscription)?;
        let (ack_ids, seconds) = (self.ack_ids.into_vec(), self.ack_deadline);
        let request = pb::ModifyAckDeadlineRequest {
            subscription: name.clone(),
            ack_ids: ack_ids.clone(),
            ack_deadline_seconds: seconds,
        };
        let outcome = Outcome::new(&ack_ids, cx.api.call(request))?;
        // The doubled bracket is gcloud's.
        let report = |ids: String, verdict: &str| {
            cx.ui.status(format_args!(
                "Set ackDeadlineSeconds to [{seconds}] for messages with ackId [{ids}]] {verdict}for subscription [{name}]"
            ));
        };
        report(outcome.accepted(), "");
        if let Some(refused) = outcome.refused() {
            report(refused, "failed ");
        }
        outcome.print(&printer)
    }
}
