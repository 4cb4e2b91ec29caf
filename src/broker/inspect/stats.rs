//! How much each subscription, topic and snapshot holds.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::Duration;

use super::census::Census;
use crate::broker::{clock, retention, snapshots, subscriptions, topics};
use crate::model::{Fault, Kind, Result, Seq, Time, project_id};
use crate::store::snapshots::Snapshot;
use crate::store::subscriptions::Subscription;
use crate::store::topics::Topic;
use crate::store::{self, NameRange, SeqSet, Tx, held, log};

#[derive(Debug, Default)]
pub struct Stats {
    pub subscriptions: Vec<SubscriptionStats>,
    pub topics: Vec<TopicStats>,
    pub snapshots: Vec<SnapshotStats>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct SubscriptionStats {
    pub name: String,
    pub topic: String,
    pub ready: u64,
    pub leased: u64,
    pub waiting: u64,
    pub replayable: u64,
    /// The oldest unacked message.
    pub oldest: Option<Oldest>,
    pub expires_at: Option<Time>,
    pub detached: bool,
    pub fault: Option<Fault>,
}

impl SubscriptionStats {
    pub fn backlog(&self) -> u64 {
        self.ready + self.leased + self.waiting
    }
}

#[derive(Debug)]
pub struct TopicStats {
    pub name: String,
    pub published: u64,
    pub retention: Option<Duration>,
    pub retained: u64,
    pub oldest: Option<Oldest>,
}

#[derive(Debug)]
pub struct SnapshotStats {
    pub name: String,
    pub topic: String,
    pub retained: u64,
    pub oldest: Option<Oldest>,
    pub expires_at: Time,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Oldest {
    pub published_at: Time,
    /// The last moment at which it is still held.
    pub expires_at: Time,
}

pub fn of_subscription(tx: &mut Tx, name: &str) -> Result<SubscriptionStats> {
    clock::warn_if_moved(tx);
    let subscription = subscriptions::require(tx, name)?;
    count_subscription(tx, &snapshots::held_by_any(tx, &subscription.topic)?, subscription)
}

/// Everything in `projects/ID`.
pub fn of_project(tx: &mut Tx, parent: &str) -> Result<Stats> {
    clock::warn_if_moved(tx);
    let project = project_id(parent)?;
    let mut stats = Stats::default();
    let mut in_snapshots = HashMap::new();
    for subscription in store::subscriptions::list(tx, NameRange::under(&Kind::Subscription.name(project, "")))? {
        let in_snapshots = match in_snapshots.entry(subscription.topic.id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(snapshots::held_by_any(tx, &subscription.topic)?),
        };
        stats.subscriptions.push(count_subscription(tx, in_snapshots, subscription)?);
    }
    for topic in store::topics::list(tx, NameRange::under(&Kind::Topic.name(project, "")))? {
        stats.topics.push(count_topic(tx, topic)?);
    }
    for snapshot in store::snapshots::list(tx, NameRange::under(&Kind::Snapshot.name(project, "")))? {
        stats.snapshots.push(count_snapshot(tx, snapshot)?);
    }
    Ok(stats)
}

fn count_subscription(tx: &Tx, in_snapshots: &SeqSet, subscription: Subscription) -> Result<SubscriptionStats> {
    let Census { ready, leased, waiting, replayable } = Census::take(tx, &subscription, in_snapshots)?;
    let first = [&ready, &leased, &waiting].into_iter().filter_map(SeqSet::first).min();
    let life = retention::of_unacked(&subscription, first.unwrap_or_default());
    Ok(SubscriptionStats {
        topic: topics::shown_name(&subscription.topic),
        ready: ready.len(),
        leased: leased.len(),
        waiting: waiting.len(),
        replayable: replayable.len(),
        oldest: oldest(tx, &subscription.topic, first, |published_at| published_at + life)?,
        expires_at: subscription.expires_at,
        detached: subscription.settings.detached,
        fault: subscription.fault,
        name: subscription.settings.name,
    })
}

fn count_topic(tx: &Tx, topic: Topic) -> Result<TopicStats> {
    let (published, first) = (log::end(tx, &topic)?, retention::window_start(tx, &topic)?);
    let retention = retention::of_topic(&topic);
    Ok(TopicStats {
        published,
        retention,
        retained: first.map_or(0, |first| published.saturating_sub(first)),
        oldest: oldest(tx, &topic, first, |published_at| published_at + retention.unwrap_or_default())?,
        name: topic.settings.name,
    })
}

fn count_snapshot(tx: &Tx, Snapshot { id, topic, floor, expires_at, settings }: Snapshot) -> Result<SnapshotStats> {
    Ok(SnapshotStats {
        name: settings.name,
        topic: topics::shown_name(&topic),
        retained: held::load(tx, id)?.within(0..log::end(tx, &topic)?).len(),
        oldest: oldest(tx, &topic, Some(floor), |_| expires_at)?,
        expires_at,
    })
}

fn oldest(tx: &Tx, topic: &Topic, first: Option<Seq>, expiry: impl Fn(Time) -> Time) -> Result<Option<Oldest>> {
    let published_at = first.map(|first| log::published_at(tx, topic.id, first)).transpose()?.flatten();
    Ok(published_at.map(|published_at| Oldest { published_at, expires_at: expiry(published_at) }))
}
