use super::ack_ids::{AckIds, Outcome};
use crate::cli::prelude::*;

/// Ack pulled messages, so that they are not delivered again
///
/// An ack that comes after the deadline does nothing. With exactly-once delivery, each such ack ID is listed.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    #[command(flatten)]
    ack_ids: AckIds,
}

impl Verb for Args {
    const EXAMPLE: &str = "id=$(pubsub subscriptions pull billing --format='value(ackId)')\n\
                           pubsub subscriptions ack billing --ack-ids=\"$id\"";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        let subscription = cx.name(Kind::Subscription, &self.subscription)?;
        let ack_ids = self.ack_ids.into_vec();
        let outcome =
            Outcome::new(&ack_ids, cx.api.call(pb::AcknowledgeRequest { subscription, ack_ids: ack_ids.clone() }))?;
        cx.ui.status(format_args!("Acked the messages with the following ackIds: [{}]", outcome.accepted()));
        if let Some(refused) = outcome.refused() {
            cx.ui.status(format_args!("Failed to ack the messages with the following ackIds: [{refused}]"));
        }
        outcome.print(&printer)
    }
}
