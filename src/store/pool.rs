//! A process's connections to a store, which any number of processes share. It follows the path: when the file there is
//! removed or replaced, the next transaction is on whatever the path names by then.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use super::connection::{Connection, Found, IfMissing};
use super::file::OpenFile;
use super::lock::{self, Turn};
use super::{Access, Tx, failure};
use crate::model::{Result, locked};

const MAX_IDLE_CONNECTIONS: usize = 4;

pub struct Store {
    path: PathBuf,
    /// How a write makes the store, if there is none.
    creation: IfMissing,
    pool: Mutex<Pool>,
    turn: Mutex<Turn>,
    interrupted: AtomicBool,
    /// Whether a commit has yet to be synced.
    pub(super) is_unsynced: AtomicBool,
}

#[derive(Default)]
struct Pool {
    file: Option<Arc<OpenFile>>,
    /// The last is the write connection. A read takes it only if there is no other, so a command needs just one.
    idle: VecDeque<Connection>,
    /// SQLite shares a WAL's index within a process, so the earlier file is closed before another is opened.
    earlier_file: Weak<OpenFile>,
}

impl Store {
    /// Touches nothing until the first transaction. A store that it has to create is throw-away only if so asked.
    pub fn at(path: PathBuf, creates_throw_away: bool) -> Arc<Self> {
        Arc::new(Self {
            // SQLite gives `:memory:` and `file:…` a meaning of their own; an absolute path is only ever a path.
            path: std::path::absolute(&path).unwrap_or(path),
            creation: if creates_throw_away { IfMissing::CreateThrowAway } else { IfMissing::Create },
            pool: Mutex::default(),
            turn: Mutex::default(),
            interrupted: AtomicBool::new(false),
            is_unsynced: AtomicBool::new(false),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Waits until it can begin. A store that does not exist reads as an empty one, and is created by a write. One
    /// thread of a process writes at a time.
    pub fn begin(self: &Arc<Self>, access: Access) -> Result<Tx> {
        if access != Access::Read {
            let mut turn = locked(&self.turn);
            if turn.is_over(&self.path) {
                turn.let_others_write(&self.path);
            }
        }
        self.retry(|| self.begin_now(access))
    }

    /// `None` if that would mean waiting.
    pub fn try_begin(self: &Arc<Self>, access: Access) -> Option<Result<Tx>> {
        if access != Access::Read && locked(&self.turn).is_over(&self.path) {
            return None;
        }
        Some(self.begin_now(access)).filter(|outcome| !outcome.as_ref().is_err_and(lock::is_busy))
    }

    /// A transaction on an empty store in memory, whose changes go nowhere.
    fn begin_in_memory(self: &Arc<Self>) -> Result<Tx> {
        let mut connection = Connection::in_memory().map_err(|error| failure::from_sqlite(&self.path, &error))?;
        let found = connection.begin(Access::Synced, &self.path)?;
        Ok(Tx::new(Arc::clone(self), connection, Access::Synced, found))
    }

    /// Makes every long wait for a lock fail, now and later.
    pub fn interrupt(&self) {
        self.interrupted.store(true, Ordering::Relaxed);
    }

    /// Leaves the store as one file, if no other process has it open, and with every commit on disk.
    pub fn close(self: &Arc<Self>) {
        if self.open_file().is_none() {
            return;
        }
        // A file that has been replaced is let go of here, and gets no checkpoint.
        drop(self.begin_now(Access::Read));
        let Pool { file: Some(file), mut idle, .. } = std::mem::take(&mut *locked(&self.pool)) else { return };
        // Of two processes that close at once, neither would know that it is the last.
        lock::for_tidiness(&file.wal);
        let last = idle.pop_back();
        drop(idle);
        last.into_iter().for_each(Connection::close_with_checkpoint);
        _ = file.wal.unlock();
        if file.is_at(&self.path) {
            self.sync_file(&file);
        }
    }

    pub(super) fn retry<T>(&self, attempt: impl FnMut() -> Result<T>) -> Result<T> {
        lock::retry(&self.path, &self.interrupted, attempt)
    }

    pub(super) fn open_file(&self) -> Option<Arc<OpenFile>> {
        locked(&self.pool).file.clone()
    }

    fn begin_now(self: &Arc<Self>, access: Access) -> Result<Tx> {
        let Some(mut connection) = self.connect(access)? else { return self.begin_in_memory() };
        let file = connection.file.clone().expect("the pool has no connection in memory");
        match connection.begin(access, &self.path) {
            Ok(_) if !file.is_intact_at(&self.path, &connection.header) => {}
            Ok(found) => {
                if found == Found::Changed && access != Access::Read {
                    locked(&self.turn).restart();
                }
                return Ok(Tx::new(Arc::clone(self), connection, access, found));
            }
            Err(_) if !file.is_at(&self.path) => {}
            Err(error) if lock::is_busy(&error) => {
                self.release(connection, access);
                return Err(error);
            }
            Err(error) => {
                // A file that is mended later is then opened afresh.
                self.let_go_of(&file);
                return Err(error);
            }
        }
        self.let_go_of(&file);
        if file.can_take_its_wal(&self.path, &connection.header) {
            _ = connection.roll_back().and_then(|()| connection.sqlite.execute_batch("PRAGMA wal_checkpoint"));
        }
        tracing::warn!("The store {} was removed or replaced. Going on with what is there now.", self.path.display());
        Err(failure::replaced(&self.path))
    }

    fn connect(&self, access: Access) -> Result<Option<Connection>> {
        let mut pool = locked(&self.pool);
        if let Some(connection) = if access == Access::Read { pool.idle.pop_front() } else { pool.idle.pop_back() } {
            return Ok(Some(connection));
        }
        if let Some(file) = pool.file.clone().filter(|file| file.is_at(&self.path)) {
            drop(pool);
            return Connection::open_another(file, &self.path).map(Some);
        }
        if let Some(file) = pool.file.take() {
            pool.earlier_file = Arc::downgrade(&file);
        }
        if pool.earlier_file.strong_count() > 0 {
            return Err(failure::replaced(&self.path));
        }
        let if_missing = if access == Access::Read { IfMissing::Leave } else { self.creation };
        let connection = Connection::open_first(&self.path, if_missing)?;
        pool.file = connection.as_ref().and_then(|connection| connection.file.clone());
        Ok(connection)
    }

    /// Takes a connection back, with whatever it has not committed undone.
    pub(super) fn release(&self, connection: Connection, access: Access) {
        let is_usable = connection.roll_back().is_ok();
        let mut pool = locked(&self.pool);
        if !is_usable || connection.file.as_ref().is_none_or(|file| !pool.has(file)) {
            return;
        }
        if access != Access::Read {
            pool.idle.push_back(connection);
        } else if pool.idle.len() < MAX_IDLE_CONNECTIONS {
            pool.idle.push_front(connection);
        }
    }

    fn let_go_of(&self, file: &Arc<OpenFile>) {
        let mut pool = locked(&self.pool);
        if pool.has(file) {
            *pool = Pool { earlier_file: Arc::downgrade(file), ..Pool::default() };
        }
    }
}

impl Pool {
    fn has(&self, file: &Arc<OpenFile>) -> bool {
        self.file.as_ref().is_some_and(|own| Arc::ptr_eq(own, file))
    }
}
