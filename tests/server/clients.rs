//! What an application does through a client library.

use pubsub::model::pb::publisher_client::PublisherClient;
use pubsub::model::pb::seek_request::Target;
use pubsub::model::{iam, pb};
use tonic::Code;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tonic_types::StatusExt;

use super::fixture::*;

#[test]
fn batches_of_a_generated_client_arrive_on_a_stream_in_order() {
    let served = Served::with(|subscription| subscription.enable_message_ordering = true);
    let (mut publisher, mut stream) = (PublisherClient::new(served.channel.clone()), served.stream(|_| {}));
    let sent = numbers(2500);
    for batch in sent.chunks(1000) {
        let published = served.wait(publisher.publish(publication("customer", batch))).unwrap();
        assert_eq!(published.into_inner().message_ids.len(), batch.len());
    }
    let mut received = Vec::new();
    while received.len() < sent.len() {
        let batch = stream.next().unwrap().unwrap().received_messages;
        stream.ack(&batch);
        received.extend(batch);
    }
    assert_eq!(texts(&received), sent);
}

#[test]
fn a_seek_to_a_snapshot_replays_on_an_open_stream() {
    let served = Served::plain();
    served.publish(&["one", "two"]);
    let (name, subscription) = (SNAPSHOT.into(), SUBSCRIPTION.into());
    served.call(pb::CreateSnapshotRequest { name, subscription, ..Default::default() }).unwrap();
    let mut stream = served.stream(|_| {});
    served.ack(&stream.receive(2)).unwrap();
    served.seek(Target::Snapshot(SNAPSHOT.into()));
    assert_eq!(texts(&stream.receive(2)), ["one", "two"]);
}

#[test]
fn a_late_exactly_once_ack_is_refused_with_the_detail_that_clients_read() {
    let served = Served::with(|subscription| subscription.enable_exactly_once_delivery = true);
    served.publish(&["late"]);
    let pulled = served.pull();
    served.advance(600);
    let refusal = served.ack(&pulled).unwrap_err();
    let info = refusal.get_details_error_info().unwrap();
    assert_eq!((refusal.code(), info.reason.as_str()), (Code::InvalidArgument, "EXACTLY_ONCE_ACKID_FAILURE"));
    assert_eq!(info.metadata[&pulled[0].ack_id], "PERMANENT_FAILURE_INVALID_ACK_ID");
}

#[test]
fn a_policy_is_kept() {
    let served = Served::plain();
    let (role, members) = ("roles/pubsub.publisher".into(), vec!["allUsers".into()]);
    let bindings = vec![iam::Binding { role, members, ..Default::default() }];
    let policy = Some(iam::Policy { bindings: bindings.clone(), ..Default::default() });
    served.call(iam::SetIamPolicyRequest { resource: TOPIC.into(), policy, ..Default::default() }).unwrap();
    assert_eq!(
        served.call(iam::GetIamPolicyRequest { resource: TOPIC.into(), options: None }).unwrap().bindings,
        bindings
    );
}

#[test]
fn health_knows_the_services_that_are_served() {
    let served = Served::plain();
    let mut health = HealthClient::new(served.channel.clone());
    let mut check = |service: &str| {
        let answer = served.wait(health.check(HealthCheckRequest { service: service.into() }));
        answer.map(|answer| answer.into_inner().status()).map_err(|status| status.code())
    };
    assert_eq!(check(""), Ok(ServingStatus::Serving));
    assert_eq!(check("google.pubsub.v1.Subscriber"), Ok(ServingStatus::Serving));
    assert_eq!(check("google.spanner.v1.Spanner"), Err(Code::NotFound));
}

#[test]
fn reflection_lists_the_services_in_both_versions() {
    use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
    use tonic_reflection::pb::v1::{ServerReflectionRequest, ServerReflectionResponse};

    let served = Served::plain();
    for version in ["v1", "v1alpha"] {
        let message_request = Some(MessageRequest::ListServices(String::new()));
        let request = tonic::Request::new(ServerReflectionRequest { host: String::new(), message_request });
        let path = format!("/grpc.reflection.{version}.ServerReflection/ServerReflectionInfo").parse().unwrap();
        let mut grpc = tonic::client::Grpc::new(served.channel.clone());
        served.wait(grpc.ready()).unwrap();
        let listed: ServerReflectionResponse =
            served.wait(grpc.unary(request, path, tonic_prost::ProstCodec::default())).unwrap().into_inner();
        for service in [
            "google.pubsub.v1.Publisher",
            "pubsub.local.v1.LocalService",
            "google.iam.v1.IAMPolicy",
            "grpc.health.v1.Health",
        ] {
            assert!(format!("{listed:?}").contains(service), "{version}: {listed:?}");
        }
    }
}
