//! The RPCs that take more than one step, or whose commit need not be synced at once.

use crate::broker::leases::{self, AckIds};
use crate::broker::pull::Demand;
use crate::broker::{Precompile, schemas, snapshots, transforms};
use crate::engine::{Batch, Engine, Pool, Pull};
use crate::model::transform_service::{
    TestMessageTransformsRequest, TestMessageTransformsResponse, ValidateMessageTransformRequest,
    ValidateMessageTransformResponse,
};
use crate::model::{AcknowledgeRef, Result, pb};

/// Functions that belong to no resource yet take turns under this name.
const ON_TRIAL: &str = "functions on trial";

pub async fn publish(engine: &Engine, request: pb::PublishRequest) -> Result<pb::PublishResponse> {
    let published = engine.publish(vec![request]).await?;
    Ok(pb::PublishResponse { message_ids: published.message_ids().into_iter().map(String::from).collect() })
}

pub async fn pull(engine: &Engine, request: pb::PullRequest) -> Result<pb::PullResponse> {
    let batch = engine.pull(&Pull::of(&request.subscription, Demand::of_request(request.max_messages)?)).await?;
    Ok(pb::PullResponse { received_messages: decoded(batch) })
}

pub fn decoded(batch: Option<Batch>) -> Vec<pb::ReceivedMessage> {
    batch.into_iter().flat_map(Batch::into_messages).map(Into::into).collect()
}

pub async fn acknowledge(engine: &Engine, request: pb::AcknowledgeRequest) -> Result<()> {
    acknowledge_borrowed(engine, &(&request).into()).await
}

pub async fn acknowledge_borrowed(engine: &Engine, request: &AcknowledgeRef<'_>) -> Result<()> {
    let (name, ack_ids) = (request.subscription.to_owned(), AckIds::of_request(request)?);
    engine.submit_relaxed(move |tx| leases::ack(tx, &name, &ack_ids)).await?.into_result()
}

pub async fn modify_ack_deadline(engine: &Engine, request: pb::ModifyAckDeadlineRequest) -> Result<()> {
    engine.submit_relaxed(move |tx| leases::modify_ack_deadline(tx, &request)).await?.into_result()
}

pub async fn create_snapshot(engine: &Engine, request: pb::CreateSnapshotRequest) -> Result<pb::Snapshot> {
    let create = move |engine: &Engine| {
        // The write reports what is wrong with the request, in the service's order.
        let examined = engine.read(|tx| snapshots::examine(tx, &request.subscription)).unwrap_or_default();
        engine.write(|tx| snapshots::create(tx, request, &examined))
    };
    engine.offload(Pool::Store, create).await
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
    engine.run_functions(ON_TRIAL, 0, |_| transforms::validate(request)).await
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
    engine.run_functions(ON_TRIAL, bytes, test).await
}
