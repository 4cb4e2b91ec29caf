//! The properties of `config set`, by keys such as `core/project`.

use super::Tx;
use crate::model::Result;

pub fn get(tx: &Tx, key: &str) -> Result<Option<String>> {
    tx.first("SELECT value FROM config WHERE key = ?", [key], |row| row.get(0))
}

pub fn set(tx: &Tx, key: &str, value: &str) -> Result<()> {
    tx.execute("INSERT OR REPLACE INTO config VALUES (?, ?)", [key, value]).map(drop)
}

pub fn unset(tx: &Tx, key: &str) -> Result<()> {
    tx.execute("DELETE FROM config WHERE key = ?", [key]).map(drop)
}

pub fn list(tx: &Tx) -> Result<Vec<(String, String)>> {
    tx.all("SELECT key, value FROM config ORDER BY key", [], |row| row.try_into())
}
