//! Syncing the WAL, and folding it into the file so that it can be used again.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::file::OpenFile;
use super::{Access, Store, lock, space};
use crate::model::Result;

/// The longest that writers are kept waiting for readers to leave the WAL.
const READER_TIMEOUT: Duration = Duration::from_millis(50);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Checkpoint {
    /// Copies what it can, and holds up no writer.
    Passive,
    /// Copies the rest while writers wait, so that the next one starts the WAL afresh.
    Restart,
    /// Also gives the WAL's space back to the disk.
    Truncate,
}

impl Store {
    /// How much of the WAL was in use at this process's last commit.
    pub fn wal_bytes(&self) -> u64 {
        self.open_file().map_or(0, |file| file.wal_bytes.load(Ordering::Relaxed))
    }

    /// How much room the store's disk has left.
    pub fn available_bytes(&self) -> u64 {
        self.open_file().map_or(u64::MAX, |file| space::Disk::of(&file).available)
    }

    pub fn has_unsynced_commits(&self) -> bool {
        self.is_unsynced.load(Ordering::SeqCst)
    }

    /// Puts the relaxed commits so far on disk.
    pub fn sync(&self) {
        match self.open_file() {
            Some(file) => self.sync_file(&file),
            None => self.is_unsynced.store(false, Ordering::SeqCst),
        }
    }

    pub(super) fn sync_file(&self, file: &OpenFile) {
        if self.is_unsynced.swap(false, Ordering::SeqCst)
            && let Err(error) = file.wal.sync_data()
        {
            tracing::warn!("Cannot sync the store {}: {error}.", self.path().display());
        }
    }

    /// Says whether the whole WAL is now in the file.
    pub fn checkpoint(self: &Arc<Self>, kind: Checkpoint) -> Result<bool> {
        let sql = match kind {
            Checkpoint::Passive => "PRAGMA wal_checkpoint(PASSIVE)",
            Checkpoint::Restart => "PRAGMA wal_checkpoint(RESTART)",
            Checkpoint::Truncate => "PRAGMA wal_checkpoint(TRUNCATE)",
        };
        let is_whole = self.begin(Access::Read)?.end_and(|sqlite, file| {
            let attempt = || {
                let (is_blocked, frames, copied): (bool, i64, i64) = sqlite.query_row(sql, [], |row| row.try_into())?;
                Ok(!is_blocked && frames == copied)
            };
            file.is_checkpointing.store(true, Ordering::SeqCst);
            let mut outcome = Ok(false);
            lock::wait_at_most(READER_TIMEOUT, || {
                outcome = attempt();
                kind == Checkpoint::Passive || !matches!(outcome, Ok(false))
            });
            file.is_checkpointing.store(false, Ordering::SeqCst);
            if kind != Checkpoint::Passive && matches!(outcome, Ok(true)) {
                file.wal_bytes.store(0, Ordering::Relaxed);
            }
            outcome
        })?;
        // This looks at the changed file now, which spares the next request doing so.
        self.begin(Access::Read).map(|_| is_whole.unwrap_or(true))
    }
}
