//! Copies a store that others may be using. The copy is the store at one moment, is readable by its owner only, and
//! appears whole or not at all. It is written row by row, so it has nothing of what the store no longer holds.

use std::collections::HashMap;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Row, params_from_iter};

use super::file::{self, Identity};
use super::format::{self, Format, TABLES};
use super::temporary::TemporaryFolder;
use super::{SeqSet, Span, Tx, blob, header, log, space};
use crate::model::{Code, Error, Result};

/// Hears of the bytes copied and about how many there are, and can call the copy off.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64) -> ControlFlow<()>;

const BYTES_PER_REPORT: u64 = 8 << 20;

/// Which of a topic's messages a backup needs.
#[derive(Debug, Default)]
pub struct Kept {
    /// Those that can still be delivered.
    pub whole: SeqSet,
    /// Those, and the ones that a filter has yet to reject by their attributes.
    pub attributes: SeqSet,
}

/// Writes the copy to `target`, where a file may already be only with `replace`. `kept` goes by the topics' numbers.
pub fn write(tx: &Tx, kept: &HashMap<u64, Kept>, target: &Path, replace: bool, progress: Progress) -> Result<()> {
    let cannot = |cause: &dyn Display| Error::precondition(format!("Cannot back up to {}: {cause}.", target.display()));
    let store = tx.file().ok_or_else(|| cannot(&format_args!("there is no store at {}", tx.path().display())))?;
    let (folder, place) = locate(target).map_err(|error| cannot(&error))?;
    check_target(&store.path, &place, replace).map_err(|cause| cannot(&cause))?;

    let drafts = TemporaryFolder::for_draft(&folder).map_err(|error| cannot(&error.kind()))?;
    let draft = tempfile::NamedTempFile::new_in(drafts.path()).map_err(|error| cannot(&error.kind()))?;
    let total = space::total_bytes(tx)? - space::free_bytes(tx)?;
    let copied = copy(tx, kept, draft.path(), &mut |copied| progress(copied, total));
    if copied.map_err(|error| cannot(&error))?.is_break() {
        return Err(Error::new(Code::Cancelled, "The backup was interrupted, and nothing was written."));
    }

    draft.as_file().sync_all().map_err(|error| cannot(&error))?;
    let placed = if replace { draft.persist(&place) } else { draft.persist_noclobber(&place) };
    placed.map_err(|failure| cannot(&failure.error))?;
    File::open(&folder).and_then(|folder| folder.sync_all()).map_err(|error| cannot(&error))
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
    if is_part_of(store, target) {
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

/// Whether `path` is the store's file, or one that SQLite keeps beside it.
pub(super) fn is_part_of(store: &Path, path: &Path) -> bool {
    let is_same = |own: PathBuf| own == path || Identity::at(&own).is_some_and(|own| Some(own) == Identity::at(path));
    side_files(store).chain([store.to_owned()]).any(is_same)
}

fn side_files(path: &Path) -> impl Iterator<Item = PathBuf> {
    ["-wal", "-shm", "-journal"].into_iter().map(|suffix| file::beside(path, suffix))
}

fn copy(
    tx: &Tx,
    kept: &HashMap<u64, Kept>,
    draft: &Path,
    progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> rusqlite::Result<ControlFlow<()>> {
    let copy = Connection::open(draft)?;
    format::lay_out(&copy, false)?;
    // A draft that fails is thrown away, and one that succeeds is synced by the caller.
    copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN")?;
    Format::Empty.upgrade(&copy)?;
    header::write(&copy, &tx.header())?;
    header::draw_version(&copy)?;
    for table in TABLES.iter().copied().filter(|table| !["chunks", "followers"].contains(table)) {
        copy_table(tx.sqlite(), &copy, table)?;
    }
    let flow = copy_chunks(tx.sqlite(), &copy, kept, progress)?;
    copy.execute_batch("COMMIT; PRAGMA journal_mode = WAL")?;
    Ok(flow)
}

/// A table that `source` lacks, being of an older format, stays empty, and a column gets its default.
pub(super) fn copy_table(source: &Connection, target: &Connection, table: &str) -> rusqlite::Result<()> {
    if !source.table_exists(None, table)? {
        return Ok(());
    }
    let mut select = source.prepare(&format!("SELECT * FROM {table}"))?;
    let columns: Vec<_> = select.column_names().map(|name| format!("\"{}\"", name.replace('"', "\"\""))).collect();
    let places = vec!["?"; columns.len()].join(", ");
    let mut insert = target.prepare(&format!("INSERT INTO {table} ({}) VALUES ({places})", columns.join(", ")))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        insert.execute(params_from_iter((0..columns.len()).map(|column| row.get_ref_unwrap(column))))?;
    }
    Ok(())
}

/// Leaves out each log's beginning, up to its first kept message. Later chunks keep their place, and lose their contents.
fn copy_chunks(
    source: &Connection,
    target: &Connection,
    kept: &HashMap<u64, Kept>,
    progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> rusqlite::Result<ControlFlow<()>> {
    let mut select = source.prepare("SELECT id, count, published_at, ordering_key, attributes, data FROM chunks")?;
    let mut insert = target.prepare("INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?)")?;
    let mut free = target.prepare("UPDATE topics SET freed_below = ? WHERE id = ?")?;
    let (mut rows, nothing) = (select.query([])?, Kept::default());
    let (mut copied, mut reported) = (0, 0);
    while let Some(row) = rows.next()? {
        let ((topic, stop), count) = (log::split_key(row.get(0)?), row.get(1)?);
        let (seqs, kept) = (stop.saturating_sub(count)..stop, kept.get(&topic).unwrap_or(&nothing));
        if kept.attributes.first().is_none_or(|first| first >= stop) {
            free.execute((stop, topic))?;
            continue;
        }
        let key =
            if kept.attributes.spans_within(seqs.clone()).next().is_some() { row.get_ref(3)?.as_str()? } else { "" };
        let (attributes, data) = (blank(row, 4, &seqs, &kept.attributes)?, blank(row, 5, &seqs, &kept.whole)?);
        insert.execute((row.get_ref(0)?, count, row.get_ref(2)?, key, &attributes, &data))?;
        copied += (attributes.len() + data.len()) as u64;
        if copied - reported >= BYTES_PER_REPORT {
            reported = copied;
            if progress(copied).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// The blob of the messages `seqs`, with an empty field for each that is not `kept`.
fn blank(row: &Row, column: usize, seqs: &Span, kept: &SeqSet) -> rusqlite::Result<Vec<u8>> {
    let stored = row.get(column)?;
    if kept.spans_within(seqs.clone()).next().as_ref() == Some(seqs) {
        return Ok(stored);
    }
    let plain = blob::from_stored(stored).ok_or_else(|| super::tx::damage("a message is cut short"))?;
    let mut blanked = Vec::new();
    for (seq, field) in seqs.clone().zip(blob::fields(&plain)) {
        blob::push_field(&mut blanked, if kept.contains(seq) { field } else { &[] });
    }
    Ok(blob::to_stored(blanked))
}
