//! What age takes out of a subscription's and a topic's sets.
//!
//! Retention is no timer. The backlog is aged whenever it is about to be used, and the other sets are clipped as they
//! are read, so they are written back only before a change that would otherwise revive something.

use std::time::Duration;

use super::backlog::Backlog;
use super::history::{Entry, Kind};
use crate::model::time::{describe_duration, from_api_duration};
use crate::model::{Result, Seq, Time};
use crate::store::subscriptions::Subscription;
use crate::store::topics::Topic;
use crate::store::{self, NameRange, OPEN, SeqSet, Span, Tx, backlog, held, log};

/// How long a snapshot lives, from the publishing of its oldest message.
pub(super) const SNAPSHOT_LIFE: Duration = Duration::from_hours(7 * 24);

pub(super) fn of_topic(topic: &Topic) -> Option<Duration> {
    topic.settings.message_retention_duration.map(from_api_duration)
}

/// The longer of the subscription's and its topic's.
pub(super) fn of_subscription(subscription: &Subscription) -> Duration {
    let own = subscription.settings.message_retention_duration.map(from_api_duration);
    own.max(of_topic(&subscription.topic)).unwrap_or_default()
}

/// How long the message at `seq` lives while it is unacked. A seek to a snapshot promises it the snapshot's seven days.
pub(super) fn of_unacked(subscription: &Subscription, seq: Seq) -> Duration {
    let promised = if seq < subscription.replayed_below { SNAPSHOT_LIFE } else { Duration::ZERO };
    of_subscription(subscription).max(promised)
}

/// Drops from the backlog what is too old at `time`, and says whether anything was. A read only notes the
/// subscription as overdue, and is made again once that has been seen to.
pub(super) fn age_out(tx: &Tx, subscription: &Subscription, time: Time) -> Result<bool> {
    let Some(first) = backlog::next(tx, subscription.id, 0)?.map(|run| run.seqs.start) else { return Ok(false) };
    let young = log::first_since(tx, &subscription.topic, first, time - of_subscription(subscription))?;
    if young == first {
        return Ok(false);
    }
    let spared = log::first_since(tx, &subscription.topic, first, time - of_unacked(subscription, first))?;
    let too_old = [first..spared, spared.max(subscription.replayed_below)..young];
    let mut has_any = false;
    for seqs in too_old.into_iter().filter(|seqs| !seqs.is_empty()) {
        has_any |= match tx.is_read() {
            true => backlog::next(tx, subscription.id, seqs.start)?.is_some_and(|run| run.seqs.start < seqs.end),
            false => Backlog::of(tx, subscription).remove(seqs, |seqs| dropped(tx, subscription, seqs))?,
        };
    }
    if has_any && tx.is_read() {
        tx.effects().overdue_subscriptions.push(subscription.id);
    }
    Ok(has_any)
}

/// Its time is when the last of the messages got too old, however much later somebody looks.
fn dropped(tx: &Tx, subscription: &Subscription, seqs: Span) -> Result<Entry> {
    let (last, life) = (seqs.end - 1, of_unacked(subscription, seqs.end - 1));
    let time = log::published_at(tx, subscription.topic.id, last)?.map_or(tx.now(), |published_at| published_at + life);
    let scope = if subscription.settings.filter.is_empty() { "" } else { ", with any that the filter would reject" };
    Ok(Entry::at(time, Kind::Dropped, seqs).because(format!("older than {}{scope}", describe_duration(life))))
}

/// Does what a read found overdue. A subscription may have been deleted since.
pub fn age_out_overdue(tx: &Tx, subscriptions: &[u64]) -> Result<()> {
    for &id in subscriptions {
        if let Some(subscription) = store::subscriptions::find_by_id(tx, id)? {
            age_out(tx, &subscription, tx.now())?;
        }
    }
    Ok(())
}

/// The first sequence that the topic itself retains, if it has retention.
pub(super) fn window_start(tx: &Tx, topic: &Topic) -> Result<Option<Seq>> {
    let window = topic.window_start.zip(of_topic(topic));
    window.map(|(start, retention)| log::first_since(tx, topic, start, tx.now() - retention)).transpose()
}

/// The first sequence that is young enough for the subscription to hold once acked.
fn first_young(tx: &Tx, subscription: &Subscription) -> Result<Seq> {
    log::first_since(tx, &subscription.topic, subscription.floor, tx.now() - of_subscription(subscription))
}

/// Everything that the subscription holds, given its aged backlog.
pub(super) fn held(tx: &Tx, subscription: &Subscription, unacked: &SeqSet) -> Result<SeqSet> {
    Ok(retained(tx, subscription, 0..OPEN)?.union(unacked))
}

/// What the subscription holds among `seqs` even once it is acked.
fn retained(tx: &Tx, subscription: &Subscription, seqs: Span) -> Result<SeqSet> {
    if !subscription.settings.retain_acked_messages {
        return Ok(SeqSet::default());
    }
    held::within(tx, subscription.id, seqs.start.max(first_young(tx, subscription)?)..seqs.end)
}

/// What a seek to a time can reach among `seqs` even once it is acked.
pub(super) fn acked_within_reach(tx: &Tx, subscription: &Subscription, seqs: Span) -> Result<SeqSet> {
    Ok(within_reach(tx, &subscription.topic, &retained(tx, subscription, seqs.clone())?)?.within(seqs))
}

/// What a seek to a time can reach: all that the subscription holds, and its topic's window.
pub(super) fn within_reach(tx: &Tx, topic: &Topic, held: &SeqSet) -> Result<SeqSet> {
    Ok(held.union(&window_start(tx, topic)?.map(SeqSet::starting_at).unwrap_or_default()))
}

/// The first sequence that the subscription holds now.
pub(super) fn floor(tx: &Tx, subscription: &Subscription) -> Result<Seq> {
    age_out(tx, subscription, tx.now())?;
    let unacked = backlog::next(tx, subscription.id, 0)?.map_or(OPEN, |run| run.seqs.start);
    if !subscription.settings.retain_acked_messages {
        return Ok(unacked);
    }
    Ok(held::first_from(tx, subscription.id, first_young(tx, subscription)?)?.unwrap_or(OPEN).min(unacked))
}

/// Writes down what the subscription holds now, so that a longer retention brings nothing back.
pub(super) fn pin_subscription(tx: &Tx, subscription: &Subscription) -> Result<()> {
    age_out(tx, subscription, tx.now())?;
    if subscription.settings.retain_acked_messages {
        held::replace(tx, subscription.id, &held(tx, subscription, &backlog::unacked(tx, subscription.id)?)?)?;
    }
    Ok(())
}

/// Does the same for a topic's subscriptions and its window. The caller saves the topic.
pub(super) fn pin_topic(tx: &Tx, topic: &mut Topic) -> Result<()> {
    for subscription in store::subscriptions::attached_to(tx, topic.id, NameRange::ALL)? {
        pin_subscription(tx, &subscription)?;
    }
    topic.window_start = window_start(tx, topic)?;
    Ok(())
}

pub(super) fn pin_all(tx: &Tx) -> Result<()> {
    for topic in store::topics::with_windows(tx)? {
        store::topics::save(tx, &Topic { window_start: window_start(tx, &topic)?, ..topic })?;
    }
    store::subscriptions::list(tx, NameRange::ALL)?.iter().try_for_each(|each| pin_subscription(tx, each))
}
