//! The store's one row of its own: the clock and the counters.

use super::Tx;
use crate::model::{Result, Time};

#[derive(Debug, Clone, Default)]
pub struct Header {
    pub clock: Clock,
    /// Grows with every change to the store.
    pub version: u64,
    pub topics_made: u64,
    pub holders_made: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    /// Microseconds ahead of the system's clock.
    pub offset: i64,
    pub frozen_at: Option<Time>,
    /// The time of the newest event.
    pub latest: Time,
}

impl Default for Clock {
    fn default() -> Self {
        Self { offset: 0, frozen_at: None, latest: Time::MIN }
    }
}

impl Clock {
    pub(super) fn now(self) -> Time {
        let running = || Time::from_micros(Time::system().micros().saturating_add(self.offset));
        self.frozen_at.unwrap_or_else(running).max(self.latest)
    }

    pub fn is_the_systems(self) -> bool {
        self.offset == 0 && self.frozen_at.is_none()
    }
}

pub(super) fn read(tx: &Tx) -> Result<Header> {
    let sql = "SELECT clock_offset, frozen_at, latest, version, topics_made, holders_made FROM store";
    let header = tx.first(sql, [], |row| {
        let clock = Clock { offset: row.get(0)?, frozen_at: row.get(1)?, latest: row.get(2)? };
        Ok(Header { clock, version: row.get(3)?, topics_made: row.get(4)?, holders_made: row.get(5)? })
    })?;
    header.ok_or_else(|| tx.damaged("its clock is missing"))
}

pub(super) fn record_event(tx: &Tx) -> Result<()> {
    tx.execute("UPDATE store SET latest = ?, version = version + 1", [tx.now()]).map(drop)
}

pub fn set_clock(tx: &mut Tx, clock: Clock) -> Result<()> {
    let sql = "UPDATE store SET clock_offset = ?, frozen_at = ?, latest = ?";
    tx.execute(sql, (clock.offset, clock.frozen_at, clock.latest))?;
    tx.read_clock()
}

/// A number that no topic has had.
pub fn new_topic_id(tx: &mut Tx) -> Result<u64> {
    tx.header.topics_made += 1;
    save_counters(tx).map(|()| tx.header.topics_made)
}

/// A number that no subscription, snapshot or follower has had.
pub fn new_holder_id(tx: &mut Tx) -> Result<u64> {
    tx.header.holders_made += 1;
    save_counters(tx).map(|()| tx.header.holders_made)
}

fn save_counters(tx: &Tx) -> Result<()> {
    let Header { topics_made, holders_made, .. } = tx.header;
    tx.execute("UPDATE store SET topics_made = ?, holders_made = ?", (topics_made, holders_made)).map(drop)
}
