//! What a backup has to keep: every message that something holds, and no other.

use std::collections::HashMap;

use super::selection::Selection;
use super::{retention, snapshots};
use crate::model::Result;
use crate::store::backup::Kept;
use crate::store::{self, NameRange, OPEN, SeqSet, Tx, backlog, log};

/// By the topics' numbers.
pub fn kept_messages(tx: &Tx) -> Result<HashMap<u64, Kept>> {
    let mut by_topic = HashMap::new();
    for topic in store::topics::all(tx)? {
        if topic.deleted && !store::topics::has_holder_below(tx, topic.id, OPEN)? {
            continue;
        }
        let published = 0..log::end(tx, &topic)?;
        let mut whole = retention::within_reach(tx, &topic, &snapshots::held_by_any(tx, &topic)?)?;
        let mut by_subscriptions = SeqSet::default();
        for subscription in store::subscriptions::attached_to(tx, topic.id, NameRange::ALL)? {
            retention::age_out(tx, &subscription, tx.now())?;
            let held = retention::held(tx, &subscription, &backlog::unacked(tx, subscription.id)?)?;
            let undecided = held.within(published.clone()).without(&whole);
            whole = whole.union(&Selection::of(&subscription.settings)?.narrow(tx, &topic, undecided)?);
            by_subscriptions = by_subscriptions.union(&held);
        }
        by_topic.insert(topic.id, Kept { attributes: whole.union(&by_subscriptions), whole });
    }
    Ok(by_topic)
}
