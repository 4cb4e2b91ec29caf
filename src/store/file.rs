//! Opens, creates and closes the file, which any number of processes share.
//!
//! SQLite's own locks keep the file correct. One more, the *gate*, keeps it fair and whole: a writer holds it while it
//! waits for the write lock, so that a busy process cannot overtake it for ever, and a process holds it while closing,
//! so that the last one knows it is last and folds the WAL in. The gate is an `flock` on the WAL, a file that exists for
//! as long as a connection does and on which SQLite keeps no lock that closing a descriptor could drop.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::failure;
use super::space::PAGE_BYTES;
use super::tx::{Access, Tx};
use crate::model::{Error, Result};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"PSub");
const FORMAT: i32 = 2;
const SCHEMA: &str = include_str!("schema.sql");
const SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;
                        PRAGMA wal_autocheckpoint = 2000; PRAGMA journal_size_limit = 33554432";

const MAX_IDLE_CONNECTIONS: usize = 4;
const CACHED_STATEMENTS: usize = 96;

pub struct Store {
    path: PathBuf,
    idle: Mutex<Vec<Connection>>,
    gate: OnceLock<File>,
    was_older: AtomicBool,
}

enum Contents {
    Nothing,
    Store(i32),
    Newer(i32),
    Foreign,
}

impl Store {
    /// Touches nothing until the first transaction.
    pub fn at(path: PathBuf) -> Arc<Self> {
        // SQLite gives `:memory:` and `file:…` a meaning of their own; an absolute path is only ever a path.
        let path = std::path::absolute(&path).unwrap_or(path);
        Arc::new(Self { path, idle: Mutex::default(), gate: OnceLock::new(), was_older: AtomicBool::new(false) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Takes no write lock. A store that does not exist yet reads as an empty one, and is not created.
    pub fn begin_read(self: &Arc<Self>) -> Result<Tx> {
        match self.connect()? {
            Some(connection) => Tx::begin(self, connection, Access::Read),
            None => {
                let scratch =
                    Connection::open_in_memory().and_then(|empty| empty.execute_batch(SCHEMA).map(|()| empty));
                Tx::begin(self, scratch.map_err(|error| self.failure(&error))?, Access::Scratch)
            }
        }
    }

    /// Waits its turn for the write lock. One thread of a process calls this at a time.
    pub fn begin_write(self: &Arc<Self>) -> Result<Tx> {
        let connection = match self.connect()? {
            Some(connection) => connection,
            None => self.create()?,
        };
        let tx = self.at_gate(|| Tx::begin(self, connection, Access::Write))?;
        if self.was_older.load(Ordering::Relaxed) {
            tx.checked(upgrade(tx.connection()))?;
        }
        Ok(tx)
    }

    /// Rewrites the file without its free pages, at a cost that follows what is live. SQLite's auto-vacuum would search
    /// or rewrite the free pages instead. Like [`Self::begin_write`], it is for one thread at a time.
    pub fn compact(&self) -> Result<()> {
        let Some(connection) = self.connect()? else { return Ok(()) };
        let sql = "PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY";
        let outcome = self.at_gate(|| connection.execute_batch(sql));
        self.release(connection);
        outcome.map_err(|error| self.failure(&error))
    }

    pub(super) fn release(&self, connection: Connection) {
        let mut idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        if idle.len() < MAX_IDLE_CONNECTIONS {
            idle.push(connection);
        }
    }

    pub(super) fn failure(&self, error: &rusqlite::Error) -> Error {
        failure::from_sqlite(&self.path, error)
    }

    fn connect(&self) -> Result<Option<Connection>> {
        if let Some(connection) = self.idle.lock().unwrap_or_else(PoisonError::into_inner).pop() {
            return Ok(Some(connection));
        }
        if !self.path.try_exists().map_err(|error| failure::from_system(&self.path, &error))? {
            return Ok(None);
        }
        self.admit(open(&self.path).map_err(|error| self.failure(&error))?)
    }

    /// Passes a connection on only if the file is a store of this format or an older one.
    fn admit(&self, connection: Connection) -> Result<Option<Connection>> {
        let refusal = match contents(&connection) {
            Ok(Contents::Nothing) => return Ok(None),
            Ok(Contents::Store(format)) => {
                self.was_older.fetch_or(format < FORMAT, Ordering::Relaxed);
                connection.execute_batch(SETTINGS).map_err(|error| self.failure(&error))?;
                if self.gate.get().is_none()
                    && let Ok(wal) = File::open(wal_path(&connection))
                {
                    self.gate.get_or_init(|| wal);
                }
                return Ok(Some(connection));
            }
            Ok(Contents::Newer(format)) => failure::newer(&self.path, format),
            Ok(Contents::Foreign) => failure::foreign(&self.path),
            Err(error) => self.failure(&error),
        };
        // Closing would fold another program's WAL into a file that is not ours to change.
        if fs::metadata(wal_path(&connection)).is_ok_and(|wal| wal.len() > 0) {
            _ = connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        }
        Err(refusal)
    }

    fn create(&self) -> Result<Connection> {
        create_private(&self.path).map_err(|error| failure::from_system(&self.path, &error))?;
        let connection = open(&self.path).and_then(|connection| initialize(&connection).map(|()| connection));
        self.admit(connection.map_err(|error| self.failure(&error))?)?.ok_or_else(|| failure::foreign(&self.path))
    }

    /// The gate adds only fairness and tidiness, so a file system without `flock` goes without it.
    fn at_gate<T>(&self, action: impl FnOnce() -> T) -> T {
        let held = self.gate.get().filter(|gate| gate.lock().is_ok());
        let outcome = action();
        if let Some(gate) = held {
            _ = gate.unlock();
        }
        outcome
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        let connections = std::mem::take(&mut self.idle);
        self.at_gate(|| drop(connections));
    }
}

/// Makes an empty file that only its owner can read, unless there is one.
fn create_private(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    }
    match File::options().write(true).create_new(true).mode(0o600).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

fn open(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut connection = Connection::open_with_flags(path, flags)?;
    connection.busy_handler(Some(wait_for_lock))?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    // Plans do not depend on bound values, so a statement is never prepared again for new ones.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

/// Looks often at first, as most writes take well under a millisecond, and gives up after about a minute.
fn wait_for_lock(tries: i32) -> bool {
    std::thread::sleep(Duration::from_micros(if tries < 50 { 50 } else { 1000 }));
    tries < 60_000
}

fn contents(connection: &Connection) -> rusqlite::Result<Contents> {
    let pragma = |sql| connection.query_row(sql, [], |row| row.get::<_, i32>(0));
    connection.execute_batch("BEGIN")?;
    let contents = match (pragma("PRAGMA application_id")?, pragma("PRAGMA user_version")?) {
        (APPLICATION_ID, format @ 1..=FORMAT) => Contents::Store(format),
        (APPLICATION_ID, format) if format > FORMAT => Contents::Newer(format),
        (0, 0) if pragma("PRAGMA schema_version")? == 0 => Contents::Nothing,
        _ => Contents::Foreign,
    };
    connection.execute_batch("COMMIT").map(|()| contents)
}

/// Format 2 added compressed blobs. So a store of format 1 reads as it is, and before it is written to needs only the
/// number that keeps older programs out.
fn upgrade(connection: &Connection) -> rusqlite::Result<()> {
    match connection.query_row("PRAGMA user_version", [], |row| row.get(0))? {
        1 => connection.pragma_update(None, "user_version", 2),
        _ => Ok(()),
    }
}

fn initialize(connection: &Connection) -> rusqlite::Result<()> {
    connection.pragma_update(None, "page_size", PAGE_BYTES)?;
    let mut tries = 0;
    // Auto-vacuum is never run, but its page map lets a chunk be freed without being read.
    // The switch to WAL reports a busy file without asking the busy handler.
    while let Err(error) = connection.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL") {
        if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) || !wait_for_lock(tries) {
            return Err(error);
        }
        tries += 1;
    }
    connection.execute_batch("BEGIN IMMEDIATE")?;
    if connection.query_row("PRAGMA schema_version", [], |row| row.get::<_, i32>(0))? == 0 {
        connection.execute_batch(SCHEMA)?;
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", FORMAT)?;
    }
    connection.execute_batch("COMMIT")
}

/// SQLite follows links, so the WAL lies beside the path that it reports.
fn wal_path(connection: &Connection) -> String {
    format!("{}-wal", connection.path().unwrap_or_default())
}
