//! What happens when a lease ends unacked: a dead letter, a backoff, or another delivery.

use std::ops::ControlFlow;
use std::time::Duration;

use chrono::{DateTime, SecondsFormat, Utc};

use super::{Backlog, ordering};
use crate::broker::history::{Entry, Kind};
use crate::broker::{chaos, publish, retention};
use crate::model::time::from_api_duration;
use crate::model::{self, MessageId, Name, Result, Time, pb};
use crate::store::backlog::{self as rows, Run, State};
use crate::store::subscriptions::Subscription;
use crate::store::topics::{self, Topic};
use crate::store::{Tx, log};

/// The attributes that a dead letter gains.
pub mod source {
    pub const PREFIX: &str = "CloudPubSubDeadLetterSource";
    pub const DELIVERY_COUNT: &str = "CloudPubSubDeadLetterSourceDeliveryCount";
    pub const SUBSCRIPTION: &str = "CloudPubSubDeadLetterSourceSubscription";
    pub const PROJECT: &str = "CloudPubSubDeadLetterSourceSubscriptionProject";
    pub const PUBLISH_TIME: &str = "CloudPubSubDeadLetterSourceTopicPublishTime";
    pub const ERROR: &str = "CloudPubSubDeadLetterSourceDeliveryErrorMessage";
}

/// How leases come to end.
#[derive(Clone, Copy)]
pub(in crate::broker) enum Ending<'a> {
    Deadline,
    /// `error` goes into any dead letter.
    Nack {
        error: Option<&'a str>,
    },
}

impl Backlog<'_> {
    /// Ends, in order of sequence, the leases and backoffs that run until `time`.
    pub(in crate::broker) fn end_waits(self, time: Time, ending: Ending) -> Result<()> {
        let error = if let Ending::Nack { error } = ending { error } else { None };
        let Self { tx, subscription } = self;
        retention::age_out(tx, subscription, time)?;
        if matches!(ending, Ending::Deadline) {
            self.record_each(&rows::leased_until(tx, subscription.id, time)?, Entry::at(time, Kind::Expired, 0..0))?;
        }
        while let Some(run) = rows::next_due_at(tx, subscription.id, time)? {
            if run.has_many_keys() {
                self.split_by_key(&run)?;
                continue;
            }
            if !run.is_leased() {
                self.change_whole(&run, Some(ordering::queued(&run)))?;
            } else if let Some(topic) = topic_by_policy(tx, subscription, run.deliveries)?
                && !chaos::blocks_dead_letters(tx, subscription, &run.seqs, time)?
            {
                self.change_whole(&run, None)?;
                let value = forward(tx, subscription, &run, &topic, time, error)?.into();
                self.record(&Entry {
                    value,
                    ..Entry::at(time, Kind::DeadLettered, run.seqs.clone()).because(topic.settings.name)
                })?;
            } else {
                self.retry(&run, time)?;
            }
            if let Some(key) = &run.key {
                self.advance_key(key)?;
            }
        }
        Ok(())
    }

    fn retry(self, run: &Run, time: Time) -> Result<()> {
        // Of an ordering key, only the first message has failed: the later ones are recalled, with no backoff of their own.
        let failed = if run.key.is_some() { run.seqs.start..run.seqs.start + 1 } else { run.seqs.clone() };
        let state = match self.subscription.settings.retry_policy.map(|policy| backoff(policy, run.deliveries)) {
            Some(delay) if !delay.is_zero() => State::Backoff { until: time + delay },
            _ => ordering::queued(run),
        };
        self.change(run, std::slice::from_ref(&failed), Some(state))?;
        run.key.as_ref().map_or(Ok(()), |key| self.recall(key, failed.end, time))
    }
}

/// Where a message goes if its delivery number `deliveries` ends unacked, if anywhere.
pub(in crate::broker) fn dead_letter_topic(
    tx: &Tx,
    subscription: &Subscription,
    deliveries: u32,
) -> Result<Option<Topic>> {
    if chaos::lacks_grants(tx, subscription)? { Ok(None) } else { topic_by_policy(tx, subscription, deliveries) }
}

fn topic_by_policy(tx: &Tx, subscription: &Subscription, deliveries: u32) -> Result<Option<Topic>> {
    match &subscription.settings.dead_letter_policy {
        Some(policy) if i64::from(deliveries) >= i64::from(policy.max_delivery_attempts) => {
            topics::find(tx, &policy.dead_letter_topic)
        }
        _ => Ok(None),
    }
}

/// Whether a message that is nacked every time is slowed by a backoff, or ends as a dead letter.
pub(in crate::broker) fn limits_retries(tx: &Tx, subscription: &Subscription) -> Result<bool> {
    let backs_off = subscription.settings.retry_policy.is_some_and(|policy| !backoff(policy, 1).is_zero());
    Ok(backs_off || dead_letter_topic(tx, subscription, u32::MAX)?.is_some())
}

fn backoff(policy: pb::RetryPolicy, deliveries: u32) -> Duration {
    let bound = |bound: Option<_>| bound.map(from_api_duration).unwrap_or_default();
    let doubled = bound(policy.minimum_backoff).saturating_mul(2_u32.saturating_pow(deliveries.saturating_sub(1)));
    doubled.min(bound(policy.maximum_backoff))
}

/// Publishes the run's messages to `topic` as of `time`, past that topic's transforms and schema. Returns the ID that
/// the first got.
fn forward(
    tx: &Tx,
    subscription: &Subscription,
    run: &Run,
    topic: &Topic,
    time: Time,
    error: Option<&str>,
) -> Result<MessageId> {
    let name = Name::parse(model::Kind::Subscription, &subscription.settings.name)?;
    let mut letters = Vec::new();
    log::read(tx, &subscription.topic, run.seqs.clone(), |_, mut letter| {
        let published_at = letter.publish_time.and_then(Time::from_timestamp).unwrap_or(time);
        let published_at = DateTime::<Utc>::from(published_at).to_rfc3339_opts(SecondsFormat::Millis, false);
        letter.attributes.remove(source::ERROR);
        let facts = [
            (source::DELIVERY_COUNT, &*run.deliveries.to_string()),
            (source::SUBSCRIPTION, name.id),
            (source::PROJECT, name.project),
            (source::PUBLISH_TIME, &published_at),
        ]
        .map(|(key, value)| (key.to_owned(), value.to_owned()));
        letter.attributes.extend(facts);
        letter.attributes.extend(error.map(|error| (source::ERROR.to_owned(), error.to_owned())));
        letters.push(letter);
        ControlFlow::Continue(())
    })?;
    publish::append_dead_letters(tx, topic, time, &letters)
}
