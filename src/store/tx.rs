//! One transaction: its time, what it has done, and the few ways to run SQL in it.

use std::cell::{Cell, OnceCell, RefCell, RefMut};
use std::fmt;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{OptionalExtension, Params, Row, ToSql};

use super::cache::Cache;
use super::connection::{Connection, Found};
use super::file::OpenFile;
use super::header::{self, Header};
use super::{Event, Store, failure};
use crate::model::{Code, Error, Origin, Result, Time};

/// How long a long read keeps one snapshot, and with it the WAL from being used again.
const SNAPSHOT_LIFE: Duration = Duration::from_millis(5);

/// What a transaction may do. Each level includes those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Read,
    /// Changes whose loss in a power cut means only one more delivery. They are synced soon after the commit.
    Relaxed,
    /// Any change. It is on disk before any process can see it.
    Synced,
}

/// Rolls back when dropped without a commit.
pub struct Tx {
    /// How the request whose operation is running came to the store.
    pub origin: Origin,
    /// Who the running operation is for, as the history names them.
    pub client: Option<Arc<str>>,
    store: Arc<Store>,
    connection: Option<Connection>,
    cache: RefCell<Cache>,
    access: Access,
    system_time: Time,
    progress: Cell<Progress>,
    /// When a read took its snapshot, unless it has to keep that to the end.
    snapshot_taken: Cell<Option<Instant>>,
    lacks_access: Cell<bool>,
    /// After a failure of the file itself, nothing in this transaction may be committed.
    failure: OnceCell<Error>,
    effects: RefCell<Effects>,
}

/// With the effects, all that an operation changes outside SQLite, and so all that has to be undone with it.
#[derive(Clone, Copy)]
struct Progress {
    header: Header,
    now: Time,
    changes: usize,
    moved_bytes: usize,
}

/// What the operations leave for whoever runs them.
#[derive(Debug, Default)]
pub struct Effects {
    pub warnings: Vec<String>,
    pub events: Vec<Event>,
    /// Topics where something stopped holding messages.
    pub released_topics: Vec<u64>,
    /// Subscriptions in which a read found messages past their retention. Its answer counts only if there are none.
    pub overdue_subscriptions: Vec<u64>,
}

impl Tx {
    /// The connection is in a transaction.
    pub(super) fn new(store: Arc<Store>, mut connection: Connection, access: Access, found: Found) -> Self {
        let is_upgraded = found == Found::Upgraded;
        let changes = usize::from(is_upgraded && access != Access::Read);
        let (header, system_time) = (connection.header, Time::system());
        Self {
            origin: Origin::default(),
            client: None,
            store,
            cache: std::mem::take(&mut connection.cache).into(),
            access: if access == Access::Relaxed && connection.is_throw_away() { Access::Synced } else { access },
            connection: Some(connection),
            system_time,
            progress: Progress { header, now: header.clock.at(system_time), changes, moved_bytes: 0 }.into(),
            snapshot_taken: (access == Access::Read && !is_upgraded).then(Instant::now).into(),
            lacks_access: Cell::default(),
            failure: OnceCell::new(),
            effects: RefCell::default(),
        }
    }

    /// The store's time, which stands still within a transaction unless an operation sets it.
    pub fn now(&self) -> Time {
        self.progress.get().now
    }

    pub fn set_now(&self, now: Time) {
        self.progress.update(|progress| Progress { now, ..progress });
    }

    pub fn system_time(&self) -> Time {
        self.system_time
    }

    /// As the next commit will leave it.
    pub fn header(&self) -> Header {
        let Progress { mut header, now, changes, .. } = self.progress.get();
        if changes > 0 {
            (header.clock.latest, header.clock.system_at_latest) = (now, self.system_time);
            header.version += 1;
        }
        header
    }

    pub fn is_read(&self) -> bool {
        self.access == Access::Read
    }

    pub fn is_throw_away(&self) -> bool {
        self.file().is_some_and(|file| file.is_throw_away)
    }

    pub fn has_changed(&self) -> bool {
        self.progress.get().changes > 0
    }

    /// Fails unless this transaction may make a change of that kind.
    pub fn require(&self, access: Access) -> Result<()> {
        if self.access >= access {
            return Ok(());
        }
        self.lacks_access.set(true);
        Err(Error::new(Code::Internal, "An operation needs more than its transaction allows."))
    }

    /// Whether an operation has failed only because it needs a transaction with more access.
    pub fn lacks_access(&self) -> bool {
        self.lacks_access.get()
    }

    /// The same, since the last call.
    pub fn take_lack_of_access(&self) -> bool {
        self.lacks_access.take()
    }

    /// Runs `operation` so that a failure leaves no trace.
    pub fn attempt<T>(&mut self, operation: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let warnings = self.effects.get_mut().warnings.len();
        let outcome = self.under_savepoint(operation, Result::is_ok);
        if outcome.is_err() {
            self.effects.get_mut().warnings.truncate(warnings);
        }
        outcome
    }

    /// Runs `operation` for its answer and its warnings, and undoes what it did.
    pub fn dry_run<T>(&mut self, operation: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.under_savepoint(operation, |_| false)
    }

    fn under_savepoint<T>(
        &mut self,
        operation: impl FnOnce(&mut Self) -> Result<T>,
        keep: impl FnOnce(&Result<T>) -> bool,
    ) -> Result<T> {
        let (progress, effects) = (self.progress.get(), self.effects.get_mut());
        let (events, released_topics) = (effects.events.len(), effects.released_topics.len());
        self.run("SAVEPOINT operation", [])?;
        let outcome = operation(self);
        self.check()?;
        if !keep(&outcome) {
            if self.progress.replace(progress).changes != progress.changes {
                self.run("ROLLBACK TO operation", [])?;
                self.cache.take();
            }
            let effects = self.effects.get_mut();
            effects.events.truncate(events);
            effects.released_topics.truncate(released_topics);
        }
        self.run("RELEASE operation", [])?;
        outcome
    }

    pub fn commit(mut self) -> Result<()> {
        self.check()?;
        let Some(file) = self.file().filter(|_| self.has_changed()) else { return Ok(()) };
        let wal_salt = file.wal_salt();
        let base_version = self.progress.get().header.base_version_under(wal_salt);
        let lineage = self.header().lineage.under(wal_salt);
        let header = Header { base_version, wal_salt, lineage, ..self.header() };
        self.checked(header::write(self.sqlite(), &header))?;
        self.run("COMMIT", [])?;
        if !file.is_throw_away {
            // A sync covers the whole WAL, so it leaves nothing earlier unsynced.
            self.store.is_unsynced.store(self.access != Access::Synced, Ordering::SeqCst);
            if self.access == Access::Synced && !file.is_at(self.path()) {
                return Err(failure::replaced(self.path()));
            }
        }
        self.progress.get_mut().changes = 0;
        self.connection.as_mut().expect("only the end takes the connection").header = header;
        Ok(())
    }

    /// Ends the transaction, and runs what SQLite allows only outside one. `None` if there is no file.
    pub(super) fn end_and<T>(
        mut self,
        action: impl FnOnce(&rusqlite::Connection, &OpenFile) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let connection = self.connection.as_mut().expect("only the end takes the connection");
        let ended = connection.roll_back().and_then(|()| connection.prepare_to_write(Access::Relaxed));
        self.checked(ended.and_then(|()| self.file().map(|file| action(self.sqlite(), file)).transpose()))
    }

    /// Fails if the file has.
    pub fn check(&self) -> Result<()> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Makes a read see one moment to its very end, however long it takes.
    pub fn keep_snapshot(&self) {
        self.snapshot_taken.set(None);
    }

    /// Lets a long read go on in a newer snapshot. Chunks never change, but may have been freed by then.
    pub(super) fn renew_snapshot(&self) -> Result<()> {
        if self.snapshot_taken.get().is_some_and(|taken| taken.elapsed() > SNAPSHOT_LIFE) {
            self.run("COMMIT", [])?;
            self.run("BEGIN", [])?;
            self.snapshot_taken.set(Some(Instant::now()));
        }
        Ok(())
    }

    pub fn warn(&self, warning: impl Into<String>) {
        self.effects().warnings.push(warning.into());
    }

    pub fn emit(&self, event: Event) {
        push_new(&mut self.effects().events, event);
    }

    pub fn note_release(&self, topic: u64) {
        push_new(&mut self.effects().released_topics, topic);
    }

    pub fn effects(&self) -> RefMut<'_, Effects> {
        self.effects.borrow_mut()
    }

    /// How many bytes of messages it has stored or leased.
    pub fn moved_bytes(&self) -> usize {
        self.progress.get().moved_bytes
    }

    pub fn count_moved(&self, bytes: usize) {
        self.progress.update(|progress| Progress { moved_bytes: progress.moved_bytes + bytes, ..progress });
    }

    pub(super) fn change_header(&self, access: Access, change: impl FnOnce(&mut Header)) -> Result<()> {
        self.require(access)?;
        let mut progress = self.progress.get();
        change(&mut progress.header);
        self.progress.set(Progress { changes: progress.changes + 1, ..progress });
        Ok(())
    }

    /// Runs a statement that changes the store, and returns how many rows it changed.
    pub(super) fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.execute_as(Access::Synced, sql, params)
    }

    /// The same, for a change that need not be synced at once.
    pub(super) fn execute_relaxed(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.execute_as(Access::Relaxed, sql, params)
    }

    fn execute_as(&self, access: Access, sql: &str, params: impl Params) -> Result<usize> {
        self.require(access)?;
        let rows = self.run(sql, params)?;
        self.progress.update(|progress| Progress { changes: progress.changes + rows, ..progress });
        Ok(rows)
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
        self.failure.get_or_init(|| failure::damaged(self.path(), detail)).clone()
    }

    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.checked(self.prepare(sql)?.execute(params))
    }

    fn prepare(&self, sql: &str) -> Result<rusqlite::CachedStatement<'_>> {
        self.checked(self.sqlite().prepare_cached(sql))
    }

    pub(super) fn cache(&self) -> RefMut<'_, Cache> {
        self.cache.borrow_mut()
    }

    pub(super) fn sqlite(&self) -> &rusqlite::Connection {
        &self.connection.as_ref().expect("only the end takes the connection").sqlite
    }

    pub(super) fn file(&self) -> Option<&OpenFile> {
        self.connection.as_ref()?.file.as_deref()
    }

    pub(super) fn path(&self) -> &Path {
        self.store.path()
    }

    pub(super) fn checked<T>(&self, outcome: rusqlite::Result<T>) -> Result<T> {
        outcome.map_err(|error| self.failure.get_or_init(|| failure::from_sqlite(self.path(), &error)).clone())
    }
}

impl Drop for Tx {
    fn drop(&mut self) {
        let Some(mut connection) = self.connection.take() else { return };
        if !self.has_changed() && self.check().is_ok() {
            connection.cache = self.cache.take();
        }
        self.store.release(connection, self.access);
    }
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.last() != Some(&item) {
        list.push(item);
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
