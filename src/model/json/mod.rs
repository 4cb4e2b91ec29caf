//! The API's messages as canonical proto JSON, both ways.
//!
//! Both directions follow `descriptors.binpb`, which `tests/descriptors` derives from the message types. Reading goes
//! through a descriptor pool. Writing does not use prost-reflect's serializer, which needs that pool: in a debug build,
//! decoding it takes six times the instructions of a whole `subscriptions describe`.

mod fields;
mod layout;
mod lenient;
mod read;
mod write;

use std::sync::LazyLock;

use prost_reflect::{DescriptorPool, MessageDescriptor};

use super::{iam, pb, transform_service};
pub use fields::{UnknownField, decode_request, each_unknown_field, string_at};
pub use lenient::MAX_VALUES;
pub use read::{encode_slice, encode_value, from_value, parse};
pub use write::{to_gcloud_value, to_rest_body, to_value};

/// An encoded `FileDescriptorSet` of every service and message, with the files that they import.
pub static DESCRIPTOR_SET: &[u8] = include_bytes!("descriptors.binpb");

/// A message that [`DESCRIPTOR_SET`] describes.
pub trait Json: prost::Message + Default {
    const FULL_NAME: &'static str;
}

/// The first call builds the descriptor pool.
pub fn descriptor<M: Json>() -> MessageDescriptor {
    static POOL: LazyLock<DescriptorPool> =
        LazyLock::new(|| DescriptorPool::decode(DESCRIPTOR_SET).expect("the descriptor set is valid"));
    POOL.get_message_by_name(M::FULL_NAME).expect("the descriptor set has every Json message")
}

impl Json for () {
    const FULL_NAME: &'static str = "google.protobuf.Empty";
}

macro_rules! json_messages {
    ($($module:ident in $package:literal { $($message:ident)* })*) => {
        $($(impl Json for $module::$message {
            const FULL_NAME: &'static str = concat!($package, ".", stringify!($message));
        })*)*

        #[test]
        fn every_json_message_can_be_written_and_read() {
            $($(assert_eq!(from_value(to_value(&$module::$message::default())), Ok($module::$message::default()));)*)*
        }
    };
}

json_messages! {
    pb in "google.pubsub.v1" {
        Topic Subscription Snapshot Schema PubsubMessage ReceivedMessage MessageTransform PushConfig

        GetTopicRequest UpdateTopicRequest DeleteTopicRequest ListTopicsRequest ListTopicsResponse
        ListTopicSubscriptionsRequest ListTopicSubscriptionsResponse ListTopicSnapshotsRequest
        ListTopicSnapshotsResponse PublishRequest PublishResponse DetachSubscriptionRequest DetachSubscriptionResponse

        GetSubscriptionRequest UpdateSubscriptionRequest DeleteSubscriptionRequest ListSubscriptionsRequest
        ListSubscriptionsResponse ModifyPushConfigRequest PullRequest PullResponse StreamingPullRequest
        StreamingPullResponse AcknowledgeRequest ModifyAckDeadlineRequest SeekRequest SeekResponse

        CreateSnapshotRequest GetSnapshotRequest UpdateSnapshotRequest DeleteSnapshotRequest ListSnapshotsRequest
        ListSnapshotsResponse

        CreateSchemaRequest GetSchemaRequest DeleteSchemaRequest ListSchemasRequest ListSchemasResponse
        ListSchemaRevisionsRequest ListSchemaRevisionsResponse CommitSchemaRequest RollbackSchemaRequest
        DeleteSchemaRevisionRequest ValidateSchemaRequest ValidateSchemaResponse ValidateMessageRequest
        ValidateMessageResponse
    }
    transform_service in "google.pubsub.v1" {
        ValidateMessageTransformRequest ValidateMessageTransformResponse TestMessageTransformsRequest
        TestMessageTransformsResponse TransformedMessage
    }
    iam in "google.iam.v1" {
        Policy Binding GetIamPolicyRequest SetIamPolicyRequest TestIamPermissionsRequest TestIamPermissionsResponse
    }
}
