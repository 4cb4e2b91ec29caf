//! The file that a store's connections have open, and whether the store's path still names it.
//!
//! SQLite pairs a file with its WAL by name alone. If somebody removes the file, or copies another over it, SQLite would
//! go on confirming commits that nobody can read, or apply the WAL to a file that it was not written for. So each commit
//! records the versions and the lineage that the file itself can have, and a file that has others is another one.

use std::fs::{self, File, Metadata};
use std::io;
use std::os::unix::fs::{DirBuilderExt, FileExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Row};

use super::header::{Header, Lineage, NO_SALT};
use super::lock;
use crate::model::locked;

const WAL_SALT_OFFSET: u64 = 16;

pub(super) struct OpenFile {
    /// The path with its links resolved, beside which SQLite keeps the WAL.
    pub path: PathBuf,
    pub is_throw_away: bool,
    pub page_bytes: u64,
    /// SQLite keeps no lock on the WAL, so this descriptor can be closed without dropping one.
    pub wal: File,
    /// How much of the WAL this process's last commit left in use.
    pub wal_bytes: AtomicU64,
    /// While this process writes to the file itself, its changes need no explanation.
    pub is_checkpointing: AtomicBool,
    /// The file's own version when it was last looked at.
    seen_version: AtomicU64,
    verified: Mutex<Stamp>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Identity(u64, u64);

/// What shows that a file has been written to.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    identity: Identity,
    bytes: u64,
    modified: (i64, i64),
}

impl Identity {
    pub fn at(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|metadata| Self::of(&metadata))
    }

    pub fn of(metadata: &Metadata) -> Self {
        Self(metadata.dev(), metadata.ino())
    }
}

impl Stamp {
    fn of(metadata: &Metadata) -> Self {
        let modified = (metadata.mtime(), metadata.mtime_nsec());
        Self { identity: Identity::of(metadata), bytes: metadata.len(), modified }
    }
}

impl OpenFile {
    /// `metadata` is the file's, from before SQLite opened it.
    pub fn new(path: PathBuf, metadata: &Metadata, page_bytes: u64, is_throw_away: bool) -> io::Result<Self> {
        Ok(Self {
            wal: File::open(beside(&path, "-wal"))?,
            path,
            is_throw_away,
            page_bytes,
            wal_bytes: AtomicU64::new(0),
            is_checkpointing: AtomicBool::new(false),
            seen_version: AtomicU64::new(0),
            verified: Mutex::new(Stamp::of(metadata)),
        })
    }

    /// Whether `named` still leads to this file, and the WAL is still there.
    pub fn is_at(&self, named: &Path) -> bool {
        self.stamp_at(named).is_some()
    }

    /// Whether, in addition, nothing has been copied over it. `header` is from a transaction that is still open.
    pub fn is_intact_at(&self, named: &Path, header: &Header) -> bool {
        let Some(stamp) = self.stamp_at(named) else { return false };
        if stamp == *locked(&self.verified) || self.is_checkpointing.load(Ordering::SeqCst) {
            return true;
        }
        let is_intact = stamp.bytes > 0 && self.has_own_version(header);
        if is_intact {
            *locked(&self.verified) = stamp;
        }
        is_intact
    }

    /// Whether a WAL that was found beside the file was written for it. `header` is as for [`Self::is_intact_at`].
    pub fn owns_its_wal(&self, header: &Header) -> bool {
        if self.wal.metadata().is_ok_and(|wal| wal.len() == 0) {
            self.seen_version.store(header.version, Ordering::Relaxed);
            return true;
        }
        self.has_own_version(header)
    }

    /// Whether a checkpoint, now that the file is no longer intact at `named`, would give it what was committed to it
    /// and harm nothing. That is so if it was only moved away, or has lost its WAL.
    pub fn can_take_its_wal(&self, named: &Path, header: &Header) -> bool {
        let has_lost_its_wal = self.wal.metadata().is_ok_and(|wal| wal.nlink() == 0);
        match Identity::at(named) {
            None => true,
            // The new file may have taken the WAL over.
            Some(identity) if identity != locked(&self.verified).identity => has_lost_its_wal,
            Some(_) => !beside(&self.path, "-wal").exists() && self.has_own_version(header),
        }
    }

    /// The two salts of the WAL's header, as one number. `None` if they cannot be read.
    pub fn wal_salt(&self) -> Option<i64> {
        let mut salt = [0; 8];
        match self.wal.read_exact_at(&mut salt, WAL_SALT_OFFSET) {
            Ok(()) => Some(i64::from_be_bytes(salt)),
            Err(error) => (error.kind() == io::ErrorKind::UnexpectedEof).then_some(NO_SALT),
        }
    }

    /// The file's own length when it was last looked at.
    pub fn bytes(&self) -> u64 {
        locked(&self.verified).bytes
    }

    fn stamp_at(&self, named: &Path) -> Option<Stamp> {
        let stamp = Stamp::of(&fs::metadata(named).ok()?);
        (stamp.identity == locked(&self.verified).identity && has_a_name(&self.wal)).then_some(stamp)
    }

    /// No checkpoint can take the file past an open transaction, so the range holds. A file that cannot be read on its
    /// own is new or in the middle of a checkpoint, and counts as ours. A second look rules out a page half written.
    fn has_own_version(&self, header: &Header) -> bool {
        // The header does not know of a checkpoint since the last commit.
        let lowest = header.base_version_under(self.wal_salt()).max(self.seen_version.load(Ordering::Relaxed));
        let is_in_range = || match version_without_wal(&self.path) {
            Ok((version, lineage))
                if (lowest..=header.version).contains(&version) && header.lineage.follows(lineage) =>
            {
                self.seen_version.fetch_max(version, Ordering::Relaxed);
                true
            }
            Ok(_) => false,
            Err(_) => true,
        };
        is_in_range() || is_in_range()
    }

    /// Removes the WAL, which belongs to a file that is no longer there, unless another process has done so.
    pub fn discard_wal(&self) -> io::Result<()> {
        let _lock = lock::on_folder_of(&self.path);
        if self.wal.metadata()?.nlink() == 0 {
            return Ok(());
        }
        tracing::warn!("The store {} was replaced. The WAL of the earlier file is discarded.", self.path.display());
        remove_wal(&self.path)
    }
}

/// Once a file's time has been asked for, Linux keeps it exactly, and the next sync takes a third longer.
#[cfg(target_os = "linux")]
fn has_a_name(file: &File) -> bool {
    use rustix::fs::{AtFlags, StatxFlags, statx};
    statx(file, c"", AtFlags::EMPTY_PATH, StatxFlags::NLINK).map_or(true, |status| status.stx_nlink > 0)
}

#[cfg(not(target_os = "linux"))]
fn has_a_name(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.nlink() > 0)
}

fn version_without_wal(path: &Path) -> rusqlite::Result<(u64, Lineage)> {
    let connection = open_without_wal(path)?;
    overlook_damage(&connection, true)?;
    // An older format has no lineage.
    let read = |row: &Row| Ok((row.get("version")?, row.get("lineage").map(Lineage).unwrap_or_default()));
    connection.query_row("SELECT * FROM store", [], read)
}

/// A connection that reads the file alone: it takes no lock, and neither reads nor makes a WAL.
pub(super) fn open_without_wal(path: &Path) -> rusqlite::Result<Connection> {
    let uri = format!("file:{}?immutable=1", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC));
    Connection::open_with_flags(uri, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)
}

/// Lets the first table be read even if the file's size and its other tables do not add up.
pub(super) fn overlook_damage(connection: &Connection, overlooks: bool) -> rusqlite::Result<()> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, overlooks).map(drop)
}

/// Makes an empty file that only its owner can read, unless there is one.
pub(super) fn create(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    }
    if ["-wal", "-shm"].iter().any(|suffix| beside(path, suffix).exists()) {
        let _lock = lock::on_folder_of(path);
        if !path.exists() {
            remove_wal(path)?;
        }
    }
    match File::options().write(true).create_new(true).mode(0o600).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Its index goes too, as a process that still has the earlier file open would keep that in use.
pub(super) fn remove_wal(path: &Path) -> io::Result<()> {
    ["-shm", "-wal"].iter().try_for_each(|suffix| match fs::remove_file(beside(path, suffix)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    })
}

/// The path of a file that SQLite keeps beside the one at `path`.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
