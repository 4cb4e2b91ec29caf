//! Under random calls and chaos: nothing is lost, keys stay in order, an exactly-once ack is final, and the backlog drains.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use pubsub::model::pb;

use super::{numbers_of, only};
use crate::broker::service::{Service, ack_ids};
use crate::delivery::fixture::keyed;

const STEPS: usize = 120;

/// What a subscriber can know.
#[derive(Default)]
struct Witness {
    settings: pb::Subscription,
    /// By number: each message's key, and its place within that.
    published: Vec<(String, usize)>,
    key_lengths: HashMap<String, usize>,
    /// The place after the one that was last delivered, by key.
    reached: HashMap<String, usize>,
    deliveries: HashMap<usize, usize>,
    confirmed: HashSet<usize>,
    in_hand: Vec<pb::ReceivedMessage>,
}

impl Witness {
    fn publish(&mut self, service: &Service, key: String, count: usize) {
        let first = self.published.len();
        service.publish((first..first + count).map(|number| keyed(&key, number.to_string()))).unwrap();
        let length = self.key_lengths.entry(key.clone()).or_default();
        self.published.extend((*length..*length + count).map(|place| (key.clone(), place)));
        *length += count;
    }

    fn see(&mut self, pulled: &[pb::ReceivedMessage]) {
        for number in numbers_of(pulled) {
            assert!(!self.confirmed.contains(&number), "{number} came after its ack was confirmed");
            *self.deliveries.entry(number).or_default() += 1;
            let (key, place) = &self.published[number];
            // A key may go back, and never skips ahead, not even on its way through repeated messages.
            let reached = self.reached.insert(key.clone(), place + 1).unwrap_or(0);
            assert!(*place <= reached || key.is_empty() || !self.settings.enable_message_ordering, "{number} is early");
        }
    }

    fn step(&mut self, service: &Service, random: &mut fastrand::Rng, keys: usize) {
        match random.usize(..10) {
            0..3 => self.publish(
                service,
                ["", &random.usize(..keys).to_string()][random.usize(..5).min(1)].into(),
                random.usize(1..4),
            ),
            3..6 => {
                let most = random.i32(1..30);
                let pulled = service.pull("billing", most).unwrap();
                assert!(pulled.len() <= most as usize);
                self.see(&pulled);
                self.in_hand.extend(pulled);
            }
            6..9 if !self.in_hand.is_empty() => {
                let some = Vec::from_iter(self.in_hand.extract_if(.., |_| random.bool()));
                if some.is_empty() || random.usize(..6) == 0 {
                    _ = service.modack("billing", ack_ids(&some), 0);
                } else if service.ack("billing", ack_ids(&some)).is_ok() && self.settings.enable_exactly_once_delivery {
                    self.confirmed.extend(numbers_of(&some));
                }
            }
            _ => service.advance(Duration::from_secs(random.u64(..6))),
        }
    }
}

fn hold(settings: pb::Subscription) {
    let (mut shuffles, mut duplicates) = (0, 0);
    for seed in 0..std::env::var("PUBSUB_HISTORIES").map_or(12, |count| count.parse().unwrap()) {
        let (service, mut random) = (Service::with(settings.clone()), fastrand::Rng::with_seed(seed));
        let mut witness = Witness { settings: settings.clone(), ..Witness::default() };
        service.call(only(seed, &[])).unwrap();
        // With many keys, pulls write runs of many keys.
        let keys = [3, 1000][seed as usize % 2];
        (0..10).for_each(|_| witness.publish(&service, random.usize(..keys).to_string(), 1));
        (0..STEPS).for_each(|_| witness.step(&service, &mut random, keys));
        service.advance(Duration::from_hours(1));
        witness.see(&service.pull_to_the_end(50).concat());

        assert_eq!(witness.deliveries.len(), witness.published.len(), "seed {seed}");
        if settings.enable_message_ordering {
            witness.reached.remove("");
            witness.key_lengths.remove("");
            assert_eq!(witness.reached, witness.key_lengths, "seed {seed}: a key ends on its last message");
        }
        shuffles += service.injected("shuffle");
        duplicates += service.injected("duplicate");
    }
    assert!(shuffles > 0 && (duplicates == 0) == settings.enable_exactly_once_delivery);
}

fn settings(enable_message_ordering: bool, enable_exactly_once_delivery: bool) -> pb::Subscription {
    pb::Subscription {
        enable_message_ordering,
        enable_exactly_once_delivery,
        ack_deadline_seconds: 10,
        ..Default::default()
    }
}

#[test]
fn on_a_plain_subscription() {
    hold(settings(false, false));
}

#[test]
fn with_ordering() {
    hold(settings(true, false));
}

#[test]
fn with_ordering_and_a_retry_policy() {
    hold(pb::Subscription { retry_policy: Some(pb::RetryPolicy::default()), ..settings(true, false) });
}

#[test]
fn with_exactly_once() {
    hold(settings(false, true));
}

#[test]
fn with_both() {
    hold(settings(true, true));
}
