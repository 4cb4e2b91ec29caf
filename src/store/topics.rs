//! The rows of topics, deleted ones included.

use prost::Message;
use rusqlite::Row;

use super::tx::{Tx, message};
use super::{Access, Event, NameRange, cache};
use crate::model::{MessageId, Numbering, Result, Seq, Time, pb};

#[derive(Debug, Clone)]
pub struct Topic {
    pub id: u64,
    pub deleted: bool,
    /// The topic retains nothing below this, and nothing at all without it.
    pub window_start: Option<Seq>,
    /// Clean-up has freed every message below this.
    pub freed_below: Seq,
    /// When clean-up should next look at the topic.
    pub sweep_at: Option<Time>,
    pub numbering: Numbering,
    pub settings: pb::Topic,
}

/// Starts a query whose first columns [`Topic::read`] understands, and whose `$more` columns follow at [`COLUMNS`].
macro_rules! select_topic {
    ($more:literal, $($rest:literal),+) => {
        concat!(
            "SELECT t.id, t.name ISNULL, window_start, freed_below, sweep_at, t.settings, id_gaps", $more, " ", $($rest),+
        )
    };
}
pub(super) use select_topic;

pub(super) const COLUMNS: usize = 7;

impl Topic {
    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            deleted: row.get(1)?,
            window_start: row.get(2)?,
            freed_below: row.get(3)?,
            sweep_at: row.get(4)?,
            settings: message(row, 5)?,
            numbering: Numbering::decode(row.get_ref(6)?.as_blob()?),
        })
    }

    pub fn message_id(&self, seq: Seq) -> MessageId {
        MessageId::new(self.id, self.numbering.number_of(seq))
    }

    /// The sequence that `id` stands for, if it is one of this topic's.
    pub fn seq_of(&self, id: MessageId) -> Option<Seq> {
        self.numbering.seq_of(id.number_in(self.id)?)
    }
}

pub fn find(tx: &Tx, name: &str) -> Result<Option<Topic>> {
    if let Some(topic) = tx.cache().topics.get(name) {
        return Ok(Some(topic.clone()));
    }
    let found = tx.first(select_topic!("", "FROM topics t WHERE name = ?"), [name], Topic::read)?;
    Ok(found.inspect(|topic| cache::remember(&mut tx.cache().topics, name.to_owned(), topic.clone())))
}

pub fn by_id(tx: &Tx, id: u64) -> Result<Option<Topic>> {
    tx.first(select_topic!("", "FROM topics t WHERE id = ?"), [id], Topic::read)
}

pub fn list(tx: &Tx, names: NameRange) -> Result<Vec<Topic>> {
    let sql = select_topic!("", "FROM topics t WHERE name > ? AND name < ? ORDER BY name LIMIT ?");
    tx.all(sql, names.bounds(), Topic::read)
}

/// The name of one in any project that has this ID.
pub fn name_with_id(tx: &Tx, id: &str) -> Result<Option<String>> {
    tx.first("SELECT name FROM topics WHERE substr(name, -length(?1) - 1) = '/' || ?1", [id], |row| row.get(0))
}

pub fn count(tx: &Tx, names: NameRange) -> Result<usize> {
    let (after, before, _) = names.bounds();
    tx.value("SELECT count(*) FROM topics WHERE name > ? AND name < ?", (after, before))
}

/// Every topic, deleted or not.
pub fn all(tx: &Tx) -> Result<Vec<Topic>> {
    tx.all(select_topic!("", "FROM topics t"), [], Topic::read)
}

/// Every topic with retention, deleted or not.
pub fn with_windows(tx: &Tx) -> Result<Vec<Topic>> {
    tx.all(select_topic!("", "FROM topics t WHERE window_start NOT NULL"), [], Topic::read)
}

/// The topic that has waited longest for clean-up.
pub fn next_to_sweep(tx: &Tx) -> Result<Option<u64>> {
    tx.first("SELECT id FROM topics WHERE sweep_at <= ? ORDER BY sweep_at LIMIT 1", [tx.now()], |row| row.get(0))
}

/// Whether the store has no topic, subscription or snapshot.
pub fn none_exist(tx: &Tx) -> Result<bool> {
    let sql = "SELECT NOT (EXISTS (SELECT 1 FROM topics WHERE name NOT NULL)
               OR EXISTS (SELECT 1 FROM subscriptions) OR EXISTS (SELECT 1 FROM snapshots))";
    tx.value(sql, [])
}

/// Whether any subscription or snapshot refers to the topic with a floor below `floor`.
pub fn has_holder_below(tx: &Tx, id: u64, floor: Seq) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM subscriptions WHERE topic = ?1 AND floor < ?2)
               OR EXISTS (SELECT 1 FROM snapshots WHERE topic = ?1 AND floor < ?2)";
    tx.value(sql, (id, floor))
}

pub fn save(tx: &Tx, topic: &Topic) -> Result<()> {
    let Topic { id, deleted, window_start, freed_below, sweep_at, numbering, settings } = topic;
    let name = (!deleted).then_some(&settings.name);
    let row = (id, name, window_start, freed_below, sweep_at, settings.encode_to_vec(), numbering.encode());
    tx.cache().forget_resources();
    tx.emit(Event::Topic(*id));
    tx.execute("INSERT OR REPLACE INTO topics VALUES (?, ?, ?, ?, ?, ?, ?)", row).map(drop)
}

pub fn set_freed_below(tx: &Tx, id: u64, seq: Seq) -> Result<()> {
    tx.cache().forget_resources();
    tx.execute_relaxed("UPDATE topics SET freed_below = ? WHERE id = ?", (seq, id)).map(drop)
}

pub fn set_sweep_at(tx: &Tx, id: u64, time: Option<Time>) -> Result<()> {
    tx.cache().forget_resources();
    tx.execute_relaxed("UPDATE topics SET sweep_at = ? WHERE id = ?", (time, id)).map(drop)
}

/// The topic is deleted, and all its messages have been freed.
pub fn remove(tx: &Tx, topic: &Topic) -> Result<()> {
    note_ids_used(tx, topic, topic.freed_below)?;
    tx.execute_relaxed("DELETE FROM topics WHERE id = ?", [topic.id]).map(drop)
}

/// For a topic that is leaving the store, whose log ends at `end`.
pub fn note_ids_used(tx: &Tx, topic: &Topic, end: Seq) -> Result<()> {
    let ids_used = topic.numbering.number_of(end);
    tx.change_header(Access::Relaxed, |header| header.ids_used = header.ids_used.max(ids_used))
}
