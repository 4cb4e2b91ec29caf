//! What a connection remembers between transactions. It is dropped when another connection commits, and at a rollback.

use std::collections::HashMap;

use super::history::Resource;
use super::subscriptions::Subscription;
use super::topics::Topic;
use crate::model::{Seq, Time};

/// A map that reaches this size starts afresh.
const CAPACITY: usize = 1024;

#[derive(Default)]
pub(super) struct Cache {
    pub topics: HashMap<String, Topic>,
    pub subscriptions: HashMap<String, Subscription>,
    /// By topic, the sequence that its next message will get.
    pub log_ends: HashMap<u64, Seq>,
    /// By resource, the number of its history's last entry.
    pub history_ends: HashMap<Resource, u64>,
    /// No timer is due before this.
    pub next_timer: Option<Time>,
}

impl Cache {
    /// A subscription's entry holds a copy of its topic, so both go together.
    pub fn forget_resources(&mut self) {
        self.topics.clear();
        self.subscriptions.clear();
    }

    pub fn change_subscription(&mut self, name: &str, change: impl FnOnce(&mut Subscription)) {
        if let Some(cached) = self.subscriptions.get_mut(name) {
            change(cached);
        }
    }

    pub fn add_timer(&mut self, due: Option<Time>) {
        self.next_timer = self.next_timer.map(|next| due.map_or(next, |due| next.min(due)));
    }
}

pub(super) fn remember<K: Eq + std::hash::Hash, V>(map: &mut HashMap<K, V>, key: K, value: V) {
    if map.len() >= CAPACITY {
        map.clear();
    }
    map.insert(key, value);
}
