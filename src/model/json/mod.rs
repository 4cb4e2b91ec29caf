//! The API's messages as canonical proto JSON, both ways.
//!
//! Both directions follow the descriptors in `proto/generated`. Reading goes
//! through a descriptor pool. Writing does not use prost-reflect's serializer, which needs that pool: in a debug build,
//! decoding it takes six times the instructions of a whole `subscriptions describe`.

mod fields;
mod layout;
mod lenient;
pub mod line;
mod read;
mod settable;
mod write;

use std::sync::LazyLock;

use prost_reflect::{DescriptorPool, MessageDescriptor};

use super::{iam, local, pb, transform_service};
pub use fields::{UnknownField, decode_request, each_unknown_field, string_at};
pub use lenient::MAX_VALUES;
pub use read::{encode_slice, encode_value, from_value, parse};
pub use settable::{OUTPUT_ONLY, field_names, settable_fields};
pub use write::{to_gcloud_part, to_gcloud_value, to_rest_body, to_value};

/// Two encoded `FileDescriptorSet`s: Google's services with the files that they import, and then ours.
pub static DESCRIPTOR_SETS: [&[u8]; 2] = [
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/proto/generated/google.binpb")),
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/proto/generated/local.binpb")),
];

/// How the full name of each of our own messages and services begins.
pub const OWN_PACKAGE: &str = "pubsub.local.v1.";

/// A message that [`DESCRIPTOR_SETS`] describe. Code that needs only its descriptor takes its name, so as to be compiled
/// once and not for every message.
pub trait Json: prost::Message + Default {
    const FULL_NAME: &'static str;
}

/// The first call builds the descriptor pool, with our own messages only if this is one.
pub fn descriptor(full_name: &str) -> MessageDescriptor {
    fn with(mut pool: DescriptorPool, set: &[u8]) -> DescriptorPool {
        pool.decode_file_descriptor_set(set).expect("the descriptor set is valid");
        pool
    }
    static GOOGLES: LazyLock<DescriptorPool> = LazyLock::new(|| with(DescriptorPool::new(), DESCRIPTOR_SETS[0]));
    static ALL: LazyLock<DescriptorPool> = LazyLock::new(|| with(GOOGLES.clone(), DESCRIPTOR_SETS[1]));
    let pool = if full_name.starts_with(OWN_PACKAGE) { &ALL } else { &GOOGLES };
    pool.get_message_by_name(full_name).expect("the descriptor sets have every Json message")
}

impl Json for () {
    const FULL_NAME: &'static str = "google.protobuf.Empty";
}

macro_rules! json_messages {
    ($($module:ident in $package:literal { $($message:ident)* })*) => {
        $($(impl Json for $module::$message {
            const FULL_NAME: &'static str = concat!($package, ".", stringify!($message));
        })*)*
    };
}

// Every message of our own service.
include!(concat!(env!("CARGO_MANIFEST_DIR"), "/proto/generated/local_json.rs"));

impl Json for local::timeline::Row {
    const FULL_NAME: &'static str = "pubsub.local.v1.Timeline.Row";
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
