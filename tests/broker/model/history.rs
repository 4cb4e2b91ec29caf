//! Picks each step of a history, and takes it on both the broker and the model.

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;
use prost::Message as _;
use pubsub::broker::follow::Follower;
use pubsub::broker::{clock, config};
use pubsub::model::local;
use pubsub::model::pb::seek_request::Target;
use pubsub::model::{Code, Result, Time, pb};

use super::naive::{DAY, HOUR, MAX_ATTEMPTS, Message, Model, Settings, Subscription, Topic};
use super::observe;
use crate::broker::service::{START_MICROS, Service, mask, seconds, snapshot, subscription, topic};

const TOPICS: [&str; 2] = ["orders", "events"];
const SUBSCRIPTIONS: [&str; 3] = ["alpha", "beta", "gamma"];
const SNAPSHOTS: [&str; 2] = ["first", "second"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cleanup {
    Eager,
    /// A follower that never reads holds every message of each topic.
    Never,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Keys {
    Few,
    /// Bursts of small publishes on many keys to ordered subscriptions, which lease them as runs of many keys.
    Many,
}

pub struct History<'a> {
    service: &'a Service,
    pub model: Model,
    pub deliveries: usize,
    seed: u64,
    rng: Rng,
    cleanup: Cleanup,
    keys: Keys,
    /// How many messages the last pull got.
    last_pulled: usize,
    /// Some histories stay within minutes, so that messages live to be dead-lettered.
    longest_pause: i64,
    steps: Vec<String>,
}

pub fn instant(seconds: i64) -> Time {
    Time::from_micros(seconds * 1_000_000)
}

impl<'a> History<'a> {
    pub fn new(service: &'a Service, seed: u64, cleanup: Cleanup, keys: Keys) -> Self {
        let model = Model { now: START_MICROS / 1_000_000, ..Default::default() };
        // Writes do not bother to clean a small file.
        service.engine.write(|tx| config::set(tx, "ballast", &"x".repeat(1 << 20))).unwrap();
        let longest_pause = [120, HOUR, 8 * DAY][seed as usize % 3];
        let (rng, steps) = (Rng::with_seed(seed), Vec::new());
        Self { service, model, deliveries: 0, seed, rng, cleanup, keys, last_pulled: 0, longest_pause, steps }
    }

    pub fn step(&mut self) {
        let name = self.pick(SUBSCRIPTIONS);
        let existing = self.model.subscriptions.iter().position(|each| each.name == name);
        match (self.rng.u32(..100), existing) {
            (..18, _) if self.keys == Keys::Many => self.publish_on_many_keys(),
            (..18, _) => self.publish_on_few_keys(),
            (18..21, _) => self.change_topic(),
            (21..33, _) => self.pause(),
            (_, None) => self.subscribe(name),
            (33..60, Some(s)) => self.pull(s),
            (60..70, Some(s)) => self.ack(s),
            (70..85, Some(s)) => self.modack(s),
            (85..89, Some(s)) => self.snapshot(s),
            (89..95, Some(s)) => self.seek(s),
            (95..99, Some(s)) => self.update(s),
            (_, Some(s)) => self.unsubscribe(s),
        }
        if self.cleanup == Cleanup::Eager {
            self.service.engine.clean_up().unwrap();
        }
        // Looking applies retention, so most steps go unobserved: a lazy rule must hold without it.
        if self.rng.u32(..5) == 0 {
            observe::check(self.service, &self.model, &mut self.rng);
        }
    }

    fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.rng.usize(..N)]
    }

    fn note(&mut self, step: String) {
        self.steps.push(format!("{} {step}", instant(self.model.now)));
    }

    /// One of the two topics, which is created if need be.
    fn some_topic(&mut self) -> (&'static str, usize) {
        let name = self.pick([TOPICS[0], TOPICS[0], TOPICS[1]]);
        if self.model.topic_named(name).is_none() {
            let retention = self.topic_retention();
            self.note(format!("create {name} {retention:?}"));
            let message_retention_duration = retention.and_then(seconds);
            self.service
                .call(pb::Topic { name: topic(name), message_retention_duration, ..Default::default() })
                .unwrap();
            self.model.topics.push(Topic { name: Some(name), retention, ..Default::default() });
            if self.cleanup == Cleanup::Never {
                self.service.engine.write(|tx| Follower::start(tx, &topic(name), None)).unwrap();
            }
        }
        (name, self.model.topic_named(name).unwrap())
    }

    fn topic_retention(&mut self) -> Option<i64> {
        self.pick([None, None, None, Some(600), Some(HOUR), Some(8 * DAY)])
    }

    fn change_topic(&mut self) {
        let (name, t) = self.some_topic();
        if self.rng.u32(..6) == 0 {
            self.note(format!("delete {name}"));
            self.service.call(pb::DeleteTopicRequest { topic: topic(name) }).unwrap();
            self.model.topics[t].name = None;
            return;
        }
        let retention = self.topic_retention();
        self.note(format!("update {name} {retention:?}"));
        let message_retention_duration = retention.and_then(seconds);
        let topic = Some(pb::Topic { name: topic(name), message_retention_duration, ..Default::default() });
        self.service
            .call(pb::UpdateTopicRequest { topic, update_mask: mask(&["message_retention_duration"]) })
            .unwrap();
        self.model.topics[t].retention = retention;
        self.model.settle();
    }

    fn publish_on_few_keys(&mut self) {
        let (topic, key, count) = (self.some_topic(), self.pick(["", "a", "a", "b"]), self.rng.usize(1..5));
        self.publish(topic, key, count);
    }

    fn publish_on_many_keys(&mut self) {
        let (topic, keys) = (self.some_topic(), self.pick([8, 40, 10_000]));
        for _ in 0..self.rng.usize(5..14) {
            let key = if self.rng.u32(..12) == 0 { String::new() } else { self.rng.u32(..keys).to_string() };
            let count = self.pick([1, 1, 1, 2]);
            self.publish(topic, &key, count);
        }
    }

    fn publish(&mut self, (name, t): (&str, usize), key: &str, count: usize) {
        let mut messages = Vec::new();
        for _ in 0..count {
            let color = self.pick([None, Some("red"), Some("red"), Some("blue")]);
            let attributes = color.map(|color| ("color".to_owned(), color.to_owned())).into_iter().collect();
            let data = format!("{name}-{t}-{}", self.model.topics[t].log.len());
            let message = Message { data, attributes, key: key.to_owned(), published_at: 0 };
            self.note(format!("publish {} key={key} {color:?}", message.data));
            messages.push(observe::to_api(&message));
            self.model.publish(t, message);
        }
        self.service.call(pb::PublishRequest { topic: topic(name), messages }).unwrap();
    }

    fn pause(&mut self) {
        let pause = self.pick([1, 9, 10, 11, 20, 60, 599, 600, 601, HOUR, DAY, 3 * DAY, 7 * DAY - HOUR, 7 * DAY]);
        let pause = if pause > self.longest_pause { self.pick([10, 20, 600.min(self.longest_pause)]) } else { pause };
        self.note(format!("advance {pause}"));
        if self.rng.bool() {
            self.service.advance(Duration::from_secs(pause as u64));
        } else {
            self.service.engine.write(|tx| clock::set(tx, instant(self.model.now + pause))).unwrap();
        }
        self.model.advance(pause);
    }

    fn settings(&mut self) -> Settings {
        let retention = self.pick([600, HOUR, DAY, 7 * DAY, 10 * DAY]);
        Settings {
            only_red: self.rng.u32(..if self.keys == Keys::Many { 8 } else { 3 }) == 0,
            ordered: self.keys == Keys::Many || self.rng.bool(),
            exactly_once: self.rng.u32(..4) == 0,
            retain_acked: self.rng.bool(),
            retention,
            ttl: self.pick([None, Some(31 * DAY), Some(retention.max(DAY))]),
            ack_deadline: self.pick([10, 10, 60, 600]),
            backoff: self.pick([None, None, Some((0, 10)), Some((1, 5)), Some((10, 600))]),
            dead_letter_topic: self.rng.bool().then(|| self.some_topic().0),
        }
    }

    fn subscribe(&mut self, name: &'static str) {
        assert_eq!(self.service.pull(name, 1).unwrap_err().code, Code::NotFound);
        let ((topic_name, topic), settings) = (self.some_topic(), self.settings());
        self.note(format!("create {name} on {topic_name} {settings:?}"));
        self.service.subscribe(name, topic_name, to_api(&settings)).unwrap();
        let mut created = Subscription::default();
        (created.name, created.topic, created.settings, created.active_at) = (name, topic, settings, self.model.now);
        self.model.subscriptions.push(created);
    }

    fn update(&mut self, s: usize) {
        let Settings { only_red, ordered, .. } = self.model.subscriptions[s].settings;
        let (name, settings) = (self.model.subscriptions[s].name, Settings { only_red, ordered, ..self.settings() });
        self.note(format!("update {name} {settings:?}"));
        let update_mask = mask(&[
            "enable_exactly_once_delivery",
            "retain_acked_messages",
            "message_retention_duration",
            "expiration_policy",
            "ack_deadline_seconds",
            "retry_policy",
            "dead_letter_policy",
        ]);
        let subscription = Some(pb::Subscription { name: subscription(name), ..to_api(&settings) });
        self.service.call(pb::UpdateSubscriptionRequest { subscription, update_mask }).unwrap();
        self.model.subscriptions[s].settings = settings;
        self.model.subscriptions[s].active_at = self.model.now;
        self.model.settle();
    }

    fn unsubscribe(&mut self, s: usize) {
        let name = self.model.subscriptions.remove(s).name;
        self.note(format!("delete {name}"));
        if self.rng.bool() {
            self.service.call(pb::DetachSubscriptionRequest { subscription: subscription(name) }).unwrap();
            assert_eq!(self.service.pull(name, 1).unwrap_err().code, Code::FailedPrecondition);
        }
        self.service.call(pb::DeleteSubscriptionRequest { subscription: subscription(name) }).unwrap();
    }

    fn pull(&mut self, s: usize) {
        let limits = if self.keys == Keys::Many { [1, 6, 9, 100, 100] } else { [1, 2, 3, 5, 100] };
        let (name, limit) = (self.model.subscriptions[s].name, self.pick(limits));
        let expected: Vec<usize> = self.model.deliverable(s).into_iter().take(limit).collect();
        self.note(format!("pull {limit} from {name}: {expected:?}"));
        let peeked = self.rng.bool().then(|| {
            let request = local::PeekRequest {
                subscription: subscription(name),
                max_messages: limit as u32,
                ..Default::default()
            };
            self.service.call(request).unwrap().received_messages
        });
        let pulled = self.service.pull(name, limit as i32).unwrap();

        let expected_deliveries: Vec<_> = expected.iter().map(|n| observe::delivery(&self.model, s, *n)).collect();
        for answer in peeked.iter().chain([&pulled]) {
            assert_eq!(answer.iter().map(observe::without_ids).collect::<Vec<_>>(), expected_deliveries);
        }
        for (n, received) in expected.into_iter().zip(&pulled) {
            assert!(self.model.subscriptions[s].ack_ids.iter().all(|(id, _)| *id != received.ack_id));
            self.model.lease(s, n, &received.ack_id);
        }
        self.model.subscriptions[s].active_at = self.model.now;
        self.deliveries += pulled.len();
        self.last_pulled = pulled.len();
    }

    /// Mostly recent ack IDs, in any order and with repeats.
    fn some_ack_ids(&mut self, s: usize) -> Vec<(String, usize)> {
        if self.keys == Keys::Many && self.rng.u32(..3) > 0 {
            // The front of a pull, or all of it, can be settled without splitting its run.
            let ids = &self.model.subscriptions[s].ack_ids;
            let (first, count) = (ids.len().saturating_sub(self.last_pulled), [1, 3, 100][self.rng.usize(..3)]);
            return ids[first..].iter().take(count).cloned().collect();
        }
        let reach = self.pick([2, 5, 5, 30]);
        let recent: Vec<_> = self.model.subscriptions[s].ack_ids.iter().rev().take(reach).cloned().collect();
        (0..self.rng.usize(1..8)).filter_map(|_| self.rng.choice(&recent).cloned()).collect()
    }

    fn ack(&mut self, s: usize) {
        let (name, ids) = (self.model.subscriptions[s].name, self.some_ack_ids(s));
        self.note(format!("ack {name} {ids:?}"));
        if !ids.is_empty() {
            let answer = self.service.ack(name, ids.iter().map(|(id, _)| id.clone()).collect());
            assert_eq!(refused(answer), self.model.ack(s, &ids));
        }
    }

    fn modack(&mut self, s: usize) {
        let (name, ids, deadline) =
            (self.model.subscriptions[s].name, self.some_ack_ids(s), self.pick([0, 0, 0, 5, 600]));
        self.note(format!("modack {name} {deadline} {ids:?}"));
        if !ids.is_empty() {
            let answer = self.service.modack(name, ids.iter().map(|(id, _)| id.clone()).collect(), deadline);
            assert_eq!(refused(answer), self.model.modack(s, &ids, deadline.into()));
        }
    }

    fn snapshot(&mut self, s: usize) {
        let (name, source) = (self.pick(SNAPSHOTS), self.model.subscriptions[s].name);
        self.note(format!("snapshot {name} of {source}"));
        let deleted = self.service.call(pb::DeleteSnapshotRequest { snapshot: snapshot(name) });
        assert_eq!(deleted.is_ok(), self.model.snapshots.extract_if(.., |each| each.name == name).count() == 1);
        let request = pb::CreateSnapshotRequest {
            name: snapshot(name),
            subscription: subscription(source),
            ..Default::default()
        };
        let expected = self.model.take_snapshot(name, s).map(|expiry| instant(expiry).into());
        let created = self.service.call(request).map(|created| created.expire_time.unwrap());
        assert_eq!(created.map_err(|error| error.code), expected.ok_or(Code::FailedPrecondition));
    }

    fn seek(&mut self, s: usize) {
        let (name, t) = (self.model.subscriptions[s].name, self.model.subscriptions[s].topic);
        let mark = self.rng.choice(self.model.snapshots.iter().filter(|each| each.topic == t).collect::<Vec<_>>());
        let (target, backlog) = match mark.filter(|_| self.rng.bool()) {
            Some(mark) => {
                self.model.subscriptions[s].replayed_below = self.model.topics[t].log.len();
                (Target::Snapshot(snapshot(mark.name)), mark.messages.clone())
            }
            None => {
                let near = self.rng.choice(&self.model.topics[t].log).map_or(0, |message| message.published_at);
                let time = self.pick([0, near, near, near + 1, self.model.now + DAY]);
                (Target::Time(instant(time).into()), self.model.published_since(s, time))
            }
        };
        self.note(format!("seek {name} {target:?}"));
        let before = self.model.subscriptions[s].unacked();
        self.model.seek(s, &backlog);
        let after = self.model.subscriptions[s].unacked();
        let expected = local::SeekPreview {
            replayed: (&after - &before).len() as u64,
            acked: (&before - &after).len() as u64,
            lost: (&(&before - &after) - &self.model.replayable(s)).len() as u64,
            backlog: after.len() as u64,
        };
        let request = pb::SeekRequest { subscription: subscription(name), target: Some(target) };
        // The two requests have the same fields.
        let preview = local::PreviewSeekRequest::decode(&*request.encode_to_vec()).unwrap();
        assert_eq!(self.service.call(preview).unwrap(), expected);
        self.service.call(request).unwrap();
    }
}

impl Drop for History<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("History {}:\n{}", self.seed, self.steps.join("\n"));
        }
    }
}

fn refused(answer: Result<()>) -> BTreeSet<String> {
    answer.err().map(|error| error.info.unwrap().metadata.into_keys().collect()).unwrap_or_default()
}

fn to_api(settings: &Settings) -> pb::Subscription {
    pb::Subscription {
        filter: if settings.only_red { r#"attributes.color = "red""# } else { "" }.to_owned(),
        enable_message_ordering: settings.ordered,
        enable_exactly_once_delivery: settings.exactly_once,
        retain_acked_messages: settings.retain_acked,
        message_retention_duration: seconds(settings.retention),
        expiration_policy: Some(pb::ExpirationPolicy { ttl: settings.ttl.and_then(seconds) }),
        ack_deadline_seconds: settings.ack_deadline as i32,
        retry_policy: settings
            .backoff
            .map(|(min, max)| pb::RetryPolicy { minimum_backoff: seconds(min), maximum_backoff: seconds(max) }),
        dead_letter_policy: settings.dead_letter_topic.map(|name| pb::DeadLetterPolicy {
            dead_letter_topic: topic(name),
            max_delivery_attempts: MAX_ATTEMPTS as i32,
        }),
        ..Default::default()
    }
}
