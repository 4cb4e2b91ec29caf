//! The one table of unary RPCs, which the command line, gRPC and REST all go through. A request's type names its RPC.

use crate::broker::pull::Demand;
use crate::broker::{Broker, iam as policies, leases, seek, snapshots, subscriptions, topics};
use crate::model::json::Json;
use crate::model::{Result, iam, pb};

pub trait Rpc: Json + Clone + 'static {
    type Response: Json + 'static;

    /// The gRPC path, such as `/google.pubsub.v1.Publisher/Publish`.
    const PATH: &'static str;

    /// Answers from the local store. It blocks until any change is on disk, and never waits for messages.
    fn serve(self, broker: &Broker) -> Result<Self::Response>;
}

/// Something to be done for each RPC, such as adding its route.
pub trait Visitor {
    fn visit<R: Rpc>(&mut self);
}

macro_rules! rpcs {
    ($($service:literal { $($method:ident($request:ty) -> $response:ty = $how:ident $operation:expr;)+ })+) => {
        $($(impl Rpc for $request {
            type Response = $response;
            const PATH: &'static str = concat!("/", $service, "/", stringify!($method));

            fn serve(self, broker: &Broker) -> Result<$response> {
                serve!($how, broker, $operation, self)
            }
        })+)+

        pub fn each(visitor: &mut impl Visitor) {
            $($(visitor.visit::<$request>();)+)+
        }
    };
}

macro_rules! serve {
    (read, $broker:ident, $operation:expr, $request:ident) => {
        $broker.read(|tx| $operation(tx, &$request))
    };
    (write, $broker:ident, $operation:expr, $request:ident) => {
        $broker.write(|tx| $operation(tx, $request))
    };
    (steps, $broker:ident, $operation:expr, $request:ident) => {
        $operation($broker, $request)
    };
}

rpcs! {
    "google.pubsub.v1.Publisher" {
        CreateTopic(pb::Topic) -> pb::Topic = write topics::create;
        GetTopic(pb::GetTopicRequest) -> pb::Topic = read topics::get;
        UpdateTopic(pb::UpdateTopicRequest) -> pb::Topic = write topics::update;
        DeleteTopic(pb::DeleteTopicRequest) -> () = write topics::delete;
        ListTopics(pb::ListTopicsRequest) -> pb::ListTopicsResponse = read topics::list;
        ListTopicSubscriptions(pb::ListTopicSubscriptionsRequest) -> pb::ListTopicSubscriptionsResponse
            = read topics::list_subscriptions;
        ListTopicSnapshots(pb::ListTopicSnapshotsRequest) -> pb::ListTopicSnapshotsResponse
            = read topics::list_snapshots;
        Publish(pb::PublishRequest) -> pb::PublishResponse = steps Broker::publish;
        DetachSubscription(pb::DetachSubscriptionRequest) -> pb::DetachSubscriptionResponse
            = write subscriptions::detach;
    }
    "google.pubsub.v1.Subscriber" {
        CreateSubscription(pb::Subscription) -> pb::Subscription = write subscriptions::create;
        GetSubscription(pb::GetSubscriptionRequest) -> pb::Subscription = read subscriptions::get;
        UpdateSubscription(pb::UpdateSubscriptionRequest) -> pb::Subscription = write subscriptions::update;
        DeleteSubscription(pb::DeleteSubscriptionRequest) -> () = write subscriptions::delete;
        ListSubscriptions(pb::ListSubscriptionsRequest) -> pb::ListSubscriptionsResponse = read subscriptions::list;
        ModifyPushConfig(pb::ModifyPushConfigRequest) -> () = write subscriptions::modify_push_config;
        Pull(pb::PullRequest) -> pb::PullResponse = steps pull;
        Acknowledge(pb::AcknowledgeRequest) -> () = steps acknowledge;
        ModifyAckDeadline(pb::ModifyAckDeadlineRequest) -> () = steps modify_ack_deadline;
        Seek(pb::SeekRequest) -> pb::SeekResponse = write seek::seek;
        CreateSnapshot(pb::CreateSnapshotRequest) -> pb::Snapshot = write snapshots::create;
        GetSnapshot(pb::GetSnapshotRequest) -> pb::Snapshot = read snapshots::get;
        UpdateSnapshot(pb::UpdateSnapshotRequest) -> pb::Snapshot = write snapshots::update;
        DeleteSnapshot(pb::DeleteSnapshotRequest) -> () = write snapshots::delete;
        ListSnapshots(pb::ListSnapshotsRequest) -> pb::ListSnapshotsResponse = read snapshots::list;
    }
    "google.iam.v1.IAMPolicy" {
        GetIamPolicy(iam::GetIamPolicyRequest) -> iam::Policy = read policies::get_policy;
        SetIamPolicy(iam::SetIamPolicyRequest) -> iam::Policy = write policies::set_policy;
        TestIamPermissions(iam::TestIamPermissionsRequest) -> iam::TestIamPermissionsResponse
            = read policies::test_permissions;
    }
}

fn pull(broker: &Broker, request: pb::PullRequest) -> Result<pb::PullResponse> {
    let pulled = broker.pull(&request.subscription, Demand::of_request(request.max_messages)?)?;
    Ok(pb::PullResponse { received_messages: pulled.messages })
}

fn acknowledge(broker: &Broker, request: pb::AcknowledgeRequest) -> Result<()> {
    broker.write(|tx| leases::acknowledge(tx, &request))?.into_result()
}

fn modify_ack_deadline(broker: &Broker, request: pb::ModifyAckDeadlineRequest) -> Result<()> {
    broker.write(|tx| leases::modify_ack_deadline(tx, &request))?.into_result()
}
