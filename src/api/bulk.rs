//! Moving many messages. Our own service takes them under few commits; any other server gets ordinary requests.

use super::batches::{as_requests, for_a_server};
use super::{Api, Rpc};
use crate::broker::Tx;
use crate::broker::leases::{self, AckIds};
use crate::broker::{publish, pull};
use crate::engine::block_on;
use crate::model::chaos::Method;
use crate::model::{Result, count_of, local, pb};

/// A thousand of Google's ack IDs fit the limit on a request's size.
const IDS_PER_REQUEST: usize = 1000;

impl Api {
    /// Finds what a publish would refuse. Of a server that is not ours, only the limits are known.
    pub fn check_publish(&self, topic: &str, messages: Vec<pb::PubsubMessage>) -> Result<()> {
        if !self.is_ours()? {
            return check_limits(&as_requests(topic, messages));
        }
        self.bulk_publish(topic, messages, true, &mut 0)
    }

    /// Publishes in order, and adds to `published` the messages that are safe.
    pub fn publish_all(&self, topic: &str, messages: Vec<pb::PubsubMessage>, published: &mut usize) -> Result<()> {
        if self.is_ours()? {
            return self.bulk_publish(topic, messages, false, published);
        }
        let requests = as_requests(topic, messages);
        check_limits(&requests)?;
        for request in requests {
            let count = request.messages.len();
            self.call(request)?;
            *published += count;
        }
        Ok(())
    }

    fn bulk_publish(
        &self,
        topic: &str,
        messages: Vec<pb::PubsubMessage>,
        validate_only: bool,
        done: &mut usize,
    ) -> Result<()> {
        let batches =
            if self.engine().is_some() || messages.is_empty() { vec![messages] } else { for_a_server(messages) };
        for messages in batches {
            let count = messages.len();
            self.call(local::BulkPublishRequest { topic: topic.to_owned(), messages, validate_only })?;
            *done += count;
        }
        Ok(())
    }

    /// Puts the JSON data of messages for `topic` in its schema's encoding.
    pub fn encode(&self, topic: &str, messages: Vec<pb::PubsubMessage>) -> Result<Vec<pb::PubsubMessage>> {
        self.convert(messages, |messages| local::EncodeMessagesRequest { topic: topic.to_owned(), messages })
    }

    /// Puts the data of messages that `subscription` has delivered in JSON.
    pub fn decode(&self, subscription: &str, messages: Vec<pb::PubsubMessage>) -> Result<Vec<pb::PubsubMessage>> {
        self.convert(messages, |messages| local::DecodeMessagesRequest {
            subscription: subscription.to_owned(),
            messages,
        })
    }

    fn convert<R: Rpc<Response = local::ConvertedData>>(
        &self,
        messages: Vec<pb::PubsubMessage>,
        request: impl Fn(Vec<pb::PubsubMessage>) -> R,
    ) -> Result<Vec<pb::PubsubMessage>> {
        let mut converted = Vec::with_capacity(messages.len());
        // Even with no messages there is a call, which finds a missing schema or a server that is not ours.
        for batch in if messages.is_empty() { vec![messages] } else { for_a_server(messages) } {
            let data = self.call(request(batch.clone()))?.data;
            converted.extend(batch.into_iter().zip(data).map(|(message, data)| pb::PubsubMessage { data, ..message }));
        }
        Ok(converted)
    }

    /// Acks `ack_ids`, then leases up to `max_messages` without waiting. Our own service reads past messages that a
    /// transform drops, until the caller `gives_up`. So an empty answer from it means that none is ready.
    pub fn ack_and_pull(
        &self,
        subscription: &str,
        ack_ids: &[String],
        max_messages: usize,
        gives_up: impl Fn() -> bool,
    ) -> Result<Vec<pb::ReceivedMessage>> {
        match self {
            Self::Local(_) if ack_ids.is_empty() => {}
            Self::Local(engine) => {
                let ack_ids = AckIds::parse(ack_ids);
                let engine = engine.in_place_of(Method::ACKNOWLEDGE, subscription);
                block_on(engine.conclude(engine.write_relaxed(|tx| ack_or_warn(tx, subscription, &ack_ids))))?;
            }
            Self::Remote(remote) => {
                let is_ours = remote.is_ours()?;
                for ack_ids in ack_ids.chunks(IDS_PER_REQUEST) {
                    let Err(error) = self.ack_all(subscription, ack_ids) else { continue };
                    let late = error.refused_ack_ids().filter(|_| is_ours).ok_or_else(|| error.clone())?;
                    remote.warn(refused_as_late(late.len()));
                }
                // A server answers an ordinary pull without decoding its messages.
                let messages = self.pull(subscription, max_messages.min(pull::MAX_MESSAGES) as i32, None)?;
                if !messages.is_empty() || !is_ours || gives_up() {
                    return Ok(messages);
                }
            }
        }
        let mut cursor = String::new();
        loop {
            let (subscription, max_messages) = (subscription.to_owned(), max_messages as u32);
            let next = self.call(local::PullNextRequest { subscription, max_messages, cursor })?;
            if next.cursor.is_empty() || gives_up() {
                return Ok(next.received_messages);
            }
            cursor = next.cursor;
        }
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

fn ack_or_warn(tx: &Tx, subscription: &str, ack_ids: &AckIds) -> Result<()> {
    let late = leases::ack(tx, subscription, ack_ids)?.0.len();
    if late > 0 {
        tx.warn(refused_as_late(late));
    }
    Ok(())
}

fn refused_as_late(count: usize) -> String {
    format!("Refused {} that came after the lease had ended.", count_of(count, "ack"))
}

fn check_limits(requests: &[pb::PublishRequest]) -> Result<()> {
    requests.iter().try_for_each(|request| publish::check_limits(&request.into()))
}
