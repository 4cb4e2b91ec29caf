//! Guesses what a caller meant, for the server's log.

use crate::model::{Error, Result, short_id};
use crate::store::{Tx, subscriptions, topics};

/// If `error` says that a topic or subscription was not found, where there is one with its ID. A client that has
/// another project than the commands do is the commonest mistake. `resource` is what the request was about.
pub fn elsewhere(tx: &Tx, resource: &str, error: &Error) -> Result<Option<String>> {
    let Some(id) = error.missing_id() else { return Ok(None) };
    let is_subscription = short_id(resource) == id && resource.contains("/subscriptions/");
    let found = if is_subscription { subscriptions::name_with_id(tx, id)? } else { topics::name_with_id(tx, id)? };
    Ok(found.filter(|name| name != resource).map(|name| format!("It exists in another project, as {name}.")))
}
