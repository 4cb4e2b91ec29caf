//! Puts the facts about one message into sentences, and chooses the seek that brings it back.

use super::explain::{Absence, Facts, Reason};
use crate::model::pb::seek_request::Target;
use crate::model::time::describe_duration;
use crate::model::{Delivery, Time, count_of, pb, short_id, thousands};

pub(super) struct Story<'a> {
    pub id: &'a str,
    pub now: Time,
    pub facts: &'a Facts,
}

impl Story<'_> {
    pub fn sentences(&self) -> Vec<String> {
        let Facts { subscription, published_at, deliveries, expires_at, failure, reason, past } = self.facts;
        let published = published_at.map(|time| format!(", published at {time},")).unwrap_or_default();
        let mut sentences = vec![format!("Message {}{published} {}", self.id, self.verdict())];
        match deliveries {
            0 => {}
            1 => sentences.push("It has been delivered once.".to_owned()),
            _ => sentences.push(format!("It has been delivered {deliveries} times.")),
        }
        sentences.extend(past.clone());
        if let Some(time) = expires_at {
            sentences.push(format!("Unless it is acked, retention drops it {}.", self.at(*time)));
            if Delivery::of(subscription) != Delivery::Pull {
                sentences.push("Only a running `pubsub serve` or `pubsub deliver` sends it.".to_owned());
            }
            sentences.extend(failure.iter().map(|failure| format!("The last attempt to deliver said: {failure}")));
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
                             also acks any older backlog, so count both in a dry run first."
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

    pub fn seek(&self) -> Option<pb::SeekRequest> {
        let Reason::Absent { by_time, snapshots, .. } = &self.facts.reason else { return None };
        let target = match self.facts.published_at.filter(|_| *by_time) {
            Some(time) => Target::Time(time.into()),
            None => Target::Snapshot(snapshots.first()?.clone()),
        };
        Some(pb::SeekRequest { subscription: self.facts.subscription.name.clone(), target: Some(target) })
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
