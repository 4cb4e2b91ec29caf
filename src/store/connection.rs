//! One connection to the store: opening it, making sure of the file, and what it keeps between transactions.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use rusqlite::config::DbConfig;
use rusqlite::hooks::Wal;
use rusqlite::{Connection as Sqlite, ErrorCode, OpenFlags};

use super::cache::Cache;
use super::file::{self, Identity, OpenFile};
use super::format::{self, Format};
use super::header::{self, Header};
use super::{Access, failure};
use crate::model::{Error, Result};

/// On macOS only `fullfsync` takes a sync past the drive's own cache.
const SETTINGS: &str = "PRAGMA temp_store = MEMORY; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 67108864";
const CACHED_STATEMENTS: usize = 128;

pub(super) struct Connection {
    pub sqlite: Sqlite,
    /// `None` for an empty store in memory, which stands in for a file that does not exist.
    pub file: Option<Arc<OpenFile>>,
    pub header: Header,
    pub cache: Cache,
    /// SQLite changes this number when another connection commits.
    data_version: Option<i64>,
    synchronous: &'static str,
}

/// What to do where the path names no store yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IfMissing {
    Leave,
    Create,
    CreateThrowAway,
}

/// How a transaction finds the store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Found {
    Unchanged,
    /// Another connection has committed since this one's last transaction.
    Changed,
    /// It has an older format, and the transaction has upgraded it. A read takes that back, so only a write upgrades.
    Upgraded,
}

impl Connection {
    pub fn in_memory() -> rusqlite::Result<Self> {
        let sqlite = Sqlite::open_in_memory()?;
        Format::Empty.upgrade(&sqlite)?;
        sqlite.execute_batch("UPDATE store SET version = 0")?;
        Ok(Self::new(sqlite, None))
    }

    /// The process's first connection to the file at `path`.
    pub fn open_first(path: &Path, if_missing: IfMissing) -> Result<Option<Self>> {
        let unusable = |error| failure::from_system(path, &error);
        if !path.try_exists().map_err(unusable)? {
            if if_missing == IfMissing::Leave {
                return Ok(None);
            }
            file::create(path).map_err(unusable)?;
        }
        let metadata = fs::metadata(path).map_err(unusable)?;
        let real_path = path.canonicalize().map_err(unusable)?;
        let found_wal = Identity::at(&file::beside(&real_path, "-wal"));
        let sqlite = open(path).map_err(|error| failure::from_sqlite(path, &error))?;
        let opening = Opening { sqlite: &sqlite, path, real_path, metadata, found_wal };
        match opening.admit(if_missing) {
            Ok(Some(file)) => Self::configure(sqlite, Arc::new(file), path).map(Some),
            refused => {
                // Closing would fold a WAL into a file that is not ours to change. An empty one is removed.
                let wal = fs::metadata(file::beside(&opening.real_path, "-wal"));
                _ = checkpoint_on_close(&sqlite, wal.is_ok_and(|wal| wal.len() == 0));
                refused.map(|_| None)
            }
        }
    }

    pub fn open_another(file: Arc<OpenFile>, path: &Path) -> Result<Self> {
        let sqlite = open(&file.path).map_err(|error| failure::from_sqlite(path, &error))?;
        Self::configure(sqlite, file, path)
    }

    fn configure(mut sqlite: Sqlite, file: Arc<OpenFile>, path: &Path) -> Result<Self> {
        let counted = Arc::clone(&file);
        // The hook also switches off SQLite's own checkpoints, which would run within a commit.
        let count_frames = move |_: &mut Wal, frames: i32| {
            counted.wal_bytes.store(u64::from(frames.unsigned_abs()) * counted.page_bytes, Ordering::Relaxed);
            Ok(())
        };
        let configured = sqlite.execute_batch(SETTINGS).and_then(|()| sqlite.wal_hook(Some(count_frames)));
        configured.map_err(|error| failure::from_sqlite(path, &error))?;
        Ok(Self::new(sqlite, Some(file)))
    }

    fn new(sqlite: Sqlite, file: Option<Arc<OpenFile>>) -> Self {
        Self { sqlite, file, header: Header::default(), cache: Cache::default(), data_version: None, synchronous: "" }
    }

    pub fn begin(&mut self, access: Access, path: &Path) -> Result<Found> {
        let checked = |error| failure::from_sqlite(path, &error);
        if access != Access::Read {
            self.prepare_to_write(access).map_err(checked)?;
        }
        self.run(if access == Access::Read { "BEGIN" } else { "BEGIN IMMEDIATE" }).map_err(checked)?;
        let query = self.sqlite.prepare_cached("PRAGMA data_version");
        let data_version = query.and_then(|mut query| query.query_row([], |row| row.get(0))).map_err(checked)?;
        if self.data_version == Some(data_version) {
            return Ok(Found::Unchanged);
        }
        self.cache = Cache::default();
        let mut format = Format::of(&self.sqlite).map_err(checked)?;
        if access == Access::Read && matches!(format, Format::Older(_)) {
            let relocked = self.roll_back().and_then(|()| self.run("BEGIN IMMEDIATE"));
            format = relocked.and_then(|()| Format::of(&self.sqlite)).map_err(checked)?;
        }
        let found = match format {
            Format::Current => Found::Changed,
            Format::Older(_) => format.upgrade(&self.sqlite).map(|()| Found::Upgraded).map_err(checked)?,
            other => return Err(other.refusal(path).unwrap_or_else(|| failure::foreign(path))),
        };
        self.header = header::read(&self.sqlite).map_err(checked)?;
        self.data_version = (found == Found::Changed).then_some(data_version);
        Ok(found)
    }

    /// Sets whether the next commit is synced. A checkpoint is synced in either case, unless the store is throw-away.
    pub fn prepare_to_write(&mut self, access: Access) -> rusqlite::Result<()> {
        let synchronous = match access {
            _ if self.is_throw_away() => "PRAGMA synchronous = OFF",
            Access::Synced => "PRAGMA synchronous = FULL",
            Access::Read | Access::Relaxed => "PRAGMA synchronous = NORMAL",
        };
        if self.synchronous != synchronous {
            self.sqlite.execute_batch(synchronous)?;
            self.synchronous = synchronous;
        }
        Ok(())
    }

    pub fn is_throw_away(&self) -> bool {
        self.file.as_ref().is_none_or(|file| file.is_throw_away)
    }

    pub fn run(&self, sql: &str) -> rusqlite::Result<()> {
        self.sqlite.prepare_cached(sql)?.execute([]).map(drop)
    }

    /// Ends the transaction, if one is open, and keeps nothing of it.
    pub fn roll_back(&self) -> rusqlite::Result<()> {
        if self.sqlite.is_autocommit() { Ok(()) } else { self.run("ROLLBACK") }
    }

    /// If no other connection is left in any process, this folds the WAL into the file and removes it.
    pub fn close_with_checkpoint(mut self) {
        if self.synchronous.is_empty() && self.is_throw_away() {
            _ = self.prepare_to_write(Access::Relaxed);
        }
        _ = checkpoint_on_close(&self.sqlite, true);
    }
}

/// A connection to a file that is not yet known to be a store.
struct Opening<'a> {
    sqlite: &'a Sqlite,
    path: &'a Path,
    real_path: PathBuf,
    metadata: Metadata,
    found_wal: Option<Identity>,
}

impl Opening<'_> {
    fn admit(&self, if_missing: IfMissing) -> Result<Option<OpenFile>> {
        let sqlite = self.sqlite;
        // Under the WAL of another file, this one may look damaged until that WAL is found out.
        self.checked(file::overlook_damage(sqlite, self.found_wal.is_some()))?;
        let format = self.begin("BEGIN")?;
        if format == Format::Empty && if_missing == IfMissing::Leave {
            return Ok(None);
        }
        if format != Format::Current || !file::beside(&self.real_path, "-wal").exists() {
            self.checked(sqlite.execute_batch("COMMIT"))?;
            self.begin_upgrade(format, if_missing == IfMissing::CreateThrowAway)?;
        }

        let sql = "SELECT throw_away_at IS ? FROM store";
        let is_throw_away = sqlite.query_row(sql, [self.real_path.to_string_lossy()], |row| row.get(0));
        let page_bytes = self.checked(sqlite.query_row("PRAGMA page_size", [], |row| row.get(0)))?;
        let file = OpenFile::new(self.real_path.clone(), &self.metadata, page_bytes, self.checked(is_throw_away)?);
        let file = file.map_err(|_| failure::replaced(self.path))?;
        let wal = file.wal.metadata().map_err(|error| failure::from_system(self.path, &error))?;
        if self.found_wal.is_some_and(|found| found != Identity::of(&wal)) {
            return Err(failure::replaced(self.path));
        }
        if !file.owns_its_wal(&self.checked(header::read(sqlite))?) {
            file.discard_wal().map_err(|error| failure::from_system(self.path, &error))?;
            return Err(failure::replaced(self.path));
        }
        let end = if matches!(format, Format::Older(_)) { "ROLLBACK" } else { "COMMIT" };
        self.checked(sqlite.execute_batch(end).and_then(|()| file::overlook_damage(sqlite, false)))?;
        Ok(Some(file))
    }

    fn begin(&self, sql: &str) -> Result<Format> {
        let format = self.checked(self.sqlite.execute_batch(sql).and_then(|()| Format::of(self.sqlite)))?;
        format.refusal(self.path).map_or(Ok(format), Err)
    }

    /// Leaves a transaction open in which the store has the current format and a WAL.
    fn begin_upgrade(&self, format: Format, as_throw_away: bool) -> Result<()> {
        let sqlite = self.sqlite;
        let as_throw_away = as_throw_away && format == Format::Empty;
        self.checked(sqlite.execute_batch(if as_throw_away { "PRAGMA synchronous = OFF" } else { SETTINGS }))?;
        if format == Format::Empty {
            self.checked(format::lay_out(sqlite, as_throw_away))?;
        }
        self.checked(sqlite.execute_batch("PRAGMA journal_mode = WAL"))?;
        let format = self.begin("BEGIN IMMEDIATE")?;
        self.checked(format.upgrade(sqlite))?;
        if as_throw_away && format == Format::Empty {
            self.checked(sqlite.execute("UPDATE store SET throw_away_at = ?", [self.real_path.to_string_lossy()]))?;
        }
        Ok(())
    }

    fn checked<T>(&self, outcome: rusqlite::Result<T>) -> Result<T, Error> {
        outcome.map_err(|error| match error.sqlite_error_code() {
            // While damage is overlooked, it shows as a table that is missing.
            Some(ErrorCode::Unknown) => failure::damaged(self.path, error),
            _ => failure::from_sqlite(self.path, &error),
        })
    }
}

fn open(path: &Path) -> rusqlite::Result<Sqlite> {
    let sqlite = Sqlite::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    sqlite.busy_timeout(std::time::Duration::ZERO)?;
    sqlite.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    // Plans do not depend on bound values, so a statement is never prepared again for new ones.
    sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    // Only a connection that has just made sure of its file may write to it on closing.
    checkpoint_on_close(&sqlite, false)?;
    Ok(sqlite)
}

fn checkpoint_on_close(sqlite: &Sqlite, checkpoints: bool) -> rusqlite::Result<()> {
    sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !checkpoints).map(drop)
}
