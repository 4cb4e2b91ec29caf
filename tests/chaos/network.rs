//! The kinds that only a server injects, and that a seed repeats whoever answers.

use std::time::Duration;

use pubsub::api::Rpc;
use pubsub::engine::Engine;
use pubsub::model::{Code, Time, local, pb};
use pubsub::server::{Options, Server};

use super::{distinct, numbers_of, only, up_to};
use crate::server::fixture::{Client, SUBSCRIPTION, Served, TOPIC, ack_ids, numbers, publication, texts, waiting_pull};

fn under(kinds: &[&str]) -> Served {
    let served = Served::with(|settings| settings.retain_acked_messages = true);
    // Another process switches it on, and the server's very next call has to know.
    only(1, kinds).serve(&served.file).unwrap();
    served
}

fn stats(served: &Served) -> local::SubscriptionStats {
    served.call(local::GetSubscriptionStatsRequest { subscription: SUBSCRIPTION.into() }).unwrap()
}

fn faults_of(served: &Served, resource: &str) -> Vec<local::HistoryEntry> {
    let history = served.call(local::ListHistoryRequest { resource: resource.into(), ..Default::default() }).unwrap();
    history.entries.into_iter().filter(|entry| entry.event == "fault").collect()
}

#[test]
fn an_error_leaves_a_call_undone_and_a_lost_reply_leaves_it_done() {
    for (kind, stored) in [("errors", 15), ("lost-reply", 20)] {
        let served = under(&[kind]);
        let codes =
            Vec::from_iter((0..20).map(|_| served.call(publication("", &["x"])).err().map(|error| error.code())));
        assert!(codes.iter().flatten().all(|code| [Code::Unavailable, Code::Internal].contains(code)));
        assert!(codes.windows(2).all(|pair| pair.contains(&None)), "a retry gets through");
        assert_eq!((codes.iter().flatten().count(), faults_of(&served, TOPIC).len()), (5, 5));
        assert_eq!(stats(&served).backlog, stored);
        assert!((0..20).all(|_| publication("", &["x"]).serve(&served.file).is_ok()), "the file has no network");
    }
}

#[test]
fn reads_and_rest_meet_errors_and_our_own_methods_do_not() {
    let served = under(&["errors", "lost-reply"]);
    let statuses = (0..8).map(|_| served.http(&format!("GET /v1/{TOPIC}"), &[], "").status);
    assert_eq!(statuses.filter(|&status| status == 503).count(), 2);
    for _ in 0..8 {
        let messages = publication("", &["x"]).messages;
        served.call(local::BulkPublishRequest { topic: TOPIC.into(), messages, validate_only: false }).unwrap();
    }
    assert_eq!(stats(&served).backlog, 8);
}

#[test]
fn a_stream_is_reset_and_its_leases_run_on() {
    let served = under(&["stream-reset"]);
    served.publish(&numbers(20));
    let mut stream = served.stream(|_| {});
    let sent = stream.next().unwrap().unwrap().received_messages;
    assert_eq!(stream.next().unwrap_err().code(), Code::Unavailable);
    assert!(sent.len() <= 10 && stats(&served).leased == sent.len() as u64);
    served.ack(&sent).unwrap();
    assert_eq!(stats(&served).backlog, 20 - sent.len() as u64);
}

#[test]
fn a_stream_with_room_for_one_is_never_stranded() {
    let served = under(&["shuffle", "duplicate", "short-pull", "slow-seek"]);
    let mut stream = served.stream(|first| first.max_outstanding_messages = 1);
    let mut receive_all = |count: usize| {
        let mut seen = Vec::new();
        while distinct(seen.clone()) != up_to(count) {
            let received = stream.receive(1);
            seen.extend(numbers_of(&received));
            stream.ack(&received);
        }
    };
    served.publish(&numbers(20));
    receive_all(20);
    let target = Some(pb::seek_request::Target::Time(Time::MIN.into()));
    pb::SeekRequest { subscription: SUBSCRIPTION.into(), target }.serve(&served.file).unwrap();
    receive_all(20);
}

#[test]
fn purged_messages_do_not_use_up_the_room_of_a_stream() {
    let served = under(&["slow-seek"]);
    served.publish(&numbers(5));
    served.seek(pb::seek_request::Target::Time(Time::MAX.into()));
    served.publish(&["new"]);
    let mut stream = served.stream(|first| first.max_outstanding_messages = 1);
    assert_eq!(texts(&stream.receive(4)), ["0", "1", "2", "new"]);
}

#[test]
fn a_pull_that_may_wait_comes_back_empty_too() {
    let served = under(&["short-pull"]);
    served.publish(&numbers(20));
    assert!((0..3).any(|_| served.call(waiting_pull()).unwrap().received_messages.is_empty()));
}

#[test]
fn a_pull_right_after_a_replay_comes_back_empty_however_long_it_would_wait() {
    let served = under(&["slow-seek"]);
    served.publish(&["x"]);
    served.ack(&served.pull()).unwrap();
    served.seek(pb::seek_request::Target::Time(Time::MIN.into()));
    assert_eq!([(); 2].map(|()| served.call(waiting_pull()).unwrap().received_messages.len()), [0, 1]);
}

#[derive(Clone, Copy)]
enum Way {
    File,
    Server,
    /// Two servers on one file take turns, with traffic on another topic in between.
    TwoServers,
}

/// What a fixed series of calls is answered.
fn transcript(seed: u64, kinds: &[&str], way: Way) -> Vec<String> {
    let options = Options { pull_wait: Duration::ZERO, ..Options::default() };
    let served = Served::start(options.clone());
    let second_server = Server::start(Engine::open(served.file.path()), options).unwrap();
    let second = Client::of(second_server.address());
    served.create_topic();
    served.subscribe(|_| {});
    only(seed, kinds).serve(&served.file).unwrap();
    let mut answers = Vec::new();
    macro_rules! call {
        ($request:expr) => {{
            let answer = match way {
                Way::File => $request.serve(&served.file).map_err(|error| error.code),
                Way::TwoServers if answers.len() % 2 == 0 => {
                    _ = served.call(pb::PublishRequest { topic: format!("{TOPIC}2"), ..publication("", &["noise"]) });
                    second.call($request).map_err(|error| error.code())
                }
                _ => served.call($request).map_err(|error| error.code()),
            };
            answers.push(format!("{:?}", answer.as_ref().err()));
            answer
        }};
    }
    for text in numbers(20) {
        _ = call!(publication("", &[&text]));
    }
    for _ in 0..25 {
        let pulled = call!(pb::PullRequest { max_messages: 5, ..waiting_pull() }).unwrap_or_default().received_messages;
        answers.push(texts(&pulled).join(" "));
        if !pulled.is_empty() {
            _ = call!(pb::AcknowledgeRequest { subscription: SUBSCRIPTION.into(), ack_ids: ack_ids(&pulled) });
        }
    }
    answers
}

#[test]
fn one_seed_gives_the_same_faults_in_every_run_and_process() {
    let on_the_file = transcript(7, &[], Way::File);
    assert_eq!(on_the_file, transcript(7, &[], Way::File));
    assert_ne!(on_the_file, transcript(8, &[], Way::File));
    assert_eq!(on_the_file, transcript(7, &["shuffle", "duplicate", "short-pull"], Way::Server));
    let through_a_server = transcript(7, &[], Way::Server);
    assert!(through_a_server.contains(&"Some(Unavailable)".to_owned()));
    assert_eq!(through_a_server, transcript(7, &[], Way::TwoServers));
}
