//! The messages of the two RPCs behind `message-transforms validate` and `test`.
//!
//! No crate has them. They follow `proto/google/pubsub/v1/message_transforms.proto`.

use prost::{Message, Oneof};

use super::pb::{MessageTransform, PubsubMessage};

#[derive(Clone, PartialEq, Message)]
pub struct ValidateMessageTransformRequest {
    #[prost(string, tag = "1")]
    pub project: String,
    #[prost(message, optional, tag = "2")]
    pub message_transform: Option<MessageTransform>,
}

#[derive(Clone, PartialEq, Message)]
pub struct ValidateMessageTransformResponse {}

#[derive(Clone, PartialEq, Message)]
pub struct TestMessageTransformsRequest {
    #[prost(string, tag = "1")]
    pub project: String,
    #[prost(message, optional, tag = "2")]
    pub message: Option<PubsubMessage>,
    #[prost(oneof = "TransformSource", tags = "3, 4, 5")]
    pub source: Option<TransformSource>,
}

#[derive(Clone, PartialEq, Oneof)]
pub enum TransformSource {
    #[prost(message, tag = "3")]
    MessageTransforms(MessageTransforms),
    #[prost(string, tag = "4")]
    Topic(String),
    #[prost(string, tag = "5")]
    Subscription(String),
}

#[derive(Clone, PartialEq, Message)]
pub struct MessageTransforms {
    #[prost(message, repeated, tag = "1")]
    pub message_transforms: Vec<MessageTransform>,
}

#[derive(Clone, PartialEq, Message)]
pub struct TestMessageTransformsResponse {
    /// One for each transform that ran.
    #[prost(message, repeated, tag = "1")]
    pub transformed_messages: Vec<TransformedMessage>,
}

#[derive(Clone, PartialEq, Message)]
pub struct TransformedMessage {
    #[prost(oneof = "TransformResult", tags = "1, 2, 3")]
    pub result: Option<TransformResult>,
}

#[derive(Clone, PartialEq, Oneof)]
pub enum TransformResult {
    #[prost(message, tag = "1")]
    TransformedMessage(PubsubMessage),
    #[prost(message, tag = "2")]
    FilteredMessage(FilteredMessage),
    #[prost(message, tag = "3")]
    FailedMessage(FailedMessage),
}

#[derive(Clone, PartialEq, Message)]
pub struct FilteredMessage {}

#[derive(Clone, PartialEq, Message)]
pub struct FailedMessage {
    #[prost(message, optional, tag = "1")]
    pub error: Option<Status>,
}

/// `google.rpc.Status` without its details.
#[derive(Clone, PartialEq, Message)]
pub struct Status {
    #[prost(int32, tag = "1")]
    pub code: i32,
    #[prost(string, tag = "2")]
    pub message: String,
}
