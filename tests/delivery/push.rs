use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use pubsub::broker::backlog::redelivery::source;
use pubsub::model::pb::push_config::{NoWrapper, Wrapper};
use pubsub::model::{local, pb};
use serde_json::json;

use super::endpoint::{Endpoint, Gate};
use super::fixture::*;
use crate::harness::eventually;

fn unwrapped(endpoint: &Endpoint, write_metadata: bool) -> pb::Subscription {
    let mut settings = pushing_to(endpoint.url());
    settings.push_config.as_mut().unwrap().wrapper = Some(Wrapper::NoWrapper(NoWrapper { write_metadata }));
    settings
}

fn refusing_bad_ones() -> Endpoint {
    Endpoint::answering(|request| Some(if request.text().starts_with("bad") { 500 } else { 200 }))
}

#[test]
fn the_wrapped_body_is_the_services() {
    let endpoint = Endpoint::acking();
    let service = Service::with(with_dead_letters(pushing_to(endpoint.url())));
    let id = &service.publish([with_attributes(&[("kind", "\"new\"")], keyed("k", [0, 255]))]).unwrap()[0];
    assert_eq!(service.deliver_counts(), (1, 0));

    let request = &endpoint.requests()[0];
    assert_eq!(request.line, "POST /push?token=secret HTTP/1.1");
    assert_eq!(request.header("content-type"), ["application/json"]);
    assert_eq!(request.header("user-agent"), ["CloudPubSub-Google"]);
    let time = "2030-01-01T00:00:00Z";
    let message = json!({"attributes": {"kind": "\"new\""}, "data": "AP8=", "messageId": id, "message_id": id,
        "orderingKey": "k", "publishTime": time, "publish_time": time});
    assert_eq!(
        request.json(),
        json!({"deliveryAttempt": 1, "message": message, "subscription": subscription("billing")})
    );
    assert_eq!(service.leftovers(), []);
}

#[test]
fn unwrapped_data_arrives_unchanged_and_alone() {
    let endpoint = Endpoint::acking();
    let service = Service::with(ordered(unwrapped(&endpoint, false)));
    let every_byte: Vec<u8> = (0..=255).collect();
    service.publish([keyed("k", every_byte.clone()), with_attributes(&[("kind", "empty")], keyed("k", []))]).unwrap();
    assert_eq!(service.deliver_counts(), (2, 0));

    let requests = endpoint.requests();
    assert_eq!([&requests[0].body, &requests[1].body], [&every_byte, &Vec::new()]);
    assert!(requests[1].header("kind").is_empty() && requests[1].header("content-type").is_empty());
    assert_eq!(requests[0].header("user-agent"), ["CloudPubSub-Google"]);
}

#[test]
fn an_attribute_cannot_forge_or_split_a_header() {
    let endpoint = Endpoint::acking();
    let service = Service::with(unwrapped(&endpoint, true));
    let attributes = [
        ("Content-Type", "text/plain"),
        ("city", "Zürich"),
        ("split", "a\r\nforged: 1"),
        ("forged: 1\r\nx", "b"),
        ("Host", "forged"),
        ("Content-Length", "0"),
        ("Transfer-Encoding", "forged"),
        ("Authorization", "forged"),
        ("X-Goog-Pubsub-Message-Id", "forged"),
        ("x_goog_pubsub_delivery_attempt", "forged"),
    ];
    let id = &service.publish([with_attributes(&attributes, keyed("k\r\nforged: 1", "data"))]).unwrap()[0];
    assert_eq!(service.deliver_counts(), (1, 0));

    let request = &endpoint.requests()[0];
    assert!(!format!("{:?}", request.headers).contains("forged"), "{request:?}");
    assert_eq!(request.body, b"data");
    assert_eq!(request.header("content-type"), ["text/plain"]);
    assert_eq!(request.header("city"), ["Zürich"]);
    assert_eq!(request.header("x-goog-pubsub-message-id"), [id]);
    assert_eq!(request.header("x-goog-pubsub-subscription-name"), [subscription("billing")]);
}

#[test]
fn only_the_services_statuses_ack_and_no_redirect_is_followed() {
    let endpoint = Endpoint::answering(|request| request.text().parse().ok());
    let service = Service::with(pushing_to(endpoint.url()));
    service.publish_texts(["200", "201", "202", "203", "204", "302", "307", "404", "500", "hang up"]);
    assert_eq!(service.deliver_counts(), (4, 6));
    assert_eq!(endpoint.count(), 10);
    let left = crate::broker::service::texts(&service.leftovers());
    assert_eq!(left, ["203", "302", "307", "404", "500", "hang up"]);
}

#[test]
fn a_backlog_goes_over_few_connections_and_a_name_under_localhost_needs_no_resolver() {
    let endpoint = Endpoint::acking();
    let service = Service::with(pushing_to(format!("http://app.localhost:{}/", endpoint.address.port())));
    service.publish_texts(0..2000);
    assert_eq!(service.deliver_counts(), (2000, 0));
    assert_eq!(sorted_numbers(endpoint.texts()), Vec::from_iter(0..2000));
    assert!(endpoint.connections() < 500);
}

#[test]
fn one_round_tries_each_message_once_however_many_fail_ahead_of_it() {
    let endpoint = refusing_bad_ones();
    let service = Service::with(pushing_to(endpoint.url()));
    service.publish_texts(["bad"; 50].into_iter().chain(["good"]));
    let report = service.deliver();
    assert_eq!((report.delivered, report.failed, endpoint.count()), (1, 50, 51));
    assert_eq!(report.trouble.unwrap(), format!("http://{} answered 500 Internal Server Error.", endpoint.address));
    assert_eq!(service.billing().state(), pb::subscription::State::Active);
}

#[test]
fn one_round_ends_although_each_push_publishes_another_message() {
    let service = std::sync::Arc::new(Service::with(pb::Subscription::default()));
    let echo = service.clone();
    let endpoint = Endpoint::answering(move |_| echo.publish([message("again")]).ok().map(|_| 200));
    service.update_billing(&["push_config"], pushing_to(endpoint.url())).unwrap();
    service.publish_texts(0..3);
    assert_eq!(service.deliver_counts(), (3, 0));
}

#[test]
fn a_key_is_pushed_in_order_and_stops_at_a_failure() {
    let endpoint = refusing_bad_ones();
    let service = Service::with(ordered(pushing_to(endpoint.url())));
    service.publish((0..20).map(|n| keyed("a", n.to_string()))).unwrap();
    service.publish([keyed("b", "bad"), keyed("b", "behind")]).unwrap();
    assert_eq!(service.deliver_counts(), (20, 1));
    let numbers: Vec<usize> = endpoint.texts().iter().filter_map(|text| text.parse().ok()).collect();
    assert_eq!(numbers, Vec::from_iter(0..20));
}

#[test]
fn a_retry_policy_holds_a_failed_message_by_the_stores_clock() {
    let endpoint = refusing_bad_ones();
    let retry_policy = Some(pb::RetryPolicy { minimum_backoff: seconds(30), maximum_backoff: seconds(60) });
    let service = Service::with(pb::Subscription { retry_policy, ..pushing_to(endpoint.url()) });
    service.publish_texts(["bad"]);
    assert_eq!(service.deliver_counts(), (0, 1));
    let early = service.deliver();
    assert_eq!((early.failed, early.waiting), (0, 1));
    service.advance(Duration::from_secs(30));
    assert_eq!(service.deliver_counts(), (0, 1));
}

#[test]
fn a_held_message_uses_no_attempt_and_is_never_a_dead_letter() {
    let service = Service::with(with_dead_letters(pushing_to("https://orders.invalid/push")));
    service.publish_texts(["held"]);
    for _ in 0..6 {
        let report = service.deliver();
        assert_eq!((report.delivered, report.failed), (0, 0));
        assert!(report.trouble.unwrap().contains("--allow-push-to=orders.invalid"));
    }
    assert_eq!(service.leftovers()[0].delivery_attempt, 1);
}

#[test]
fn a_server_retries_until_the_endpoint_recovers() {
    let calls = AtomicUsize::new(0);
    let endpoint = Endpoint::answering(move |_| [None, Some(503), Some(200)][calls.fetch_add(1, Ordering::SeqCst)]);
    let service = Service::with(with_dead_letters(pushing_to(endpoint.url())));
    let deliverer = service.keep_delivering();
    service.publish_texts(["persistent"]);
    eventually(|| endpoint.count() == 3);
    drop(deliverer);
    let attempts: Vec<_> =
        endpoint.requests().iter().map(|request| request.json()["deliveryAttempt"].clone()).collect();
    assert_eq!(attempts, [1, 2, 3]);
    assert_eq!(service.leftovers(), []);
}

#[test]
fn a_message_that_keeps_failing_becomes_a_dead_letter_and_lets_the_others_by() {
    let endpoint = refusing_bad_ones();
    let service = Service::with(with_dead_letters(pushing_to(endpoint.url())));
    let dead_letters = service.watch_dead_letters();
    service.publish_texts(["bad", "good"]);
    let _deliverer = service.keep_delivering();
    let mut letters = Vec::new();
    eventually(|| {
        letters = dead_letters();
        !letters.is_empty()
    });
    assert_eq!(letters[0].attributes[source::DELIVERY_COUNT], "5");
    assert!(!letters[0].attributes.contains_key(source::ERROR));
    assert_eq!(endpoint.count(), 6);
}

#[test]
fn a_hanging_endpoint_holds_up_no_other_and_its_messages_go_to_no_second_deliverer() {
    let gate = Gate::default();
    let (hanging, healthy) = (gate.endpoint(), Endpoint::acking());
    let service = Service::with(pushing_to(hanging.url()));
    service.subscribe("healthy", "orders", pushing_to(healthy.url())).unwrap();
    service.publish_texts(0..3);
    let deliverer = service.keep_delivering();
    eventually(|| hanging.count() == 3 && healthy.count() == 3);

    service.advance(Duration::from_secs(10));
    let second = service.deliver();
    assert_eq!((second.delivered, second.waiting), (0, 3));
    gate.open();
    drop(deliverer);
    assert_eq!((hanging.count(), service.leftovers().len()), (3, 0));
}

#[test]
fn shutdown_nacks_what_gets_no_answer_and_leaves_the_rest_untried() {
    let gate = Gate::default();
    let endpoint = gate.endpoint();
    let service = Service::with(with_dead_letters(pushing_to(endpoint.url())));
    service.publish_texts(0..7);
    let deliverer = service.keep_delivering();
    eventually(|| endpoint.count() == 5);
    drop(deliverer);
    gate.open();

    service.update_billing(&["push_config"], pb::Subscription::default()).unwrap();
    let attempts: Vec<_> = service.pull("billing", 10).unwrap().iter().map(|each| each.delivery_attempt).collect();
    assert_eq!(attempts, [2, 2, 2, 2, 2, 1, 1]);
}

#[test]
fn a_server_follows_a_change_of_endpoint_away_from_one_that_is_gone() {
    let (gone, replacement) = (Endpoint::answering(|_| None), Endpoint::acking());
    let service = Service::with(pushing_to(gone.url()));
    let _deliverer = service.keep_delivering();
    service.publish_texts(["kept"]);
    eventually(|| gone.count() > 0);
    service.update_billing(&["push_config"], pushing_to(replacement.url())).unwrap();
    eventually(|| replacement.texts() == ["kept"]);
}

#[test]
fn only_a_successful_push_keeps_the_subscription_from_expiring() {
    for (text, survives) in [("good", true), ("bad", false)] {
        let endpoint = refusing_bad_ones();
        let service = Service::with(pushing_to(endpoint.url()));
        service.advance(Duration::from_hours(30 * 24));
        service.publish_texts([text]);
        service.deliver();
        service.advance(Duration::from_hours(2 * 24));
        assert_eq!(
            service.call(pb::GetSubscriptionRequest { subscription: subscription("billing") }).is_ok(),
            survives
        );
    }
}

#[test]
fn transforms_apply_and_one_that_throws_is_a_failure() {
    let endpoint = Endpoint::acking();
    let code =
        "function f(m) { if (m.data == 'bad') throw Error('no'); return m.data == 'x' ? null : {data: m.data + '!'} }";
    let udf = pb::JavaScriptUdf { function_name: "f".to_owned(), code: code.to_owned() };
    let transform = Some(pb::message_transform::Transform::JavascriptUdf(udf));
    let message_transforms = vec![pb::MessageTransform { transform, ..Default::default() }];
    let service = Service::with(pb::Subscription { message_transforms, ..pushing_to(endpoint.url()) });
    service.publish_texts(["x"; 30].into_iter().chain(["bad", "good"]));
    assert_eq!(service.deliver_counts(), (1, 1));
    assert_eq!(endpoint.texts(), ["good!"]);
}

#[test]
fn moving_the_clock_ends_each_pause_so_a_dead_letter_comes_at_once() {
    let endpoint = refusing_bad_ones();
    let mut settings = with_dead_letters(pushing_to(endpoint.url()));
    // In real time, the pauses between so many attempts would take over an hour.
    settings.dead_letter_policy.as_mut().unwrap().max_delivery_attempts = 100;
    let service = Service::with(settings);
    let (dead_letters, _server) = (service.watch_dead_letters(), service.keep_delivering());
    service.publish_texts(["bad"]);
    eventually(|| {
        let request = local::GetSubscriptionStatsRequest { subscription: subscription("billing") };
        if service.call(request).unwrap().leased == 0 {
            service.advance(Duration::from_mins(1));
        }
        !dead_letters().is_empty()
    });
    assert!(endpoint.count() > 20, "{}", endpoint.count());
}

#[test]
fn the_history_names_the_endpoint_and_its_status_but_not_its_secret() {
    let endpoint = refusing_bad_ones();
    let service = Service::with(pushing_to(endpoint.url()));
    service.publish_texts(["bad"]);
    assert_eq!(service.deliver_counts(), (0, 1));
    let request = pubsub::model::local::ListHistoryRequest { resource: subscription("billing"), ..Default::default() };
    let entries = service.call(request).unwrap().entries;
    let refused = entries.iter().find(|entry| entry.event == "refused").unwrap();
    assert!(refused.client.contains(&endpoint.address.to_string()) && refused.detail.contains("500"), "{refused:?}");
    assert!(!format!("{entries:?}").contains("secret"));
}
