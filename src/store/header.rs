//! The store's one row of its own: the clock and the counters. A transaction changes its copy, and writes that once.

use rusqlite::{Connection, Row};

use super::{Access, Event, Tx, chaos};
use crate::model::chaos::Faults;
use crate::model::{AckId, Result, Time};

#[derive(Debug, Clone, Copy, Default)]
pub struct Header {
    pub clock: Clock,
    /// Grows by one with every commit. It starts at random, so that it also tells one store from another.
    pub version: u64,
    /// The lowest version that the file itself, without its WAL, can have.
    pub(super) base_version: u64,
    /// The WAL's salt just before the last commit, if that is known.
    pub(super) wal_salt: Option<i64>,
    pub(super) lineage: Lineage,
    pub topics_made: u64,
    pub holders_made: u64,
    /// No ack ID with a lower serial works.
    pub first_serial: u64,
    /// No topic that has left the store used more message IDs than this.
    pub ids_used: u64,
    pub chaos: chaos::Setting,
}

/// The salt of a WAL that has no header yet.
pub(super) const NO_SALT: i64 = 0;

/// Two copies of a store count the same versions, so each commit to an empty WAL also draws a mark. The low half is the
/// newest mark, and the high half the one before it.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Lineage(pub i64);

impl Lineage {
    /// For a commit to a WAL with this salt.
    pub fn under(self, salt: Option<i64>) -> Self {
        if salt == Some(NO_SALT) { Self(self.0 << 32 | i64::from(fastrand::u32(..))) } else { self }
    }

    /// Whether a file of that lineage can lie beneath a WAL of this one. It has the earlier mark until a checkpoint.
    pub fn follows(self, file: Self) -> bool {
        [self.0 as u32, (self.0 >> 32) as u32].contains(&(file.0 as u32))
    }
}

impl Header {
    /// The lowest version that the file can have, even after a power cut, under a WAL with this salt. SQLite changes
    /// the salt when it starts the WAL afresh, which it does only once all of it is in the file and synced. The version
    /// that the file is seen to have is no such bound, as a checkpoint that is unfinished has not synced it.
    pub(super) fn base_version_under(&self, salt: Option<i64>) -> u64 {
        match (self.wal_salt, salt) {
            (_, Some(NO_SALT)) => self.version,
            (Some(earlier), Some(salt)) if earlier != salt => self.base_version.max(self.version.saturating_sub(1)),
            _ => self.base_version,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    /// Microseconds ahead of the system's clock.
    pub offset: i64,
    pub frozen_at: Option<Time>,
    /// The time of the newest event.
    pub latest: Time,
    /// The system's time at the newest event.
    pub system_at_latest: Time,
}

impl Default for Clock {
    fn default() -> Self {
        Self { offset: 0, frozen_at: None, latest: Time::MIN, system_at_latest: Time::MIN }
    }
}

impl Clock {
    /// Its reading when the system's clock reads `system`. After that has stepped back, this one runs on from the
    /// newest event, a tenth slower, until they meet.
    pub fn at(self, system: Time) -> Time {
        if let Some(frozen_at) = self.frozen_at {
            return frozen_at.max(self.latest);
        }
        let slowed = self.latest + system.since(self.system_at_latest) / 10 * 9;
        Time::from_micros(system.micros().saturating_add(self.offset)).max(slowed)
    }

    /// Whether it would stand still until the system's clock is back where it was, unless the step is written down.
    pub fn has_met_step_back(self, system: Time) -> bool {
        self.frozen_at.is_none() && system < self.system_at_latest
    }

    pub fn is_the_systems(self) -> bool {
        self.offset == 0 && self.frozen_at.is_none()
    }
}

/// Gives a new store its row.
pub(super) fn insert(connection: &Connection) -> rusqlite::Result<()> {
    let sql = "INSERT INTO store (clock_offset, latest, version, topics_made, holders_made, first_serial)
               VALUES (0, 0, 0, 0, 0, ?)";
    connection.execute(sql, [AckId::serial_at(Time::system())])?;
    draw_version(connection)
}

/// Makes the store differ from every other, the one that it was copied from included.
pub(super) fn draw_version(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch("UPDATE store SET version = abs(random() >> 2); UPDATE store SET base_version = version")
}

pub(super) fn read(connection: &Connection) -> rusqlite::Result<Header> {
    let sql = "SELECT clock_offset, frozen_at, latest, coalesce(system_at_latest, latest - clock_offset), version,
               base_version, topics_made, holders_made, first_serial, ids_used, wal_salt, chaos_seed, chaos_kinds,
               lineage FROM store";
    let clock = |row: &Row| -> rusqlite::Result<Clock> {
        Ok(Clock { offset: row.get(0)?, frozen_at: row.get(1)?, latest: row.get(2)?, system_at_latest: row.get(3)? })
    };
    connection.prepare_cached(sql)?.query_row([], |row| {
        Ok(Header {
            clock: clock(row)?,
            version: row.get(4)?,
            base_version: row.get(5)?,
            topics_made: row.get(6)?,
            holders_made: row.get(7)?,
            first_serial: row.get(8)?,
            ids_used: row.get(9)?,
            wal_salt: row.get(10)?,
            lineage: Lineage(row.get(13)?),
            chaos: chaos::Setting { seed: row.get::<_, i64>(11)?.cast_unsigned(), kinds: Faults(row.get(12)?) },
        })
    })
}

pub(super) fn write(connection: &Connection, header: &Header) -> rusqlite::Result<()> {
    let Header { clock, version, base_version, wal_salt, topics_made, holders_made, first_serial, ids_used, .. } =
        header;
    let Clock { offset, frozen_at, latest, system_at_latest } = clock;
    let sql = "UPDATE store SET clock_offset = ?, frozen_at = ?, latest = ?, system_at_latest = ?, version = ?,
               base_version = ?, topics_made = ?, holders_made = ?, first_serial = ?, ids_used = ?, wal_salt = ?,
               lineage = ?";
    let row = (
        offset,
        frozen_at,
        latest,
        system_at_latest,
        version,
        base_version,
        topics_made,
        holders_made,
        first_serial,
        ids_used,
        wal_salt,
        header.lineage.0,
    );
    connection.prepare_cached(sql)?.execute(row).map(drop)
}

/// Makes `now` the time of the newest event. A `frozen` clock stays there, and any other runs on from it.
pub fn set_clock(tx: &Tx, now: Time, frozen: bool) -> Result<()> {
    let system = tx.system_time();
    tx.change_header(Access::Synced, |Header { clock, .. }| {
        let offset = if frozen { clock.offset } else { now.micros() - system.micros() };
        *clock = Clock { offset, frozen_at: frozen.then_some(now), latest: now, system_at_latest: system };
    })?;
    tx.set_now(now);
    tx.emit(Event::Everything);
    Ok(())
}

/// Makes the present the time of the newest event.
pub fn record_present(tx: &Tx) -> Result<()> {
    tx.change_header(Access::Relaxed, |_| {})
}

/// A number that no topic has had.
pub fn new_topic_id(tx: &Tx) -> Result<u64> {
    tx.change_header(Access::Synced, |header| header.topics_made += 1).map(|()| tx.header().topics_made)
}

/// A number that no subscription, snapshot or follower has had.
pub fn new_holder_id(tx: &Tx) -> Result<u64> {
    tx.change_header(Access::Synced, |header| header.holders_made += 1).map(|()| tx.header().holders_made)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::model::time::HOUR;

    #[test]
    fn after_a_step_back_it_runs_a_tenth_slower_until_it_meets_the_system() {
        let noon = Time::from_micros(1_900_000_000_000_000);
        let ahead = Clock { latest: noon + HOUR, system_at_latest: noon + HOUR, ..Clock::default() };
        assert!(ahead.has_met_step_back(noon));
        assert_eq!(ahead.at(noon), noon + HOUR);

        let noted = Clock { system_at_latest: noon, ..ahead };
        assert_eq!(noted.at(noon + Duration::from_secs(10)), noon + HOUR + Duration::from_secs(9));
        assert_eq!(noted.at(noon + 10 * HOUR), noon + 10 * HOUR);
        assert_eq!(noted.at(noon + 11 * HOUR), noon + 11 * HOUR);
    }
}
