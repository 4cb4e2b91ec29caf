//! Schemas, each of which is no more than the rows of its revisions.

use prost::Message;
use rusqlite::Row;

use super::NameRange;
use super::tx::{Tx, message};
use crate::model::{Result, pb};

#[derive(Debug, Clone)]
pub struct Revision {
    pub deleted: bool,
    /// Its name has no `@revision`.
    pub schema: pb::Schema,
}

impl Revision {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { deleted: row.get(0)?, schema: message(row, 1)? })
    }
}

/// Newest first, deleted ones included. Empty if there is no such schema.
pub fn revisions(tx: &Tx, name: &str) -> Result<Vec<Revision>> {
    tx.all("SELECT deleted, settings FROM schemas WHERE name = ? ORDER BY id DESC", [name], Revision::read)
}

/// The IDs of the revisions that are not deleted.
pub fn undeleted_ids(tx: &Tx, name: &str) -> Result<Vec<String>> {
    tx.all("SELECT revision FROM schemas WHERE name = ? AND NOT deleted ORDER BY id", [name], |row| row.get(0))
}

/// The newest revision of each schema.
pub fn list(tx: &Tx, names: NameRange) -> Result<Vec<pb::Schema>> {
    let sql = "SELECT settings, max(id) FROM schemas WHERE name > ? AND name < ? AND NOT deleted
               GROUP BY name ORDER BY name LIMIT ?";
    tx.all(sql, names.bounds(), |row| message(row, 0))
}

pub fn count(tx: &Tx, names: NameRange) -> Result<usize> {
    let (after, before, _) = names.bounds();
    tx.value("SELECT count(DISTINCT name) FROM schemas WHERE name > ? AND name < ?", (after, before))
}

/// More than the number of schemas in the store, and found at once.
pub fn next_id(tx: &Tx) -> Result<u64> {
    tx.value("SELECT ifnull(max(id), 0) + 1 FROM schemas", [])
}

pub fn add_revision(tx: &Tx, schema: &pb::Schema) -> Result<()> {
    let row = (&schema.name, &schema.revision_id, schema.encode_to_vec());
    tx.execute("INSERT INTO schemas VALUES (NULL, ?, ?, 0, ?)", row).map(drop)
}

pub fn mark_deleted(tx: &Tx, name: &str, revision: &str) -> Result<()> {
    tx.execute("UPDATE schemas SET deleted = 1 WHERE name = ? AND revision = ?", (name, revision)).map(drop)
}

pub fn remove(tx: &Tx, name: &str) -> Result<()> {
    tx.execute("DELETE FROM schemas WHERE name = ?", [name]).map(drop)
}
