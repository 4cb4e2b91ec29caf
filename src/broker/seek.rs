//! Seeking: giving a subscription a new backlog, from a time or from a snapshot.

use super::backlog::Backlog;
use super::history::{Entry, Kind};
use super::selection::Selection;
use super::{chaos, clock, retention, snapshots, subscriptions};
use crate::model::local::{PreviewSeekRequest, SeekPreview, preview_seek_request};
use crate::model::pb::seek_request::Target;
use crate::model::time::MINUTE;
use crate::model::{Error, Result, Time, pb, short_id};
use crate::store::subscriptions::Subscription;
use crate::store::{self, OPEN, SeqSet, Tx, backlog, held, log, marks, receipts};

/// A subscription as a seek leaves it, and what it held and had unacked before.
struct Change {
    subscription: Subscription,
    held: SeqSet,
    before: SeqSet,
    after: SeqSet,
}

pub fn seek(tx: &mut Tx, request: pb::SeekRequest) -> Result<pb::SeekResponse> {
    let Change { mut subscription, held, before, after } = plan(tx, &request)?;
    chaos::before_seek(tx, &subscription, &before, &after)?;
    let (backlog, end) = (Backlog::of(tx, &subscription), log::end(tx, &subscription.topic)?);
    backlog.replace(&after)?;
    let target = match &request.target {
        Some(Target::Time(time)) => Time::from_timestamp(*time).map(|time| format!("to {time}")),
        Some(Target::Snapshot(name)) => Some(format!("to snapshot {}", short_id(name))),
        None => None,
    };
    let from = after.first().map_or(end, |first| first.min(end));
    backlog.record(&Entry::new(tx, Kind::Seek, from..end).because(target.unwrap_or_default()))?;
    receipts::clear(tx, subscription.id)?;
    let seq = after.first().unwrap_or(OPEN).min(log::end(tx, &subscription.topic)?);
    let snapshot = if let Some(Target::Snapshot(name)) = request.target { name } else { String::new() };
    marks::save(tx, subscription.id, &marks::Mark { seq, made_at: tx.now(), snapshot })?;
    if subscription.settings.retain_acked_messages {
        held::replace(tx, subscription.id, &held.union(&after))?;
    }
    subscription.floor = subscription.floor.min(after.first().unwrap_or(OPEN));
    store::subscriptions::save(tx, &subscription)?;
    tx.note_release(subscription.topic.id);
    Ok(pb::SeekResponse {})
}

/// What a seek would do to the published messages, as disjoint sets.
pub(super) struct Effect {
    pub replayed: SeqSet,
    /// In the backlog before and after.
    pub unchanged: SeqSet,
    /// Taken out of the backlog, but another seek could bring them back.
    pub acked: SeqSet,
    pub lost: SeqSet,
    /// The sets include messages that the subscription's filter rejects.
    pub is_unfiltered: bool,
}

/// Counts what a seek would do, and changes nothing.
pub fn preview(tx: &Tx, request: &PreviewSeekRequest) -> Result<SeekPreview> {
    let Effect { replayed, unchanged, acked, lost, .. } = effect(tx, request, 0)?;
    let [replayed, unchanged, acked, lost] = [replayed, unchanged, acked, lost].map(|set| set.len());
    Ok(SeekPreview { replayed, acked: acked + lost, lost, backlog: replayed + unchanged })
}

/// It ignores the filter rather than read more than `max_examined` messages. Zero is no limit.
pub(super) fn effect(tx: &Tx, request: &PreviewSeekRequest, max_examined: u32) -> Result<Effect> {
    let target = request.target.clone().map(|target| match target {
        preview_seek_request::Target::Time(time) => Target::Time(time),
        preview_seek_request::Target::Snapshot(name) => Target::Snapshot(name),
    });
    let request = pb::SeekRequest { subscription: request.subscription.clone(), target };
    let Change { subscription, before, after, .. } = plan(tx, &request)?;
    let topic = &subscription.topic;
    let by_time = retention::within_reach(tx, topic, &retention::held(tx, &subscription, &after)?)?;
    let recoverable = by_time.union(&snapshots::held_by_any(tx, topic)?);
    let (selection, end) = (Selection::of(&subscription.settings)?, log::end(tx, topic)?);
    let involved = before.union(&after).within(0..end);
    let is_unfiltered = !selection.is_everything() && max_examined > 0 && involved.len() > max_examined.into();
    let seen = if is_unfiltered { involved } else { selection.narrow(tx, topic, involved)? };
    let (replayed, removed) = (seen.without(&before), seen.without(&after));
    let (unchanged, lost) = (seen.without(&replayed).without(&removed), removed.without(&recoverable));
    Ok(Effect { replayed, unchanged, acked: removed.without(&lost), lost, is_unfiltered })
}

fn plan(tx: &Tx, request: &pb::SeekRequest) -> Result<Change> {
    let target = request.target.as_ref().ok_or_else(|| {
        Error::invalid("No target was specified in the SeekRequest. Must specify either a time or a snapshot.")
    })?;
    let mut subscription = subscriptions::require_attached(tx, &request.subscription)?;
    retention::age_out(tx, &subscription, tx.now())?;
    let before = backlog::unacked(tx, subscription.id)?;
    let held = retention::held(tx, &subscription, &before)?;
    let after = match target {
        Target::Time(time) => {
            let time = Time::from_timestamp(*time)
                .ok_or_else(|| Error::invalid("The time to seek to must lie between the years 1 and 9999."))?;
            backlog_since(tx, &subscription, &held, time)?
        }
        Target::Snapshot(name) => {
            subscription.replayed_below = log::end(tx, &subscription.topic)?;
            backlog_of_snapshot(tx, &subscription, name)?
        }
    };
    Ok(Change { subscription, held, before, after })
}

fn backlog_since(tx: &Tx, subscription: &Subscription, held: &SeqSet, time: Time) -> Result<SeqSet> {
    let topic = &subscription.topic;
    let first = log::first_since(tx, topic, 0, time)?;
    let reach = retention::within_reach(tx, topic, held)?;
    if let Some(meant) = clock::if_taken_from_system(tx, time) {
        let other = log::first_since(tx, topic, 0, meant)?;
        if reach.spans_within(first.min(other)..first.max(other)).next().is_some() {
            clock::warn_of_reading(tx);
        }
    }
    // A script's "now" is a moment old by the time it gets here, and then a purge is surely what it means.
    let is_past = time + MINUTE < tx.now();
    if is_past && !subscription.settings.retain_acked_messages && topic.window_start.is_none() {
        tx.warn(format!(
            "No acked message comes back: {} does not retain acked messages, and its topic has no retention.",
            short_id(&subscription.settings.name)
        ));
    }
    Ok(reach.within(first..OPEN))
}

fn backlog_of_snapshot(tx: &Tx, subscription: &Subscription, name: &str) -> Result<SeqSet> {
    let snapshot = snapshots::require(tx, name)?;
    if snapshot.topic.id != subscription.topic.id {
        // "Seek work" is how the service spells it.
        return Err(Error::precondition(format!(
            "The subscription's topic ({}) is different from that of the snapshot ({}); they must match in order for \
             Seek work. Note that if a topic is deleted and then re-created with the same name, it is considered a \
             distinct topic for these purposes.",
            subscription.topic.settings.name, snapshot.topic.settings.name
        )));
    }
    held::load(tx, snapshot.id)
}
