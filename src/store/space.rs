//! The size of the file, and giving its free pages back to the disk.

use super::Tx;
use crate::model::Result;

pub(super) const PAGE_BYTES: usize = 8192;

pub fn free_bytes(tx: &Tx) -> Result<usize> {
    Ok(tx.value::<usize>("PRAGMA freelist_count", [])? * PAGE_BYTES)
}

pub fn total_bytes(tx: &Tx) -> Result<usize> {
    Ok(tx.value::<usize>("PRAGMA page_count", [])? * PAGE_BYTES)
}

/// Shortens the file by up to `bytes`, moving what lies at its end into free pages.
pub fn shrink(tx: &Tx, bytes: usize) -> Result<()> {
    tx.require_write()?;
    // The pragma does one page's work for each row that it yields.
    tx.checked(tx.connection().pragma(None, "incremental_vacuum", bytes.div_ceil(PAGE_BYTES), |_| Ok(())))
}
