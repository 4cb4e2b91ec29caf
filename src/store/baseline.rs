//! The settings that a throw-away store had when its server became ready, which a reset brings back.
//!
//! They belong to that server and not to the data, so a backup leaves them out and a restore leaves them alone.

use super::tx::{Tx, message};
use crate::model::{Result, iam, pb};

/// Each list is in the order of creation.
pub struct Baseline {
    pub revisions: Vec<pb::Schema>,
    pub topics: Vec<pb::Topic>,
    pub subscriptions: Vec<pb::Subscription>,
    /// By the name of their resource.
    pub policies: Vec<(String, iam::Policy)>,
}

/// Makes the present settings the baseline.
pub fn keep(tx: &Tx) -> Result<()> {
    tx.execute("DELETE FROM baseline", [])?;
    let sql = "INSERT INTO baseline
               SELECT 'revision', id, name, settings FROM schemas WHERE NOT deleted
               UNION ALL SELECT 'topic', id, name, settings FROM topics WHERE name NOT NULL
               UNION ALL SELECT 'subscription', id, name, settings FROM subscriptions
               UNION ALL SELECT 'policy', 0, resource, policy FROM policies WHERE resource NOT IN (SELECT name FROM snapshots)";
    tx.execute(sql, []).map(drop)
}

pub fn load(tx: &Tx) -> Result<Baseline> {
    const SQL: &str = "SELECT settings, name FROM baseline WHERE kind = ? ORDER BY place";
    Ok(Baseline {
        revisions: tx.all(SQL, ["revision"], |row| message(row, 0))?,
        topics: tx.all(SQL, ["topic"], |row| message(row, 0))?,
        subscriptions: tx.all(SQL, ["subscription"], |row| message(row, 0))?,
        policies: tx.all(SQL, ["policy"], |row| Ok((row.get(1)?, message(row, 0)?)))?,
    })
}
