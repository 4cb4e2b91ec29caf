//! Why one message is, or is not, deliverable to one subscription.

use std::time::Duration;

use super::census::Census;
use super::story::Story;
use super::{first_kept, past};
use crate::broker::backlog::redelivery;
use crate::broker::history::{self, Resource};
use crate::broker::selection::Selection;
use crate::broker::{retention, subscriptions};
use crate::model::local::{ExplainMessageRequest, Explanation, Standing};
use crate::model::{DeliveryFailure, MessageId, Result, Seq, Time, pb};
use crate::store::backlog::{self, State};
use crate::store::subscriptions::Subscription;
use crate::store::{self, NameRange, SeqSet, Tx, held, log};

#[derive(Debug)]
pub(super) struct Facts {
    pub subscription: pb::Subscription,
    /// Unknown once nothing holds the message.
    pub published_at: Option<Time>,
    /// Deliveries since the last seek.
    pub deliveries: u32,
    /// When it will age out of the backlog, if it is in it.
    pub expires_at: Option<Time>,
    pub failure: Option<DeliveryFailure>,
    pub reason: Reason,
    /// What the history has about it.
    pub past: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Ready {
        ahead: u64,
    },
    Leased {
        until: Time,
        is_last_attempt: bool,
    },
    Backoff {
        until: Time,
    },
    /// `first` is the oldest unacked message of the key. An `acked` message waits for that ack too.
    BehindKey {
        key: String,
        first: String,
        acked: bool,
    },
    FilteredOut,
    /// Out of the backlog. Seeking to its publish time or to one of the snapshots brings it back, if any.
    Absent {
        cause: Absence,
        by_time: bool,
        snapshots: Vec<String>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Absence {
    /// Published before the subscription was created.
    TooEarly,
    /// By a subscriber, by a seek or by dead-lettering.
    Acked,
    OlderThan(Duration),
    /// Nothing is left of it to judge by.
    Unknown,
}

impl Reason {
    fn standing(&self) -> Standing {
        match self {
            Self::Ready { .. } => Standing::Ready,
            Self::Leased { .. } => Standing::Leased,
            Self::Backoff { .. } | Self::BehindKey { .. } => Standing::Waiting,
            Self::FilteredOut => Standing::Filtered,
            Self::Absent { by_time: false, snapshots, .. } if snapshots.is_empty() => Standing::Gone,
            Self::Absent { .. } => Standing::Replayable,
        }
    }
}

pub fn explain(tx: &Tx, request: &ExplainMessageRequest) -> Result<Explanation> {
    let facts = facts(tx, &request.subscription, request.message_id.parse()?)?;
    let story = Story { id: &request.message_id, now: tx.now(), facts: &facts };
    let explanation = story.sentences().join(" ");
    Ok(Explanation { state: facts.reason.standing().into(), explanation, seek: story.seek() })
}

fn facts(tx: &Tx, name: &str, id: MessageId) -> Result<Facts> {
    let subscription = subscriptions::require_attached(tx, name)?;
    let topic = &subscription.topic;
    let seq = history::require_seq(tx, topic, id)?;
    retention::age_out(tx, &subscription, tx.now())?;
    let chunk = (seq >= first_kept(tx, topic)?).then(|| log::chunk_at(tx, topic, seq)).transpose()?;
    let published_at = chunk.as_ref().map(|chunk| chunk.published_at);
    let run = backlog::next(tx, subscription.id, seq)?.filter(|run| run.seqs.contains(&seq));
    let selection = Selection::of(&subscription.settings)?;

    let reason = match (chunk, &run) {
        (Some(chunk), _) if selection.matching(&chunk, seq..seq + 1).next().is_none() => Reason::FilteredOut,
        (Some(chunk), Some(run)) => match run.state {
            State::Leased { until } => {
                let is_last_attempt = redelivery::dead_letter_topic(tx, &subscription, run.deliveries)?.is_some();
                Reason::Leased { until, is_last_attempt }
            }
            State::Backoff { until } => Reason::Backoff { until },
            state => place_in_line(tx, &subscription, seq, chunk.ordering_key, state == State::AckWaiting)?,
        },
        _ => absence(tx, &subscription, seq, published_at)?,
    };
    let run = run.filter(|_| reason != Reason::FilteredOut);
    let expires_at = run.as_ref().and(published_at).map(|time| time + retention::of_unacked(&subscription, seq));
    let deliveries = run.map_or(0, |run| run.deliveries);
    let (mut entries, _) = history::of_message(tx, Resource::Topic(topic.id), seq)?;
    let (own, is_truncated) = history::of_message(tx, Resource::Subscription(subscription.id), seq)?;
    entries.extend(own);
    let past = past::sentence(&entries, seq, is_truncated);
    let Subscription { mut settings, failure, topic, .. } = subscription;
    settings.topic_message_retention_duration = topic.settings.message_retention_duration;
    Ok(Facts { subscription: settings, published_at, deliveries, expires_at, failure, reason, past })
}

fn place_in_line(tx: &Tx, subscription: &Subscription, seq: Seq, key: String, acked: bool) -> Result<Reason> {
    let Census { ready, leased, .. } = Census::take(tx, subscription, &SeqSet::default())?;
    if ready.contains(seq) {
        return Ok(Reason::Ready { ahead: ready.within(0..seq).len() });
    }
    let mut first = backlog::next_of_key(tx, subscription.id, &key, 0)?.map(|run| run.seqs.start);
    if first.is_none() {
        // The key has no run of its own, so its first message is ready, or leased in a run of many keys.
        let candidates = ready.union(&leased);
        log::each_chunk_of(tx, &subscription.topic, &candidates, |chunk| {
            if chunk.ordering_key == key {
                first = first.or(candidates.within(chunk.seqs.clone()).first());
            }
        })?;
    }
    let first = subscription.topic.message_id(first.unwrap_or(seq)).into();
    Ok(Reason::BehindKey { key, first, acked })
}

fn absence(tx: &Tx, subscription: &Subscription, seq: Seq, published_at: Option<Time>) -> Result<Reason> {
    let retention = retention::of_subscription(subscription);
    let cause = match published_at {
        _ if seq < subscription.joined_at => Absence::TooEarly,
        Some(time) if time + retention < tx.now() => Absence::OlderThan(retention),
        Some(_) => Absence::Acked,
        None => Absence::Unknown,
    };
    let held = retention::held(tx, subscription, &SeqSet::default())?;
    let by_time = retention::within_reach(tx, &subscription.topic, &held)?.contains(seq);
    let mut snapshots = Vec::new();
    for snapshot in store::snapshots::of_topic(tx, subscription.topic.id, NameRange::ALL)? {
        if held::first_from(tx, snapshot.id, seq)? == Some(seq) {
            snapshots.push(snapshot.settings.name);
        }
    }
    Ok(Reason::Absent { cause, by_time, snapshots })
}
