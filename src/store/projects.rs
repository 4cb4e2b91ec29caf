//! The projects that occur in the names of resources.

use super::{NameRange, Tx};
use crate::model::Result;

/// Each as `projects/ID`, in order. It reads one name of each project, however many resources that has.
pub fn list(tx: &Tx, names: NameRange) -> Result<Vec<String>> {
    let sql = "SELECT min(name) FROM (SELECT min(name) AS name FROM topics WHERE name > ?1
                                      UNION ALL SELECT min(name) FROM subscriptions WHERE name > ?1
                                      UNION ALL SELECT min(name) FROM snapshots WHERE name > ?1
                                      UNION ALL SELECT min(name) FROM schemas WHERE name > ?1)";
    let (mut projects, mut after) = (Vec::new(), String::new());
    while let Some(name) = tx.value::<Option<String>>(sql, [&after])? {
        let project = Vec::from_iter(name.split('/').take(2)).join("/");
        // Names are ASCII, so DEL sorts after the rest of the project's.
        after = format!("{project}/\u{7f}").max(name);
        projects.push(project);
    }
    // `a-b/` comes before `a/`, but `a` before `a-b`.
    projects.sort();
    Ok(projects.into_iter().filter(|project| project.as_str() > names.after).take(names.limit).collect())
}
