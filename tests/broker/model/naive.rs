//! The rules of delivery, retention and seek at their plainest: an entry for each subscription and message, and time
//! that passes eagerly. It shares no code with the broker. Times are in seconds.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;
pub const MAX_ATTEMPTS: u32 = 5;
const SNAPSHOT_LIFE: i64 = 7 * DAY;

#[derive(Debug, Default)]
pub struct Model {
    pub now: i64,
    /// Deleted topics stay, without a name.
    pub topics: Vec<Topic>,
    /// Oldest first.
    pub subscriptions: Vec<Subscription>,
    pub snapshots: Vec<Snapshot>,
    pub dead_letters: usize,
}

#[derive(Debug, Default)]
pub struct Topic {
    pub name: Option<&'static str>,
    pub retention: Option<i64>,
    pub log: Vec<Message>,
    pub window: BTreeSet<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    pub data: String,
    pub attributes: BTreeMap<String, String>,
    pub key: String,
    pub published_at: i64,
}

#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub only_red: bool,
    pub ordered: bool,
    pub exactly_once: bool,
    pub retain_acked: bool,
    pub retention: i64,
    pub ttl: Option<i64>,
    pub ack_deadline: i64,
    pub backoff: Option<(i64, i64)>,
    pub dead_letter_topic: Option<&'static str>,
}

#[derive(Debug, Default)]
pub struct Subscription {
    pub name: &'static str,
    pub topic: usize,
    pub settings: Settings,
    pub active_at: i64,
    pub replayed_below: usize,
    /// Everything that it holds.
    pub entries: BTreeMap<usize, Entry>,
    /// Every ack ID that it has handed out, with its message.
    pub ack_ids: Vec<(String, usize)>,
    /// The message of every ack that ended a lease.
    pub acks: Vec<usize>,
    receipts: HashMap<String, i64>,
}

#[derive(Debug, Default)]
pub struct Entry {
    pub state: State,
    pub deliveries: u32,
    newest_ack_id: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum State {
    #[default]
    Idle,
    Leased(i64),
    Backoff(i64),
    AckWaiting,
    Acked,
}

#[derive(Debug)]
pub struct Snapshot {
    pub name: &'static str,
    pub topic: usize,
    pub messages: BTreeSet<usize>,
    pub expires_at: i64,
}

impl Subscription {
    pub fn sees(&self, message: &Message) -> bool {
        !self.settings.only_red || message.attributes.get("color").is_some_and(|color| color == "red")
    }

    pub fn unacked(&self) -> BTreeSet<usize> {
        self.entries.iter().filter(|(_, entry)| entry.state != State::Acked).map(|(n, _)| *n).collect()
    }

    fn expires_at(&self) -> Option<i64> {
        self.settings.ttl.map(|ttl| self.active_at + ttl)
    }

    fn key<'a>(&self, message: &'a Message) -> Option<&'a str> {
        Some(message.key.as_str()).filter(|key| self.settings.ordered && !key.is_empty())
    }
}

impl Model {
    pub fn topic_named(&self, name: &str) -> Option<usize> {
        self.topics.iter().position(|topic| topic.name == Some(name))
    }

    pub fn publish(&mut self, topic: usize, message: Message) {
        let n = self.topics[topic].log.len();
        for subscription in self.subscriptions.iter_mut().filter(|each| each.topic == topic && each.sees(&message)) {
            subscription.entries.insert(n, Entry::default());
        }
        for snapshot in self.snapshots.iter_mut().filter(|each| each.topic == topic) {
            snapshot.messages.insert(n);
        }
        self.topics[topic].window.insert(n);
        self.topics[topic].log.push(Message { published_at: self.now, ..message });
        self.settle();
    }

    /// What a pull without a limit would deliver.
    pub fn deliverable(&self, s: usize) -> Vec<usize> {
        let subscription = &self.subscriptions[s];
        let key = |n: usize| subscription.key(&self.topics[subscription.topic].log[n]);
        let leased = subscription.entries.iter().filter(|(_, entry)| matches!(entry.state, State::Leased(_)));
        let mut blocked: HashSet<&str> = leased.filter_map(|(n, _)| key(*n)).collect();
        let mut deliverable = Vec::new();
        for n in subscription.unacked() {
            let is_idle = subscription.entries[&n].state == State::Idle;
            if is_idle && key(n).is_none_or(|key| !blocked.contains(key)) {
                deliverable.push(n);
            }
            if !is_idle || subscription.settings.exactly_once {
                blocked.extend(key(n));
            }
        }
        deliverable
    }

    pub fn lease(&mut self, s: usize, n: usize, ack_id: &str) {
        let subscription = &mut self.subscriptions[s];
        let entry = subscription.entries.get_mut(&n).unwrap();
        let state = State::Leased(self.now + subscription.settings.ack_deadline);
        *entry = Entry { state, deliveries: entry.deliveries + 1, newest_ack_id: ack_id.to_owned() };
        subscription.ack_ids.push((ack_id.to_owned(), n));
    }

    /// Returns the IDs that are refused.
    pub fn ack(&mut self, s: usize, ids: &[(String, usize)]) -> BTreeSet<String> {
        let subscription = &mut self.subscriptions[s];
        let exactly_once = subscription.settings.exactly_once;
        let mut refused = BTreeSet::new();
        for (id, n) in ids {
            match subscription.entries.get_mut(n).filter(|entry| matches!(entry.state, State::Leased(_))) {
                Some(entry) if !exactly_once || entry.newest_ack_id == *id => {
                    entry.state = State::AckWaiting;
                    subscription.acks.push(*n);
                    subscription.receipts.extend(exactly_once.then(|| (id.clone(), self.now + 600)));
                }
                _ if !exactly_once || subscription.receipts.get(id).is_some_and(|until| *until > self.now) => {}
                _ => _ = refused.insert(id.clone()),
            }
        }
        self.settle();
        refused
    }

    /// Returns the IDs that are refused.
    pub fn modack(&mut self, s: usize, ids: &[(String, usize)], seconds: i64) -> BTreeSet<String> {
        let subscription = &mut self.subscriptions[s];
        let mut refused = BTreeSet::new();
        for (id, n) in ids {
            match subscription.entries.get_mut(n) {
                Some(entry) if matches!(entry.state, State::Leased(_)) && entry.newest_ack_id == *id => {
                    entry.state = State::Leased(self.now + seconds);
                }
                _ if subscription.settings.exactly_once => _ = refused.insert(id.clone()),
                _ => {}
            }
        }
        self.advance(0);
        refused
    }

    /// The snapshot's expiry, unless it is refused.
    pub fn take_snapshot(&mut self, name: &'static str, s: usize) -> Option<i64> {
        let (topic, messages) = (self.subscriptions[s].topic, self.subscriptions[s].unacked());
        let expires_at = messages.first().map_or(self.now, |n| self.topics[topic].log[*n].published_at) + SNAPSHOT_LIFE;
        (self.topics[topic].name.is_some() && expires_at - self.now >= HOUR).then(|| {
            self.snapshots.push(Snapshot { name, topic, messages, expires_at });
            expires_at
        })
    }

    /// What a seek to `time` would make the backlog, before the filter.
    pub fn published_since(&self, s: usize, time: i64) -> BTreeSet<usize> {
        let topic = &self.topics[self.subscriptions[s].topic];
        let reach = self.subscriptions[s].entries.keys().chain(&topic.window).copied();
        reach.filter(|n| topic.log[*n].published_at >= time).collect()
    }

    pub fn seek(&mut self, s: usize, backlog: &BTreeSet<usize>) {
        let subscription = &mut self.subscriptions[s];
        subscription.entries.values_mut().for_each(|entry| entry.state = State::Acked);
        for &n in backlog {
            if subscription.sees(&self.topics[subscription.topic].log[n]) {
                subscription.entries.insert(n, Entry::default());
            }
        }
        subscription.receipts.clear();
        self.settle();
    }

    /// The messages outside the backlog that some seek would put there.
    pub fn replayable(&self, s: usize) -> BTreeSet<usize> {
        let subscription = &self.subscriptions[s];
        let snapshots = self.snapshots.iter().filter(|snapshot| snapshot.topic == subscription.topic);
        let mut reach = self.published_since(s, i64::MIN);
        reach.extend(snapshots.flat_map(|snapshot| &snapshot.messages));
        reach.retain(|n| subscription.sees(&self.topics[subscription.topic].log[*n]));
        &reach - &subscription.unacked()
    }

    pub fn advance(&mut self, seconds: i64) {
        let target = self.now + seconds;
        while let Some(time) = self.next_event().filter(|time| *time <= target) {
            self.now = time;
            self.settle();
            let mut s = 0;
            while s < self.subscriptions.len() {
                for n in self.subscriptions[s].unacked() {
                    self.end_wait(s, n);
                }
                if self.subscriptions[s].expires_at() == Some(time) {
                    self.subscriptions.remove(s);
                } else {
                    s += 1;
                }
            }
        }
        self.now = target;
        self.snapshots.retain(|snapshot| snapshot.expires_at > target);
        self.settle();
    }

    fn next_event(&self) -> Option<i64> {
        let waits =
            self.subscriptions.iter().flat_map(|each| each.entries.values()).filter_map(|entry| match entry.state {
                State::Leased(until) | State::Backoff(until) => Some(until),
                _ => None,
            });
        waits.chain(self.subscriptions.iter().filter_map(Subscription::expires_at)).min()
    }

    fn end_wait(&mut self, s: usize, n: usize) {
        let dead_letter_topic =
            self.subscriptions[s].settings.dead_letter_topic.and_then(|name| self.topic_named(name));
        let subscription = &mut self.subscriptions[s];
        let log = &self.topics[subscription.topic].log;
        let Some(entry) = subscription.entries.get_mut(&n) else { return };
        if entry.state == State::Backoff(self.now) {
            entry.state = State::Idle;
        }
        if entry.state != State::Leased(self.now) {
            return;
        }
        if let Some(topic) = dead_letter_topic.filter(|_| entry.deliveries >= MAX_ATTEMPTS) {
            entry.state = State::Acked;
            let mut letter = log[n].clone();
            let published_at = chrono::DateTime::from_timestamp(letter.published_at, 0).unwrap();
            for (fact, value) in [
                ("DeliveryCount", entry.deliveries.to_string()),
                ("Subscription", subscription.name.to_owned()),
                ("SubscriptionProject", "p".to_owned()),
                ("TopicPublishTime", published_at.format("%FT%T.000+00:00").to_string()),
            ] {
                letter.attributes.insert(format!("CloudPubSubDeadLetterSource{fact}"), value);
            }
            self.dead_letters += 1;
            return self.publish(topic, letter);
        }

        let doubled = |min: i64| min << (entry.deliveries - 1).min(20);
        let delay = subscription.settings.backoff.map_or(0, |(min, max)| doubled(min).min(max));
        entry.state = if delay > 0 { State::Backoff(self.now + delay) } else { State::Idle };
        if let Some(key) = subscription.key(&log[n]) {
            for (later, entry) in subscription.entries.range_mut(n + 1..) {
                if log[*later].key == key && matches!(entry.state, State::Leased(_) | State::AckWaiting) {
                    entry.state = State::Idle;
                }
            }
        }
    }

    /// Applies retention, and the acks that have nothing left to wait for.
    pub fn settle(&mut self) {
        for Topic { retention, log, window, .. } in &mut self.topics {
            window.retain(|n| retention.is_some_and(|retention| self.now - log[*n].published_at <= retention));
        }
        for subscription in &mut self.subscriptions {
            let topic = &self.topics[subscription.topic];
            let retention = subscription.settings.retention.max(topic.retention.unwrap_or(0));
            let age = |n: usize| self.now - topic.log[n].published_at;
            let is_spared = |n: usize| n < subscription.replayed_below && age(n) <= SNAPSHOT_LIFE;
            subscription.entries.retain(|&n, _| age(n) <= retention || is_spared(n));

            let mut unacked_keys = HashSet::new();
            for n in subscription.unacked() {
                let key = subscription.key(&topic.log[n]);
                let entry = subscription.entries.get_mut(&n).unwrap();
                if entry.state == State::AckWaiting && key.is_none_or(|key| !unacked_keys.contains(key)) {
                    entry.state = State::Acked;
                } else {
                    unacked_keys.extend(key);
                }
            }
            let keeps_acked = |n: usize| subscription.settings.retain_acked && age(n) <= retention;
            subscription.entries.retain(|&n, entry| entry.state != State::Acked || keeps_acked(n));
        }
    }
}
