//! Makes a store what a backup is, in one transaction, so that processes which have it open simply see a commit.
//!
//! The counters stay at their highest, so that no message ID or ack ID ever names two messages.

use std::fmt::Display;
use std::fs::{self, File};
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::format::{Format, TABLES};
use super::header::Clock;
use super::temporary::TemporaryFolder;
use super::topics::{self, Topic};
use super::{Access, Event, Store, Tx, backup, chaos, failure, file, lock, log};
use crate::model::{AckId, Error, MessageId, Result, Time};

/// A file that has been found to be a whole store. It is only ever read.
pub struct Backup(Connection);

impl Backup {
    /// `store` is where it is to be restored.
    pub fn open(path: &Path, store: &Path) -> Result<Self> {
        let cannot = |cause: &dyn Display| Error::precondition(format!("Cannot restore {}: {cause}.", path.display()));
        let real_path = path.canonicalize().map_err(|error| cannot(&error))?;
        if store.canonicalize().is_ok_and(|store| backup::is_part_of(&store, &real_path)) {
            return Err(cannot(&"that is the store itself"));
        }
        if !real_path.is_file() {
            return Err(cannot(&"it is not a plain file"));
        }
        let connection = if file::beside(&real_path, "-wal").exists() {
            Connection::open_with_flags(&real_path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        } else {
            file::open_without_wal(&real_path)
        };
        let connection = connection.map_err(|error| cannot(&error))?;
        let format = connection.execute_batch("BEGIN").and_then(|()| Format::of(&connection));
        let format = format.or_else(|error| match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Ok(Format::Foreign),
            Some(ErrorCode::DatabaseCorrupt) => Err(cannot(&"it is damaged")),
            _ => Err(cannot(&error)),
        });
        match format? {
            Format::Older(_) | Format::Current => {}
            Format::Newer(_) => return Err(cannot(&"a newer pubsub wrote it")),
            Format::Empty | Format::Foreign => return Err(cannot(&"it is not a pubsub store")),
        }
        match connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0)) {
            Ok(verdict) if verdict == "ok" => Ok(Self(connection)),
            _ => Err(cannot(&"it is damaged")),
        }
    }

    /// Replaces all that the store has.
    pub fn restore(&self, tx: &Tx) -> Result<()> {
        let mut ids_used = tx.header().ids_used;
        for topic in topics::all(tx)? {
            ids_used = ids_used.max(topic.numbering.number_of(log::end(tx, &topic)?));
        }
        let earlier_serial = highest_serial(tx)?;

        for &table in TABLES {
            tx.execute(&format!("DELETE FROM {table}"), [])?;
            // A receipt would let an ack ID from before the restore succeed.
            if !["receipts", "followers"].contains(&table) {
                tx.checked(backup::copy_table(&self.0, tx.sqlite(), table))?;
            }
        }
        // The store keeps its own setting of chaos, which starts afresh.
        chaos::forget_all(tx)?;
        *tx.cache() = super::cache::Cache::default();
        for mut topic in topics::all(tx)? {
            topic.numbering.skip_to(log::end(tx, &topic)?, ids_used);
            topics::save(tx, &Topic { sweep_at: Some(Time::MIN), ..topic })?;
        }

        let sql = "SELECT clock_offset, frozen_at, latest, topics_made, holders_made FROM store";
        let (offset, frozen_at, latest, topics_made, holders_made): (_, _, _, u64, u64) =
            tx.checked(self.0.query_row(sql, [], |row| row.try_into()))?;
        let clock = Clock { offset, frozen_at, latest, system_at_latest: tx.system_time() };
        let first_serial = AckId::serial_at(tx.system_time()).max(earlier_serial).max(highest_serial(tx)?) + 1;
        tx.change_header(Access::Synced, |header| {
            header.clock = clock;
            header.topics_made = header.topics_made.max(topics_made);
            header.holders_made = header.holders_made.max(holders_made);
            header.first_serial = header.first_serial.max(first_serial);
            header.ids_used = ids_used;
        })?;
        tx.set_now(clock.at(tx.system_time()));
        tx.emit(Event::Everything);
        Ok(())
    }

    /// For a store that is too damaged for a transaction: builds a new file, and then moves that over it.
    pub fn replace_file(&self, store: &Path) -> Result<()> {
        let unusable = |error| failure::from_system(store, &error);
        let target = store.canonicalize().map_err(unusable)?;
        let folder = target.parent().unwrap_or(&target);
        let drafts = TemporaryFolder::for_draft(folder).map_err(unusable)?;
        let draft = Store::at(drafts.path().join("store.db"), false);
        let tx = draft.begin(Access::Synced)?;
        // The damaged store's counters are unknown, so they skip further than it can be expected to have got: message
        // numbers to about the milliseconds since 2025, and topics to another part of the 8,000 bases.
        let ids_used = (AckId::serial_at(tx.system_time()) / 64).min(MessageId::PER_TOPIC / 2);
        tx.change_header(Access::Synced, |header| header.ids_used = ids_used)?;
        self.restore(&tx)?;
        tx.change_header(Access::Synced, |header| header.topics_made += fastrand::u64(1000..7000))?;
        tx.commit()?;
        // Closing cannot report a checkpoint that fails.
        draft.checkpoint(super::Checkpoint::Truncate)?;
        draft.close();

        let _lock = lock::on_folder_of(&target);
        let moved = file::remove_wal(&target).and_then(|()| fs::rename(draft.path(), &target));
        moved.and_then(|()| File::open(folder)?.sync_all()).map_err(unusable)
    }
}

fn highest_serial(tx: &Tx) -> Result<u64> {
    tx.value("SELECT coalesce(max(serial), 0) FROM subscriptions", [])
}
