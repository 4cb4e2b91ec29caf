//! Empties a store, for tests that share one server.

use super::{chaos, guards, schemas, snapshots, subscriptions, topics};
use crate::model::{Result, local, pb};
use crate::store::{self, NameRange, Tx};

/// Deletes every resource of every project. The clock and the configuration stay.
pub fn reset(tx: &mut Tx, _: local::ResetRequest) -> Result<()> {
    guards::require_throw_away(tx, "A reset")?;
    for snapshot in store::snapshots::list(tx, NameRange::ALL)? {
        snapshots::remove(tx, &snapshot)?;
    }
    for subscription in store::subscriptions::list(tx, NameRange::ALL)? {
        subscriptions::remove(tx, &subscription)?;
    }
    for topic in store::topics::list(tx, NameRange::ALL)? {
        topics::delete(tx, pb::DeleteTopicRequest { topic: topic.settings.name })?;
    }
    for schema in store::schemas::list(tx, NameRange::ALL)? {
        schemas::delete(tx, pb::DeleteSchemaRequest { name: schema.name })?;
    }
    chaos::reset(tx)
}
