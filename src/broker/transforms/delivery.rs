//! A subscription's transforms, which run between the lease and the delivery.
//!
//! A dropped message is acked and a failed one nacked. Nothing is delivered past a failed message of its ordering key,
//! and a message that was leased but is not delivered after all goes back as if it had not been.

use std::time::Duration;

use super::pipeline::{Fate, Pipeline, Until};
use crate::broker::backlog::{BlockedKeys, redelivery};
use crate::broker::leases::Outcomes;
use crate::broker::pull::Demand;
use crate::broker::{Received, subscriptions};
use crate::model::{Cause, DeliveryFailure, Result, count_of, pb};
use crate::store::Tx;

/// How long one function works on a batch, and how long a pull leases more in place of what was dropped.
pub const TIME_BUDGET: Duration = Duration::from_secs(1);

/// How long a failed message stays leased where no policy would keep it from being tried over and over.
const PAUSE: Duration = Duration::from_secs(1);

/// Returns what is to be delivered, as far as `room` lasts, and whether the functions got through the whole batch. The
/// other messages go to `outcomes`, where a dropped one counts as delivered.
pub fn before_delivery(
    settings: &pb::Subscription,
    leased: Vec<Received>,
    room: &mut Demand,
    blocked_keys: &mut BlockedKeys,
    outcomes: &mut Outcomes,
) -> (Vec<Received>, bool) {
    let Some(pipeline) = Pipeline::of(&settings.message_transforms) else {
        return (leased.into_iter().take_while(|received| room.take(received.message_len())).collect(), true);
    };
    outcomes.detail = "dropped by a transform";
    let messages: Vec<_> = leased.iter().map(Received::message).collect();
    let keys: Vec<_> = messages.iter().map(|message| message.ordering_key.clone()).collect();
    let mut fates = pipeline.apply(messages, Until::Elapsed(TIME_BUDGET)).into_iter();
    let (mut kept, is_whole) = (Vec::new(), fates.len() == leased.len());
    for (received, key) in leased.into_iter().zip(keys) {
        let ack_id = received.ack_id;
        match fates.next().filter(|_| room.max_messages > 0 && !blocked_keys.contains(&key)) {
            Some(Fate::Dropped) => outcomes.delivered.push(ack_id),
            Some(Fate::Failed(why)) => {
                blocked_keys.block(&key);
                outcomes.fail(DeliveryFailure::new(Cause::SchemaMismatch, why), [ack_id]);
            }
            // A function can make a message larger than it was when the lease counted it.
            Some(Fate::Kept(message)) => match received.with_message(message) {
                received if room.take(received.encoded_len()) => kept.push(received),
                _ => outcomes.unsent.push(ack_id),
            },
            None => outcomes.unsent.push(ack_id),
        }
    }
    (kept, is_whole)
}

pub fn settle(tx: &Tx, name: &str, outcomes: &Outcomes) -> Result<()> {
    let mut pause = Duration::ZERO;
    if let Some((first, _)) = outcomes.failed.first() {
        tx.warn(format!("Nacked {} that a transform failed on. {first}", count_of(outcomes.failed_count(), "message")));
        if !redelivery::limits_retries(tx, &subscriptions::require(tx, name)?)? {
            pause = PAUSE;
        }
    }
    outcomes.settle(tx, name, pause, true)
}
