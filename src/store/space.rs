//! The size of the file, and how much of it is free.

use super::Tx;
use crate::model::Result;

pub(super) const PAGE_BYTES: usize = 4096;

pub fn free_bytes(tx: &Tx) -> Result<usize> {
    Ok(tx.value::<usize>("PRAGMA freelist_count", [])? * PAGE_BYTES)
}

pub fn total_bytes(tx: &Tx) -> Result<usize> {
    Ok(tx.value::<usize>("PRAGMA page_count", [])? * PAGE_BYTES)
}
