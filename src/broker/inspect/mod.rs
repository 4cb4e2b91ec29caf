//! Looking without touching: where each message stands, for `stats`, `peek`, `timeline` and `explain`.

mod census;
pub mod explain;
pub mod stats;
pub mod timeline;

pub use census::Standing;

use super::pull::{self, Demand};
use super::subscriptions::{self, Delivery};
use super::{Broker, retention};
use crate::model::{Result, Seq, pb};
use crate::store::topics::Topic;
use crate::store::{self, NameRange, Tx, log};

impl Broker {
    /// What the next delivery would hold, whether it is a pull, a push or an export. The messages have no ack IDs.
    pub fn peek(&self, name: &str, demand: Demand) -> Result<Vec<pb::ReceivedMessage>> {
        let wanted = demand.max_messages.min(pull::MAX_MESSAGES);
        let mut max_messages = wanted;
        loop {
            let pulled = self.rehearse(|tx| {
                let delivery = Delivery::of(&subscriptions::require(tx, name)?.settings);
                pull::lease(tx, name, Demand { delivery, max_messages, ..demand })
            })?;
            let is_all = pulled.messages.len() < max_messages || max_messages >= pull::MAX_MESSAGES;
            let shown = pulled.preview(demand);
            if is_all || shown.len() >= wanted {
                let unleased = |received| pb::ReceivedMessage { ack_id: String::new(), ..received };
                return Ok(shown.into_iter().take(wanted).map(unleased).collect());
            }
            // A pull leases more in place of what a transform drops, so this looks further too.
            max_messages *= 4;
        }
    }
}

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
