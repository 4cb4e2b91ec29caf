//! The RPCs that are more than one function of the broker, or whose commit need not be synced at once. Google's are
//! here, and our own in the modules below.

pub(super) mod bulk;
pub(super) mod convert;
pub(super) mod peek;
pub(super) mod redrive;
pub(super) mod waiting;

use super::Rpc;
use crate::broker::leases::{self, AckIds};
use crate::broker::publish::Published;
use crate::broker::pull::Demand;
use crate::broker::{Precompile, chaos, schemas, snapshots, transforms};
use crate::engine::{Batch, Engine, Pool, Publication, Pull};
use crate::model::chaos::Method;
use crate::model::transform_service::{
    TestMessageTransformsRequest, TestMessageTransformsResponse, ValidateMessageTransformRequest,
    ValidateMessageTransformResponse,
};
use crate::model::{AcknowledgeRef, Result, pb};

/// Functions that are only being validated or tested take turns under this name, in place of a resource's.
const NO_RESOURCE: &str = "functions on trial";

/// The engine for one call, which chaos may meet if its method is one of Google's.
pub fn exposed<R: Rpc>(engine: &Engine, request: &R) -> Engine {
    match Method::at_path(R::PATH) {
        Some(method) => engine.for_method(method, method.resource_in(&request.encode_to_vec())),
        None => engine.clone(),
    }
}

pub async fn publish(engine: &Engine, request: pb::PublishRequest) -> Result<pb::PublishResponse> {
    let published = publish_any(engine, vec![request]).await?;
    Ok(pb::PublishResponse { message_ids: published.message_ids().into_iter().map(String::from).collect() })
}

pub async fn publish_any(engine: &Engine, request: impl Publication) -> Result<Published> {
    let engine = engine.for_method(Method::PUBLISH, request.topic());
    engine.conclude(engine.publish(request).await).await
}

pub async fn pull(engine: &Engine, request: pb::PullRequest) -> Result<pb::PullResponse> {
    let batch = pull_batch(engine, &Pull::of(&request.subscription, Demand::of_request(request.max_messages)?)).await?;
    Ok(pb::PullResponse { received_messages: received_messages(batch) })
}

pub async fn pull_batch(engine: &Engine, pull: &Pull) -> Result<Option<Batch>> {
    let engine = engine.for_method(Method::PULL, &pull.subscription);
    engine.conclude(engine.pull(pull).await).await
}

pub fn received_messages(batch: Option<Batch>) -> Vec<pb::ReceivedMessage> {
    batch.into_iter().flat_map(Batch::into_messages).map(Into::into).collect()
}

pub async fn acknowledge(engine: &Engine, request: pb::AcknowledgeRequest) -> Result<()> {
    acknowledge_borrowed(engine, &(&request).into()).await
}

pub async fn acknowledge_borrowed(engine: &Engine, request: &AcknowledgeRef<'_>) -> Result<()> {
    let (name, ack_ids) = (request.subscription.to_owned(), AckIds::of_request(request)?);
    let engine = engine.for_method(Method::ACKNOWLEDGE, &name);
    engine.conclude(engine.submit_relaxed(move |tx| leases::ack(tx, &name, &ack_ids)).await).await?.into_result()
}

pub async fn modify_ack_deadline(engine: &Engine, request: pb::ModifyAckDeadlineRequest) -> Result<()> {
    let engine = engine.for_method(Method::MODIFY_ACK_DEADLINE, &request.subscription);
    engine
        .conclude(engine.submit_relaxed(move |tx| leases::modify_ack_deadline(tx, &request)).await)
        .await?
        .into_result()
}

pub async fn create_snapshot(engine: &Engine, request: pb::CreateSnapshotRequest) -> Result<pb::Snapshot> {
    let engine = exposed(engine, &request);
    let create = move |engine: &Engine| {
        // The write reports what is wrong with the request, in the service's order.
        let examined = engine.read(|tx| snapshots::examine(tx, &request.subscription)).unwrap_or_default();
        engine.write(|tx| match chaos::before_snapshot(tx, &request.subscription)? {
            Some(failure) => Ok(Err(failure)),
            None => snapshots::create(tx, request, &examined).map(Ok),
        })?
    };
    engine.conclude(engine.offload(Pool::Store, create).await).await
}

pub async fn precompile<R: Precompile + Send + 'static>(engine: &Engine, request: R) -> Result<R> {
    let compile = |request: R| request.precompile().map(|()| request);
    match request.has_code() {
        true => engine.offload(Pool::Functions, move |_| compile(request)).await,
        false => compile(request),
    }
}

pub async fn validate_schema(
    engine: &Engine,
    request: pb::ValidateSchemaRequest,
) -> Result<pb::ValidateSchemaResponse> {
    engine.offload(Pool::Compute, |_| schemas::validate(request)).await
}

pub async fn validate_message(
    engine: &Engine,
    request: pb::ValidateMessageRequest,
) -> Result<pb::ValidateMessageResponse> {
    let validate = |engine: &Engine| {
        let schema = engine.read(|tx| schemas::find_source(tx, &request))?;
        schemas::validate_message(schema, request)
    };
    engine.offload(Pool::Compute, validate).await
}

pub async fn validate_transform(
    engine: &Engine,
    request: ValidateMessageTransformRequest,
) -> Result<ValidateMessageTransformResponse> {
    engine.run_functions(NO_RESOURCE, 0, |_| transforms::validate(request)).await
}

pub async fn test_transforms(
    engine: &Engine,
    request: TestMessageTransformsRequest,
) -> Result<TestMessageTransformsResponse> {
    let bytes = prost::Message::encoded_len(&request);
    let test = |engine: &Engine| {
        let source = engine.read(|tx| transforms::find_source(tx, &request))?;
        transforms::test(source, request)
    };
    engine.run_functions(NO_RESOURCE, bytes, test).await
}
