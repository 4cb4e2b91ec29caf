//! The rows of subscriptions, each read together with its topic's.

use prost::Message;
use std::ops::ControlFlow;

use rusqlite::Row;

use super::topics::{COLUMNS, Topic, select_topic};
use super::tx::{Tx, message};
use super::{Event, NameRange, OPEN, cache};
use crate::model::{Cause, Delivery, DeliveryFailure, Result, Seq, Time, pb};

#[derive(Debug, Clone)]
pub struct Subscription {
    pub id: u64,
    pub topic: Topic,
    /// It holds nothing below this. Clean-up raises the floor some time after the messages are gone.
    pub floor: Seq,
    pub expires_at: Option<Time>,
    /// The serial of the last pull that leased messages.
    pub serial: u64,
    /// The end of the log at the last seek to a snapshot.
    pub replayed_below: Seq,
    /// The end of the log when it was created.
    pub joined_at: Seq,
    /// Why its last push or export failed, or why its messages are held.
    pub failure: Option<DeliveryFailure>,
    pub settings: pb::Subscription,
}

macro_rules! select {
    ($condition:literal) => {
        select_topic!(
            ", s.id, floor, expires_at, serial, replayed_below, joined_at, s.settings, fault_cause, fault_reason",
            "FROM subscriptions s CROSS JOIN topics t ON t.id = topic WHERE ",
            $condition
        )
    };
}

fn read(row: &Row) -> rusqlite::Result<Subscription> {
    let cause = row.get::<_, Option<usize>>(COLUMNS + 7)?.and_then(|code| Cause::ALL.get(code).copied());
    Ok(Subscription {
        topic: Topic::read(row)?,
        id: row.get(COLUMNS)?,
        floor: row.get(COLUMNS + 1)?,
        expires_at: row.get(COLUMNS + 2)?,
        serial: row.get(COLUMNS + 3)?,
        replayed_below: row.get(COLUMNS + 4)?,
        joined_at: row.get(COLUMNS + 5)?,
        settings: message(row, COLUMNS + 6)?,
        failure: cause.zip(row.get(COLUMNS + 8)?).map(|(cause, reason)| DeliveryFailure { cause, reason }),
    })
}

pub fn find(tx: &Tx, name: &str) -> Result<Option<Subscription>> {
    if let Some(subscription) = tx.cache().subscriptions.get(name) {
        return Ok(Some(subscription.clone()));
    }
    let found = tx.first(select!("s.name = ?"), [name], read)?;
    Ok(found.inspect(|found| cache::remember(&mut tx.cache().subscriptions, name.to_owned(), found.clone())))
}

pub fn find_by_id(tx: &Tx, id: u64) -> Result<Option<Subscription>> {
    tx.first(select!("s.id = ?"), [id], read)
}

pub fn by_id(tx: &Tx, id: u64) -> Result<Subscription> {
    find_by_id(tx, id)?.ok_or_else(|| tx.damaged("a subscription is missing"))
}

pub fn list(tx: &Tx, names: NameRange) -> Result<Vec<Subscription>> {
    tx.all(select!("s.name > ? AND s.name < ? ORDER BY s.name LIMIT ?"), names.bounds(), read)
}

/// The attached subscriptions that push or export, oldest first.
pub fn outbound(tx: &Tx) -> Result<Vec<Subscription>> {
    tx.all(select!("outbound ORDER BY s.id"), [], read)
}

/// The name of one in any project that has this ID.
pub fn name_with_id(tx: &Tx, id: &str) -> Result<Option<String>> {
    tx.first("SELECT name FROM subscriptions WHERE substr(name, -length(?1) - 1) = '/' || ?1", [id], |row| row.get(0))
}

/// Those that are detached, have a deleted topic, or fail to push or export. Each part reads only an index.
pub fn with_problems(tx: &Tx, names: NameRange) -> Result<Vec<Subscription>> {
    let sql = select!(
        "s.id IN (SELECT id FROM subscriptions WHERE floor = ?
                  UNION ALL SELECT id FROM subscriptions WHERE topic IN (SELECT id FROM topics WHERE name IS NULL)
                  UNION ALL SELECT id FROM subscriptions WHERE outbound AND fault_reason NOT NULL)
         AND +s.name > ? AND +s.name < ? ORDER BY +s.name LIMIT ?"
    );
    let (after, before, limit) = names.bounds();
    tx.all(sql, (OPEN, after, before, limit), read)
}

pub fn count(tx: &Tx, names: NameRange) -> Result<usize> {
    let (after, before, _) = names.bounds();
    tx.value("SELECT count(*) FROM subscriptions WHERE name > ? AND name < ?", (after, before))
}

/// A topic's subscriptions in order of name, without the detached ones, whose floor is [`OPEN`].
pub fn attached_to(tx: &Tx, topic: u64, names: NameRange) -> Result<Vec<Subscription>> {
    let sql = select!("topic = ? AND +floor < ? AND s.name > ? ORDER BY s.name LIMIT ?");
    tx.all(sql, (topic, OPEN, names.after, names.limit), read)
}

pub fn count_attached(tx: &Tx, topic: u64) -> Result<usize> {
    tx.value("SELECT count(*) FROM subscriptions WHERE topic = ? AND floor < ?", (topic, OPEN))
}

/// The topic's subscription with the lowest floor.
pub fn lowest(tx: &Tx, topic: u64) -> Result<Option<Subscription>> {
    tx.first(select!("topic = ? ORDER BY floor LIMIT 1"), [topic], read)
}

/// Visits the topic's subscriptions, lowest floor first.
pub fn each_by_floor(tx: &Tx, topic: u64, visit: impl FnMut(Subscription) -> Result<ControlFlow<()>>) -> Result<()> {
    tx.each(select!("topic = ? ORDER BY floor"), [topic], read, visit)
}

pub fn save(tx: &Tx, subscription: &Subscription) -> Result<()> {
    let Subscription { id, topic, floor, expires_at, serial, replayed_below, joined_at, failure, settings } =
        subscription;
    let outbound = Delivery::of(settings) != Delivery::Pull && !settings.detached;
    let (name, encoded, (cause, reason)) =
        (&settings.name, settings.encode_to_vec(), failure_columns(failure.as_ref()));
    let row =
        (id, name, topic.id, floor, expires_at, serial, replayed_below, joined_at, outbound, cause, reason, encoded);
    announce_change(tx, subscription)?;
    tx.cache().add_timer(*expires_at);
    tx.execute("INSERT OR REPLACE INTO subscriptions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row).map(drop)
}

pub fn set_serial(tx: &Tx, subscription: &Subscription, serial: u64) -> Result<()> {
    tx.execute_relaxed("UPDATE subscriptions SET serial = ? WHERE id = ?", (serial, subscription.id))?;
    tx.cache().change_subscription(&subscription.settings.name, |cached| cached.serial = serial);
    Ok(())
}

pub fn set_expiry(tx: &Tx, subscription: &Subscription, expires_at: Option<Time>) -> Result<()> {
    tx.execute_relaxed("UPDATE subscriptions SET expires_at = ? WHERE id = ?", (expires_at, subscription.id))?;
    tx.cache().add_timer(expires_at);
    tx.cache().change_subscription(&subscription.settings.name, |cached| cached.expires_at = expires_at);
    Ok(())
}

pub fn set_failure(tx: &Tx, id: u64, failure: Option<&DeliveryFailure>) -> Result<()> {
    let (cause, reason) = failure_columns(failure);
    tx.cache().forget_resources();
    let sql = "UPDATE subscriptions SET fault_cause = ?, fault_reason = ? WHERE id = ?";
    tx.execute_relaxed(sql, (cause, reason, id)).map(drop)
}

fn failure_columns(failure: Option<&DeliveryFailure>) -> (Option<u8>, Option<&str>) {
    failure.map(|failure| (failure.cause as u8, failure.reason.as_str())).unzip()
}

pub fn set_floor(tx: &Tx, id: u64, floor: Seq) -> Result<()> {
    tx.cache().forget_resources();
    tx.execute_relaxed("UPDATE subscriptions SET floor = ? WHERE id = ?", (floor, id)).map(drop)
}

pub fn remove(tx: &Tx, subscription: &Subscription) -> Result<()> {
    announce_change(tx, subscription)?;
    tx.execute("DELETE FROM subscriptions WHERE id = ?", [subscription.id]).map(drop)
}

/// Comes before the row is written or removed.
fn announce_change(tx: &Tx, Subscription { id, settings, .. }: &Subscription) -> Result<()> {
    let was_outbound = tx.first("SELECT outbound FROM subscriptions WHERE id = ?", [id], |row| row.get(0))?;
    if was_outbound == Some(true) || Delivery::of(settings) != Delivery::Pull {
        tx.emit(Event::Outbound);
    }
    tx.emit(Event::Subscription(settings.name.clone()));
    tx.cache().subscriptions.remove(&settings.name);
    Ok(())
}
