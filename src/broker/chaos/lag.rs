//! Changes that take a moment to show: a seek, and a new subscription. The moment is in real time, so it passes under a
//! frozen clock too.

use std::time::Duration;

use super::dice::Dice;
use super::{has, is_on, record_on};
use crate::broker::Received;
use crate::broker::backlog::Scan;
use crate::broker::pull::Demand;
use crate::model::chaos::Fault;
use crate::model::{AckId, Delivery, Error, Result, Time};
use crate::store::subscriptions::Subscription;
use crate::store::{self, Event, SeqSet, Tx, chaos as rows, log};

const SHORTEST_MILLIS: u64 = 1500;
const LONGEST_MILLIS: u64 = 3000;
/// A slow seek may still deliver this much of what it purged.
const MAX_PURGED: usize = 3;
const MAX_PURGED_BYTES: usize = 1 << 20;

/// The names under which the store keeps when each lag ends.
const REPLAY_HIDDEN: &str = "replay hidden until";
const PURGE_HIDDEN: &str = "purge hidden until";
const SUBSCRIPTION_HIDDEN: &str = "subscription hidden until";

fn end_of_lag(tx: &Tx, dice: Dice, number: u64) -> u64 {
    let lag = Duration::from_millis(dice.roll(number, SHORTEST_MILLIS..LONGEST_MILLIS));
    (tx.system_time() + lag).micros().unsigned_abs()
}

fn time_left(tx: &Tx, subscription: &Subscription, lag: &str) -> Result<Option<Duration>> {
    let end = Time::from_micros(rows::number(tx, &subscription.settings.name, lag)?.cast_signed());
    let left = end.since(tx.system_time());
    // It is longer only if the system's clock has stepped back.
    Ok((!left.is_zero() && left <= Duration::from_millis(LONGEST_MILLIS)).then_some(left))
}

/// Comes just ahead of the change of the backlog from `before` to `after`, which takes place at once all the same.
pub fn before_seek(tx: &Tx, subscription: &Subscription, before: &SeqSet, after: &SeqSet) -> Result<()> {
    let (kind, name) = (Fault::SlowSeek, &subscription.settings.name);
    if is_on(tx) {
        rows::forget_messages(tx, name)?;
    }
    let Some(dice) = Dice::of(tx, kind, name).filter(|_| Delivery::of(&subscription.settings) == Delivery::Pull) else {
        return Ok(());
    };
    let end = end_of_lag(tx, dice, rows::add(tx, name, "seeks", 1)?);
    let replayed = after.without(before).within(0..log::end(tx, &subscription.topic)?);
    if !replayed.is_empty() {
        rows::set_number(tx, name, REPLAY_HIDDEN, end)?;
        record_on(tx, subscription, kind, &replayed, "pulls did not see at once that a seek had brought it back")?;
    }
    // An exactly-once subscriber could not ack such a message.
    if subscription.settings.enable_exactly_once_delivery {
        return Ok(());
    }
    for found in Scan::start(tx, name)?.step(tx, MAX_PURGED, MAX_PURGED_BYTES)? {
        let (seq, message) = (found.message.seq(), found.message.decode());
        let is_ordered = subscription.settings.enable_message_ordering && !message.ordering_key.is_empty();
        if !is_ordered && !after.contains(seq) {
            rows::keep_purged(tx, name, seq, &message)?;
        }
    }
    rows::set_number(tx, name, PURGE_HIDDEN, end)
}

/// For how long pulls still find nothing.
pub(super) fn replay_hidden_for(tx: &Tx, subscription: &Subscription) -> Result<Option<Duration>> {
    if has(tx, Fault::SlowSeek) { time_left(tx, subscription, REPLAY_HIDDEN) } else { Ok(None) }
}

/// Whether a pull could get a message that a seek has purged.
pub fn has_purged(tx: &Tx, subscription: &Subscription) -> Result<bool> {
    Ok(has(tx, Fault::SlowSeek)
        && time_left(tx, subscription, PURGE_HIDDEN)?.is_some()
        && !rows::purged(tx, &subscription.settings.name)?.is_empty())
}

/// Each comes once, with no lease, so its ack does nothing.
pub(super) fn take_purged(
    tx: &Tx,
    subscription: &Subscription,
    mut room: Demand,
    serial: u64,
) -> Result<Vec<Received>> {
    let (name, mut taken) = (&subscription.settings.name, Vec::new());
    let purged = if has(tx, Fault::SlowSeek) { rows::purged(tx, name)? } else { Vec::new() };
    for (seq, message) in purged {
        if time_left(tx, subscription, PURGE_HIDDEN)?.is_some() {
            let id = AckId { subscription: subscription.id, seq, serial };
            let received = Received::of_copy(id, Received::attempt_shown(&subscription.settings, 1), message);
            if !room.take(received.message_len()) {
                break;
            }
            taken.push(received);
            let touched = SeqSet::from_iter(std::iter::once(seq..seq + 1));
            record_on(tx, subscription, Fault::SlowSeek, &touched, "delivered after a seek had purged it")?;
            // A stream's flow control would otherwise wait for the end of a lease that never began.
            tx.emit(Event::LeasesEnded { subscription: name.clone(), seqs: seq..seq + 1 });
        }
        rows::forget_message(tx, name, seq)?;
    }
    Ok(taken)
}

pub fn after_subscribing(tx: &Tx, name: &str) -> Result<()> {
    let Some(dice) = Dice::of(tx, Fault::SlowCreate, name) else { return Ok(()) };
    rows::set_number(tx, name, SUBSCRIPTION_HIDDEN, end_of_lag(tx, dice, 0))
}

/// What a snapshot of this subscription is to fail with. The caller commits, so that the fault is on record.
pub fn before_snapshot(tx: &Tx, name: &str) -> Result<Option<Error>> {
    let kind = Fault::SlowCreate;
    let found = if has(tx, kind) { store::subscriptions::find(tx, name)? } else { None };
    let Some(subscription) = found else { return Ok(None) };
    if time_left(tx, &subscription, SUBSCRIPTION_HIDDEN)?.is_none() {
        return Ok(None);
    }
    record_on(tx, &subscription, kind, &SeqSet::default(), "CreateSnapshot failed with NOT_FOUND")?;
    let hint = format!("Chaos ({kind}) keeps a new subscription from snapshots for up to 3 seconds.");
    Ok(Some(Error::not_found(name).hint(hint)))
}
