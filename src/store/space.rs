//! The size of the file, and giving its free pages back to the disk.

use super::Tx;
use crate::model::Result;

pub(super) const PAGE_BYTES: usize = 4096;

pub fn free_bytes(tx: &Tx) -> Result<usize> {
    Ok(tx.value::<usize>("PRAGMA freelist_count", [])? * PAGE_BYTES)
}

pub fn total_bytes(tx: &Tx) -> Result<usize> {
    Ok(tx.value::<usize>("PRAGMA page_count", [])? * PAGE_BYTES)
}

/// Whether the disk would take `bytes` more, as far as it will say.
pub fn disk_has_room(tx: &Tx, bytes: usize) -> bool {
    let disk = rustix::fs::statvfs(tx.connection().path().unwrap_or_default());
    disk.is_ok_and(|disk| disk.f_bavail.saturating_mul(disk.f_frsize) >= bytes as u64)
}

/// Says whether this commit moves the live pages to the front of the file and cuts off the rest.
///
/// The file otherwise stays in SQLite's incremental mode, whose own vacuum is of no use: it searches the whole list of
/// free pages for each page that it moves.
pub fn compact_at_commit(tx: &Tx, compacts: bool) -> Result<()> {
    const FULL: u8 = 1;
    const INCREMENTAL: u8 = 2;
    let (connection, mode) = (tx.connection(), if compacts { FULL } else { INCREMENTAL });
    if tx.checked(connection.pragma_query_value(None, "auto_vacuum", |row| row.get::<_, u8>(0)))? != mode {
        tx.checked(connection.pragma_update(None, "auto_vacuum", mode))?;
    }
    Ok(())
}
