//! Snapshots: a copy of a backlog, open to every later message, that any subscription of the topic can seek to.

use std::time::Duration;

use super::paging::Page;
use super::retention::SNAPSHOT_LIFE;
use super::selection::Selection;
use super::settings::{self, Field};
use super::{history, retention, subscriptions, topics};
use crate::model::time::HOUR;
use crate::model::{Error, Kind, Name, Result, Seq, Time, pb, short_id};
use crate::store::snapshots::{self, Snapshot};
use crate::store::subscriptions::Subscription;
use crate::store::topics::Topic;
use crate::store::{NameRange, OPEN, SeqSet, Span, Tx, backlog, header, held, log, marks, policies};

const MIN_LIFE: Duration = HOUR;
/// The most in one project, and the most on one topic.
const QUOTA: usize = 5000;

/// A backlog, and the part of it that passes its subscription's filter.
#[derive(Debug, Default)]
pub struct Examined {
    /// The subscription's number, and the store's first serial, which a restore changes.
    source: (u64, u64),
    end: Seq,
    unacked: SeqSet,
    passed: SeqSet,
}

pub fn create(tx: &mut Tx, request: pb::CreateSnapshotRequest, known: &Examined) -> Result<pb::Snapshot> {
    let pb::CreateSnapshotRequest { mut name, subscription, labels, .. } = request;
    let id = header::new_holder_id(tx)?;
    if name.is_empty() {
        name = settings::invented_name(Kind::Snapshot, Name::parse(Kind::Subscription, &subscription)?, id);
    }
    let siblings = Kind::Snapshot.name(Name::parse(Kind::Snapshot, &name)?.project, "");
    settings::check_labels(&labels)?;
    let subscription = subscriptions::require_attached(tx, &subscription)?;
    let topic = &subscription.topic;
    if snapshots::find(tx, &name)?.is_some() {
        return Err(Error::already_exists(&name));
    }
    if topic.deleted {
        return Err(Error::precondition(
            "The operation could not be completed because the requested subscription is attached to a deleted topic.",
        ));
    }
    settings::check_quota("snapshots per project", QUOTA, id, || snapshots::count(tx, NameRange::under(&siblings)))?;
    settings::check_quota("snapshots per topic", QUOTA, id, || snapshots::count_of_topic(tx, topic.id))?;

    let contents = contents(tx, &subscription, known)?;
    let floor = contents.first().unwrap_or(OPEN);
    let expires_at = expiry(tx, log::published_at(tx, topic.id, floor)?)?;
    let end = log::end(tx, topic)?;
    let entry = history::Entry::new(tx, history::Kind::Snapshot, floor.min(end)..end).because(short_id(&name));
    history::record(tx, history::Resource::Subscription(subscription.id), &entry)?;
    let settings = pb::Snapshot { name, labels, ..Default::default() };
    let snapshot = Snapshot { id, topic: subscription.topic, floor, expires_at, settings };
    held::replace(tx, id, &contents)?;
    snapshots::save(tx, &snapshot)?;
    marks::save(
        tx,
        id,
        &marks::Mark { seq: log::end(tx, &snapshot.topic)?, made_at: tx.now(), snapshot: String::new() },
    )?;
    Ok(show(snapshot))
}

/// The part of the backlog that passes the subscription's filter, and every later message.
fn contents(tx: &Tx, subscription: &Subscription, known: &Examined) -> Result<SeqSet> {
    let Examined { mut passed, end, .. } = examine_rest(tx, subscription, known)?;
    passed.push(end..OPEN);
    Ok(passed)
}

/// Runs the filter over the backlog before a snapshot is made, in a read, so that little is left to do under the write lock.
pub fn examine(tx: &Tx, subscription: &str) -> Result<Examined> {
    examine_rest(tx, &subscriptions::require_attached(tx, subscription)?, &Examined::default())
}

fn examine_rest(tx: &Tx, subscription: &Subscription, known: &Examined) -> Result<Examined> {
    retention::age_out(tx, subscription, tx.now())?;
    let end = log::end(tx, &subscription.topic)?;
    let unacked = backlog::unacked(tx, subscription.id)?.within(0..end);
    let source = (subscription.id, tx.header().first_serial);
    let unknown = if known.source == source { unacked.without(&known.unacked) } else { unacked.clone() };
    let rejected =
        unknown.without(&Selection::of(&subscription.settings)?.narrow(tx, &subscription.topic, unknown.clone())?);
    let rejected_before = unacked.without(&unknown).without(&known.passed);
    Ok(Examined { source, end, passed: unacked.without(&rejected).without(&rejected_before), unacked })
}

fn expiry(tx: &Tx, oldest: Option<Time>) -> Result<Time> {
    let oldest = oldest.unwrap_or(tx.now());
    if oldest + SNAPSHOT_LIFE < tx.now() + MIN_LIFE {
        let message = format!(
            "The snapshot would expire in under an hour: it lives for 7 days from the publishing of the oldest unacked \
             message, which was at {oldest}."
        );
        return Err(Error::precondition(message).hint("Ack the old messages first, or seek past them."));
    }
    Ok(oldest + SNAPSHOT_LIFE)
}

pub fn get(tx: &mut Tx, request: &pb::GetSnapshotRequest) -> Result<pb::Snapshot> {
    require(tx, &request.snapshot).map(show)
}

pub fn update(tx: &mut Tx, request: pb::UpdateSnapshotRequest) -> Result<pb::Snapshot> {
    let wanted = request.snapshot.unwrap_or_default();
    let mut snapshot = require(tx, &wanted.name)?;
    settings::apply_mask("Snapshot", request.update_mask, |path| match path {
        "labels" => Field::copy(&wanted.labels, &mut snapshot.settings.labels),
        "name" | "topic" | "expire_time" => Field::Immutable,
        _ => Field::Unknown,
    })?;
    settings::check_labels(&snapshot.settings.labels)?;
    snapshots::save(tx, &snapshot)?;
    Ok(show(snapshot))
}

pub fn delete(tx: &mut Tx, request: pb::DeleteSnapshotRequest) -> Result<()> {
    remove(tx, &require(tx, &request.snapshot)?)
}

pub fn list(tx: &mut Tx, request: &pb::ListSnapshotsRequest) -> Result<pb::ListSnapshotsResponse> {
    let page = Page::in_project(Kind::Snapshot, &request.project, request.page_size, &request.page_token)?;
    let found = snapshots::list(tx, page.names())?.into_iter().map(show);
    let (snapshots, next_page_token) = page.finish(found, |snapshot| &snapshot.name);
    Ok(pb::ListSnapshotsResponse { snapshots, next_page_token })
}

pub(super) fn remove(tx: &Tx, snapshot: &Snapshot) -> Result<()> {
    tx.note_release(snapshot.topic.id);
    held::clear(tx, snapshot.id)?;
    marks::clear(tx, snapshot.id)?;
    policies::delete(tx, &snapshot.settings.name)?;
    snapshots::remove(tx, snapshot.id)
}

/// Every message that some snapshot of the topic holds.
pub(super) fn held_by_any(tx: &Tx, topic: &Topic) -> Result<SeqSet> {
    held_by_any_within(tx, topic, 0..OPEN)
}

pub(super) fn held_by_any_within(tx: &Tx, topic: &Topic, seqs: Span) -> Result<SeqSet> {
    let mut spans = Vec::new();
    for snapshot in snapshots::of_topic(tx, topic.id, NameRange::ALL)? {
        spans.extend_from_slice(held::within(tx, snapshot.id, seqs.clone())?.spans());
    }
    Ok(spans.into_iter().collect())
}

pub(super) fn require(tx: &Tx, name: &str) -> Result<Snapshot> {
    Name::parse(Kind::Snapshot, name)?;
    snapshots::find(tx, name)?.ok_or_else(|| Error::not_found(name))
}

fn show(Snapshot { topic, expires_at, settings, .. }: Snapshot) -> pb::Snapshot {
    pb::Snapshot { topic: topics::shown_name(&topic), expire_time: Some(expires_at.into()), ..settings }
}
