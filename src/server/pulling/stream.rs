//! `StreamingPull`: one half of a stream sends messages, while the other applies acks and deadlines.
//!
//! Nothing is leased until the batch before has been sent, so a subscriber that stops reading stops receiving. Every
//! response carries the subscription's properties, from which clients pick their mode.

use std::collections::{BTreeMap, HashSet};
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use hyper::body::Frame;
use prost::Message;
use tokio::sync::{Mutex, mpsc, watch};

use super::flow::{Flow, Lease};
use super::{Packer, outbox, response_with};
use crate::broker::leases::{self, Refused};
use crate::broker::pull::{Demand, Pulled};
use crate::broker::{Tx, check_ack_deadline, subscriptions};
use crate::model::pb::streaming_pull_response::{
    AcknowledgeConfirmation, ModifyAckDeadlineConfirmation, SubscriptionProperties,
};
use crate::model::pb::{StreamingPullRequest, StreamingPullResponse};
use crate::model::{Code, Error, Result, pb};
use crate::server::Service;
use crate::server::format::{Format, decode_protobuf};
use crate::server::grpc::frames::Frames;

/// Well below the 4 MiB that a gRPC client takes by default, unless one message is larger.
const RESPONSE_BYTES: usize = 1 << 20;

struct Stream<'a> {
    service: &'a Service,
    subscription: Arc<str>,
    deadline: watch::Sender<Duration>,
    /// From version 1 of the protocol, a client takes silence after an empty request for a dead stream.
    answers_pings: bool,
    /// Locked while a batch is on its way out.
    sending: Arc<Mutex<()>>,
    responses: &'a mpsc::Sender<Frame<Bytes>>,
}

/// Runs one stream until the client ends it, it fails or the server stops.
pub async fn serve(service: &Service, mut requests: Frames, responses: &mpsc::Sender<Frame<Bytes>>) -> Result<()> {
    let run = async {
        let first: StreamingPullRequest = decode_protobuf(&requests.first(&service.intake).await?)?;
        let stream = Stream {
            service,
            subscription: first.subscription.as_str().into(),
            deadline: watch::Sender::new(check_ack_deadline(first.stream_ack_deadline_seconds)?),
            answers_pings: first.protocol_version >= 1,
            sending: Arc::default(),
            responses,
        };
        let flow = Flow::asked_by(&first);
        stream.settle(first).await?;
        tokio::select! {
            outcome = stream.receive(requests) => outcome,
            // A client that no longer listens may still have acks on their way.
            Err(failure) = stream.send(flow) => Err(failure),
        }
    };
    tokio::select! {
        outcome = run => outcome,
        () = service.live.stopping() => Err(Error::new(Code::Unavailable, "The server is shutting down.")),
    }
}

impl Stream<'_> {
    async fn send(&self, mut flow: Flow) -> Result<()> {
        loop {
            tokio::select! {
                biased;
                () = self.responses.closed() => return Ok(()),
                sent = self.send_batch(&mut flow) => sent?,
            }
        }
    }

    async fn send_batch(&self, flow: &mut Flow) -> Result<()> {
        let sending = Arc::clone(&self.sending).lock_owned().await;
        let room = flow.room(&self.service.live, &self.subscription).await?;
        let demand = |share: usize| Demand {
            max_bytes: room.bytes.min(RESPONSE_BYTES),
            deadline: Some(*self.deadline.borrow()),
            ..Demand::up_to(room.messages.min(share))
        };
        let packer = Batch { lists_leases: flow.is_limited() };
        if let Some((response, leases)) =
            self.service.pulls.lease_in_turn(&self.subscription, demand, packer, pending()).await?
        {
            flow.add(leases);
            _ = self.responses.send(Frame::data(outbox::holding(response, sending))).await;
        }
        Ok(())
    }

    async fn receive(&self, mut requests: Frames) -> Result<()> {
        while let Some(payload) = requests.next(&self.service.intake).await? {
            let request: StreamingPullRequest = decode_protobuf(&payload)?;
            drop(payload);
            check_later_request(&request)?;
            if request.stream_ack_deadline_seconds != 0 {
                self.deadline.send_replace(check_ack_deadline(request.stream_ack_deadline_seconds)?);
            }
            if self.answers_pings && request.encoded_len() == 0 {
                let name = Arc::clone(&self.subscription);
                self.reply(self.service.live.call(move |broker| broker.read(|tx| empty_response(tx, &name))).await?)
                    .await;
            }
            self.settle(request).await?;
        }
        Ok(())
    }

    /// Applies a request's acks and deadlines, and confirms them to an exactly-once subscriber once they are on disk.
    async fn settle(&self, request: StreamingPullRequest) -> Result<()> {
        let (ids, deadlines) = (request.modify_deadline_ack_ids.len(), request.modify_deadline_seconds.len());
        if ids != deadlines {
            return Err(Error::invalid(format!(
                "The request has {ids} modify_deadline_ack_ids and {deadlines} modify_deadline_seconds. There must be \
                 as many of one as of the other."
            )));
        }
        if ids == 0 && request.ack_ids.is_empty() {
            return Ok(());
        }
        let name = Arc::clone(&self.subscription);
        let applied = self.service.live.call(move |broker| broker.write(|tx| apply(tx, &name, request))).await?;
        if let Some(confirmation) = applied {
            self.reply(confirmation).await;
        }
        Ok(())
    }

    async fn reply(&self, response: StreamingPullResponse) {
        _ = self.responses.send(Frame::data(Format::Grpc.encode(&response).into())).await;
    }
}

#[derive(Clone, Copy)]
struct Batch {
    lists_leases: bool,
}

impl Packer for Batch {
    type Note = Vec<Lease>;

    fn pack(self, pulled: &Pulled) -> (Vec<u8>, Vec<Lease>) {
        let listed = pulled.messages.iter().take_while(|_| self.lists_leases);
        let leases = listed.map(|sent| (sent.ack_id, sent.message_len())).collect();
        (response_with(Format::Grpc, &pulled.messages, &response_of(&pulled.subscription)), leases)
    }
}

fn check_later_request(request: &StreamingPullRequest) -> Result<()> {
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

fn apply(tx: &mut Tx, name: &str, request: StreamingPullRequest) -> Result<Option<StreamingPullResponse>> {
    let mut response = empty_response(tx, name)?;
    let confirms = response.subscription_properties.is_some_and(|properties| properties.exactly_once_delivery_enabled);
    if !request.ack_ids.is_empty() {
        let refused = leases::ack(tx, name, &request.ack_ids)?;
        let (ack_ids, invalid_ack_ids) = sort_out(request.ack_ids, refused);
        response.acknowledge_confirmation =
            Some(AcknowledgeConfirmation { ack_ids, invalid_ack_ids, ..Default::default() });
    }

    let mut by_deadline = BTreeMap::<i32, Vec<String>>::new();
    for (seconds, id) in request.modify_deadline_seconds.into_iter().zip(request.modify_deadline_ack_ids) {
        by_deadline.entry(seconds).or_default().push(id);
    }
    for (seconds, ids) in by_deadline {
        let refused = leases::set_deadline(tx, name, &ids, seconds)?;
        let (accepted, refused) = sort_out(ids, refused);
        let ModifyAckDeadlineConfirmation { ack_ids, invalid_ack_ids, .. } =
            response.modify_ack_deadline_confirmation.get_or_insert_default();
        ack_ids.extend(accepted);
        invalid_ack_ids.extend(refused);
    }
    Ok(confirms.then_some(response))
}

/// The IDs that took effect, and those that did not.
fn sort_out(mut ids: Vec<String>, Refused(refused): Refused) -> (Vec<String>, Vec<String>) {
    let lookup: HashSet<&String> = refused.iter().collect();
    ids.retain(|id| !lookup.contains(id));
    (ids, refused)
}

fn empty_response(tx: &mut Tx, name: &str) -> Result<StreamingPullResponse> {
    Ok(response_of(&subscriptions::get(tx, &pb::GetSubscriptionRequest { subscription: name.to_owned() })?))
}

fn response_of(subscription: &pb::Subscription) -> StreamingPullResponse {
    let properties = SubscriptionProperties {
        exactly_once_delivery_enabled: subscription.enable_exactly_once_delivery,
        message_ordering_enabled: subscription.enable_message_ordering,
    };
    StreamingPullResponse { subscription_properties: Some(properties), ..Default::default() }
}
