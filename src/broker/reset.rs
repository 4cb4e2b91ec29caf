//! Empties a store, for tests that share one server.

use super::{schemas, snapshots, subscriptions, topics};
use crate::model::{Result, pb};
use crate::store::{self, NameRange, Tx};

/// Deletes every resource of every project. The clock and the configuration stay.
pub fn delete_everything(tx: &mut Tx) -> Result<()> {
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
    Ok(())
}
