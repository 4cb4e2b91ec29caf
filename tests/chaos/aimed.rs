//! Faults that are aimed at a method.

use std::time::{Duration, Instant};

use pubsub::api::Rpc;
use pubsub::api::rpc::{self, Visitor};
use pubsub::model::chaos::{Method, Target};
use pubsub::model::local::{self, AimedFault};
use pubsub::model::{Code, pb};
use pubsub::server::Options;
use regex::Regex;

use crate::broker::service::{Service, assert_fails, message, seconds, subscription, topic};
use crate::server::fixture::{SUBSCRIPTION, Served};

fn aim(method: &str, resource: &str, rest: AimedFault) -> local::AimFaultRequest {
    local::AimFaultRequest { fault: Some(AimedFault { method: method.into(), resource: resource.into(), ..rest }) }
}

#[test]
fn faults_take_turns_on_their_own_resource_and_are_used_up() {
    let service = Service::with(pb::Subscription::default());
    service.call(aim("Publish", &topic("dead"), AimedFault::default())).unwrap();
    service.call(aim("publish", &topic("orders"), AimedFault { after: 1, count: 2, ..Default::default() })).unwrap();
    service.call(aim("Publish", "", AimedFault { code: "aborted".into(), ..Default::default() })).unwrap();
    let codes = [(); 5].map(|()| service.publish([message("x")]).map_or_else(|error| error.code, |_| Code::Ok));
    assert_eq!(codes, [Code::Ok, Code::Unavailable, Code::Unavailable, Code::Aborted, Code::Ok]);
    assert_eq!((service.backlog_of_billing(), service.injected("aimed")), (2, 3));
    assert_eq!(service.entries(topic("orders"), "fault")[2].detail, "aimed: Publish failed with ABORTED");
    let chaos = service.call(local::GetChaosRequest {}).unwrap();
    assert!(!chaos.enabled && chaos.aimed.len() == 1 && chaos.aimed[0].resource == topic("dead"));
}

#[test]
fn a_delay_alone_holds_back_the_answer_of_a_call_that_is_carried_out() {
    let service = Service::with(pb::Subscription::default());
    let delay = Some(prost_types::Duration { seconds: 0, nanos: 50_000_000 });
    service.call(aim("Publish", "", AimedFault { delay, ..Default::default() })).unwrap();
    let started = Instant::now();
    service.publish([message("x")]).unwrap();
    assert!(started.elapsed() >= Duration::from_millis(50));
    assert_eq!((service.backlog_of_billing(), service.injected("aimed")), (1, 1));
}

#[test]
fn a_bad_fault_is_refused() {
    let (service, plain) = (Service::empty(), AimedFault::default);
    for (request, text) in [
        (aim("Shout", "", plain()), "The methods are Publish, Pull"),
        (aim("Publish", &subscription("billing"), plain()), "(resource="),
        (aim("Pull", "", AimedFault { code: "OK".into(), ..plain() }), "The codes are CANCELLED"),
        (aim("Pull", "", AimedFault { delay: seconds(601), ..plain() }), "at most 10 minutes"),
        (aim("Pull", "", AimedFault { delay: seconds(-1), ..plain() }), "delay"),
    ] {
        assert_fails(service.call(request), text);
    }
    assert_fails(service.call(super::only(1, &["shuffle", "aimed"])), "The kinds are shuffle");
    assert_eq!(service.call(local::GetChaosRequest {}).unwrap(), local::Chaos::default());
}

#[test]
fn each_of_googles_methods_can_be_made_to_fail_by_the_name_in_its_path() {
    struct Check(Served, usize);
    impl Visitor for Check {
        fn visit<R: Rpc>(&mut self) {
            let Some(method) = Method::at_path(R::PATH) else {
                return assert!(rpc::is_ours(R::PATH) || R::PATH.contains("Validate") || R::PATH.contains("Transform"));
            };
            let [_, verb, before, pattern, after] = Regex::new(r"^(\w+) (\S*)\{[\w.]+=([^}]+)\}(\S*)")
                .unwrap()
                .captures(R::ROUTE)
                .map(|found| [0, 1, 2, 3, 4].map(|n| found[n].to_owned()))
                .unwrap();
            let name = if method.target == Target::AnyResource { topic("abc") } else { pattern.replace('*', "abc") };
            let fault = AimedFault { code: "DATA_LOSS".into(), ..Default::default() };
            aim(method.name, &name, fault).serve(&self.0.file).unwrap();
            let body = match method.name {
                "Pull" => r#"{"maxMessages": 1}"#,
                "CreateSchema" => r#"{"type": "AVRO", "definition": "\"int\""}"#,
                "CommitSchema" => r#"{"schema": {"type": "AVRO", "definition": "\"int\""}}"#,
                _ => "",
            };
            let (_, said) = self.0.http(&format!("{verb} /v1/{before}{name}{after}"), &[], body).error();
            assert!(said.starts_with("Chaos (aimed)"), "{}: {said}", method.name);
            self.1 += 1;
        }
    }
    let mut check = Check(Served::start(Options::default()), 0);
    rpc::each(&mut check);
    assert_eq!(check.1 + 1, Method::all().count(), "only StreamingPull has no route");
}

#[test]
fn a_new_stream_fails_even_beside_one_that_waits() {
    let served = Served::plain();
    let mut waiting = served.stream(|_| {});
    waiting.ping();
    served.call(aim("StreamingPull", SUBSCRIPTION, AimedFault::default())).unwrap();
    assert_eq!(served.stream(|_| {}).next().unwrap_err().code(), Code::Unavailable);
    served.publish(&["x"]);
    waiting.receive(1);
}
