//! Frees the chunks that nothing holds any more, and shrinks the file. No answer depends on whether it has run.

use std::time::Duration;

use super::{pull, retention};
use crate::model::time::MINUTE;
use crate::model::{Result, Seq};
use crate::store::subscriptions::Subscription;
use crate::store::topics::Topic;
use crate::store::{Chunk, OPEN, Tx, backlog, followers, log, snapshots, space, subscriptions, topics};

/// What any write may free, on top of twice the bytes that it moved.
const SHARE_BYTES: usize = 2 << 20;
/// How many subscriptions' floors one write may bring up to date.
const FLOORS_PER_SWEEP: usize = 4;
/// How often a topic with messages is checked for ones that have aged out.
const SWEEP_INTERVAL: Duration = MINUTE;
/// Too little space to be worth any clean-up.
const SPARE_BYTES: usize = 512 << 10;

/// Compacting copies the live pages while others wait, so it happens only when there are few, and it gains a lot.
struct Threshold {
    max_live_bytes: usize,
    free_per_live_byte: usize,
}

const BUSY: Threshold = Threshold { max_live_bytes: 16 << 20, free_per_live_byte: 7 };
const IDLE: Threshold = Threshold { max_live_bytes: 128 << 20, free_per_live_byte: 1 };

impl Threshold {
    fn is_worth_compacting(&self, tx: &Tx) -> Result<bool> {
        let free = space::free_bytes(tx)?;
        let live = space::total_bytes(tx)?.saturating_sub(free).saturating_sub(SPARE_BYTES);
        Ok(free > SPARE_BYTES.max(live * self.free_per_live_byte) && live <= self.max_live_bytes)
    }
}

/// A busy subscriber's acks are swept up by its later pulls, about once a share, since a sweep costs the same few pages
/// however little it frees.
pub(super) fn note_pull(tx: &Tx, subscription: &Subscription, bytes: usize) {
    let Some(pulls_per_sweep) = (SHARE_BYTES / 2).checked_div(bytes) else { return };
    tx.count_work(bytes);
    tx.note_draining();
    if (subscription.serial + 1).is_multiple_of(pulls_per_sweep.max(1) as u64) {
        tx.note_release(subscription.topic.id);
    }
}

/// The acks that empty a backlog may have no pull after them.
pub(super) fn note_acks(tx: &Tx, subscription: &Subscription, count: usize) -> Result<()> {
    let first = backlog::next(tx, subscription.id, 0)?.map_or(OPEN, |run| run.seqs.start);
    if count > 0 && log::published_at(tx, subscription.topic.id, first)?.is_none() {
        // Sizes are not known here, so this assumes a chunk a message, up to what one pull can hold.
        tx.count_work((count * Chunk::MAX_BYTES).min(pull::MAX_BYTES));
        tx.note_release(subscription.topic.id);
    }
    Ok(())
}

/// Each write pays for somewhat more than it adds, so clean-up keeps up without a daemon. Says whether the file should
/// be compacted after the commit.
pub(super) fn after_write(tx: &Tx) -> Result<bool> {
    let work = tx.take_work();
    if space::total_bytes(tx)? <= SPARE_BYTES {
        return Ok(false);
    }
    let mut budget = SHARE_BYTES + 2 * work.bytes;
    let mut topics = work.released_topics;
    topics.extend(topics::next_to_sweep(tx)?);
    topics.sort_unstable();
    topics.dedup();
    for &topic in &topics {
        sweep(tx, topic, &mut budget)?;
    }

    let threshold = if work.is_idle { IDLE } else { BUSY };
    // Halfway through a backlog, it would copy pages that are about to be freed.
    let is_good_moment = work.is_idle || !(topics.is_empty() || work.is_draining);
    Ok(is_good_moment && threshold.is_worth_compacting(tx)?)
}

/// One more share, for a process with nothing else to do. Says whether there may be more.
pub(super) fn while_idle(tx: &Tx) -> Result<bool> {
    if let Some(topic) = topics::next_to_sweep(tx)? {
        return sweep(tx, topic, &mut { SHARE_BYTES }).map(|()| true);
    }
    if IDLE.is_worth_compacting(tx)? {
        tx.note_idle()?;
    }
    Ok(false)
}

/// Makes sure that a topic which has just got messages is swept when they age.
pub(super) fn schedule(tx: &Tx, topic: &Topic) -> Result<()> {
    match topic.sweep_at {
        Some(_) => Ok(()),
        None => topics::set_sweep_at(tx, topic.id, Some(tx.now() + SWEEP_INTERVAL)),
    }
}

fn sweep(tx: &Tx, topic: u64, budget: &mut usize) -> Result<()> {
    let Some(mut topic) = topics::by_id(tx, topic)? else { return Ok(()) };
    let orphaned = topic.deleted && !topics::has_holder_below(tx, topic.id, OPEN + 1)?;
    let (floor, is_exact) = if orphaned { (OPEN, true) } else { floor(tx, &topic)? };
    if *budget > 0
        && floor > topic.freed_below
        && let Some(freed_below) = log::free_below(tx, topic.id, floor, budget)?
    {
        topics::set_freed_below(tx, topic.id, freed_below)?;
        topic.freed_below = freed_below;
    }

    let is_due = topic.sweep_at.is_some_and(|time| time <= tx.now());
    if *budget == 0 || !is_exact {
        if is_due { Ok(()) } else { topics::set_sweep_at(tx, topic.id, Some(tx.now())) }
    } else if orphaned {
        topics::remove(tx, topic.id)
    } else if is_due {
        let has_remains = topic.deleted || log::end(tx, &topic)? > topic.freed_below;
        topics::set_sweep_at(tx, topic.id, has_remains.then(|| tx.now() + SWEEP_INTERVAL))
    } else {
        Ok(())
    }
}

/// A sequence below which nothing holds the topic's messages, and whether it is known to be the highest such.
fn floor(tx: &Tx, topic: &Topic) -> Result<(Seq, bool)> {
    let others = [
        retention::window_start(tx, topic)?,
        snapshots::lowest_floor(tx, topic.id)?,
        followers::lowest_floor(tx, topic.id)?,
    ];
    let others = others.into_iter().flatten().min().unwrap_or(OPEN);
    let mut floor = topic.freed_below;
    for _ in 0..FLOORS_PER_SWEEP {
        let lowest = subscriptions::lowest(tx, topic.id)?.filter(|lowest| lowest.floor < others);
        let Some(lowest) = lowest else { return Ok((others, true)) };
        floor = lowest.floor;
        let raised = retention::floor(tx, &lowest)?;
        if raised <= floor {
            return Ok((floor, true));
        }
        subscriptions::set_floor(tx, lowest.id, raised)?;
    }
    Ok((floor, false))
}
