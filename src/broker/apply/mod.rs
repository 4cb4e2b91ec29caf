//! Applying a set-up: making schemas, topics, subscriptions and IAM bindings match a list of them.
//!
//! [`Setup::check`] needs no transaction, and compiles what has to be compiled. [`survey`] then only reads, and
//! [`apply`] makes the changes. `reconcile` is the part of them that any Pub/Sub server can be put through.

mod reconcile;
mod resource;
mod revisions;
mod service;
mod setup;

pub use reconcile::{Pass, reconcile};
pub use resource::Resource;
pub use revisions::Schema;
pub use service::{Service, unless};
pub use setup::Setup;

use super::{Tx, loss};
use crate::model::{Error, Kind, Result, local};

/// Whether anything differs. It fails on a difference that no update could remove.
pub fn survey(tx: &mut Tx, setup: &Setup) -> Result<bool> {
    let mut differs = false;
    reconcile(tx, setup, Pass::Survey, false, &mut |_| differs = true).map(|()| differs)
}

pub fn apply(tx: &mut Tx, setup: &Setup) -> Result<local::ApplyResponse> {
    let topics: Vec<_> = setup.topics.iter().map(|entry| entry.settings.name.as_str()).collect();
    let subscriptions: Vec<_> = setup.subscriptions.iter().map(|entry| entry.settings.name.as_str()).collect();
    let mut changes = Vec::new();
    let change = |tx: &mut Tx| reconcile(tx, setup, Pass::Change, false, &mut |change| changes.push(change));
    let loss = loss::of(tx, &topics, &subscriptions, change)?;
    for change in changes.iter().filter(|change| change.kind == Kind::Subscription.noun()) {
        super::subscriptions::warn_of_lost_letters(tx, &change.name)?;
    }
    let loss = (loss.messages > 0).then(|| local::Loss::from(loss));
    match loss {
        Some(loss) if !setup.allow_loss => Err(refuse_loss(&format!("It would drop {loss}"))),
        loss => Ok(local::ApplyResponse { changes, loss }),
    }
}

fn refuse_loss(cause: &str) -> Error {
    Error::precondition(format!("{cause}. To accept that, add --allow-loss."))
        .hint("A field that the file leaves out goes back to its default. `pubsub dump` shows the present settings.")
}
