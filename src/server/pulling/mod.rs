//! Leasing messages to callers that wait for them.
//!
//! Those who wait on one subscription stand in a line, and only its head watches the store. So a commit costs the same
//! for a thousand idle streams as for one, and everybody gets a turn.

mod flow;
mod outbox;
pub mod stream;

use std::collections::HashMap;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use bytes::Bytes;
use tokio::sync::oneshot;

use super::format::Format;
use super::live::{self, Live};
use crate::broker::pull::{self, Demand, Pulled};
use crate::broker::{Broker, Received, Tx, leases};
use crate::model::json::Json;
use crate::model::{Result, pb, wire};
use outbox::Outbox;

pub struct Pulls {
    live: Arc<Live>,
    patience: Duration,
    outbox: Outbox,
    lines: Mutex<HashMap<Arc<str>, Weak<Line>>>,
}

/// What the headers of a `Pull` say of its caller.
#[derive(Clone, Copy, Default)]
pub struct Caller {
    /// How long it will wait.
    pub deadline: Option<Duration>,
    /// How many bytes of messages it can take in one response.
    pub max_bytes: Option<usize>,
}

/// The mutex is fair, so those who wait for it are the line.
type Line = tokio::sync::Mutex<Round>;

/// What was deliverable when the head of the line last looked, divided among those who stood in it.
#[derive(Default)]
struct Round {
    share: usize,
    turns_left: usize,
}

/// Turns leased messages into a response, on the thread that leased them.
trait Packer: Copy + Send + 'static {
    /// What else the caller wants to know of the messages.
    type Note: Send + 'static;

    fn pack(self, pulled: &Pulled) -> (Vec<u8>, Self::Note);
}

impl Packer for Format {
    type Note = ();

    fn pack(self, pulled: &Pulled) -> (Vec<u8>, ()) {
        (response_with(self, &pulled.messages, &pb::PullResponse::default()), ())
    }
}

/// Both kinds of response have their messages in field 1, ahead of the `rest`.
fn response_with<M: Json>(format: Format, messages: &[Received], rest: &M) -> Vec<u8> {
    let length: usize = messages.iter().map(|message| wire::delimited_len(message.encoded_len())).sum();
    format.write::<M>(length + rest.encoded_len(), |out| {
        for message in messages {
            wire::put_header(out, 1, message.encoded_len());
            message.encode(out);
        }
        out.extend(rest.encode_to_vec());
    })
}

impl Pulls {
    pub fn new(live: Arc<Live>, patience: Duration) -> Self {
        Self { live, patience, outbox: Outbox::new(), lines: Mutex::default() }
    }

    /// Answers a `Pull`, with nothing if need be, a little before the caller's deadline.
    pub async fn answer(&self, request: pb::PullRequest, format: Format, caller: Caller) -> Result<Bytes> {
        let demand = Demand::of_request(request.max_messages)?;
        let demand = Demand { max_bytes: caller.max_bytes.unwrap_or(demand.max_bytes), ..demand };
        let name = Arc::from(request.subscription);
        let mut leased = self.lease(&name, demand, format).await?;
        #[expect(deprecated, reason = "gcloud and the client libraries still send it")]
        if leased.is_none() && !request.return_immediately {
            let patience = caller.deadline.map_or(self.patience, |deadline| self.patience.min(deadline / 10 * 9));
            let give_up = async { _ = tokio::time::timeout(patience, self.live.stopping()).await };
            leased = self.lease_in_turn(&name, |_| demand, format, give_up).await?;
        }
        Ok(leased.map_or_else(|| format.encode(&pb::PullResponse::default()).into(), |(response, ())| response))
    }

    /// Waits in line until there is something to lease. `demand` is told how many messages would be a fair share.
    /// Giving up never interrupts a lease.
    async fn lease_in_turn<P: Packer>(
        &self,
        name: &Arc<str>,
        demand: impl Fn(usize) -> Demand,
        packer: P,
        give_up: impl Future<Output = ()>,
    ) -> Result<Option<(Bytes, P::Note)>> {
        let (line, mut give_up) = (self.line(name), pin!(give_up));
        let mut round = tokio::select! {
            round = line.lock() => round,
            () = &mut give_up => return Ok(None),
        };
        loop {
            if round.turns_left == 0 {
                *round = tokio::select! {
                    round = self.next_round(name, &line) => round?,
                    () = &mut give_up => return Ok(None),
                };
            }
            round.turns_left -= 1;
            if let Some(leased) = self.lease(name, demand(round.share), packer).await? {
                return Ok(Some(leased));
            }
            // A filter or a transform let nothing through, and may do so again.
            round.turns_left = 0;
            tokio::time::sleep(pull::POLL_INTERVAL).await;
        }
    }

    fn line(&self, name: &Arc<str>) -> Arc<Line> {
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        lines.get(name).and_then(Weak::upgrade).unwrap_or_else(|| {
            if lines.len() == lines.capacity() {
                lines.retain(|_, line| line.strong_count() > 0);
            }
            let line = Arc::default();
            lines.insert(Arc::clone(name), Arc::downgrade(&line));
            line
        })
    }

    async fn next_round(&self, name: &Arc<str>, line: &Arc<Line>) -> Result<Round> {
        let (name, line) = (Arc::clone(name), Arc::downgrade(line));
        let divide = move |tx: &mut Tx| {
            let callers = line.strong_count().max(1);
            let messages = pull::estimate(tx, &name, callers * pull::MAX_MESSAGES)?;
            let share = messages.div_ceil(callers);
            Ok((messages > 0).then(|| Round { share, turns_left: messages.div_ceil(share) }))
        };
        self.live.until(divide).await
    }

    /// Leases what is deliverable now. If the caller leaves meanwhile, the messages are nacked.
    async fn lease<P: Packer>(&self, name: &Arc<str>, demand: Demand, packer: P) -> Result<Option<(Bytes, P::Note)>> {
        let (name, broker, outbox) = (Arc::clone(name), Arc::clone(self.live.broker()), self.outbox.clone());
        let (reply, replied) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            if reply.is_closed() {
                return;
            }
            let space = outbox.reserve(demand.max_bytes);
            match broker.pull(&name, Demand { max_bytes: space.bytes(), ..demand }) {
                Ok(pulled) if !pulled.messages.is_empty() => {
                    let (response, note) = packer.pack(&pulled);
                    if reply.send(Ok(Some((space.fill(response), note)))).is_err() {
                        nack(&broker, &name, pulled);
                    }
                }
                nothing => _ = reply.send(nothing.map(|_| None)),
            }
        });
        replied.await.map_err(|_| live::interrupted())?
    }
}

/// If even this fails, the leases end at their deadline.
fn nack(broker: &Broker, name: &str, pulled: Pulled) {
    let ack_ids: Vec<String> = pulled.messages.into_iter().map(|message| message.ack_id.into()).collect();
    _ = broker.write(|tx| leases::set_deadline(tx, name, &ack_ids, 0));
}
