//! Frees the chunks that nothing holds any more, and shrinks the file. No answer depends on whether it has run.

use std::time::Duration;

use super::retention;
use crate::model::time::MINUTE;
use crate::model::{Result, Seq};
use crate::store::topics::Topic;
use crate::store::{OPEN, Tx, followers, log, snapshots, space, subscriptions, topics};

/// What any write may free, on top of twice the bytes that it moved.
const SHARE_BYTES: usize = 2 << 20;
/// How many subscriptions' floors one write may bring up to date.
const FLOORS_PER_SWEEP: usize = 4;
/// How often a topic with messages is checked for ones that have aged out.
const SWEEP_INTERVAL: Duration = MINUTE;
/// Free space that a busy file keeps for its next messages.
const SPARE_BYTES: usize = 512 << 10;

/// Each write pays for somewhat more than it adds, so clean-up keeps up without a daemon.
pub(super) fn after_write(tx: &Tx) -> Result<()> {
    let work = tx.take_work();
    let share = SHARE_BYTES + 2 * work.bytes;
    let mut budget = share;
    let mut topics = work.released_topics;
    topics.extend(topics::next_to_sweep(tx)?);
    topics.sort_unstable();
    topics.dedup();
    for topic in topics {
        sweep(tx, topic, &mut budget)?;
    }

    // Shrinking moves live pages, so it waits until few are left.
    let free = space::free_bytes(tx)?;
    if free > SPARE_BYTES && free > space::total_bytes(tx)? / 4 * 3 {
        space::shrink(tx, share.min(free - SPARE_BYTES / 2))?;
    }
    Ok(())
}

/// One more share, for a process with nothing else to do. Says whether there was any to do.
pub(super) fn while_idle(tx: &Tx) -> Result<bool> {
    if let Some(topic) = topics::next_to_sweep(tx)? {
        return sweep(tx, topic, &mut { SHARE_BYTES }).map(|()| true);
    }
    let shrinks = space::free_bytes(tx)? > SPARE_BYTES.max(space::total_bytes(tx)? / 8);
    if shrinks {
        space::shrink(tx, SHARE_BYTES)?;
    }
    Ok(shrinks)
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
        let has_messages = log::end(tx, &topic)? > topic.freed_below;
        topics::set_sweep_at(tx, topic.id, has_messages.then(|| tx.now() + SWEEP_INTERVAL))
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
