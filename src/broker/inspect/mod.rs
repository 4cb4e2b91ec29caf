//! Looking without touching: where each message stands, for `stats`, `peek`, `timeline` and `explain`.

mod bits;
mod census;
pub mod chart;
pub mod explain;
mod past;
pub mod peek;
pub mod projects;
pub mod stats;
mod story;
pub mod timeline;
pub mod wait;

use std::ops::ControlFlow;

use super::retention;
use crate::model::{Result, Seq};
use crate::store::topics::Topic;
use crate::store::{self, Tx, log};

/// The first message that anything holds. Earlier ones may still be in the file, but nothing may tell from that.
fn first_kept(tx: &Tx, topic: &Topic) -> Result<Seq> {
    let others = [retention::window_start(tx, topic)?, store::snapshots::lowest_floor(tx, topic.id)?];
    let mut first = others.into_iter().flatten().fold(log::end(tx, topic)?, Seq::min);
    store::subscriptions::each_by_floor(tx, topic.id, |subscription| {
        if subscription.floor >= first {
            return Ok(ControlFlow::Break(()));
        }
        first = first.min(retention::floor(tx, &subscription)?);
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(first)
}
