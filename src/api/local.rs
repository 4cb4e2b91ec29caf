//! The RPCs of our own service that take more than one step.

use std::time::{Duration, Instant};

use prost::Message;

use super::{looking, steps};
use crate::broker::apply::{self, Setup};
use crate::broker::follow::Follower;
use crate::broker::leases::{self, AckIds};
use crate::broker::publish::{self, Admission};
use crate::broker::pull::Demand;
use crate::broker::{Received, guards, history, reset, subscriptions};
use crate::engine::{Batch, Engine, Pool, Pull};
use crate::model::chaos::Method;
use crate::model::time::duration_field;
use crate::model::{Error, Result, Seq, local, pb};

/// Well inside the time for which a cursor holds its messages.
const MAX_TAIL_WAIT: Duration = Duration::from_secs(30);
const MAX_PULLED_MESSAGES: u32 = 10_000;

pub async fn tail(engine: &Engine, request: local::TailRequest) -> Result<local::TailResponse> {
    let wait = duration_field("wait", request.wait)?.unwrap_or_default().min(MAX_TAIL_WAIT);
    let (since, started) = (duration_field("since", request.since)?, Instant::now());
    let decode = request.decode;
    let mut follower = match request.cursor.as_str() {
        "" => engine.submit(move |tx| Follower::start(tx, &request.topic, since)).await?,
        cursor => Follower::at_cursor(&request.topic, cursor)?,
    };
    if follower.is_due_for_renewal() {
        follower = engine.submit_relaxed(move |tx| follower.clone().renewed(tx)).await?;
    }
    let mut changes = engine.changes_of_topic(follower.topic);
    loop {
        let mut messages;
        let read = move |engine: &Engine| Ok((engine.read(|tx| follower.read(tx))?, follower));
        (messages, follower) = engine.offload(Pool::Store, read).await?;
        if !messages.is_empty() || !engine.wait_for(&mut changes, wait.saturating_sub(started.elapsed())).await {
            if decode {
                messages = looking::decoded(engine, follower.topic, messages).await?;
            }
            return Ok(local::TailResponse { messages, cursor: follower.cursor() });
        }
    }
}

pub async fn list_history(engine: &Engine, request: local::ListHistoryRequest) -> Result<local::ListHistoryResponse> {
    let (wait, started) =
        (duration_field("wait", request.wait)?.unwrap_or_default().min(MAX_TAIL_WAIT), Instant::now());
    let mut changes = None;
    if !wait.is_zero() {
        let name = request.resource.clone();
        changes = Some(engine.changes_of_history(engine.query(move |tx| history::find(tx, &name)).await?.0));
    }
    let mut request = request;
    loop {
        let asked = request.clone();
        let response = engine.offload(Pool::Store, move |engine| engine.read(|tx| history::list(tx, &asked))).await?;
        let waiting = changes.as_mut().filter(|_| response.entries.is_empty() && !response.is_truncated);
        let Some(changes) = waiting else { return Ok(response) };
        if !engine.wait_for(changes, wait.saturating_sub(started.elapsed())).await {
            return Ok(response);
        }
        request.cursor = response.cursor;
    }
}

pub async fn bulk_publish(engine: &Engine, request: local::BulkPublishRequest) -> Result<()> {
    let local::BulkPublishRequest { topic, messages, validate_only } = request;
    let (name, cost) = (topic.clone(), size_of_val(&*messages));
    let requests = engine.compute(cost, move || Ok(as_requests(&name, messages))).await?;
    if !validate_only && !requests.is_empty() {
        let engine = engine.in_place_of(Method::PUBLISH, &topic);
        return engine.conclude(engine.publish(requests).await).await.map(drop);
    }
    let name = topic.clone();
    let admission = engine.query(move |tx| Admission::of(tx, &name)).await?;
    let bytes = admission.has_transforms().then(|| requests.iter().map(Message::encoded_len).sum());
    let check = move |_: &Engine| requests.iter().try_for_each(|request| admission.check(request.into()));
    match bytes {
        Some(bytes) => engine.run_functions(&topic, bytes, check).await,
        None => engine.offload(Pool::Compute, check).await,
    }
}

/// As few of Google's requests as the messages fit in. One request has one ordering key.
pub(super) fn as_requests(topic: &str, messages: Vec<pb::PubsubMessage>) -> Vec<pb::PublishRequest> {
    let fits = |batch: &[pb::PubsubMessage], next: &pb::PubsubMessage| {
        batch.len() < publish::MAX_MESSAGES && batch[0].ordering_key == next.ordering_key
    };
    in_batches(messages, fits)
        .into_iter()
        .map(|messages| pb::PublishRequest { topic: topic.into(), messages })
        .collect()
}

/// Splits where the next message no longer `fits`, and so far below the limit on a request's size that only one
/// message on its own can pass that.
pub(super) fn in_batches(
    mut messages: Vec<pb::PubsubMessage>,
    mut fits: impl FnMut(&[pb::PubsubMessage], &pb::PubsubMessage) -> bool,
) -> Vec<Vec<pb::PubsubMessage>> {
    const BATCH_BYTES: usize = 4 << 20;
    let (mut starts, mut start, mut bytes) = (Vec::new(), 0, 0);
    for (at, message) in messages.iter().enumerate() {
        let size = message.encoded_len();
        bytes += size;
        if at == 0 || bytes > BATCH_BYTES || !fits(&messages[start..at], message) {
            starts.push(at);
            (start, bytes) = (at, size);
        }
    }
    // From the back, so that each message is moved once.
    let mut batches = Vec::from_iter(starts.into_iter().rev().map(|start| messages.split_off(start)));
    batches.reverse();
    batches
}

/// A pull whose transforms keep nothing gives up after a while. That is not the end as long as it gets further, or
/// brings a failing message closer to being a dead letter. The cursor is how far the last one got.
pub async fn pull_next(engine: &Engine, request: local::PullNextRequest) -> Result<local::PullNextResponse> {
    if !(1..=MAX_PULLED_MESSAGES).contains(&request.max_messages) {
        return Err(Error::invalid(format!("max_messages must be from 1 to {MAX_PULLED_MESSAGES}.")));
    }
    let reached = Some(&request.cursor).filter(|cursor| !cursor.is_empty()).map(|cursor| cursor.parse::<Seq>());
    let reached = reached.transpose().map_err(|_| Error::invalid_cursor(&request.cursor))?;
    let engine = engine.in_place_of(Method::PULL, &request.subscription);
    let pull = Pull::of(&request.subscription, Demand::up_to(request.max_messages as usize));
    let batch = engine.conclude(engine.pull(&pull).await).await?;
    let cursor = batch.as_ref().and_then(|Batch { messages, first_leased: (first, attempt), settings, .. }| {
        let is_further = reached < Some(*first) || subscriptions::counts_attempt(settings, *attempt);
        (messages.is_empty() && is_further).then(|| first.to_string())
    });
    let bytes = batch.iter().flat_map(|batch| &batch.messages).map(Received::message_len).sum();
    let received_messages = engine.compute(bytes, move || Ok(steps::decoded(batch))).await?;
    Ok(local::PullNextResponse { received_messages, cursor: cursor.unwrap_or_default() })
}

pub async fn give_back(engine: &Engine, request: local::GiveBackRequest) -> Result<()> {
    if request.ack_ids.len() > MAX_PULLED_MESSAGES as usize {
        return Err(Error::invalid(format!("A request may give back at most {MAX_PULLED_MESSAGES} messages.")));
    }
    let ack_ids = AckIds::parse(&request.ack_ids);
    engine.submit_relaxed(move |tx| leases::give_back(tx, &request.subscription, &ack_ids)).await
}

pub async fn apply(engine: &Engine, request: local::ApplyRequest) -> Result<local::ApplyResponse> {
    let setup = engine.offload(Pool::Functions, |_| Setup::check(request)).await?;
    let apply = move |engine: &Engine| match engine.read(|tx| apply::survey(tx, &setup))? {
        false => Ok(local::ApplyResponse::default()),
        true if setup.validate_only => engine.dry_run(|tx| apply::apply(tx, &setup)),
        true => engine.write(|tx| apply::apply(tx, &setup)),
    };
    engine.offload(Pool::Store, apply).await
}

/// Creates the store of a server that is starting, if there is none, and notes what a reset is to bring back.
pub fn prepare_to_serve(engine: &Engine) -> Result<()> {
    engine.write(|tx| reset::keep_baseline(tx))
}

/// Stops the server that `engine` belongs to. It is no RPC, as it means nothing on the file.
pub async fn shut_down(engine: &Engine) -> Result<()> {
    engine.query(|tx| guards::require_throw_away(tx, "A shutdown")).await.map(|()| engine.stop())
}
