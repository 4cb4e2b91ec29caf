//! The one table of unary RPCs, which the command line, gRPC and REST all go through. A request's type names its RPC.
//!
//! To add a method to our own service, declare it with a comment in `proto/pubsub/local/v1/local.proto`, write its
//! function in the broker, and give it a row here. That row serves the file, `--endpoint`, gRPC and REST.

use std::pin::Pin;

use super::steps::{self, bulk, convert, peek, redrive, waiting};
use super::{loss, setup};
use crate::broker::inspect::{chart, explain, projects, stats, timeline};
use crate::broker::{
    Tx, chaos, clock, follow, iam as policies, reset, schemas, seek, snapshots, subscriptions, topics,
};
use crate::engine::{Engine, Pool, block_on};
use crate::model::json::{Json, OWN_PACKAGE};
use crate::model::transform_service::{
    TestMessageTransformsRequest, TestMessageTransformsResponse, ValidateMessageTransformRequest,
    ValidateMessageTransformResponse,
};
use crate::model::{Code, Error, Result, iam, local, pb};

/// It is boxed, so that an operation is compiled once and not again into each of its callers.
pub type Answer<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + Send + 'a>>;

/// A request, whose type stands for its method.
pub trait Rpc: Json + Clone + Send + 'static {
    /// What the method answers with.
    type Response: Json + Send + 'static;

    /// The gRPC path, such as `/google.pubsub.v1.Publisher/Publish`.
    const PATH: &'static str;

    /// The REST method and the path below `/v1/`, or `/local/v1/` for our own service. Braces name the field that they
    /// fill. A third word names the field that the body fills, where it is not the whole request.
    const ROUTE: &'static str;

    /// Answers from the local store. It never waits for messages.
    #[doc(hidden)]
    fn answer(self, engine: &Engine) -> Answer<'_, Self::Response>;

    /// The same for a caller that blocks.
    #[doc(hidden)]
    fn serve(self, engine: &Engine) -> Result<Self::Response> {
        block_on(self.answer(engine))
    }

    /// Answers within a larger read, which only a `read` of the table can.
    #[doc(hidden)]
    fn read_in(self, _tx: &mut Tx) -> Result<Self::Response> {
        Err(Error::new(Code::Internal, format!("{} cannot join a transaction.", Self::PATH)))
    }
}

/// Whether the method at this gRPC path belongs to our own service.
pub fn is_ours(path: &str) -> bool {
    path.trim_start_matches('/').starts_with(OWN_PACKAGE)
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

            fn answer(self, engine: &Engine) -> Answer<'_, $response> {
                Box::pin(async move { under_chaos!($how, engine, $operation, self) })
            }

            read_in!($how, $operation);
        })+)+

        pub fn each(visitor: &mut impl Visitor) {
            $($(visitor.visit::<$request>();)+)+
        }
    };
}

/// Lets chaos meet a call of one of Google's methods. That encodes the request to find its resource, so `steps`, whose
/// requests can be large, name the resource themselves.
macro_rules! under_chaos {
    (steps, $engine:ident, $operation:expr, $request:ident) => {
        answer!(steps, $engine, $operation, $request)
    };
    ($how:ident, $engine:ident, $operation:expr, $request:ident) => {{
        let engine = &steps::exposed($engine, &$request);
        engine.conclude(answer!($how, engine, $operation, $request)).await
    }};
}

/// How an operation is run. All but `steps` name a function of the broker.
macro_rules! answer {
    (read, $engine:ident, $operation:expr, $request:ident) => {
        $engine.query(move |tx| $operation(tx, &$request)).await
    };
    // Its cost can follow the size of a backlog, or the number of resources.
    (long_read, $engine:ident, $operation:expr, $request:ident) => {
        $engine.offload(Pool::Store, move |engine| engine.read(|tx| $operation(tx, &$request))).await
    };
    // It is synced a moment after its answer, as an ack is.
    (relaxed_write, $engine:ident, $operation:expr, $request:ident) => {
        $engine.submit_relaxed(move |tx| $operation(tx, &$request)).await
    };
    (write, $engine:ident, $operation:expr, $request:ident) => {
        $engine.submit(move |tx| $operation(tx, $request)).await
    };
    // Its cost can follow the size of a backlog, or the number of a topic's subscriptions.
    (long_write, $engine:ident, $operation:expr, $request:ident) => {
        $engine.offload(Pool::Store, move |engine| engine.write(|tx| $operation(tx, $request))).await
    };
    (compile, $engine:ident, $operation:expr, $request:ident) => {{
        let request = steps::precompile($engine, $request).await?;
        answer!(write, $engine, $operation, request)
    }};
    (steps, $engine:ident, $operation:expr, $request:ident) => {
        $operation($engine, $request).await
    };
}

macro_rules! read_in {
    (read, $operation:expr) => {
        fn read_in(self, tx: &mut Tx) -> Result<Self::Response> {
            $operation(tx, &self)
        }
    };
    ($how:ident, $operation:expr) => {};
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
        Publish(pb::PublishRequest) -> pb::PublishResponse = steps steps::publish;
        #["POST {subscription=projects/*/subscriptions/*}:detach"]
        DetachSubscription(pb::DetachSubscriptionRequest) -> pb::DetachSubscriptionResponse
            = write subscriptions::detach;
    }
    "google.pubsub.v1.Subscriber" {
        #["PUT {name=projects/*/subscriptions/*}"]
        CreateSubscription(pb::Subscription) -> pb::Subscription = compile subscriptions::on_create;
        #["GET {subscription=projects/*/subscriptions/*}"]
        GetSubscription(pb::GetSubscriptionRequest) -> pb::Subscription = read subscriptions::get;
        #["PATCH {subscription.name=projects/*/subscriptions/*}"]
        UpdateSubscription(pb::UpdateSubscriptionRequest) -> pb::Subscription = compile subscriptions::on_update;
        #["DELETE {subscription=projects/*/subscriptions/*}"]
        DeleteSubscription(pb::DeleteSubscriptionRequest) -> () = write subscriptions::delete;
        #["GET {project=projects/*}/subscriptions"]
        ListSubscriptions(pb::ListSubscriptionsRequest) -> pb::ListSubscriptionsResponse = read subscriptions::list;
        #["POST {subscription=projects/*/subscriptions/*}:modifyPushConfig"]
        ModifyPushConfig(pb::ModifyPushConfigRequest) -> () = write subscriptions::modify_push_config;
        #["POST {subscription=projects/*/subscriptions/*}:pull"]
        Pull(pb::PullRequest) -> pb::PullResponse = steps steps::pull;
        #["POST {subscription=projects/*/subscriptions/*}:acknowledge"]
        Acknowledge(pb::AcknowledgeRequest) -> () = steps steps::acknowledge;
        #["POST {subscription=projects/*/subscriptions/*}:modifyAckDeadline"]
        ModifyAckDeadline(pb::ModifyAckDeadlineRequest) -> () = steps steps::modify_ack_deadline;
        #["POST {subscription=projects/*/subscriptions/*}:seek"]
        Seek(pb::SeekRequest) -> pb::SeekResponse = long_write seek::seek;
        #["PUT {name=projects/*/snapshots/*}"]
        CreateSnapshot(pb::CreateSnapshotRequest) -> pb::Snapshot = steps steps::create_snapshot;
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
        ValidateSchema(pb::ValidateSchemaRequest) -> pb::ValidateSchemaResponse = steps steps::validate_schema;
        #["POST {parent=projects/*}/schemas:validateMessage"]
        ValidateMessage(pb::ValidateMessageRequest) -> pb::ValidateMessageResponse = steps steps::validate_message;
    }
    "google.pubsub.v1.MessageTransformService" {
        #["POST {project=projects/*}:validateMessageTransform"]
        ValidateMessageTransform(ValidateMessageTransformRequest) -> ValidateMessageTransformResponse
            = steps steps::validate_transform;
        #["POST {project=projects/*}:testMessageTransforms"]
        TestMessageTransforms(TestMessageTransformsRequest) -> TestMessageTransformsResponse = steps steps::test_transforms;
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
    "pubsub.local.v1.LocalService" {
        #["GET {subscription=projects/*/subscriptions/*}:stats"]
        GetSubscriptionStats(local::GetSubscriptionStatsRequest) -> local::SubscriptionStats
            = long_read stats::of_subscription;
        #["GET {project=projects/*}/stats"]
        ListStats(local::ListStatsRequest) -> local::ListStatsResponse = long_read stats::of_project;
        #["POST stats:batchGet"]
        BatchGetStats(local::BatchGetStatsRequest) -> local::ListStatsResponse = long_read stats::of_names;
        #["GET {project=projects/*}/problems"]
        ListProblems(local::ListProblemsRequest) -> local::ListProblemsResponse = long_read stats::problems;
        #["POST {subscription=projects/*/subscriptions/*}:wait"]
        WaitForBacklog(local::WaitForBacklogRequest) -> local::WaitForBacklogResponse = steps waiting::wait_for_backlog;
        #["GET projects"]
        ListProjects(local::ListProjectsRequest) -> local::ListProjectsResponse = long_read projects::list;
        #["GET {subscription=projects/*/subscriptions/*}:peek"]
        Peek(local::PeekRequest) -> local::PeekResponse = steps peek::peek;
        #["POST {subscription=projects/*/subscriptions/*}:decode"]
        DecodeMessages(local::DecodeMessagesRequest) -> local::ConvertedData = steps convert::decode;
        #["POST {topic=projects/*/topics/*}:encode"]
        EncodeMessages(local::EncodeMessagesRequest) -> local::ConvertedData = steps convert::encode;
        #["GET {topic=projects/*/topics/*}:timeline"]
        GetTimeline(local::GetTimelineRequest) -> local::Timeline = long_read timeline::timeline;
        #["GET {subscription=projects/*/subscriptions/*}:explain"]
        ExplainMessage(local::ExplainMessageRequest) -> local::Explanation = long_read explain::explain;
        #["GET {resource=projects/*/*/*}:history"]
        ListHistory(local::ListHistoryRequest) -> local::ListHistoryResponse = steps waiting::list_history;
        #["GET calls"]
        ListCalls(local::ListCallsRequest) -> local::ListCallsResponse = steps Engine::list_calls;
        #["POST {subscription=projects/*/subscriptions/*}:previewSeek"]
        PreviewSeek(local::PreviewSeekRequest) -> local::SeekPreview = long_read seek::preview;
        #["POST {seek.subscription=projects/*/subscriptions/*}:chartSeek"]
        ChartSeek(local::ChartSeekRequest) -> local::SeekChart = long_read chart::chart;
        #["POST store:previewUpdate"]
        PreviewUpdate(local::PreviewUpdateRequest) -> local::Loss = steps loss::preview_update;
        #["POST {topic=projects/*/topics/*}:tail"]
        Tail(local::TailRequest) -> local::TailResponse = steps waiting::tail;
        #["POST {topic=projects/*/topics/*}:stopTail"]
        StopTail(local::StopTailRequest) -> () = relaxed_write follow::stop;
        #["POST {topic=projects/*/topics/*}:bulkPublish"]
        BulkPublish(local::BulkPublishRequest) -> () = steps bulk::bulk_publish;
        #["POST {subscription=projects/*/subscriptions/*}:pullNext"]
        PullNext(local::PullNextRequest) -> local::PullNextResponse = steps bulk::pull_next;
        #["POST {subscription=projects/*/subscriptions/*}:giveBack"]
        GiveBack(local::GiveBackRequest) -> () = steps bulk::give_back;
        #["POST {subscription=projects/*/subscriptions/*}:redrive"]
        Redrive(local::RedriveRequest) -> local::RedriveResponse = steps redrive::redrive;
        #["POST store:apply"]
        Apply(local::ApplyRequest) -> local::ApplyResponse = steps setup::apply;
        #["POST store:reset"]
        Reset(local::ResetRequest) -> () = long_write reset::reset;
        #["GET chaos"]
        GetChaos(local::GetChaosRequest) -> local::Chaos = read chaos::status;
        #["POST chaos:enable"]
        EnableChaos(local::EnableChaosRequest) -> local::Chaos = write chaos::enable;
        #["POST chaos:disable"]
        DisableChaos(local::DisableChaosRequest) -> local::Chaos = write chaos::disable;
        #["POST chaos:aim"]
        AimFault(local::AimFaultRequest) -> local::Chaos = write chaos::aim;
        #["GET clock"]
        GetClock(local::GetClockRequest) -> local::Clock = read clock::get;
        #["POST clock:advance"]
        AdvanceClock(local::AdvanceClockRequest) -> local::Clock = long_write clock::on_advance;
        #["POST clock:set"]
        SetClock(local::SetClockRequest) -> local::Clock = long_write clock::on_set;
        #["POST clock:freeze"]
        FreezeClock(local::FreezeClockRequest) -> local::Clock = write clock::on_freeze;
        #["POST clock:resume"]
        ResumeClock(local::ResumeClockRequest) -> local::Clock = write clock::on_resume;
    }
}
