//! Whether a backlog has the size that somebody waits for, and if not, why.

use super::stats;
use crate::broker::{snapshots, subscriptions};
use crate::model::local::{SubscriptionStats, WaitForBacklogRequest, WaitForBacklogResponse};
use crate::model::{Delivery, Result, count_of, pb, short_id, thousands};
use crate::store::Tx;

pub fn check(tx: &Tx, request: &WaitForBacklogRequest) -> Result<WaitForBacklogResponse> {
    let subscription = subscriptions::require_attached(tx, &request.subscription)?;
    let settings = subscription.settings.clone();
    let stats = stats::count_subscription(tx, &snapshots::held_by_any(tx, &subscription.topic)?, subscription, 0)?;
    let reached = request.at_least.map_or(stats.backlog == 0, |least| stats.backlog >= least);
    let explanation = match request.at_least {
        _ if reached => Vec::new(),
        Some(least) => why_too_few(&stats, &settings, least),
        None => why_not_empty(&stats, &settings, tx.header().clock.frozen_at.is_some()),
    };
    Ok(WaitForBacklogResponse { reached, stats: Some(stats), explanation: explanation.join(" ") })
}

fn why_too_few(stats: &SubscriptionStats, settings: &pb::Subscription, least: u64) -> Vec<String> {
    let (name, backlog) = (short_id(&stats.name), count_of(thousands(stats.backlog), "message"));
    let mut sentences = vec![format!("The backlog of {name} has {backlog}, not {}.", thousands(least))];
    sentences.push(format!("It counts the unacked messages of the topic {}.", short_id(&stats.topic)));
    if !settings.filter.is_empty() {
        sentences.push(format!("They have to match its filter: {}", settings.filter));
    }
    sentences
}

fn why_not_empty(stats: &SubscriptionStats, settings: &pb::Subscription, is_frozen: bool) -> Vec<String> {
    let untaken = match Delivery::of(settings) {
        Delivery::Pull => "ready for a subscriber to pull",
        _ => "ready for `pubsub serve` or `pubsub deliver` to send",
    };
    let parts = [
        (stats.ready, untaken),
        (stats.leased, "leased and not acked"),
        (stats.waiting, "waiting in backoff or behind an ordering key"),
    ];
    let parts = parts.iter().filter(|(count, _)| *count > 0).map(|(count, why)| format!("{} {why}", thousands(*count)));
    let (name, backlog) = (short_id(&stats.name), count_of(thousands(stats.backlog), "message"));
    let mut sentences =
        vec![format!("The backlog of {name} still has {backlog}: {}.", Vec::from_iter(parts).join(", "))];
    if is_frozen && stats.ready < stats.backlog {
        sentences.push("The clock is frozen, so no lease or backoff ends.".to_owned());
    }
    if !stats.problem.is_empty() {
        sentences.push(format!("The last attempt to deliver said: {}", stats.problem));
    }
    sentences
}
