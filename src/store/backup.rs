//! Copies a store that others may be using. The copy is the store at one moment, is readable by its owner only, and
//! appears whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::space::PAGE_BYTES;
use super::{Store, Tx, header};
use crate::model::{Code, Error, Result};

const PAGES_PER_STEP: i32 = ((8 << 20) / PAGE_BYTES) as i32;
/// What SQLite adds to a file's name for those that it keeps beside it.
const SIDE_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];

impl Store {
    /// Writes the copy to `target`, where a file may already be only with `replace`. `progress` hears of the bytes
    /// copied and their total, and can call it off.
    pub fn back_up(
        self: &Arc<Self>,
        target: &Path,
        replace: bool,
        progress: impl FnMut(u64, u64) -> ControlFlow<()>,
    ) -> Result<()> {
        let cannot = |cause: &dyn Display| refusal(target, cause);
        let store = fs::canonicalize(self.path());
        let store = store.map_err(|error| cannot(&format_args!("no store at {} ({error})", self.path().display())))?;
        let (folder, place) = locate(target).map_err(|error| cannot(&error))?;
        check_target(&store, &place, replace).map_err(|cause| cannot(&cause))?;

        let tx = self.begin_read()?;
        // The first read fixes the moment that every step then sees.
        header::read(&tx)?;
        let draft = tempfile::Builder::new().prefix(".pubsub-backup-").tempfile_in(&folder);
        let draft = draft.map_err(|error| cannot(&error.kind()))?;
        if copy(&tx, draft.path(), progress).map_err(|error| cannot(&error))?.is_break() {
            return Err(Error::new(Code::Cancelled, "The backup was interrupted, and nothing was written."));
        }
        drop(tx);

        draft.as_file().sync_all().map_err(|error| cannot(&error))?;
        let placed = if replace { draft.persist(&place) } else { draft.persist_noclobber(&place) };
        placed.map_err(|failure| cannot(&failure.error))?;
        File::open(&folder).and_then(|folder| folder.sync_all()).map_err(|error| cannot(&error))
    }
}

/// The target's folder and its own path, with the links that lead to the folder resolved.
fn locate(target: &Path) -> std::io::Result<(PathBuf, PathBuf)> {
    let target = std::path::absolute(target)?;
    let ends_in_a_name = !target.as_os_str().as_encoded_bytes().ends_with(b"/");
    let (folder, name) =
        target.parent().zip(target.file_name()).filter(|_| ends_in_a_name).ok_or(ErrorKind::IsADirectory)?;
    let folder = fs::canonicalize(folder)?;
    Ok((folder.clone(), folder.join(name)))
}

fn check_target(store: &Path, target: &Path, replace: bool) -> Result<(), &'static str> {
    let identity = |path: &Path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    let is_target = |own: PathBuf| own == target || identity(&own).is_some_and(|own| Some(own) == identity(target));
    if side_files(store).chain([store.to_owned()]).any(is_target) {
        return Err("that is the store itself");
    }
    // SQLite would apply another file's journal to the copy.
    if side_files(target).any(|side| side.exists()) {
        return Err("a -wal, -shm or -journal file lies beside it, so it is in use or was not closed");
    }
    match fs::symlink_metadata(target) {
        Ok(existing) if !existing.is_file() => Err("it exists and is not a plain file"),
        Ok(_) if !replace => Err("it exists. To replace it, add --force"),
        _ => Ok(()),
    }
}

fn side_files(path: &Path) -> impl Iterator<Item = PathBuf> {
    SIDE_FILES.into_iter().map(|suffix| {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        name.into()
    })
}

fn copy(
    tx: &Tx,
    draft: &Path,
    mut progress: impl FnMut(u64, u64) -> ControlFlow<()>,
) -> rusqlite::Result<ControlFlow<()>> {
    let mut copy = Connection::open(draft)?;
    // A draft that fails is thrown away, and one that succeeds is flushed by the caller.
    copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
    let backup = Backup::new(tx.connection(), &mut copy)?;
    let bytes = |pages: i32| u64::from(pages.unsigned_abs()) * PAGE_BYTES as u64;
    while backup.step(PAGES_PER_STEP)? != StepResult::Done {
        let pages = backup.progress();
        if progress(bytes(pages.pagecount - pages.remaining), bytes(pages.pagecount)).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn refusal(target: &Path, cause: &dyn Display) -> Error {
    Error::precondition(format!("Cannot back up to {}: {cause}.", target.display()))
}
