//! The projects that occur in the names of resources.

use super::{NameRange, Tx};
use crate::model::Result;

/// Each as `projects/ID`, in order.
pub fn list(tx: &Tx, names: NameRange) -> Result<Vec<String>> {
    // The ID begins at the tenth character of a name.
    let sql = "SELECT DISTINCT substr(name, 1, 8 + instr(substr(name, 10), '/')) AS project
               FROM (SELECT name FROM topics UNION ALL SELECT name FROM subscriptions
                     UNION ALL SELECT name FROM snapshots UNION ALL SELECT name FROM schemas)
               WHERE project > ? ORDER BY project LIMIT ?";
    tx.all(sql, (names.after, names.limit), |row| row.get(0))
}
