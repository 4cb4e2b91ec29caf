//! The counts on a page, from one call whose cost does not follow the backlogs.

use std::fmt::Write;

use maud::{Markup, html};

use super::context::Context;
use super::widgets::{none, rough};
use crate::model::local::{self, SnapshotStats, SubscriptionStats, TopicStats};
use crate::model::{Result, pb, thousands};

/// How many messages may be read to count one subscription with a filter or with ordering.
const MAX_EXAMINED: u32 = 2000;

/// Zero, which is no limit, if the reader asked for exact counts.
pub fn max_examined(cx: &Context) -> u32 {
    if cx.params.has("exact") { 0 } else { MAX_EXAMINED }
}

/// Empty at a server that is not ours.
pub struct Stats(local::ListStatsResponse);

impl Stats {
    pub fn of(cx: &Context, names: Vec<String>) -> Result<Self> {
        let request = local::BatchGetStatsRequest { names, max_examined: max_examined(cx) };
        Ok(Self(if cx.is_ours() { cx.api.call(request)? } else { local::ListStatsResponse::default() }))
    }

    pub fn topic(&self, name: &str) -> Option<&TopicStats> {
        self.0.topics.iter().find(|stats| stats.name == name)
    }

    pub fn subscription(&self, name: &str) -> Option<&SubscriptionStats> {
        self.0.subscriptions.iter().find(|stats| stats.name == name)
    }

    pub fn snapshot(&self, name: &str) -> Option<&SnapshotStats> {
        self.0.snapshots.iter().find(|stats| stats.name == name)
    }
}

/// One of a subscription's counts, marked as an upper bound if its filter was not asked.
pub fn count(settings: &pb::Subscription, stats: &SubscriptionStats, count: u64) -> String {
    at_most(stats.approximate && !settings.filter.is_empty(), count)
}

pub fn at_most(is_upper_bound: bool, count: u64) -> String {
    format!("{}{}", if is_upper_bound && count > 0 { "≤ " } else { "" }, thousands(count))
}

/// The backlog over the last minutes in which a page has shown it.
pub fn trend(cx: &Context, stats: &SubscriptionStats) -> Markup {
    if cx.params.has("exact") {
        // An exact count among upper bounds would look like a drop.
        return none();
    }
    let samples = cx.console.memory.trend(&stats.name, stats.backlog);
    let (length, first) = samples.first().copied().unwrap_or_default();
    // A backlog that stays as it is runs through the middle.
    let highest = samples.iter().map(|&(_, size)| size).max().unwrap_or(0).max(1) as f64;
    let highest = if samples.iter().all(|&(_, size)| size == first) { 2.0 * highest } else { highest };
    let height = |size: u64| 22.0 - 20.0 * size as f64 / highest;
    let mut line = format!("0,{:.1}", height(first));
    for &(age, size) in samples.iter().skip(1) {
        _ = write!(line, " {:.1},{:.1}", 100.0 - 100.0 * age.as_secs_f64() / length.as_secs_f64(), height(size));
    }
    _ = write!(line, " 100,{:.1}", height(stats.backlog));
    let label = format!("From {} to {} in the last {}", thousands(first), thousands(stats.backlog), rough(length));
    html! {
        svg.trend viewBox="0 0 100 24" preserveAspectRatio="none" role="img" aria-label=(label) {
            title { (label) }
            polygon points={ "0,24 " (line) " 100,24" } {}
            polyline points=(line) {}
        }
    }
}
