//! The rows of snapshots, each read together with its topic's.

use prost::Message;
use rusqlite::Row;

use super::NameRange;
use super::topics::{COLUMNS, Topic, select_topic};
use super::tx::{Tx, message};
use crate::model::{Result, Seq, Time, pb};

#[derive(Debug, Clone)]
pub struct Snapshot {
    pub id: u64,
    pub topic: Topic,
    /// The first sequence that it holds.
    pub floor: Seq,
    pub expires_at: Time,
    pub settings: pb::Snapshot,
}

macro_rules! select {
    ($condition:literal) => {
        select_topic!(
            ", s.id, floor, expires_at, s.settings",
            "FROM snapshots s CROSS JOIN topics t ON t.id = topic WHERE ",
            $condition
        )
    };
}

fn read(row: &Row) -> rusqlite::Result<Snapshot> {
    Ok(Snapshot {
        topic: Topic::read(row)?,
        id: row.get(COLUMNS)?,
        floor: row.get(COLUMNS + 1)?,
        expires_at: row.get(COLUMNS + 2)?,
        settings: message(row, COLUMNS + 3)?,
    })
}

pub fn find(tx: &Tx, name: &str) -> Result<Option<Snapshot>> {
    tx.first(select!("s.name = ?"), [name], read)
}

pub fn by_id(tx: &Tx, id: u64) -> Result<Snapshot> {
    tx.first(select!("s.id = ?"), [id], read)?.ok_or_else(|| tx.damaged("a snapshot is missing"))
}

pub fn list(tx: &Tx, names: NameRange) -> Result<Vec<Snapshot>> {
    tx.all(select!("s.name > ? AND s.name < ? ORDER BY s.name LIMIT ?"), names.bounds(), read)
}

pub fn count(tx: &Tx, names: NameRange) -> Result<usize> {
    let (after, before, _) = names.bounds();
    tx.value("SELECT count(*) FROM snapshots WHERE name > ? AND name < ?", (after, before))
}

/// A topic's snapshots in order of name.
pub fn of_topic(tx: &Tx, topic: u64, names: NameRange) -> Result<Vec<Snapshot>> {
    tx.all(select!("topic = ? AND +s.name > ? ORDER BY +s.name LIMIT ?"), (topic, names.after, names.limit), read)
}

pub fn count_of_topic(tx: &Tx, topic: u64) -> Result<usize> {
    tx.value("SELECT count(*) FROM snapshots WHERE topic = ?", [topic])
}

pub fn lowest_floor(tx: &Tx, topic: u64) -> Result<Option<Seq>> {
    tx.value("SELECT min(floor) FROM snapshots WHERE topic = ?", [topic])
}

pub fn save(tx: &Tx, snapshot: &Snapshot) -> Result<()> {
    let Snapshot { id, topic, floor, expires_at, settings } = snapshot;
    let row = (id, &settings.name, topic.id, floor, expires_at, settings.encode_to_vec());
    tx.cache().add_timer(Some(*expires_at));
    tx.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?, ?)", row).map(drop)
}

pub fn remove(tx: &Tx, id: u64) -> Result<()> {
    tx.execute("DELETE FROM snapshots WHERE id = ?", [id]).map(drop)
}
