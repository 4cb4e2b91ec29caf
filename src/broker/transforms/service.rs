//! The two RPCs that try transforms out.

use std::slice;

use super::pipeline::{Fate, Pipeline, Until};
use super::{check, enabled};
use crate::broker::{Tx, publish, subscriptions, topics};
use crate::model::transform_service::{
    FailedMessage, FilteredMessage, Status, TestMessageTransformsRequest, TestMessageTransformsResponse,
    TransformResult, TransformSource, TransformedMessage, ValidateMessageTransformRequest,
    ValidateMessageTransformResponse,
};
use crate::model::{Code, Error, Result, pb, project_id};

pub fn validate(request: ValidateMessageTransformRequest) -> Result<ValidateMessageTransformResponse> {
    project_id(&request.project)?;
    check(&[request.message_transform.unwrap_or_default()]).map(|()| ValidateMessageTransformResponse {})
}

/// The transforms that a request for [`test`] lists or names.
pub fn find_source(tx: &Tx, request: &TestMessageTransformsRequest) -> Result<Vec<pb::MessageTransform>> {
    project_id(&request.project)?;
    Ok(match &request.source {
        Some(TransformSource::MessageTransforms(listed)) => listed.message_transforms.clone(),
        Some(TransformSource::Topic(name)) => topics::require(tx, name)?.settings.message_transforms,
        Some(TransformSource::Subscription(name)) => subscriptions::require(tx, name)?.settings.message_transforms,
        None => return Err(Error::invalid("Message transforms, a topic or a subscription must be specified.")),
    })
}

/// One result for each enabled transform, up to the first that drops the message or fails.
pub fn test(
    transforms: Vec<pb::MessageTransform>,
    request: TestMessageTransformsRequest,
) -> Result<TestMessageTransformsResponse> {
    check(&transforms)?;
    let mut message = request.message.unwrap_or_default();
    publish::check_message(&(&message).into())?;

    let mut transformed_messages = Vec::new();
    for transform in enabled(&transforms) {
        let result = step(transform, message);
        transformed_messages.push(TransformedMessage { result: Some(result.clone()) });
        let TransformResult::TransformedMessage(next) = result else { break };
        message = next;
    }
    Ok(TestMessageTransformsResponse { transformed_messages })
}

fn step(transform: &pb::MessageTransform, message: pb::PubsubMessage) -> TransformResult {
    let Some(pipeline) = Pipeline::of(slice::from_ref(transform)) else {
        return TransformResult::TransformedMessage(message);
    };
    match pipeline.apply(vec![message], Until::FirstFailure).pop().expect("the first message has a fate") {
        Fate::Kept(message) => TransformResult::TransformedMessage(message),
        Fate::Dropped => TransformResult::FilteredMessage(FilteredMessage {}),
        Fate::Failed(message) => {
            let error = Some(Status { code: Code::InvalidArgument.into(), message });
            TransformResult::FailedMessage(FailedMessage { error })
        }
    }
}
