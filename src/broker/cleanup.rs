//! Frees the chunks that nothing holds any more. No answer depends on whether it has run.

use std::collections::BTreeSet;
use std::time::Duration;

use super::retention;
use crate::model::time::MINUTE;
use crate::model::{Result, Seq};
use crate::store::topics::Topic;
use crate::store::{OPEN, Tx, followers, log, snapshots, space, subscriptions, topics};

/// Writes do clean-up in *shares*. A share may free this much, plus twice the bytes moved since the last share.
const SHARE_BYTES: usize = 2 << 20;
/// A sweep costs the same few pages however little it frees, so writes do one only when they have moved this much.
const BYTES_PER_SHARE: usize = 1 << 20;
/// What a commit counts as, besides the messages that it moves.
const COMMIT_BYTES: usize = 4096;
const TOPICS_PER_SHARE: usize = 128;
/// How many subscriptions' floors one sweep may bring up to date.
const FLOORS_PER_SWEEP: usize = 16;
/// How often a topic with messages is checked for ones that have aged out.
const SWEEP_INTERVAL: Duration = MINUTE;
/// Too little space to be worth any clean-up.
pub const SPARE_BYTES: u64 = 512 << 10;

/// The clean-up that a process's writes have made necessary. If the process is killed, each topic's `sweep_at` makes
/// another process do it.
#[derive(Debug, Default)]
pub struct Cleanup {
    /// Where something has stopped holding messages.
    topics: BTreeSet<u64>,
    moved_bytes: usize,
}

impl Cleanup {
    /// Counts what a transaction has written, and returns about how many bytes that is.
    pub fn count(&mut self, tx: &Tx) -> usize {
        self.topics.extend(tx.effects().released_topics.drain(..));
        let bytes = if tx.has_changed() { COMMIT_BYTES + tx.moved_bytes() } else { 0 };
        self.moved_bytes += bytes;
        bytes
    }

    pub fn is_share_due(&self) -> bool {
        self.moved_bytes >= BYTES_PER_SHARE
    }

    pub fn ask_for_share(&mut self) {
        self.moved_bytes = self.moved_bytes.max(BYTES_PER_SHARE);
    }

    /// Whether this process has let go of messages that it has not freed yet.
    pub fn is_pending(&self) -> bool {
        !self.topics.is_empty()
    }

    /// Frees somewhat more than was added since the last share, so clean-up keeps up without a daemon.
    pub fn do_share(&mut self, tx: &Tx) -> Result<()> {
        // Freeing writes to the WAL, which must not fill what is left of the disk.
        let room = usize::try_from(space::available_bytes(tx) / 4).unwrap_or(usize::MAX);
        let mut budget = (SHARE_BYTES + 2 * std::mem::take(&mut self.moved_bytes)).min(room.max(1));
        self.topics.extend(tx.effects().released_topics.drain(..));
        let timed = topics::next_to_sweep(tx)?.filter(|topic| !self.topics.contains(topic));
        for topic in Vec::from_iter(self.topics.iter().copied().take(TOPICS_PER_SHARE).chain(timed)) {
            if sweep(tx, topic, &mut budget)? {
                self.topics.remove(&topic);
            }
        }
        // The sweeps have noted releases of their own, by ageing backlogs, and have freed those messages already.
        tx.effects().released_topics.clear();
        Ok(())
    }
}

/// Whether some topic's timer asks for a sweep.
pub fn is_due(tx: &Tx) -> Result<bool> {
    Ok(topics::next_to_sweep(tx)?.is_some())
}

/// Makes sure that a topic which has just got messages is swept when they age.
pub(super) fn schedule(tx: &Tx, topic: &Topic) -> Result<()> {
    match topic.sweep_at {
        Some(_) => Ok(()),
        None => topics::set_sweep_at(tx, topic.id, Some(tx.now() + SWEEP_INTERVAL)),
    }
}

/// Says whether it has freed all that it can.
fn sweep(tx: &Tx, topic: u64, budget: &mut usize) -> Result<bool> {
    let Some(mut topic) = topics::by_id(tx, topic)? else { return Ok(true) };
    let orphaned = topic.deleted
        && !topics::has_holder_below(tx, topic.id, OPEN + 1)?
        && followers::lowest_floor(tx, topic.id)?.is_none();
    let (floor, is_exact) = if orphaned { (OPEN, true) } else { floor(tx, &topic)? };
    if *budget > 0
        && floor > topic.freed_below
        && let Some(freed_below) = log::free_below(tx, topic.id, floor, budget)?
    {
        topics::set_freed_below(tx, topic.id, freed_below)?;
        topic.freed_below = freed_below;
    }

    let (is_due, is_done) = (topic.sweep_at.is_some_and(|time| time <= tx.now()), *budget > 0 && is_exact);
    if is_done && orphaned {
        topics::remove(tx, &topic)?;
    } else if is_done && is_due {
        let has_remains = topic.deleted || log::end(tx, &topic)? > topic.freed_below;
        topics::set_sweep_at(tx, topic.id, has_remains.then(|| tx.now() + SWEEP_INTERVAL))?;
    } else if !is_done && !is_due {
        topics::set_sweep_at(tx, topic.id, Some(tx.now()))?;
    }
    Ok(is_done)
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
