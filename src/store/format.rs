//! What makes a file a store, and how an older store is brought up to date.

use std::path::Path;

use rusqlite::Connection;

use super::{failure, header};
use crate::model::Error;

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"PSub");
const SCHEMA: &str = include_str!("schema.sql");

/// The first one turns format 1 into format 2, and so on.
const MIGRATIONS: [&str; 2] = [
    // Format 2 added compressed blobs, and changed no table.
    "",
    "ALTER TABLE store ADD system_at_latest INTEGER;
     ALTER TABLE store ADD base_version INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE store ADD first_serial INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE store ADD ids_used INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE store ADD throw_away_at TEXT;
     ALTER TABLE store ADD wal_salt INTEGER;
     ALTER TABLE store ADD lineage INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE store ADD chaos_seed INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE store ADD chaos_kinds INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE store ADD chaos_after_reset BLOB;
     CREATE TABLE chaos_numbers (
         resource TEXT NOT NULL,
         name TEXT NOT NULL,
         value INTEGER NOT NULL,
         PRIMARY KEY (resource, name)
     ) STRICT, WITHOUT ROWID;
     CREATE TABLE chaos_messages (
         subscription TEXT NOT NULL,
         seq INTEGER NOT NULL,
         purged BLOB,
         PRIMARY KEY (subscription, seq)
     ) STRICT, WITHOUT ROWID;
     CREATE TABLE chaos_aimed (id INTEGER PRIMARY KEY, fault BLOB NOT NULL) STRICT;
     CREATE TABLE marks (holder INTEGER PRIMARY KEY, seq INTEGER NOT NULL, made_at INTEGER NOT NULL, snapshot TEXT NOT NULL) STRICT;
     CREATE TABLE baseline (kind TEXT NOT NULL, place INTEGER NOT NULL, name TEXT NOT NULL, settings BLOB NOT NULL) STRICT;
     CREATE TABLE history (
         resource INTEGER NOT NULL, number INTEGER NOT NULL, time INTEGER NOT NULL, event INTEGER NOT NULL,
         start INTEGER NOT NULL, stop INTEGER NOT NULL, value INTEGER NOT NULL, client TEXT NOT NULL,
         detail TEXT NOT NULL, PRIMARY KEY (resource, number)
     ) STRICT, WITHOUT ROWID;
     CREATE INDEX subscriptions_by_topic ON subscriptions (topic, name);
     ALTER TABLE topics ADD id_gaps BLOB NOT NULL DEFAULT x'';
     ALTER TABLE backlog ADD first_serial INTEGER NOT NULL DEFAULT 1",
];
const CURRENT: usize = MIGRATIONS.len() + 1;

/// Every table but `store`, `baseline` and those of chaos.
pub(super) const TABLES: &[&str] = &[
    "config",
    "policies",
    "schemas",
    "topics",
    "subscriptions",
    "snapshots",
    "marks",
    "followers",
    "backlog",
    "held",
    "history",
    "receipts",
    "chunks",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    /// An SQLite file with nothing in it yet.
    Empty,
    Older(usize),
    Current,
    Newer(usize),
    Foreign,
}

impl Format {
    /// Call it within a transaction.
    pub fn of(connection: &Connection) -> rusqlite::Result<Self> {
        let pragma = |sql| connection.prepare_cached(sql)?.query_row([], |row| row.get::<_, i32>(0));
        Ok(match (pragma("PRAGMA application_id")?, usize::try_from(pragma("PRAGMA user_version")?)) {
            (APPLICATION_ID, Ok(CURRENT)) => Self::Current,
            (APPLICATION_ID, Ok(number @ 1..CURRENT)) => Self::Older(number),
            (APPLICATION_ID, Ok(number @ CURRENT..)) => Self::Newer(number),
            (0, Ok(0)) if pragma("PRAGMA schema_version")? == 0 => Self::Empty,
            _ => Self::Foreign,
        })
    }

    /// Why the file at `path` cannot be used, if it cannot.
    pub fn refusal(self, path: &Path) -> Option<Error> {
        match self {
            Self::Newer(number) => Some(failure::newer(path, number)),
            Self::Foreign => Some(failure::foreign(path)),
            Self::Empty | Self::Older(_) | Self::Current => None,
        }
    }

    /// Within a write transaction, gives an empty or older file the current format.
    pub fn upgrade(self, connection: &Connection) -> rusqlite::Result<()> {
        match self {
            Self::Empty => {
                connection.execute_batch(SCHEMA)?;
                header::insert(connection)?;
                connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            }
            Self::Older(number) => MIGRATIONS[number - 1..].iter().try_for_each(|sql| connection.execute_batch(sql))?,
            Self::Current | Self::Newer(_) | Self::Foreign => return Ok(()),
        }
        connection.pragma_update(None, "user_version", CURRENT)
    }
}

/// Sets what has to be set before a new file's first table. Auto-vacuum keeps a map of the pages, which lets a chunk be
/// freed without being read.
pub(super) fn lay_out(connection: &Connection, is_throw_away: bool) -> rusqlite::Result<()> {
    // Larger pages take fewer system calls, but give each sync more to write.
    connection.pragma_update(None, "page_size", if is_throw_away { 8192 } else { 4096 })?;
    connection.execute_batch("PRAGMA auto_vacuum = INCREMENTAL")
}
