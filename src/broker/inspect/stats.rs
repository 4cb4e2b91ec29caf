//! How much each subscription, topic and snapshot holds.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use prost_types::Timestamp;

use super::census::Census;
use crate::broker::paging::Page;
use crate::broker::{clock, retention, snapshots, subscriptions, topics};
use crate::model::local::{
    BatchGetStatsRequest, GetSubscriptionStatsRequest, ListProblemsRequest, ListProblemsResponse, ListStatsRequest,
    ListStatsResponse, SnapshotStats, SubscriptionStats, TopicStats,
};
use crate::model::time::to_api_duration;
use crate::model::{Error, Kind, Name, Result, Seq, Time};
use crate::store::snapshots::Snapshot;
use crate::store::subscriptions::Subscription;
use crate::store::topics::Topic;
use crate::store::{self, SeqSet, Tx, held, log};

const MAX_NAMES: usize = 1000;

pub fn of_subscription(tx: &Tx, request: &GetSubscriptionStatsRequest) -> Result<SubscriptionStats> {
    let subscription = subscriptions::require(tx, &request.subscription)?;
    let stats = count_subscription(tx, &snapshots::held_by_any(tx, &subscription.topic)?, subscription, 0)?;
    warn_of_held_messages(tx, std::slice::from_ref(&stats));
    Ok(stats)
}

/// Pages go by full name, so snapshots come first, then subscriptions, then topics.
pub fn of_project(tx: &Tx, request: &ListStatsRequest) -> Result<ListStatsResponse> {
    let page = |kind| Page::in_project(kind, &request.project, request.page_size, &request.page_token);
    let snapshots = store::snapshots::list(tx, page(Kind::Snapshot)?.names())?;
    let subscriptions = store::subscriptions::list(tx, page(Kind::Subscription)?.names())?;
    let topics = store::topics::list(tx, page(Kind::Topic)?.names())?;
    let names = (snapshots.iter().map(|each| &each.settings.name))
        .chain(subscriptions.iter().map(|each| &each.settings.name))
        .chain(topics.iter().map(|each| &each.settings.name));
    let (names, next_page_token) = page(Kind::Topic)?.finish(names, |name| name);
    let room = names.len();

    let mut stats = ListStatsResponse { read_time: Some(tx.now().into()), next_page_token, ..Default::default() };
    for snapshot in snapshots.into_iter().take(room) {
        stats.snapshots.push(count_snapshot(tx, snapshot)?);
    }
    let mut in_snapshots = HashMap::new();
    for subscription in subscriptions.into_iter().take(room - stats.snapshots.len()) {
        let in_snapshots = match in_snapshots.entry(subscription.topic.id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(snapshots::held_by_any(tx, &subscription.topic)?),
        };
        stats.subscriptions.push(count_subscription(tx, in_snapshots, subscription, 0)?);
    }
    for topic in topics.into_iter().take(room - stats.snapshots.len() - stats.subscriptions.len()) {
        stats.topics.push(count_topic(tx, topic)?);
    }
    warn_of_held_messages(tx, &stats.subscriptions);
    Ok(stats)
}

/// Under a frozen clock no lease or backoff ends, so those counts stay as they are.
fn warn_of_held_messages(tx: &Tx, subscriptions: &[SubscriptionStats]) {
    if tx.header().clock.frozen_at.is_some() && subscriptions.iter().any(|stats| stats.ready < stats.backlog) {
        clock::warn_of_reading(tx);
    }
}

pub fn of_names(tx: &Tx, request: &BatchGetStatsRequest) -> Result<ListStatsResponse> {
    if request.names.len() > MAX_NAMES {
        return Err(Error::invalid(format!("A request may name at most {MAX_NAMES} resources.")));
    }
    let mut stats = ListStatsResponse { read_time: Some(tx.now().into()), ..Default::default() };
    for name in &request.names {
        match Name::parse_any(name)?.kind {
            Kind::Topic => {
                stats.topics.extend(store::topics::find(tx, name)?.map(|it| count_topic(tx, it)).transpose()?)
            }
            Kind::Snapshot => {
                stats.snapshots.extend(store::snapshots::find(tx, name)?.map(|it| count_snapshot(tx, it)).transpose()?);
            }
            Kind::Subscription => {
                let Some(subscription) = store::subscriptions::find(tx, name)? else { continue };
                let in_snapshots = snapshots::held_by_any(tx, &subscription.topic)?;
                stats.subscriptions.push(count_subscription(tx, &in_snapshots, subscription, request.max_examined)?);
            }
            Kind::Schema => return Err(Error::invalid(format!("A schema holds no messages (name={name})."))),
        }
    }
    Ok(stats)
}

pub fn problems(tx: &Tx, request: &ListProblemsRequest) -> Result<ListProblemsResponse> {
    let page = Page::in_project(Kind::Subscription, &request.project, request.page_size, &request.page_token)?;
    let found = store::subscriptions::with_problems(tx, page.names())?;
    let (found, next_page_token) = page.finish(found, |each| &each.settings.name);
    let describe = |each: Subscription| {
        let problem = problem(&each).unwrap_or_else(|| "Its topic was deleted, so it gets no new messages.".to_owned());
        (each.settings.name, problem)
    };
    Ok(ListProblemsResponse { problems: found.into_iter().map(describe).collect(), next_page_token })
}

/// Why the subscription does not deliver what it holds.
fn problem(subscription: &Subscription) -> Option<String> {
    match subscription.settings.detached {
        true => Some("It is detached.".to_owned()),
        false => subscription.failure.as_ref().map(|failure| failure.reason.clone()),
    }
}

pub(super) fn count_subscription(
    tx: &Tx,
    in_snapshots: &SeqSet,
    subscription: Subscription,
    max_examined: u32,
) -> Result<SubscriptionStats> {
    let (Census { ready, leased, waiting, replayable }, approximate) =
        Census::take_within(tx, &subscription, in_snapshots, max_examined)?;
    let first = [&ready, &leased, &waiting].into_iter().filter_map(SeqSet::first).min();
    let life = retention::of_unacked(&subscription, first.unwrap_or_default());
    let oldest = Oldest::of(tx, &subscription.topic, first, |published_at| published_at + life)?;
    let [ready, leased, waiting, replayable] = [ready, leased, waiting, replayable].map(|set| set.len());
    let problem = problem(&subscription).unwrap_or_default();
    Ok(SubscriptionStats {
        kind: Kind::Subscription.noun().to_owned(),
        topic: topics::shown_name(&subscription.topic),
        name: subscription.settings.name,
        backlog: ready + leased + waiting,
        ready,
        leased,
        waiting,
        replayable,
        oldest_age_seconds: oldest.age_seconds,
        oldest_publish_time: oldest.publish_time,
        oldest_expire_time: oldest.expire_time,
        expire_time: subscription.expires_at.map(Into::into),
        problem,
        approximate,
    })
}

fn count_topic(tx: &Tx, topic: Topic) -> Result<TopicStats> {
    let (published, first) = (log::end(tx, &topic)?, retention::window_start(tx, &topic)?);
    let retention = retention::of_topic(&topic);
    let oldest = Oldest::of(tx, &topic, first, |published_at| published_at + retention.unwrap_or_default())?;
    Ok(TopicStats {
        kind: Kind::Topic.noun().to_owned(),
        name: topic.settings.name,
        published,
        retained: first.map_or(0, |first| published.saturating_sub(first)),
        retention: retention.map(to_api_duration),
        oldest_age_seconds: oldest.age_seconds,
        oldest_publish_time: oldest.publish_time,
        oldest_expire_time: oldest.expire_time,
    })
}

fn count_snapshot(tx: &Tx, Snapshot { id, topic, floor, expires_at, settings }: Snapshot) -> Result<SnapshotStats> {
    let oldest = Oldest::of(tx, &topic, Some(floor), |_| expires_at)?;
    Ok(SnapshotStats {
        kind: Kind::Snapshot.noun().to_owned(),
        name: settings.name,
        topic: topics::shown_name(&topic),
        retained: held::load(tx, id)?.within(0..log::end(tx, &topic)?).len(),
        oldest_age_seconds: oldest.age_seconds,
        oldest_publish_time: oldest.publish_time,
        oldest_expire_time: oldest.expire_time,
        expire_time: Some(expires_at.into()),
    })
}

/// The oldest message that something holds. All is unset if it holds none.
struct Oldest {
    age_seconds: Option<u64>,
    publish_time: Option<Timestamp>,
    /// The last moment at which it is still held.
    expire_time: Option<Timestamp>,
}

impl Oldest {
    fn of(tx: &Tx, topic: &Topic, first: Option<Seq>, expiry: impl Fn(Time) -> Time) -> Result<Self> {
        let published_at = first.map(|first| log::published_at(tx, topic.id, first)).transpose()?.flatten();
        Ok(Self {
            age_seconds: published_at.map(|time| tx.now().since(time).as_secs()),
            publish_time: published_at.map(Into::into),
            expire_time: published_at.map(|time| expiry(time).into()),
        })
    }
}
