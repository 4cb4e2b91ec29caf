//! Chaos: its setting in the header, and what it remembers while it is on. None of that goes into a backup.

use prost::Message;

use super::tx::{Tx, message};
use super::{Access, Event};
use crate::model::chaos::Faults;
use crate::model::local::{AimedFault, EnableChaosRequest};
use crate::model::{Result, Seq, pb};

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

pub fn forget(tx: &Tx, resource: &str) -> Result<()> {
    tx.execute_relaxed("DELETE FROM chaos_numbers WHERE resource = ?", [resource])?;
    forget_messages(tx, resource)
}

pub fn number(tx: &Tx, resource: &str, name: &str) -> Result<u64> {
    let sql = "SELECT value FROM chaos_numbers WHERE resource = ? AND name = ?";
    tx.first(sql, (resource, name), |row| row.get(0)).map(Option::unwrap_or_default)
}

pub fn set_number(tx: &Tx, resource: &str, name: &str, value: u64) -> Result<()> {
    tx.execute_relaxed("INSERT OR REPLACE INTO chaos_numbers VALUES (?, ?, ?)", (resource, name, value)).map(drop)
}

/// Returns the number as it was before.
pub fn add(tx: &Tx, resource: &str, name: &str, amount: u64) -> Result<u64> {
    let before = number(tx, resource, name)?;
    set_number(tx, resource, name, before + amount).map(|()| before)
}

pub fn is_duplicated(tx: &Tx, subscription: &str, seq: Seq) -> Result<bool> {
    tx.value("SELECT EXISTS (SELECT 1 FROM chaos_messages WHERE subscription = ? AND seq = ?)", (subscription, seq))
}

pub fn mark_duplicated(tx: &Tx, subscription: &str, seq: Seq) -> Result<()> {
    tx.execute_relaxed("INSERT OR IGNORE INTO chaos_messages VALUES (?, ?, NULL)", (subscription, seq)).map(drop)
}

pub fn unmark_below(tx: &Tx, subscription: &str, seq: Seq) -> Result<()> {
    let sql = "DELETE FROM chaos_messages WHERE subscription = ? AND seq < ? AND purged IS NULL";
    tx.execute_relaxed(sql, (subscription, seq)).map(drop)
}

/// Keeps a copy, as clean-up may free the message itself.
pub fn keep_purged(tx: &Tx, subscription: &str, seq: Seq, message: &pb::PubsubMessage) -> Result<()> {
    let row = (subscription, seq, message.encode_to_vec());
    tx.execute_relaxed("INSERT OR REPLACE INTO chaos_messages VALUES (?, ?, ?)", row).map(drop)
}

pub fn purged(tx: &Tx, subscription: &str) -> Result<Vec<(Seq, pb::PubsubMessage)>> {
    let sql = "SELECT seq, purged FROM chaos_messages WHERE subscription = ? AND purged NOT NULL ORDER BY seq";
    tx.all(sql, [subscription], |row| Ok((row.get(0)?, message(row, 1)?)))
}

pub fn forget_message(tx: &Tx, subscription: &str, seq: Seq) -> Result<()> {
    tx.execute_relaxed("DELETE FROM chaos_messages WHERE subscription = ? AND seq = ?", (subscription, seq)).map(drop)
}

pub fn forget_messages(tx: &Tx, subscription: &str) -> Result<()> {
    tx.execute_relaxed("DELETE FROM chaos_messages WHERE subscription = ?", [subscription]).map(drop)
}

/// Oldest first, each with its row's number.
pub fn aimed(tx: &Tx) -> Result<Vec<(u64, AimedFault)>> {
    tx.all("SELECT id, fault FROM chaos_aimed ORDER BY id", [], |row| Ok((row.get(0)?, message(row, 1)?)))
}

/// Without an `id`, it is a new one.
pub fn save_aimed(tx: &Tx, id: Option<u64>, fault: &AimedFault) -> Result<()> {
    tx.execute_relaxed("INSERT OR REPLACE INTO chaos_aimed VALUES (?, ?)", (id, fault.encode_to_vec())).map(drop)
}

pub fn remove_aimed(tx: &Tx, id: u64) -> Result<()> {
    tx.execute_relaxed("DELETE FROM chaos_aimed WHERE id = ?", [id]).map(drop)
}

pub fn clear_aimed(tx: &Tx) -> Result<()> {
    tx.execute("DELETE FROM chaos_aimed", []).map(drop)
}
