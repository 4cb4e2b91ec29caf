//! What the requests of a `StreamingPull` mean, and what its responses say besides their messages.

use std::collections::{BTreeMap, HashSet};

use super::leases::{self, AckIds, Refused};
use super::subscriptions;
use crate::model::pb::streaming_pull_response::{
    AcknowledgeConfirmation, ModifyAckDeadlineConfirmation, SubscriptionProperties,
};
use crate::model::pb::{StreamingPullRequest, StreamingPullResponse};
use crate::model::{Error, Result, pb};
use crate::store::Tx;

/// A request's acks, and then its new deadlines. They are parsed before the write lock is taken.
pub struct LeaseChanges(Vec<Change>);

/// A new deadline for some leases, or else their ack.
struct Change {
    seconds: Option<i32>,
    ids: AckIds,
    texts: Vec<String>,
}

impl LeaseChanges {
    /// `None` if the request has no ack IDs.
    pub fn of(request: StreamingPullRequest) -> Result<Option<Self>> {
        let (ids, deadlines) = (request.modify_deadline_ack_ids.len(), request.modify_deadline_seconds.len());
        if ids != deadlines {
            return Err(Error::invalid(format!(
                "The request has {ids} modify_deadline_ack_ids and {deadlines} modify_deadline_seconds. There must be \
                 as many of one as of the other."
            )));
        }
        let mut by_deadline = BTreeMap::<i32, Vec<String>>::new();
        for (seconds, id) in request.modify_deadline_seconds.into_iter().zip(request.modify_deadline_ack_ids) {
            by_deadline.entry(seconds).or_default().push(id);
        }
        let acks = Some((None, request.ack_ids)).filter(|(_, ids)| !ids.is_empty());
        let changes = acks.into_iter().chain(by_deadline.into_iter().map(|(seconds, ids)| (Some(seconds), ids)));
        let changes: Vec<_> =
            changes.map(|(seconds, texts)| Change { seconds, ids: AckIds::parse(&texts), texts }).collect();
        Ok((!changes.is_empty()).then_some(Self(changes)))
    }

    /// For an exactly-once subscription, returns the response that confirms or refuses each ID.
    pub fn apply(&self, tx: &Tx, name: &str) -> Result<Option<StreamingPullResponse>> {
        let settings = subscriptions::settings(tx, name)?;
        let mut confirmation = settings.enable_exactly_once_delivery.then(|| empty_response(&settings));
        for Change { seconds, ids, texts } in &self.0 {
            let Refused(refused) = match *seconds {
                Some(seconds) => leases::set_deadline(tx, name, ids, seconds)?,
                None => leases::ack(tx, name, ids)?,
            };
            let Some(response) = &mut confirmation else { continue };
            let (accepted, invalid) = if seconds.is_some() {
                let ModifyAckDeadlineConfirmation { ack_ids, invalid_ack_ids, .. } =
                    response.modify_ack_deadline_confirmation.get_or_insert_default();
                (ack_ids, invalid_ack_ids)
            } else {
                let AcknowledgeConfirmation { ack_ids, invalid_ack_ids, .. } =
                    response.acknowledge_confirmation.get_or_insert_default();
                (ack_ids, invalid_ack_ids)
            };
            let lookup: HashSet<&String> = refused.iter().collect();
            accepted.extend(texts.iter().filter(|id| !lookup.contains(id)).cloned());
            invalid.extend(refused);
        }
        Ok(confirmation)
    }
}

/// For any request of a stream but its first.
pub fn check_later_request(request: &StreamingPullRequest) -> Result<()> {
    let only_in_first = [
        ("max_outstanding_messages", request.max_outstanding_messages),
        ("max_outstanding_bytes", request.max_outstanding_bytes),
        ("protocol_version", request.protocol_version),
    ];
    match only_in_first.into_iter().find(|&(_, value)| value != 0) {
        Some((field, _)) => Err(Error::invalid(format!("Only the first request of a stream may set {field}."))),
        None => Ok(()),
    }
}

/// Every response carries the subscription's properties, from which clients pick their mode.
pub fn empty_response(subscription: &pb::Subscription) -> StreamingPullResponse {
    let properties = SubscriptionProperties {
        exactly_once_delivery_enabled: subscription.enable_exactly_once_delivery,
        message_ordering_enabled: subscription.enable_message_ordering,
    };
    StreamingPullResponse { subscription_properties: Some(properties), ..Default::default() }
}
