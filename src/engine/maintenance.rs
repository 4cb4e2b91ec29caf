//! What keeps the store small, off the requests' path: checkpoints, freeing what nothing holds, and shrinking the file.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::Engine;
use super::commit::Writer;
use crate::broker::Tx;
use crate::broker::cleanup::{self, SPARE_BYTES};
use crate::model::{Result, locked};
use crate::store::{Checkpoint, space};

/// A WAL of this size is folded into the file in the background.
const CHECKPOINT_BYTES: u64 = 20 << 20;
/// At this size, or at a quarter of the disk's room, writers wait until it has been.
const MAX_WAL_BYTES: u64 = 48 << 20;
/// How much the WAL grows between looks at its size.
const WAL_STEP_BYTES: u64 = 128 << 10;

const IDLE_INTERVAL: Duration = Duration::from_secs(1);
/// A process that has written less than this in an interval has time to clean up.
const IDLE_BYTES: usize = 256 << 10;
/// Rewriting the file is the quickest way to shrink it, but others wait while its live pages are copied.
const MAX_REWRITTEN_BYTES: u64 = 16 << 20;
const SHRINK_STEP_BYTES: u64 = 2 << 20;

/// Whether the WAL has grown so large that the next commit must wait for a checkpoint.
#[derive(Default)]
pub(super) struct WalLimit {
    exceeded: Option<Checkpoint>,
    /// The WAL's size at the last look.
    seen_bytes: u64,
    /// After a reader has kept the WAL in use, it may grow to this size before writers wait again.
    pinned_bytes: u64,
}

impl WalLimit {
    pub fn is_exceeded(&self) -> bool {
        self.exceeded.is_some()
    }
}

/// The passes of the maintenance thread.
pub(super) fn passes() -> impl FnMut(&Engine) -> Option<Duration> {
    let (mut looked_at, mut written_before) = (Instant::now(), 0);
    move |engine| {
        engine.checkpoint_in_background();
        if looked_at.elapsed() >= IDLE_INTERVAL {
            let written = engine.written_bytes.load(Ordering::Relaxed);
            if written.wrapping_sub(written_before) < IDLE_BYTES {
                // A request that meets the same failure reports it.
                _ = engine.clean_up();
            }
            (looked_at, written_before) = (Instant::now(), engine.written_bytes.load(Ordering::Relaxed));
        }
        Some(IDLE_INTERVAL)
    }
}

impl Engine {
    pub(super) fn after_commit(&self, Writer { wal_limit: limit, .. }: &mut Writer) {
        if self.store.has_unsynced_commits() {
            self.threads.sync.wake(self);
        }
        let bytes = self.store.wal_bytes();
        if bytes < limit.seen_bytes {
            *limit = WalLimit::default();
        }
        if bytes < limit.seen_bytes + WAL_STEP_BYTES {
            return;
        }
        limit.seen_bytes = bytes;
        if bytes >= CHECKPOINT_BYTES {
            self.threads.maintenance.wake(self);
        }
        limit.exceeded = match bytes {
            _ if bytes < limit.pinned_bytes => None,
            _ if bytes >= self.store.available_bytes() / 4 => Some(Checkpoint::Truncate),
            MAX_WAL_BYTES.. => Some(Checkpoint::Restart),
            _ => None,
        };
    }

    pub(super) fn restart_wal(&self, Writer { wal_limit: limit, .. }: &mut Writer) {
        let _one_at_a_time = locked(&self.checkpoint);
        let is_whole = self.store.checkpoint(limit.exceeded.take().unwrap_or(Checkpoint::Restart)) == Ok(true);
        limit.pinned_bytes = if is_whole { 0 } else { self.store.wal_bytes() / 4 * 5 };
    }

    /// Copies most of the WAL beside the writers. Under steady traffic it never catches up, so they wait for the rest.
    pub(super) fn checkpoint_in_background(&self) {
        if self.store.wal_bytes() < CHECKPOINT_BYTES {
            return;
        }
        for _ in 0..2 {
            let _one_at_a_time = locked(&self.checkpoint);
            _ = self.store.checkpoint(Checkpoint::Passive);
        }
        let mut writer = locked(&self.writer);
        if self.store.wal_bytes() >= CHECKPOINT_BYTES.max(writer.wal_limit.pinned_bytes) {
            self.restart_wal(&mut writer);
        }
    }

    /// Frees all that nothing holds, in bounded steps between which others write, and gives the space back.
    pub fn clean_up(&self) -> Result<()> {
        while self.is_cleanup_pending() || self.read(|tx| cleanup::is_due(tx))? {
            if self.is_stopping() || self.threads.are_ending() {
                return Ok(());
            }
            self.do_share()?;
        }
        self.shrink()
    }

    /// What a process does before it ends: it frees what it has let go of, and a share of the rest.
    pub(super) fn clean_up_after_writes(&self) -> Result<()> {
        if self.is_stopping() || self.read(|tx| space::total_bytes(tx))? <= SPARE_BYTES {
            return Ok(());
        }
        let mut is_due = self.read(|tx| cleanup::is_due(tx))?;
        while (std::mem::take(&mut is_due) || self.is_cleanup_pending()) && !self.is_stopping() {
            self.do_share()?;
        }
        self.shrink()
    }

    fn is_cleanup_pending(&self) -> bool {
        locked(&self.writer).cleanup.is_pending()
    }

    fn do_share(&self) -> Result<()> {
        locked(&self.writer).cleanup.ask_for_share();
        self.write_relaxed(|_| Ok(()))?;
        // On the maintenance thread, nothing else would.
        self.checkpoint_in_background();
        Ok(())
    }

    /// Freed pages are used again anyway, so this is worth its cost only if a third of the file is free.
    fn shrink(&self) -> Result<()> {
        let sizes = |tx: &mut Tx| Ok((space::free_bytes(tx)?, space::total_bytes(tx)?, space::available_bytes(tx)));
        let (mut free, total, available) = self.read(sizes)?;
        let live = total.saturating_sub(free);
        if free <= SPARE_BYTES.max(live / 2) {
            return Ok(());
        }
        if live <= MAX_REWRITTEN_BYTES.min(available / 2) {
            let _writer = locked(&self.writer);
            self.store.compact()?;
            free = 0;
        }
        while free > SPARE_BYTES && !self.is_stopping() && !self.threads.are_ending() {
            let step = SHRINK_STEP_BYTES.min(available / 8).max(1);
            let before = free;
            free = self.write_relaxed(|tx| space::shrink_by(tx, step).and_then(|()| space::free_bytes(tx)))?;
            self.checkpoint_in_background();
            if free >= before {
                break;
            }
        }
        // The file itself gets shorter only at a checkpoint.
        let _one_at_a_time = locked(&self.checkpoint);
        self.store.checkpoint(Checkpoint::Truncate).map(drop)
    }
}
