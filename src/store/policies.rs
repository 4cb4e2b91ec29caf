//! IAM policies, by the full name of their resource.

use prost::Message;

use super::tx::{Tx, message};
use crate::model::Result;
use crate::model::iam::Policy;

pub fn find(tx: &Tx, resource: &str) -> Result<Option<Policy>> {
    tx.first("SELECT policy FROM policies WHERE resource = ?", [resource], |row| message(row, 0))
}

pub fn save(tx: &Tx, resource: &str, policy: &Policy) -> Result<()> {
    tx.execute("INSERT OR REPLACE INTO policies VALUES (?, ?)", (resource, policy.encode_to_vec())).map(drop)
}

pub fn delete(tx: &Tx, resource: &str) -> Result<()> {
    tx.execute("DELETE FROM policies WHERE resource = ?", [resource]).map(drop)
}
