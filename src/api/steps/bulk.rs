//! The RPCs of our own service that move many messages at once.

use prost::Message;

use crate::api::batches::as_requests;
use crate::broker::leases::{self, AckIds};
use crate::broker::publish::Admission;
use crate::broker::pull::Demand;
use crate::broker::{Received, subscriptions};
use crate::engine::{Batch, Engine, Pool, Pull};
use crate::model::chaos::Method;
use crate::model::{Error, Result, Seq, local};

const MAX_PULLED_MESSAGES: u32 = 10_000;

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
    let received_messages = engine.compute(bytes, move || Ok(super::received_messages(batch))).await?;
    Ok(local::PullNextResponse { received_messages, cursor: cursor.unwrap_or_default() })
}

pub async fn give_back(engine: &Engine, request: local::GiveBackRequest) -> Result<()> {
    if request.ack_ids.len() > MAX_PULLED_MESSAGES as usize {
        return Err(Error::invalid(format!("A request may give back at most {MAX_PULLED_MESSAGES} messages.")));
    }
    let ack_ids = AckIds::parse(&request.ack_ids);
    engine.submit_relaxed(move |tx| leases::give_back(tx, &request.subscription, &ack_ids)).await
}
