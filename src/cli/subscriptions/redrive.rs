use crate::broker::redrive::redrive;
use crate::cli::prelude::*;
use crate::model::count_of;

/// Send dead letters back to the topics that they came from
///
/// Each letter is published again without the attributes that dead-lettering added, and acked, all in one
/// transaction. A message that is not a dead letter, or whose source is gone, stays, and the command then exits 1.
#[derive(clap::Args)]
pub struct Args {
    /// A subscription of the dead-letter topic
    subscription: String,

    /// Go ahead even if the source topic's other subscriptions get the messages a second time
    #[arg(long)]
    to_all: bool,

    /// Say what would be sent, and change nothing
    #[arg(long)]
    dry_run: bool,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions redrive dead-letters --dry-run";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let (broker, name) = (cx.broker()?, cx.name(Kind::Subscription, &self.subscription)?);
        let operation = |tx: &mut _| redrive(tx, &name, self.to_all);
        let redriven = if self.dry_run { broker.rehearse(operation) } else { broker.write(operation) }?;

        let verb = if self.dry_run { "Would send" } else { "Sent" };
        for (topic, &count) in &redriven.sent {
            cx.ui.status(format_args!("{verb} {} back to topic [{topic}].", count_of(count, "dead letter")));
        }
        if redriven.sent.is_empty() && redriven.left.is_empty() {
            cx.ui.status(format_args!("No dead letters are ready in subscription [{name}]."));
        }
        printer.many(redriven.sent.iter().map(|(topic, count)| json!({ "topic": topic, "messageCount": count })))?;
        if !redriven.left.is_empty() {
            let reasons =
                redriven.left.iter().map(|(why, &count)| format!("\n  {}: {why}", count_of(count, "message")));
            bail!("These stay in subscription [{name}]:{}", reasons.collect::<String>());
        }
        Ok(())
    }
}
