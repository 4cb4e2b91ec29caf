//! Chaos: its setting in the header, and what it remembers while it is on. None of that goes into a backup.

use prost::Message;

use super::tx::{Tx, message};
use super::{Access, Event};
use crate::model::Result;
use crate::model::chaos::Faults;
use crate::model::local::{AimedFault, EnableChaosRequest};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Setting {
    pub seed: u64,
    /// It has `Aimed` while any aimed fault is left.
    pub kinds: Faults,
}

/// The columns are written only here, so they cost an ordinary commit nothing.
pub fn set(tx: &Tx, setting: Setting) -> Result<()> {
    let row = (setting.seed.cast_signed(), setting.kinds.0);
    tx.execute_relaxed("UPDATE store SET chaos_seed = ?, chaos_kinds = ?", row)?;
    tx.change_header(Access::Relaxed, |header| header.chaos = setting)
}

/// What a reset switches on.
pub fn after_reset(tx: &Tx) -> Result<Option<EnableChaosRequest>> {
    tx.first("SELECT chaos_after_reset FROM store WHERE chaos_after_reset NOT NULL", [], |row| message(row, 0))
}

pub fn set_after_reset(tx: &Tx, request: Option<&EnableChaosRequest>) -> Result<()> {
    tx.execute("UPDATE store SET chaos_after_reset = ?", [request.map(Message::encode_to_vec)]).map(drop)
}

/// Forgets every number and message, and wakes the pulls that these held up.
pub fn forget_all(tx: &Tx) -> Result<()> {
    tx.emit(Event::Everything);
    tx.execute("DELETE FROM chaos_numbers", [])?;
    tx.execute("DELETE FROM chaos_messages", []).map(drop)
}

pub fn number(tx: &Tx, resource: &str, name: &str) -> Result<u64> {
    let sql = "SELECT value FROM chaos_numbers WHERE resource = ? AND name = ?";
    tx.first(sql, (resource, name), |row| row.get(0)).map(Option::unwrap_or_default)
}

/// Oldest first, each with its row's number.
pub fn aimed(tx: &Tx) -> Result<Vec<(u64, AimedFault)>> {
    tx.all("SELECT id, fault FROM chaos_aimed ORDER BY id", [], |row| Ok((row.get(0)?, message(row, 1)?)))
}

/// Without an `id`, it is a new one.
pub fn save_aimed(tx: &Tx, id: Option<u64>, fault: &AimedFault) -> Result<()> {
    tx.execute_relaxed("INSERT OR REPLACE INTO chaos_aimed VALUES (?, ?)", (id, fault.encode_to_vec())).map(drop)
}

pub fn clear_aimed(tx: &Tx) -> Result<()> {
    tx.execute("DELETE FROM chaos_aimed", []).map(drop)
}
