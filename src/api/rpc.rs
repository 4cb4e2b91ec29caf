//! The one table of unary RPCs, which the command line, gRPC and REST all go through. A request's type names its RPC.

use crate::broker::pull::Demand;
use crate::broker::{
    Broker, CompileAhead, Tx, iam as policies, leases, schemas, seek, snapshots, subscriptions, topics, transforms,
};
use crate::model::json::Json;
use crate::model::transform_service::{
    TestMessageTransformsRequest, TestMessageTransformsResponse, ValidateMessageTransformRequest,
    ValidateMessageTransformResponse,
};
use crate::model::{Code, Error, Result, iam, pb};

pub trait Rpc: Json + Clone + 'static {
    type Response: Json + 'static;

    /// The gRPC path, such as `/google.pubsub.v1.Publisher/Publish`.
    const PATH: &'static str;

    /// The REST method and the path below `/v1/`, whose braces name the field that they fill. A third word names the
    /// field that the body fills, where it is not the whole request.
    const ROUTE: &'static str;

    /// Answers from the local store. It blocks until any change is on disk, and never waits for messages.
    fn serve(self, broker: &Broker) -> Result<Self::Response>;

    /// Answers as one operation of a larger transaction, which an RPC of several steps cannot.
    fn serve_in(self, _tx: &mut Tx) -> Result<Self::Response> {
        Err(Error::new(Code::Internal, format!("{} cannot join a transaction.", Self::PATH)))
    }
}

/// Something to be done for each RPC, such as adding its route.
pub trait Visitor {
    fn visit<R: Rpc>(&mut self);
}

macro_rules! rpcs {
    ($($service:literal {
        $(#[$route:literal] $method:ident($request:ty) -> $response:ty = $how:ident $operation:expr;)+
    })+) => {
        $($(impl Rpc for $request {
            type Response = $response;
            const PATH: &'static str = concat!("/", $service, "/", stringify!($method));
            const ROUTE: &'static str = $route;

            fn serve(self, broker: &Broker) -> Result<$response> {
                serve!($how, broker, $operation, self)
            }

            serve_in!($how, $operation);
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
    (compile, $broker:ident, $operation:expr, $request:ident) => {
        $request.compile_ahead().and_then(|()| serve!(write, $broker, $operation, $request))
    };
    (steps, $broker:ident, $operation:expr, $request:ident) => {
        $operation($broker, $request)
    };
}

macro_rules! serve_in {
    (steps, $operation:expr) => {};
    (read, $operation:expr) => {
        serve_in!(write, |tx, request| $operation(tx, &request));
    };
    ($how:ident, $operation:expr) => {
        fn serve_in(self, tx: &mut Tx) -> Result<Self::Response> {
            $operation(tx, self)
        }
    };
}

rpcs! {
    "google.pubsub.v1.Publisher" {
        #["PUT {name=projects/*/topics/*}"]
        CreateTopic(pb::Topic) -> pb::Topic = compile topics::create;
        #["GET {topic=projects/*/topics/*}"]
        GetTopic(pb::GetTopicRequest) -> pb::Topic = read topics::get;
        #["PATCH {topic.name=projects/*/topics/*}"]
        UpdateTopic(pb::UpdateTopicRequest) -> pb::Topic = compile topics::update;
        #["DELETE {topic=projects/*/topics/*}"]
        DeleteTopic(pb::DeleteTopicRequest) -> () = write topics::delete;
        #["GET {project=projects/*}/topics"]
        ListTopics(pb::ListTopicsRequest) -> pb::ListTopicsResponse = read topics::list;
        #["GET {topic=projects/*/topics/*}/subscriptions"]
        ListTopicSubscriptions(pb::ListTopicSubscriptionsRequest) -> pb::ListTopicSubscriptionsResponse
            = read topics::list_subscriptions;
        #["GET {topic=projects/*/topics/*}/snapshots"]
        ListTopicSnapshots(pb::ListTopicSnapshotsRequest) -> pb::ListTopicSnapshotsResponse
            = read topics::list_snapshots;
        #["POST {topic=projects/*/topics/*}:publish"]
        Publish(pb::PublishRequest) -> pb::PublishResponse = steps publish;
        #["POST {subscription=projects/*/subscriptions/*}:detach"]
        DetachSubscription(pb::DetachSubscriptionRequest) -> pb::DetachSubscriptionResponse
            = write subscriptions::detach;
    }
    "google.pubsub.v1.Subscriber" {
        #["PUT {name=projects/*/subscriptions/*}"]
        CreateSubscription(pb::Subscription) -> pb::Subscription = compile subscriptions::create;
        #["GET {subscription=projects/*/subscriptions/*}"]
        GetSubscription(pb::GetSubscriptionRequest) -> pb::Subscription = read subscriptions::get;
        #["PATCH {subscription.name=projects/*/subscriptions/*}"]
        UpdateSubscription(pb::UpdateSubscriptionRequest) -> pb::Subscription = compile subscriptions::update;
        #["DELETE {subscription=projects/*/subscriptions/*}"]
        DeleteSubscription(pb::DeleteSubscriptionRequest) -> () = write subscriptions::delete;
        #["GET {project=projects/*}/subscriptions"]
        ListSubscriptions(pb::ListSubscriptionsRequest) -> pb::ListSubscriptionsResponse = read subscriptions::list;
        #["POST {subscription=projects/*/subscriptions/*}:modifyPushConfig"]
        ModifyPushConfig(pb::ModifyPushConfigRequest) -> () = write subscriptions::modify_push_config;
        #["POST {subscription=projects/*/subscriptions/*}:pull"]
        Pull(pb::PullRequest) -> pb::PullResponse = steps pull;
        #["POST {subscription=projects/*/subscriptions/*}:acknowledge"]
        Acknowledge(pb::AcknowledgeRequest) -> () = steps acknowledge;
        #["POST {subscription=projects/*/subscriptions/*}:modifyAckDeadline"]
        ModifyAckDeadline(pb::ModifyAckDeadlineRequest) -> () = steps modify_ack_deadline;
        #["POST {subscription=projects/*/subscriptions/*}:seek"]
        Seek(pb::SeekRequest) -> pb::SeekResponse = write seek::seek;
        #["PUT {name=projects/*/snapshots/*}"]
        CreateSnapshot(pb::CreateSnapshotRequest) -> pb::Snapshot = write snapshots::create;
        #["GET {snapshot=projects/*/snapshots/*}"]
        GetSnapshot(pb::GetSnapshotRequest) -> pb::Snapshot = read snapshots::get;
        #["PATCH {snapshot.name=projects/*/snapshots/*}"]
        UpdateSnapshot(pb::UpdateSnapshotRequest) -> pb::Snapshot = write snapshots::update;
        #["DELETE {snapshot=projects/*/snapshots/*}"]
        DeleteSnapshot(pb::DeleteSnapshotRequest) -> () = write snapshots::delete;
        #["GET {project=projects/*}/snapshots"]
        ListSnapshots(pb::ListSnapshotsRequest) -> pb::ListSnapshotsResponse = read snapshots::list;
    }
    "google.pubsub.v1.SchemaService" {
        #["POST {parent=projects/*}/schemas schema"]
        CreateSchema(pb::CreateSchemaRequest) -> pb::Schema = compile schemas::create;
        #["GET {name=projects/*/schemas/*}"]
        GetSchema(pb::GetSchemaRequest) -> pb::Schema = read schemas::get;
        #["GET {parent=projects/*}/schemas"]
        ListSchemas(pb::ListSchemasRequest) -> pb::ListSchemasResponse = read schemas::list;
        #["GET {name=projects/*/schemas/*}:listRevisions"]
        ListSchemaRevisions(pb::ListSchemaRevisionsRequest) -> pb::ListSchemaRevisionsResponse
            = read schemas::list_revisions;
        #["POST {name=projects/*/schemas/*}:commit"]
        CommitSchema(pb::CommitSchemaRequest) -> pb::Schema = compile schemas::commit;
        #["POST {name=projects/*/schemas/*}:rollback"]
        RollbackSchema(pb::RollbackSchemaRequest) -> pb::Schema = write schemas::rollback;
        #["DELETE {name=projects/*/schemas/*}:deleteRevision"]
        DeleteSchemaRevision(pb::DeleteSchemaRevisionRequest) -> pb::Schema = write schemas::delete_revision;
        #["DELETE {name=projects/*/schemas/*}"]
        DeleteSchema(pb::DeleteSchemaRequest) -> () = write schemas::delete;
        #["POST {parent=projects/*}/schemas:validate"]
        ValidateSchema(pb::ValidateSchemaRequest) -> pb::ValidateSchemaResponse = steps schemas::validate;
        #["POST {parent=projects/*}/schemas:validateMessage"]
        ValidateMessage(pb::ValidateMessageRequest) -> pb::ValidateMessageResponse = steps schemas::validate_message;
    }
    "google.pubsub.v1.MessageTransformService" {
        #["POST {project=projects/*}:validateMessageTransform"]
        ValidateMessageTransform(ValidateMessageTransformRequest) -> ValidateMessageTransformResponse
            = steps transforms::validate;
        #["POST {project=projects/*}:testMessageTransforms"]
        TestMessageTransforms(TestMessageTransformsRequest) -> TestMessageTransformsResponse = steps transforms::test;
    }
    "google.iam.v1.IAMPolicy" {
        #["GET {resource=projects/*/*/*}:getIamPolicy"]
        GetIamPolicy(iam::GetIamPolicyRequest) -> iam::Policy = read policies::get_policy;
        #["POST {resource=projects/*/*/*}:setIamPolicy"]
        SetIamPolicy(iam::SetIamPolicyRequest) -> iam::Policy = write policies::set_policy;
        #["POST {resource=projects/*/*/*}:testIamPermissions"]
        TestIamPermissions(iam::TestIamPermissionsRequest) -> iam::TestIamPermissionsResponse
            = read policies::test_permissions;
    }
}

fn publish(broker: &Broker, request: pb::PublishRequest) -> Result<pb::PublishResponse> {
    let published = broker.publish((&request).into())?;
    Ok(pb::PublishResponse { message_ids: published.message_ids().into_iter().map(String::from).collect() })
}

fn pull(broker: &Broker, request: pb::PullRequest) -> Result<pb::PullResponse> {
    let pulled = broker.pull(&request.subscription, Demand::of_request(request.max_messages)?)?;
    Ok(pb::PullResponse { received_messages: pulled.into_decoded() })
}

fn acknowledge(broker: &Broker, request: pb::AcknowledgeRequest) -> Result<()> {
    broker.acknowledge(&(&request).into())
}

fn modify_ack_deadline(broker: &Broker, request: pb::ModifyAckDeadlineRequest) -> Result<()> {
    broker.write(|tx| leases::modify_ack_deadline(tx, &request))?.into_result()
}
