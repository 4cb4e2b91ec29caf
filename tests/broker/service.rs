//! A broker on a throw-away store with a frozen clock, and short ways to talk to it.

use std::time::Duration;

use prost_types::FieldMask;
use pubsub::api::Rpc;
use pubsub::broker::pull::Demand;
use pubsub::broker::{Received, clock};
use pubsub::engine::{Batch, Engine, Pull, block_on};
use pubsub::model::{Result, Time, pb};
use tempfile::TempDir;

/// 2030-01-01T00:00:00Z
pub const START_MICROS: i64 = 1_893_456_000_000_000;

pub struct Service {
    pub engine: Engine,
    _folder: TempDir,
}

pub fn topic(id: &str) -> String {
    format!("projects/p/topics/{id}")
}

pub fn subscription(id: &str) -> String {
    format!("projects/p/subscriptions/{id}")
}

pub fn snapshot(id: &str) -> String {
    format!("projects/p/snapshots/{id}")
}

pub fn seconds(seconds: i64) -> Option<prost_types::Duration> {
    Some(prost_types::Duration { seconds, nanos: 0 })
}

pub fn mask(paths: &[&str]) -> Option<FieldMask> {
    Some(FieldMask { paths: paths.iter().map(ToString::to_string).collect() })
}

pub fn message(data: impl Into<Vec<u8>>) -> pb::PubsubMessage {
    pb::PubsubMessage { data: data.into().into(), ..Default::default() }
}

pub fn texts(pulled: &[pb::ReceivedMessage]) -> Vec<String> {
    pulled.iter().map(|each| String::from_utf8(each.message.as_ref().unwrap().data.to_vec()).unwrap()).collect()
}

pub fn ack_ids(pulled: &[pb::ReceivedMessage]) -> Vec<String> {
    pulled.iter().map(|each| each.ack_id.clone()).collect()
}

#[track_caller]
pub fn assert_fails<T>(answer: Result<T, impl ToString>, text: &str) {
    let error = answer.err().unwrap_or_else(|| panic!("no error, where one should say: {text}")).to_string();
    assert!(error.contains(text), "{error}");
}

impl Service {
    pub fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        let engine = Engine::open(folder.path().join("store.db")).collecting_warnings();
        engine.write(|tx| clock::freeze(tx).and_then(|()| clock::set(tx, Time::from_micros(START_MICROS)))).unwrap();
        Self { engine, _folder: folder }
    }

    /// Has the topic `orders`, and on it the subscription `billing` with these settings.
    pub fn with(settings: pb::Subscription) -> Self {
        let service = Self::empty();
        service.create_topic("dead");
        service.create_topic("orders");
        service.subscribe("billing", "orders", settings).unwrap();
        service
    }

    pub fn call<R: Rpc>(&self, request: R) -> Result<R::Response> {
        request.serve(&self.engine)
    }

    /// What a pull with this demand gets from `billing`.
    pub fn lease(&self, demand: Demand) -> Vec<Received> {
        let batch = block_on(self.engine.pull(&Pull::of(&subscription("billing"), demand))).unwrap();
        batch.map(Batch::into_messages).unwrap_or_default()
    }

    pub fn now(&self) -> Time {
        self.engine.read(|tx| Ok(tx.now())).unwrap()
    }

    pub fn advance(&self, span: Duration) {
        self.engine.write(|tx| clock::advance(tx, span)).unwrap();
    }

    pub fn create_topic(&self, id: &str) {
        self.call(pb::Topic { name: topic(id), ..Default::default() }).unwrap();
    }

    pub fn subscribe(&self, id: &str, topic_id: &str, settings: pb::Subscription) -> Result<pb::Subscription> {
        self.call(pb::Subscription { name: subscription(id), topic: topic(topic_id), ..settings })
    }

    pub fn publish(&self, messages: impl IntoIterator<Item = pb::PubsubMessage>) -> Result<Vec<String>> {
        let request = pb::PublishRequest { topic: topic("orders"), messages: messages.into_iter().collect() };
        Ok(self.call(request)?.message_ids)
    }

    pub fn pull(&self, id: &str, max_messages: i32) -> Result<Vec<pb::ReceivedMessage>> {
        let request = pb::PullRequest { subscription: subscription(id), max_messages, ..Default::default() };
        Ok(self.call(request)?.received_messages)
    }

    pub fn ack(&self, id: &str, ack_ids: Vec<String>) -> Result<()> {
        self.call(pb::AcknowledgeRequest { subscription: subscription(id), ack_ids })
    }

    pub fn modack(&self, id: &str, ack_ids: Vec<String>, ack_deadline_seconds: i32) -> Result<()> {
        self.call(pb::ModifyAckDeadlineRequest { subscription: subscription(id), ack_ids, ack_deadline_seconds })
    }

    pub fn seek_to_time(&self, id: &str, time: Time) {
        let target = Some(pb::seek_request::Target::Time(time.into()));
        self.call(pb::SeekRequest { subscription: subscription(id), target }).unwrap();
    }

    /// Pulls and acks until nothing is left.
    pub fn drain(&self, id: &str) -> Vec<String> {
        let mut drained = Vec::new();
        loop {
            let pulled = self.pull(id, 1000).unwrap();
            if pulled.is_empty() {
                return drained;
            }
            drained.extend(texts(&pulled));
            self.ack(id, ack_ids(&pulled)).unwrap();
        }
    }
}
