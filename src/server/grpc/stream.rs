//! `StreamingPull`: one half of a stream sends messages, while the other applies acks and deadlines.
//!
//! Nothing is leased until the batch before has been sent, so a subscriber that stops reading stops receiving.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use hyper::body::Frame;
use tokio::sync::{Mutex, mpsc, watch};

use super::frames::Frames;
use crate::broker::pull::{Demand, MAX_MESSAGES, Puller};
use crate::broker::stream::{LeaseChanges, check_later_request, empty_response};
use crate::broker::{check_ack_deadline, subscriptions};
use crate::engine::Amount;
use crate::model::chaos::Method;
use crate::model::pb::{StreamingPullRequest, StreamingPullResponse};
use crate::model::{Code, Error, Result, abridged};
use crate::server::format::{Format, decode_protobuf};
use crate::server::{CallSummary, Caller, MAX_CLIENT_BYTES, Service, pulling};

/// Well below the 4 MiB that a gRPC client takes by default, unless one message is larger.
const RESPONSE_BYTES: usize = 1 << 20;

struct Stream<'a> {
    service: &'a Service,
    caller: &'a Caller,
    subscription: Arc<str>,
    deadline: watch::Sender<Duration>,
    /// From version 1 of the protocol, a client takes silence after a request with no ack IDs for a dead stream.
    answers_pings: bool,
    responses: &'a mpsc::Sender<Frame<Bytes>>,
}

/// Runs one stream until the client ends it, it fails or the server stops.
pub async fn serve(
    service: &Service,
    caller: &mut Caller,
    summary: &mut CallSummary,
    mut requests: Frames,
    responses: &mpsc::Sender<Frame<Bytes>>,
) -> Result<()> {
    let run = async {
        let first: StreamingPullRequest = decode_protobuf(&requests.first(&service.intake).await?)?;
        summary.set_resource(&first.subscription);
        if !first.client_id.is_empty() {
            let id = abridged(first.client_id.clone(), MAX_CLIENT_BYTES);
            caller.engine = caller.engine.for_client(&format!("{id} at {}", caller.engine.client()));
        }
        caller.engine = caller.engine.for_method(Method::STREAMING_PULL, &first.subscription);
        let stream = Stream {
            service,
            caller,
            subscription: first.subscription.as_str().into(),
            deadline: watch::Sender::new(check_ack_deadline(first.stream_ack_deadline_seconds)?),
            answers_pings: first.protocol_version >= 1,
            responses,
        };
        let limit = |asked: i64| usize::try_from(asked).ok().filter(|&asked| asked > 0).unwrap_or(usize::MAX);
        let limit =
            Amount { messages: limit(first.max_outstanding_messages), bytes: limit(first.max_outstanding_bytes) };
        stream.settle(first).await?;
        tokio::select! {
            biased;
            // A client that no longer listens may still have acks on their way.
            Err(failure) = stream.send(limit) => Err(failure),
            outcome = stream.receive(requests) => outcome,
        }
    };
    tokio::select! {
        biased;
        () = service.engine.stopping() => Err(Error::new(Code::Unavailable, "The server is shutting down.")),
        outcome = run => outcome,
    }
}

impl Stream<'_> {
    async fn send(&self, limit: Amount) -> Result<()> {
        let subscriber = self.caller.engine.open_stream(Arc::clone(&self.subscription), limit);
        // It is locked while a batch is on its way out.
        let sending = Arc::new(Mutex::new(()));
        let mut deadline = self.deadline.subscribe();
        loop {
            let sent = Arc::clone(&sending).lock_owned().await;
            let deadline_now = Some(*deadline.borrow_and_update());
            let demand = Demand {
                max_bytes: RESPONSE_BYTES,
                deadline: deadline_now,
                puller: Puller::Stream,
                ..Demand::up_to(MAX_MESSAGES)
            };
            let batch = tokio::select! {
                biased;
                () = self.responses.closed() => None,
                batch = subscriber.next(demand, &self.service.budget) => self.caller.engine.conclude(batch).await?,
                _ = deadline.changed() => continue,
            };
            let Some(batch) = batch else { return Ok(()) };
            let (rest, end) = (empty_response(&batch.settings), batch.end_of_stream());
            let response = pulling::respond(self.service, self.caller, batch, Format::Grpc, rest, sent).await?;
            _ = self.responses.send(Frame::data(response)).await;
            end.map_or(Ok(()), Err)?;
        }
    }

    async fn receive(&self, mut requests: Frames) -> Result<()> {
        while let Some(payload) = requests.next(&self.service.intake).await? {
            let cost = payload.plain_bytes().unwrap_or(usize::MAX);
            let request: StreamingPullRequest =
                self.caller.engine.compute(cost, move || decode_protobuf(&payload)).await?;
            check_later_request(&request)?;
            if request.stream_ack_deadline_seconds != 0 {
                let deadline = check_ack_deadline(request.stream_ack_deadline_seconds)?;
                self.deadline.send_if_modified(|current| std::mem::replace(current, deadline) != deadline);
            }
            if !self.settle(request).await? && self.answers_pings {
                let name = Arc::clone(&self.subscription);
                let settings = self.caller.engine.query(move |tx| subscriptions::settings(tx, &name)).await?;
                self.reply(empty_response(&settings)).await;
            }
        }
        Ok(())
    }

    /// Applies a request's acks and deadlines, and says whether it had any. An exactly-once subscriber gets them
    /// confirmed once they are on disk.
    async fn settle(&self, request: StreamingPullRequest) -> Result<bool> {
        let Some(changes) = LeaseChanges::of(request)? else { return Ok(false) };
        let name = Arc::clone(&self.subscription);
        if let Some(confirmation) = self.caller.engine.submit_relaxed(move |tx| changes.apply(tx, &name)).await? {
            self.reply(confirmation).await;
        }
        Ok(true)
    }

    async fn reply(&self, response: StreamingPullResponse) {
        _ = self.responses.send(Frame::data(Format::Grpc.encode(&response).into())).await;
    }
}
