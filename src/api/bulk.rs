//! Moving many messages. The local store takes them under few commits; a server gets ordinary requests.

use super::Api;
use crate::broker::{publish, pull};
use crate::model::{Result, pb};

/// A thousand of Google's ack IDs fit the limit on a request's size.
const IDS_PER_REQUEST: usize = 1000;

impl Api {
    /// Finds what a publish would refuse, as far as that can be known without one: a server's schemas and transforms
    /// are not applied.
    pub fn check_publish(&self, topic: &str, requests: &[pb::PublishRequest]) -> Result<()> {
        match self.broker() {
            Some(broker) => broker.check_all(topic, requests),
            None => check_limits(requests),
        }
    }

    /// Publishes in order, and adds to `published` the messages that are safe. If [`Self::check_publish`] would refuse
    /// one of them, none is sent.
    pub fn publish_all(&self, topic: &str, requests: Vec<pb::PublishRequest>, published: &mut usize) -> Result<()> {
        if let Some(broker) = self.broker() {
            let count: usize = requests.iter().map(|request| request.messages.len()).sum();
            return broker.publish_all(topic, &requests).map(|()| *published += count);
        }
        check_limits(&requests)?;
        for request in requests {
            let count = request.messages.len();
            self.call(request)?;
            *published += count;
        }
        Ok(())
    }

    /// Acks `ack_ids`, then leases up to `max_messages`. It waits for none, but reads past those that a transform
    /// drops until the caller `gives_up`.
    pub fn ack_and_pull(
        &self,
        subscription: &str,
        ack_ids: &[String],
        max_messages: usize,
        gives_up: impl Fn() -> bool,
    ) -> Result<Vec<pb::ReceivedMessage>> {
        if let Some(broker) = self.broker() {
            return Ok(broker.ack_and_pull(subscription, ack_ids, max_messages, gives_up)?.into_decoded());
        }
        self.ack_all(subscription, ack_ids)?;
        self.pull(subscription, max_messages.min(pull::MAX_MESSAGES) as i32, None)
    }

    /// An ID that an exactly-once subscription refuses does not keep the others from being acked.
    pub fn ack_all(&self, subscription: &str, ack_ids: &[String]) -> Result<()> {
        let mut outcome = Ok(());
        for ack_ids in ack_ids.chunks(IDS_PER_REQUEST) {
            let request = pb::AcknowledgeRequest { subscription: subscription.to_owned(), ack_ids: ack_ids.to_vec() };
            match self.call(request) {
                Err(refusal) if refusal.refused_ack_ids().is_some() => outcome = outcome.and(Err(refusal)),
                answer => answer?,
            }
        }
        outcome
    }

    /// Makes the leases end `seconds` from now, so zero is a nack. A request that fails does not stop the others.
    pub fn set_deadlines(&self, subscription: &str, ack_ids: &[String], seconds: i32) -> Result<()> {
        let outcomes = ack_ids.chunks(IDS_PER_REQUEST).map(|ack_ids| {
            self.call(pb::ModifyAckDeadlineRequest {
                subscription: subscription.to_owned(),
                ack_ids: ack_ids.to_vec(),
                ack_deadline_seconds: seconds,
            })
        });
        outcomes.collect::<Vec<_>>().into_iter().collect()
    }
}

fn check_limits(requests: &[pb::PublishRequest]) -> Result<()> {
    requests.iter().try_for_each(|request| publish::check_limits(&request.into()))
}
