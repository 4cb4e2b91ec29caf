//! The little that the console remembers between requests. All of it is bounded, and none of it is in the store.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::command::Command;
use crate::model::locked;

const MAX_NOTICES: usize = 32;
const MAX_TRENDS: usize = 1000;
const SAMPLE_INTERVAL: Duration = Duration::from_secs(1);
const TREND_LENGTH: Duration = Duration::from_mins(5);

/// What an action did, for the page that follows it. An address names it by number, so no link can forge one.
pub struct Notice {
    pub text: String,
    pub commands: Vec<Command>,
    pub warnings: Vec<String>,
}

#[derive(Default)]
pub struct Memory {
    notices: Mutex<VecDeque<(u32, Arc<Notice>)>>,
    /// Each subscription's backlog whenever a page showed it, oldest first.
    trends: Mutex<BTreeMap<String, VecDeque<(Instant, u64)>>>,
}

impl Memory {
    pub fn keep_notice(&self, notice: Notice) -> u32 {
        let (mut notices, id) = (locked(&self.notices), fastrand::u32(..));
        notices.truncate(MAX_NOTICES - 1);
        notices.push_front((id, Arc::new(notice)));
        id
    }

    pub fn notice(&self, id: &str) -> Option<Arc<Notice>> {
        let id: u32 = id.parse().ok()?;
        locked(&self.notices).iter().find(|(its, _)| *its == id).map(|(_, notice)| Arc::clone(notice))
    }

    /// Records a backlog, and returns its recent sizes, each with its age.
    pub fn trend(&self, subscription: &str, backlog: u64) -> Vec<(Duration, u64)> {
        let (mut trends, now) = (locked(&self.trends), Instant::now());
        if trends.len() >= MAX_TRENDS && !trends.contains_key(subscription) {
            let last_seen = trends.iter().map(|(name, samples)| (samples.back().map(|(at, _)| *at), name));
            let stalest = last_seen.min().map(|(_, name)| name.clone());
            trends.remove(&stalest.unwrap_or_default());
        }
        let samples = trends.entry(subscription.to_owned()).or_default();
        samples.retain(|(at, _)| now - *at <= TREND_LENGTH);
        match samples.back_mut() {
            Some((at, last)) if now - *at < SAMPLE_INTERVAL => *last = backlog,
            _ => samples.push_back((now, backlog)),
        }
        samples.iter().map(|&(at, size)| (now - at, size)).collect()
    }
}
