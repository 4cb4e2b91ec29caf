//! Puts a throw-away store back as it was when its server became ready, for tests that share one server.

use super::{chaos, guards, schemas, snapshots, subscriptions, topics};
use crate::model::{Result, local, pb};
use crate::store::baseline::{self, Baseline};
use crate::store::{self, NameRange, Tx, header, policies};

pub fn keep_baseline(tx: &Tx) -> Result<()> {
    if tx.is_throw_away() { baseline::keep(tx) } else { Ok(()) }
}

/// The resources are made anew, so no message ID comes again and no earlier ack ID works. The configuration stays.
pub fn reset(tx: &mut Tx, _: local::ResetRequest) -> Result<()> {
    guards::require_throw_away(tx, "A reset")?;
    delete_all(tx)?;
    header::set_clock(tx, tx.system_time(), false)?;

    let Baseline { revisions, topics, subscriptions, policies } = baseline::load(tx)?;
    revisions.iter().try_for_each(|revision| store::schemas::add_revision(tx, revision))?;
    for topic in topics {
        create_if_possible(tx, &topic.name.clone(), |tx| topics::create(tx, topic).map(drop))?;
    }
    for subscription in subscriptions {
        create_if_possible(tx, &subscription.name.clone(), |tx| create_subscription(tx, subscription))?;
    }
    policies.iter().try_for_each(|(resource, policy)| policies::save(tx, resource, policy))
}

fn delete_all(tx: &mut Tx) -> Result<()> {
    for snapshot in store::snapshots::list(tx, NameRange::ALL)? {
        snapshots::remove(tx, &snapshot)?;
    }
    for subscription in store::subscriptions::list(tx, NameRange::ALL)? {
        subscriptions::remove(tx, &subscription)?;
    }
    for topic in store::topics::list(tx, NameRange::ALL)? {
        store::topics::note_ids_used(tx, &topic, store::log::end(tx, &topic)?)?;
        topics::delete(tx, pb::DeleteTopicRequest { topic: topic.settings.name })?;
    }
    for schema in store::schemas::list(tx, NameRange::ALL)? {
        schemas::delete(tx, pb::DeleteSchemaRequest { name: schema.name })?;
    }
    chaos::reset(tx)
}

fn create_subscription(tx: &mut Tx, settings: pb::Subscription) -> Result<()> {
    let is_detached = settings.detached;
    let subscription = subscriptions::create(tx, settings)?.name;
    if is_detached {
        subscriptions::detach(tx, pb::DetachSubscriptionRequest { subscription })?;
    }
    Ok(())
}

/// A resource may have outlived the topic or schema that it names, and then cannot be made again.
fn create_if_possible(tx: &mut Tx, name: &str, create: impl FnOnce(&mut Tx) -> Result<()>) -> Result<()> {
    if let Err(error) = tx.attempt(create) {
        tx.warn(format!("The reset could not bring back {name}: {}", error.message));
    }
    tx.check()
}
