//! Guesses what a caller meant, for the server's log.

use crate::model::{Error, Kind, Name, Result};
use crate::store::{Tx, subscriptions, topics};

/// If `error` says that a topic or subscription was not found, names one with the same ID in another project. A client
/// whose project is not that of the commands is the commonest mistake. `resource` is what the request was about.
pub fn elsewhere(tx: &Tx, resource: &str, error: &Error) -> Result<Option<String>> {
    let Some((id, asked)) = error.missing_id().zip(Name::parse_any(resource).ok()) else { return Ok(None) };
    // The error gives no kind. What is missing is the resource itself, or else the one that it was to be made from.
    let found = match (asked.kind, asked.id == id) {
        (Kind::Topic, true) | (Kind::Subscription, false) => topics::name_with_id(tx, id)?,
        (Kind::Subscription, true) | (Kind::Snapshot, false) => subscriptions::name_with_id(tx, id)?,
        _ => None,
    };
    Ok(found.filter(|name| name != resource).map(|name| format!("It exists in another project, as {name}.")))
}
