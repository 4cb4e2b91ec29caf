//! The size of the file, how much of it is free, and the room on its disk.

use std::sync::Arc;

use super::file::OpenFile;
use super::{Access, Store, Tx, failure};
use crate::model::Result;

/// A sixteenth of the disk, within these bounds, is kept for the commits that drain a store.
const RESERVE_BYTES: (u64, u64) = (1 << 20, 16 << 20);
/// With this much room beyond the reserve, the WAL's contents fit without being counted.
const AMPLE_BYTES: u64 = 1 << 30;

pub(super) struct Disk {
    pub available: u64,
    total: u64,
}

impl Disk {
    /// A disk that does not tell its size counts as having room.
    pub fn of(file: &OpenFile) -> Self {
        match rustix::fs::fstatvfs(&file.wal) {
            Ok(disk) if disk.f_blocks > 0 => Self {
                available: disk.f_bavail.saturating_mul(disk.f_frsize),
                total: disk.f_blocks.saturating_mul(disk.f_frsize),
            },
            _ => Self { available: u64::MAX, total: u64::MAX },
        }
    }
}

pub fn free_bytes(tx: &Tx) -> Result<u64> {
    Ok(tx.value::<u64>("PRAGMA freelist_count", [])? * page_bytes(tx))
}

pub fn total_bytes(tx: &Tx) -> Result<u64> {
    Ok(tx.value::<u64>("PRAGMA page_count", [])? * page_bytes(tx))
}

pub fn available_bytes(tx: &Tx) -> u64 {
    tx.file().map_or(u64::MAX, |file| Disk::of(file).available)
}

fn page_bytes(tx: &Tx) -> u64 {
    tx.file().map_or(0, |file| file.page_bytes)
}

/// Fails unless `bytes` more fit, first in the WAL and then in the file, and still leave the reserve.
pub fn require_room(tx: &Tx, bytes: usize) -> Result<()> {
    let Some(file) = tx.file() else { return Ok(()) };
    let (disk, bytes) = (Disk::of(file), (tx.moved_bytes() + bytes) as u64);
    let for_wal = (disk.total / 16).clamp(RESERVE_BYTES.0, RESERVE_BYTES.1) + bytes;
    if disk.available >= for_wal + bytes + AMPLE_BYTES {
        return Ok(());
    }
    // The next checkpoint also needs room for what any process has added to the WAL.
    let for_file = total_bytes(tx)?.saturating_sub(file.bytes()) + bytes.saturating_sub(free_bytes(tx)?);
    if disk.available >= for_wal + for_file { Ok(()) } else { Err(failure::nearly_full(tx.path())) }
}

/// Cuts up to `bytes` of free pages off the file, moving the live pages that lie behind them.
pub fn shrink_by(tx: &Tx, bytes: u64) -> Result<()> {
    super::header::record_present(tx)?;
    let pages = bytes.div_ceil(page_bytes(tx));
    // The pragma takes no parameter, and yields a row for each page.
    let mut pragma = tx.checked(tx.sqlite().prepare(&format!("PRAGMA incremental_vacuum({pages})")))?;
    tx.checked(pragma.query_map([], |_| Ok(())).and_then(Iterator::collect))
}

impl Store {
    /// Rewrites the file without its free pages, at a cost that follows what is live. It counts as a write.
    pub fn compact(self: &Arc<Self>) -> Result<()> {
        self.retry(|| self.begin(Access::Relaxed)?.end_and(|sqlite, _| sqlite.execute_batch("VACUUM"))).map(drop)
    }
}
