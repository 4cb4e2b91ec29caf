//! The service's limits, at their edges and with its messages.

use pubsub::model::{Code, iam, pb};

use super::service::{Service, ack_ids, assert_fails, message, seconds, subscription, topic};

fn with_attributes(pairs: impl IntoIterator<Item = (String, String)>) -> [pb::PubsubMessage; 1] {
    [pb::PubsubMessage { attributes: pairs.into_iter().collect(), ..Default::default() }]
}

#[test]
fn a_publish_is_refused_whole_past_any_limit() {
    let service = Service::with(pb::Subscription::default());
    let attribute = |key: &str, value: &str| with_attributes([(key.to_owned(), value.to_owned())]);
    let keyed = |key: &str| pb::PubsubMessage { ordering_key: key.to_owned(), ..message("x") };
    assert_fails(service.publish([]), "message_count is too small");
    assert_fails(service.publish(vec![message("x"); 1001]), "message_count is too large");
    assert_fails(service.publish([message(vec![0; 10_000_000])]), "request_size is too large");
    assert_fails(service.publish([message("fine"), message("")]), "is empty");
    assert_fails(
        service.publish(with_attributes((0..101).map(|n| (n.to_string(), String::new())))),
        "too many attributes",
    );
    assert_fails(service.publish(attribute("GOOGle", "")), "attribute key that is not valid");
    assert_fails(service.publish(attribute(&"k".repeat(257), "")), "has a key that is too large");
    assert_fails(service.publish(attribute("k", &"v".repeat(1025))), "has a value that is too large");
    assert_fails(service.publish([keyed(&"k".repeat(1025))]), "ordering key in the request is too long");
    assert_fails(service.publish([keyed("a"), keyed("b")]), "FAILED_PRECONDITION: In a single publish request");
    assert!(service.drain("billing").is_empty());
    service.publish(attribute("googclient_traceparent", &"v".repeat(1024))).unwrap();
}

#[test]
fn a_pull_holds_at_most_a_thousand_messages_and_ten_megabytes() {
    let service = Service::with(pb::Subscription::default());
    for _ in 0..3 {
        service.publish([message(vec![7; 4_000_000])]).unwrap();
    }
    for _ in 0..2 {
        service.publish(vec![message("x"); 1000]).unwrap();
    }
    assert_eq!([(); 4].map(|()| service.pull("billing", 5000).unwrap().len()), [2, 1000, 1000, 1]);
    assert_fails(service.pull("billing", 0), "argument=max_messages");
}

#[test]
fn one_bad_ack_id_fails_the_request_and_acks_nothing() {
    let service = Service::with(pb::Subscription::default());
    service.publish([message("x")]).unwrap();
    let ids = ack_ids(&service.pull("billing", 1).unwrap());
    assert_fails(service.ack("billing", vec![ids[0].clone(), "junk".to_owned()]), "invalid ack ID");
    assert_fails(service.ack("billing", vec![]), "not specified an ack ID");
    assert_fails(service.ack("billing", vec![ids[0].clone(); 30_000]), "exceeds the limit: 524288 bytes");
    assert_fails(service.modack("billing", ids.clone(), 601), "between 0 and 600 seconds");
    service.modack("billing", ids, 0).unwrap();
    assert_eq!(service.drain("billing"), ["x"]);
}

#[test]
fn settings_outside_their_ranges_are_refused() {
    let service = Service::with(pb::Subscription::default());
    let create = |change: &dyn Fn(&mut pb::Subscription)| {
        let mut settings = pb::Subscription::default();
        change(&mut settings);
        service.subscribe("other", "orders", settings)
    };
    assert_fails(create(&|it| it.ack_deadline_seconds = 9), "between 10 and 600 seconds");
    assert_fails(create(&|it| it.message_retention_duration = seconds(599)), "You passed 9m59s");
    assert_fails(create(&|it| it.message_retention_duration = seconds(i64::MIN)), "between 10m and 744h");
    let ttl = |ttl| Some(pb::ExpirationPolicy { ttl: seconds(ttl) });
    assert_fails(create(&|it| it.expiration_policy = ttl(3600)), "minimum value is 24h");
    assert_fails(create(&|it| it.expiration_policy = ttl(86_400)), "cannot be greater than the TTL");
    assert_fails(create(&|it| it.labels = [("Team".to_owned(), String::new())].into()), "first character \"T\"");
    assert_fails(create(&|it| it.labels = [("a".to_owned(), "v".repeat(64))].into()), "maximum value length 63");
    let push = |endpoint: &str| Some(pb::PushConfig { push_endpoint: endpoint.to_owned(), ..Default::default() });
    assert_fails(create(&|it| it.push_config = push("ftp://example.com")), "Invalid push endpoint");
    assert!(create(&|it| it.expiration_policy = ttl(i64::MAX)).is_ok());
}

#[test]
fn lists_come_in_pages_that_miss_nothing() {
    let service = Service::empty();
    (0..5).for_each(|n| service.create_topic(&format!("topic-{n}")));
    service.call(pb::Topic { name: "projects/p2/topics/elsewhere".to_owned(), ..Default::default() }).unwrap();
    let list = |page_size, page_token: &str| {
        service.call(pb::ListTopicsRequest {
            project: "projects/p".to_owned(),
            page_size,
            page_token: page_token.to_owned(),
        })
    };
    let first = list(3, "").unwrap();
    let second = list(2, &first.next_page_token).unwrap();
    assert_eq!([first.topics, second.topics].concat(), list(5, "").unwrap().topics);
    assert_eq!(second.next_page_token, "");
    assert_fails(list(1001, ""), "page_size is out of bounds");
    assert_fails(list(1, "junk"), "Invalid page token");
}

#[test]
fn a_policy_is_tidied_and_guarded_by_its_etag() {
    let service = Service::with(pb::Subscription::default());
    let set = |resource: String, etag, members: &[&str]| {
        let members = members.iter().map(ToString::to_string).collect();
        let binding = iam::Binding { role: "roles/pubsub.publisher".to_owned(), members, condition: None };
        let policy = Some(iam::Policy { bindings: vec![binding; 2], etag, ..Default::default() });
        service.call(iam::SetIamPolicyRequest { resource, policy, update_mask: None })
    };
    let first = set(topic("orders"), Default::default(), &["user:B@example.com", "user:b@example.com"]).unwrap();
    assert_eq!((first.bindings.len(), &first.bindings[0].members[..]), (1, &["user:b@example.com".to_owned()][..]));
    assert!(set(topic("orders"), first.etag.clone(), &[]).unwrap().bindings.is_empty());
    assert_eq!(set(topic("orders"), first.etag, &[]).unwrap_err().code, Code::Aborted);
    assert_fails(set(subscription("billing"), Default::default(), &["allUsers"]), "is not supported for this resource");
}
