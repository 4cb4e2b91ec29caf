//! One transaction: its time, what it has to tell the user, and the few ways to run SQL in it.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, ToSql};

use super::header::{self, Header};
use super::{Store, failure};
use crate::model::{Code, Error, Result, Time};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
    /// An empty store in memory, standing in for a file that does not exist.
    Scratch,
}

/// Rolls back when dropped without a commit.
pub struct Tx {
    store: Arc<Store>,
    connection: Option<Connection>,
    access: Access,
    pub(super) header: Header,
    now: Time,
    changed: Cell<bool>,
    wants_write: Cell<bool>,
    /// After a failure of the file itself, nothing in this transaction may be committed.
    failure: OnceCell<Error>,
    warnings: RefCell<Vec<String>>,
    work: RefCell<Work>,
}

/// What the transaction's operations did, which sets how much clean-up it owes.
#[derive(Debug, Default)]
pub struct Work {
    pub bytes: usize,
    /// Topics where something stopped holding messages.
    pub released_topics: Vec<u64>,
    /// A subscriber is in the middle of a backlog.
    pub is_draining: bool,
    /// The process has time to spare for clean-up.
    pub is_idle: bool,
}

impl Tx {
    pub(super) fn begin(store: &Arc<Store>, connection: Connection, access: Access) -> Result<Self> {
        let tx = Self {
            store: Arc::clone(store),
            connection: Some(connection),
            access,
            header: Header::default(),
            now: Time::MIN,
            changed: Cell::default(),
            wants_write: Cell::default(),
            failure: OnceCell::new(),
            warnings: RefCell::default(),
            work: RefCell::default(),
        };
        tx.run(if access == Access::Write { "BEGIN IMMEDIATE" } else { "BEGIN" }, [])?;
        Ok(tx)
    }

    /// The store's time, as [`Self::read_clock`] last found it.
    pub fn now(&self) -> Time {
        self.now
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn read_clock(&mut self) -> Result<()> {
        self.header = header::read(self)?;
        self.now = self.header.clock.now();
        Ok(())
    }

    pub fn has_unrecorded_changes(&self) -> bool {
        self.changed.get()
    }

    /// Marks the present as the newest event, if anything has changed since the last mark. Says whether it had.
    pub fn record_changes(&self) -> Result<bool> {
        if self.changed.get() {
            header::record_event(self)?;
        }
        Ok(self.changed.take())
    }

    /// Runs `operation` so that a failure leaves no trace.
    pub fn attempt<T>(&mut self, operation: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let warned = self.warnings.get_mut().len();
        let outcome = self.under_savepoint(operation, Result::is_ok);
        if outcome.is_err() {
            self.warnings.get_mut().truncate(warned);
        }
        outcome
    }

    /// Runs `operation` for its answer alone, and undoes what it did.
    pub fn rehearse<T>(&mut self, operation: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.under_savepoint(operation, |_| false)
    }

    fn under_savepoint<T>(
        &mut self,
        operation: impl FnOnce(&mut Self) -> Result<T>,
        keep: impl FnOnce(&Result<T>) -> bool,
    ) -> Result<T> {
        let changed = self.changed.get();
        self.run("SAVEPOINT operation", [])?;
        let outcome = operation(self);
        self.check()?;
        if !keep(&outcome) {
            self.run("ROLLBACK TO operation", [])?;
            self.changed.set(changed);
        }
        self.run("RELEASE operation", [])?;
        outcome
    }

    pub fn commit(self) -> Result<()> {
        self.check()?;
        self.run("COMMIT", []).map(drop)
    }

    /// Fails if the file has failed during this transaction.
    pub fn check(&self) -> Result<()> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Whether this read tried to change something, and so has to start again as a write.
    pub fn wants_write(&self) -> bool {
        self.wants_write.get()
    }

    pub fn warn(&self, warning: impl Into<String>) {
        self.warnings.borrow_mut().push(warning.into());
    }

    pub fn take_warnings(&self) -> Vec<String> {
        self.warnings.take()
    }

    pub fn count_work(&self, bytes: usize) {
        self.work.borrow_mut().bytes += bytes;
    }

    pub fn note_release(&self, topic: u64) {
        let released = &mut self.work.borrow_mut().released_topics;
        if released.last() != Some(&topic) {
            released.push(topic);
        }
    }

    pub fn note_draining(&self) {
        self.work.borrow_mut().is_draining = true;
    }

    pub fn note_idle(&self) -> Result<()> {
        self.require_write().map(|()| self.work.borrow_mut().is_idle = true)
    }

    pub fn take_work(&self) -> Work {
        self.work.take()
    }

    /// Runs a statement that changes the store, and returns how many rows it changed.
    pub(super) fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.require_write()?;
        let rows = self.run(sql, params)?;
        self.changed.set(self.changed.get() || rows > 0);
        Ok(rows)
    }

    fn require_write(&self) -> Result<()> {
        if self.access == Access::Read {
            self.wants_write.set(true);
            return Err(Error::new(Code::Aborted, "A read needs to write."));
        }
        Ok(())
    }

    pub(super) fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        self.checked(self.prepare(sql)?.query_row(params, read).optional())
    }

    /// The one value of a query that always yields a row.
    pub(super) fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<T> {
        self.checked(self.prepare(sql)?.query_row(params, |row| row.get(0)))
    }

    pub(super) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.checked(self.prepare(sql)?.query_map(params, read).and_then(Iterator::collect))
    }

    /// Streams rows to `visit`, which may query anything but must not change the table being read.
    pub(super) fn each<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
        mut visit: impl FnMut(T) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        for item in self.checked(self.prepare(sql)?.query_map(params, read))? {
            if visit(self.checked(item)?)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// The error for contents that this program cannot have written.
    pub fn damaged(&self, detail: impl fmt::Display) -> Error {
        self.failure.get_or_init(|| failure::damaged(self.store.path(), detail)).clone()
    }

    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.checked(self.prepare(sql)?.execute(params))
    }

    fn prepare(&self, sql: &str) -> Result<rusqlite::CachedStatement<'_>> {
        self.checked(self.connection().prepare_cached(sql))
    }

    pub(super) fn connection(&self) -> &Connection {
        self.connection.as_ref().expect("only drop takes the connection")
    }

    pub(super) fn checked<T>(&self, outcome: rusqlite::Result<T>) -> Result<T> {
        outcome.map_err(|error| self.failure.get_or_init(|| self.store.failure(&error)).clone())
    }
}

impl Drop for Tx {
    fn drop(&mut self) {
        let ended = self.connection().is_autocommit() || self.run("ROLLBACK", []).is_ok();
        if let Some(connection) = self.connection.take().filter(|_| ended && self.access != Access::Scratch) {
            self.store.release(connection);
        }
    }
}

/// For a row that this program cannot have written.
pub(super) fn damage(detail: &str) -> rusqlite::Error {
    FromSqlError::other(std::io::Error::other(detail)).into()
}

/// Reads a column that holds a protobuf message.
pub(super) fn message<M: prost::Message + Default>(row: &Row, column: usize) -> rusqlite::Result<M> {
    Ok(M::decode(row.get_ref(column)?.as_blob()?).map_err(FromSqlError::other)?)
}

impl ToSql for Time {
    fn to_sql(&self, target: Assign) -> rusqlite::Result<()> {
        self.micros().to_sql(target)
    }
}

impl FromSql for Time {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self::from_micros)
    }
}
