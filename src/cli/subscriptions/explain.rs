use crate::broker::inspect::explain::{Absence, Explanation, Reason, explain};
use crate::cli::globals::Globals;
use crate::cli::grid::{self, thousands};
use crate::cli::prelude::*;
use crate::cli::shell;
use crate::model::time::describe_duration;
use crate::model::{Delivery, MessageId, Time, count_of, short_id};
use crate::output::escape_controls;

const MAX_WIDTH: usize = 100;

/// Say why a message is or is not deliverable, and what would bring it back
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    /// The ID that `publish`, `pull` or `timeline` printed
    message_id: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "id=$(pubsub topics publish orders --message=hello --format='value(messageIds)')\n\
                           pubsub subscriptions explain billing \"$id\"";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        let name = cx.name(Kind::Subscription, &self.subscription)?;
        let id: MessageId = self.message_id.parse()?;
        let (now, facts) = cx.engine()?.read(|tx| Ok((tx.now(), explain(tx, &name, id)?)))?;
        let story = Story { id: &self.message_id, project: cx.project()?, now, facts: &facts };
        let (text, command) = (story.sentences().join(" "), story.command());
        let command = command.map(|command| command + &typed_globals(&cx.globals));
        if cx.globals.format.is_some() {
            let state = facts.reason.standing().name();
            return printer.one(|| json!({ "state": state, "explanation": text, "command": command }));
        }
        let width = cx.ui.screen().width.unwrap_or(MAX_WIDTH).min(MAX_WIDTH);
        let mut lines = grid::wrap(escape_controls(&text).split(' '), " ", width);
        lines.extend(command.map(|command| format!("\n  {}", escape_controls(&command))));
        cx.ui.line(lines.join("\n"))
    }
}

/// The flags that chose the store and the project, without which a suggested command would act on others.
fn typed_globals(globals: &Globals) -> String {
    let db = globals.db.as_ref().map(|path| format!("--db={}", path.display()));
    let project = globals.project.as_ref().map(|project| format!("--project={project}"));
    db.into_iter().chain(project).map(|flag| format!(" {}", shell::quote(&flag))).collect()
}

struct Story<'a> {
    id: &'a str,
    project: &'a str,
    now: Time,
    facts: &'a Explanation,
}

impl Story<'_> {
    fn sentences(&self) -> Vec<String> {
        let Explanation { subscription, published_at, deliveries, expires_at, fault, reason } = self.facts;
        let published = published_at.map(|time| format!(", published at {time},")).unwrap_or_default();
        let mut sentences = vec![format!("Message {}{published} {}", self.id, self.verdict())];
        match deliveries {
            0 => {}
            1 => sentences.push("It has been delivered once.".to_owned()),
            _ => sentences.push(format!("It has been delivered {deliveries} times.")),
        }
        if let Some(time) = expires_at {
            sentences.push(format!("Unless it is acked, retention drops it {}.", self.at(*time)));
            if Delivery::of(subscription) != Delivery::Pull {
                sentences.push("Only a running `pubsub serve` or `pubsub deliver` sends it.".to_owned());
            }
            sentences.extend(fault.iter().map(|fault| format!("The last attempt to deliver said: {fault}")));
        }
        if let Reason::Absent { by_time, snapshots, .. } = reason {
            sentences.push(self.way_back(*by_time, snapshots));
        }
        sentences
    }

    fn verdict(&self) -> String {
        let settings = &self.facts.subscription;
        let name = short_id(&settings.name);
        match &self.facts.reason {
            Reason::Ready { ahead: 0 } => format!("is ready, and next in line in {name}."),
            Reason::Ready { ahead } => format!("is ready in {name}, behind {}.", count_of(thousands(*ahead), "other")),
            Reason::Leased { until, is_last_attempt } => {
                let fate = match settings.dead_letter_policy.as_ref().filter(|_| *is_last_attempt) {
                    Some(policy) => format!("goes to the dead-letter topic {}", short_id(&policy.dead_letter_topic)),
                    None if settings.retry_policy.is_some() => "comes again after a backoff".to_owned(),
                    None => "comes again".to_owned(),
                };
                format!("is leased in {name}. If it is still unacked {}, it {fate}.", self.at(*until))
            }
            Reason::Backoff { until } => {
                format!("is waiting in {name}: the retry policy makes it ready again {}.", self.at(*until))
            }
            Reason::BehindKey { key, first, acked } => {
                let what = if *acked { "its ack takes effect" } else { "it can be delivered" };
                format!(
                    "is waiting in {name}: {what} only when the earlier messages of its ordering key \"{key}\" are \
                     acked, starting with {first}."
                )
            }
            Reason::FilteredOut => {
                format!("is filtered out of {name}, and no seek changes that: it does not match {}", settings.filter)
            }
            Reason::Absent { cause, .. } => format!("is not in the backlog of {name}: {}.", absence(*cause, settings)),
        }
    }

    fn way_back(&self, by_time: bool, snapshots: &[String]) -> String {
        let settings = &self.facts.subscription;
        match snapshots.first() {
            _ if by_time => {
                "It is retained, so this seek brings it back, with all that is retained after it. The seek \
                             also acks any older backlog; add --dry-run to count both first."
                    .to_owned()
            }
            Some(snapshot) => format!("The snapshot {} holds it, so this seek brings it back.", short_id(snapshot)),
            None if settings.retain_acked_messages || settings.topic_message_retention_duration.is_some() => {
                "No retention covers it and no snapshot holds it, so it is gone: no seek can bring it back.".to_owned()
            }
            None => "It is gone, and no seek can bring it back: the subscription does not retain acked messages, the \
                     topic has no retention, and no snapshot holds it."
                .to_owned(),
        }
    }

    fn command(&self) -> Option<String> {
        let Reason::Absent { by_time, snapshots, .. } = &self.facts.reason else { return None };
        let target = match self.facts.published_at.filter(|_| *by_time) {
            Some(time) => format!("--time={time}"),
            None => format!("--snapshot={}", self.as_typed(Kind::Snapshot, snapshots.first()?)),
        };
        let subscription = self.as_typed(Kind::Subscription, &self.facts.subscription.name);
        Some(format!("pubsub subscriptions seek {subscription} {target}"))
    }

    /// The ID alone, where that names the resource.
    fn as_typed<'a>(&self, kind: Kind, name: &'a str) -> &'a str {
        name.strip_prefix(&kind.name(self.project, "")).unwrap_or(name)
    }

    fn at(&self, time: Time) -> String {
        format!("in {} (at {time})", describe_duration(time.since(self.now)))
    }
}

fn absence(cause: Absence, settings: &pb::Subscription) -> String {
    let acked = if settings.dead_letter_policy.is_some() { "acked or dead-lettered" } else { "acked" };
    match cause {
        Absence::TooEarly => "it is older than the subscription".to_owned(),
        Absence::Acked => format!("it was {acked}, or a seek passed over it"),
        Absence::OlderThan(retention) => format!("it is older than the retention of {}", describe_duration(retention)),
        Absence::Unknown if settings.filter.is_empty() => format!("it was {acked}, or outlived its retention"),
        Absence::Unknown => format!("it was {acked}, did not match the filter, or outlived its retention"),
    }
}
