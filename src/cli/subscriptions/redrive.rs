use crate::cli::prelude::*;
use crate::model::{self, count_of};

/// Send dead letters back to the topics that they came from, or any backlog to a topic
///
/// Each message is published and acked in one transaction, so it is never lost or sent twice. A dead letter goes back
/// without the attributes that dead-lettering added. A message stays if it does not fit its topic's schema, is not a
/// dead letter, or has lost its source. The command then exits 1.
#[derive(clap::Args)]
pub struct Args {
    /// A subscription of the dead-letter topic, or with --to-topic any subscription
    subscription: String,

    /// Move the messages, as they are, to this topic. They pass its transforms and schema like any publish
    #[arg(long, value_name = "TOPIC", conflicts_with = "to_all")]
    to_topic: Option<String>,

    /// Go ahead even if the source topic's other subscriptions get the messages a second time
    #[arg(long)]
    to_all: bool,

    /// Send only the messages that match, as `subscriptions peek` shows them, such as 'message.attributes.region=eu'
    #[arg(long, value_name = "EXPRESSION")]
    filter: Option<String>,

    /// Stop after sending this many messages
    #[arg(long, value_name = "N")]
    count: Option<values::Count>,

    /// Say what would be sent, and change nothing
    #[arg(long)]
    dry_run: bool,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions redrive dead-letters --dry-run\n\
                           pubsub subscriptions redrive dead-letters --to-topic=orders";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let name = cx.name(Kind::Subscription, &self.subscription)?;
        let (topic, noun, way) = match &self.to_topic {
            Some(topic) => (cx.name(Kind::Topic, topic)?, "message", "to"),
            None => (String::new(), "dead letter", "back to"),
        };
        let matching = if self.filter.is_some() { "matching " } else { "" };
        let redriven = cx.api.call(local::RedriveRequest {
            subscription: name.clone(),
            topic,
            to_all: self.to_all,
            validate_only: self.dry_run,
            filter: self.filter.unwrap_or_default(),
            max_messages: self.count.and_then(|count| count.0).unwrap_or(0) as u64,
        })?;

        cx.report_warnings();
        let verb = if self.dry_run { "Would send" } else { "Sent" };
        for (topic, &count) in &redriven.sent {
            cx.ui.status(format_args!("{verb} {} {way} topic [{topic}].", count_of(count, noun)));
        }
        if let Some(failure) = redriven.failure {
            bail!(model::Error::from(failure));
        }
        if redriven.sent.is_empty() && redriven.left.is_empty() {
            cx.ui.status(format_args!("No {matching}{noun}s are ready in subscription [{name}]."));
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
