//! Leases a batch for an export, and keeps one bad message from failing the others.

use std::time::Duration;

use crate::broker::backlog::BlockedKeys;
use crate::broker::pull::{Demand, MAX_MESSAGES};
use crate::broker::schemas::TopicSchema;
use crate::delivery::feed::{Feed, Lease, Outcomes};
use crate::engine::block_on;
use crate::model::{Cause, Code, DeliveryFailure, Error, Result};

/// An export syncs its destination for each batch, so its batches are larger than the API's.
const MAX_EXPORT_MESSAGES: usize = 20_000;

pub enum Failure {
    /// Why this message does not fit. Others may.
    Message(String),
    Destination(DeliveryFailure),
}

impl From<DeliveryFailure> for Failure {
    fn from(failure: DeliveryFailure) -> Self {
        Self::Destination(failure)
    }
}

impl From<String> for Failure {
    fn from(why: String) -> Self {
        Self::Message(why)
    }
}

/// An error from the topic's schema fails only the one message.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Message(error.hint.unwrap_or(error.message))
    }
}

pub fn lease(feed: &mut Feed, max_bytes: usize, deadline: Duration) -> Result<Option<Vec<Lease>>> {
    // One pull transforms a limited number of messages, so leasing more than that would be wasted.
    let most = if feed.settings.message_transforms.is_empty() { MAX_EXPORT_MESSAGES } else { MAX_MESSAGES };
    block_on(feed.lease(Demand { max_bytes, deadline: Some(deadline), ..Demand::up_to(most) }, None))
}

pub fn settle(feed: &mut Feed, outcomes: Outcomes) -> Result<()> {
    block_on(feed.settle(outcomes))
}

/// The schema of the subscription's topic, if it has one.
pub fn topic_schema(feed: &Feed) -> Result<Option<TopicSchema>, DeliveryFailure> {
    feed.read(|tx, name| TopicSchema::for_decoding(tx, name)).map_err(|error| {
        let cause = if error.code == Code::NotFound { Cause::NotFound } else { Cause::SchemaMismatch };
        DeliveryFailure::new(cause, format_args!("Cannot use the topic's schema: {}", error.message))
    })
}

/// Calls `write` for each message. The caller settles those that were written, and the others go into `outcomes`. After
/// a failure of the destination, all the remaining messages fail too.
pub fn write_each(
    feed: &Feed,
    leases: Vec<Lease>,
    outcomes: &mut Outcomes,
    mut write: impl FnMut(&Lease) -> Result<(), Failure>,
) -> Result<(), DeliveryFailure> {
    // What follows a failed message of its ordering key will come again, so it must not be written now.
    let mut blocked_keys = BlockedKeys::of(&feed.settings);
    let mut leases = leases.into_iter();
    while let Some(lease) = leases.next() {
        if blocked_keys.contains(&lease.message.ordering_key) {
            outcomes.unsent.push(lease.ack_id);
            continue;
        }
        match write(&lease) {
            Ok(()) => {}
            Err(Failure::Message(why)) => {
                let Lease { ack_id, message, .. } = lease;
                let reason =
                    format_args!("Message {} does not fit: {}.", message.message_id, why.trim_end_matches('.'));
                outcomes.fail(DeliveryFailure::new(Cause::SchemaMismatch, reason), [ack_id]);
                blocked_keys.block(&message.ordering_key);
            }
            Err(Failure::Destination(failure)) => {
                outcomes.fail(failure.clone(), std::iter::once(lease).chain(leases).map(|lease| lease.ack_id));
                return Err(failure);
            }
        }
    }
    Ok(())
}
