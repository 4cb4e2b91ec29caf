//! Which messages a change of settings drops, so that a caller can refuse the change.
//!
//! With the store at hand, [`of`] compares what is held before and after, so it needs no list of dangerous settings.
//! Without it, [`topic_risk`] and [`subscription_risk`] judge by the settings alone.

use std::collections::{BTreeMap, HashMap};

use super::retention;
use super::selection::Selection;
use crate::model::time::from_api_duration;
use crate::model::{Result, local, pb};
use crate::store::subscriptions::Subscription;
use crate::store::topics::Topic;
use crate::store::{self, NameRange, SeqSet, Tx, backlog, log};

/// How many resources a response lists among those that lose messages.
const MAX_LISTED: usize = 100;

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Loss {
    /// A message counts once, however many resources lose it.
    pub messages: u64,
    /// How many each topic and subscription loses, by its full name.
    pub by_resource: BTreeMap<String, u64>,
}

impl From<Loss> for local::Loss {
    fn from(Loss { messages, by_resource }: Loss) -> Self {
        let resources = by_resource.len() as u64;
        Self { messages, resources, by_resource: by_resource.into_iter().take(MAX_LISTED).collect() }
    }
}

/// Runs `change`, and counts what it takes from these topics, their subscriptions and these subscriptions.
///
/// A topic loses what leaves its retention. A subscription loses what leaves its backlog, and each acked message that
/// it retained and a seek to a time no longer reaches. Names that do not exist yet are passed over.
pub fn of(
    tx: &mut Tx,
    topics: &[&str],
    subscriptions: &[&str],
    change: impl FnOnce(&mut Tx) -> Result<()>,
) -> Result<Loss> {
    dropped_by(tx, topics, subscriptions, change)?.count(tx)
}

/// What a change takes from each resource, before the subscriptions' filters have been asked.
pub struct Dropped(Vec<(Topic, pb::Subscription, SeqSet)>);

impl Dropped {
    /// With a filter this reads the messages' attributes, which can be done after a dry run has let go of the lock.
    pub fn count(&self, tx: &Tx) -> Result<Loss> {
        let (mut by_resource, mut by_topic) = (BTreeMap::new(), HashMap::<u64, SeqSet>::new());
        for (topic, holder, lost) in &self.0 {
            let lost = Selection::of(holder)?.narrow(tx, topic, lost.clone())?;
            if !lost.is_empty() {
                by_resource.insert(holder.name.clone(), lost.len());
                let all = by_topic.entry(topic.id).or_default();
                *all = all.union(&lost);
            }
        }
        Ok(Loss { messages: by_topic.values().map(SeqSet::len).sum(), by_resource })
    }
}

/// The first half of [`of`].
pub fn dropped_by(
    tx: &mut Tx,
    topics: &[&str],
    subscriptions: &[&str],
    change: impl FnOnce(&mut Tx) -> Result<()>,
) -> Result<Dropped> {
    let (mut windows, mut watched) = (Vec::new(), BTreeMap::new());
    for name in topics {
        let Some(topic) = store::topics::find(tx, name)? else { continue };
        let attached = store::subscriptions::attached_to(tx, topic.id, NameRange::ALL)?;
        watched.extend(attached.into_iter().map(|each| (each.id, each)));
        windows.push((*name, window(tx, &topic)?, topic));
    }
    for name in subscriptions {
        watched.extend(store::subscriptions::find(tx, name)?.map(|each| (each.id, each)));
    }
    let before = watched.values().map(|each| Holdings::of(tx, each)).collect::<Result<Vec<_>>>()?;

    change(tx)?;

    let mut dropped = Vec::new();
    for (name, before, topic) in windows {
        let after = store::topics::find(tx, name)?.map(|topic| window(tx, &topic)).transpose()?;
        // A topic counts as a holder with no filter.
        let holder = pb::Subscription { name: name.to_owned(), ..Default::default() };
        dropped.push((topic, holder, before.without(&after.unwrap_or_default())));
    }
    for (Subscription { topic, settings, .. }, before) in watched.into_values().zip(before) {
        let after = store::subscriptions::find(tx, &settings.name)?.map(|now| Holdings::of(tx, &now)).transpose()?;
        let after = after.unwrap_or_default();
        let lost = before.unacked.without(&after.unacked).union(&before.held.without(&after.within_reach));
        dropped.push((topic, settings, lost));
    }
    Ok(Dropped(dropped))
}

/// Like [`dropped_by`], for every topic and subscription.
pub fn dropped_anywhere_by(tx: &mut Tx, change: impl FnOnce(&mut Tx) -> Result<()>) -> Result<Dropped> {
    let (topics, subscriptions) =
        (store::topics::list(tx, NameRange::ALL)?, store::subscriptions::list(tx, NameRange::ALL)?);
    let topics = Vec::from_iter(topics.iter().map(|each| each.settings.name.as_str()));
    dropped_by(tx, &topics, &Vec::from_iter(subscriptions.iter().map(|each| each.settings.name.as_str())), change)
}

fn window(tx: &Tx, topic: &Topic) -> Result<SeqSet> {
    Ok(retention::within_reach(tx, topic, &SeqSet::default())?.within(0..log::end(tx, topic)?))
}

/// A subscription's published messages, before its filter.
#[derive(Default)]
struct Holdings {
    unacked: SeqSet,
    held: SeqSet,
    within_reach: SeqSet,
}

impl Holdings {
    fn of(tx: &Tx, subscription: &Subscription) -> Result<Self> {
        if subscription.settings.detached {
            return Ok(Self::default());
        }
        retention::age_out(tx, subscription, tx.now())?;
        let published = 0..log::end(tx, &subscription.topic)?;
        let unacked = backlog::unacked(tx, subscription.id)?.within(published.clone());
        let held = retention::held(tx, subscription, &unacked)?.within(published);
        Ok(Self { within_reach: retention::within_reach(tx, &subscription.topic, &held)?, unacked, held })
    }
}

/// Why replacing `old` with `new` could drop messages, as a clause.
pub fn topic_risk(old: &pb::Topic, new: &pb::Topic) -> Option<&'static str> {
    retention_risk(old.message_retention_duration, new.message_retention_duration)
}

/// Like [`topic_risk`], for settings that have their defaults. An expiration is no risk, as an update restarts it.
pub fn subscription_risk(old: &pb::Subscription, new: &pb::Subscription) -> Option<&'static str> {
    if old.detached {
        None
    } else if new.detached {
        Some("it would be detached")
    } else if old.retain_acked_messages && !new.retain_acked_messages {
        Some("acked messages would no longer be retained")
    } else {
        retention_risk(old.message_retention_duration, new.message_retention_duration)
    }
}

fn retention_risk(old: Option<prost_types::Duration>, new: Option<prost_types::Duration>) -> Option<&'static str> {
    let is_lowered = new.map(from_api_duration) < old.map(from_api_duration);
    is_lowered.then_some(if new.is_some() { "its retention would be lowered" } else { "its retention would end" })
}
