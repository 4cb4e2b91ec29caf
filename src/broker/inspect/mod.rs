//! Looking without touching: where each message stands, for `stats`, `peek`, `timeline` and `explain`.

mod bits;
mod census;
pub mod explain;
mod past;
pub mod peek;
pub mod projects;
pub mod stats;
mod story;
pub mod timeline;
pub mod wait;

use super::retention;
use crate::model::{Result, Seq};
use crate::store::topics::Topic;
use crate::store::{self, NameRange, Tx, log};

/// The first message that anything holds. Earlier ones may still be in the file, but nothing may tell from that.
fn first_kept(tx: &Tx, topic: &Topic) -> Result<Seq> {
    let others = [retention::window_start(tx, topic)?, store::snapshots::lowest_floor(tx, topic.id)?];
    let mut first = others.into_iter().flatten().fold(log::end(tx, topic)?, Seq::min);
    for subscription in store::subscriptions::attached_to(tx, topic.id, NameRange::ALL)? {
        if subscription.floor < first {
            first = first.min(retention::floor(tx, &subscription)?);
        }
    }
    Ok(first)
}
