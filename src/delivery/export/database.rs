//! What BigQuery and Bigtable exports share: a SQLite file, and one transaction for each batch.
//!
//! The file is open only while there is work, so between bursts it is whole without its WAL and may be copied or removed.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::types::FromSql;
use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row, Statement};

use super::batch::{self, Failure};
use super::{Exporter, Step, folders};
use crate::broker::pull::MAX_BYTES;
use crate::delivery::feed::{Feed, Lease, Outcomes};
use crate::model::destination::Table;
use crate::model::{DeliveryFailure, Result};

const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

/// Long enough to wait for the lock when opening and when beginning, and then to write.
const LEASE: Duration = Duration::from_mins(1);

/// Writes one message within the batch's transaction.
pub type Insert<'a> = Box<dyn FnMut(&Lease) -> Result<(), Failure> + 'a>;

/// How messages become rows.
pub trait Layout: Send {
    /// Creates the table if need be, and gets ready for a batch.
    fn prepare<'a>(&'a self, database: &'a Database, feed: &'a Feed) -> Result<Insert<'a>, DeliveryFailure>;
}

pub struct Rows<L> {
    root: PathBuf,
    path: PathBuf,
    layout: L,
    open: Option<Database>,
}

impl<L: Layout> Rows<L> {
    pub fn new(root: &Path, service: &str, table: Table, layout: L) -> Self {
        let path = root.join(service).join(table.project).join(format!("{}.db", table.database));
        Self { root: root.to_owned(), path, layout, open: None }
    }

    /// Writes a batch. The leases stay in `leases` if it fails before the first message.
    fn write(&mut self, feed: &Feed, leases: &mut Vec<Lease>, outcomes: &mut Outcomes) -> Result<(), DeliveryFailure> {
        let database = match &mut self.open {
            Some(database) => database,
            none => none.insert(Database::open(&self.root, &self.path)?),
        };
        database.run("BEGIN IMMEDIATE")?;
        let mut insert = self.layout.prepare(database, feed)?;
        let mut written = Vec::with_capacity(leases.len());
        let write = |lease: &Lease| insert(lease).map(|()| written.push(lease.ack_id));
        let outcome = batch::write_each(feed, std::mem::take(leases), outcomes, write);
        let outcome = outcome.and_then(|()| database.run("COMMIT"));
        match &outcome {
            Ok(()) => outcomes.delivered = written,
            Err(failure) => outcomes.fail(failure.clone(), written),
        }
        outcome
    }
}

impl<L: Layout> Exporter for Rows<L> {
    fn step(&mut self, feed: &mut Feed) -> Result<Step> {
        let Some(mut leases) = batch::lease(feed, MAX_BYTES, LEASE)? else {
            self.open = None;
            return Ok(Step::Idle);
        };
        let (mut outcomes, mut step) = (Outcomes::default(), Step::Worked);
        if let Err(failure) = self.write(feed, &mut leases, &mut outcomes) {
            // Closing rolls back.
            self.open = None;
            outcomes.fail(failure, leases.into_iter().map(|lease| lease.ack_id));
            step = Step::Broken;
        }
        batch::settle(feed, outcomes).map(|()| step)
    }
}

pub struct Database {
    path: PathBuf,
    pub connection: Connection,
}

impl Database {
    fn open(root: &Path, path: &Path) -> Result<Self, DeliveryFailure> {
        folders::create(root, path.parent().unwrap_or(root)).map_err(|error| folders::unwritable(path, error))?;
        let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_URI);
        let connection = Connection::open_with_flags(path, flags).map_err(|error| folders::unwritable(path, error))?;
        let database = Self { path: path.to_owned(), connection };
        database.checked(database.connection.busy_timeout(LOCK_TIMEOUT))?;
        // WAL lets people read while we write. The switch does not wait for a lock, and the next opening tries again.
        _ = database.run("PRAGMA journal_mode = WAL");
        // On macOS a sync empties the drive's cache only with `fullfsync`, which other systems ignore.
        database.run("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        Ok(database)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn run(&self, sql: &str) -> Result<(), DeliveryFailure> {
        self.checked(self.connection.execute_batch(sql))
    }

    pub fn prepare(&self, sql: &str) -> Result<Statement<'_>, DeliveryFailure> {
        self.checked(self.connection.prepare(sql))
    }

    /// Reads each row as a tuple.
    pub fn query<T>(&self, sql: &str, parameters: impl Params) -> Result<Vec<T>, DeliveryFailure>
    where
        T: for<'row> TryFrom<&'row Row<'row>, Error = rusqlite::Error>,
    {
        self.checked(self.prepare(sql)?.query_map(parameters, |row| row.try_into()).and_then(Iterator::collect))
    }

    /// Reads the one cell that a query gives.
    pub fn query_one<T: FromSql>(&self, sql: &str, parameters: impl Params) -> Result<T, DeliveryFailure> {
        self.checked(self.connection.query_one(sql, parameters, |row| row.get(0)))
    }

    /// Inserts, updates or deletes. A constraint, a trigger or a generated column may refuse the one row.
    pub fn write_row(&self, statement: &mut Statement, row: impl Params) -> Result<(), Failure> {
        let Err(error) = statement.execute(row) else { return Ok(()) };
        let of_the_row = [ErrorCode::ConstraintViolation, ErrorCode::TypeMismatch, ErrorCode::Unknown];
        let is_rolled_back = self.connection.is_autocommit();
        if error.sqlite_error_code().is_some_and(|code| of_the_row.contains(&code)) && !is_rolled_back {
            return Err(Failure::Message(error.to_string()));
        }
        Ok(self.checked(Err(error))?)
    }

    pub fn checked<T>(&self, outcome: rusqlite::Result<T>) -> Result<T, DeliveryFailure> {
        outcome.map_err(|error| folders::unwritable(&self.path, error))
    }
}

/// A name as SQL reads it, whatever is in it.
pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commits_are_synced_through_the_drives_cache() {
        let root = tempfile::tempdir().unwrap();
        let database = Database::open(root.path(), &root.path().join("dataset.db")).unwrap();
        let pragma = |name| database.connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0)).unwrap();
        assert_eq!((pragma("synchronous"), pragma("fullfsync")), (2, 1));
    }
}
