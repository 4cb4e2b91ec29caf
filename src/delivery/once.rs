//! Delivery with no server: one attempt at each message that is deliverable now.

use std::sync::Arc;

use tokio::sync::watch;

use super::Options;
use super::feed::Tally;
use super::shared::{Mode, Shared};
use super::wakeups::Wakeups;
use super::worker;
use crate::broker::outbound::{self, Outbound};
use crate::broker::pull::Round;
use crate::broker::{Tx, subscriptions};
use crate::engine::Engine;
use crate::model::{Code, Error, Result, pb};

/// What became of one subscription's messages.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    pub subscription: pb::Subscription,
    pub delivered: u64,
    pub failed: u64,
    /// Messages that could not be had, as they were leased to another deliverer or in the backoff of a retry policy.
    pub waiting: u64,
    /// Why the last failure happened, or why the messages are held.
    pub trouble: Option<String>,
}

/// Delivers for the subscriptions `named`, or for all if there are none. Ends early, and in good order, if the engine
/// is stopped.
pub fn deliver_once(engine: &Engine, options: Options, named: &[String]) -> Result<Vec<Report>> {
    let jobs = engine.read(|tx| plan(tx, named))?;
    let (runtime, shared) = (engine.runtime()?, Shared::new(engine, options, Mode::Once));
    let (_never_dropped, cancellation) = watch::channel(());
    let wakeups = Wakeups { engine: engine.detached(), changes: None, cancellation };
    let start = |job: &Job| {
        Some(runtime.spawn(worker::run(Arc::clone(&shared), job.settings.clone(), job.round?, wakeups.clone())))
    };
    let workers: Vec<_> = jobs.iter().map(start).collect();

    let reports = jobs.into_iter().zip(workers).map(|(Job { settings, waiting, .. }, worker)| {
        let Tally { delivered, failed, trouble } =
            worker.and_then(|worker| runtime.block_on(worker).ok()).unwrap_or_default();
        Report { subscription: settings, delivered, failed, waiting, trouble }
    });
    let reports = reports.collect();
    // Only the look-up of a host name can still be running, and nothing is lost by leaving it.
    runtime.shutdown_background();
    Ok(reports)
}

struct Job {
    settings: pb::Subscription,
    /// None if there is nothing to deliver.
    round: Option<Round>,
    waiting: u64,
}

fn plan(tx: &mut Tx, named: &[String]) -> Result<Vec<Job>> {
    let mut listed = outbound::list(tx)?;
    if let Some(name) = named.iter().find(|name| !listed.iter().any(|each| each.settings.name == **name)) {
        let settings = subscriptions::get(tx, &pb::GetSubscriptionRequest { subscription: name.clone() })?;
        let why = if settings.detached { "is detached" } else { "neither pushes nor exports" };
        return Err(Error::new(Code::FailedPrecondition, format!("The subscription {name} {why}.")));
    }
    listed.retain(|each| named.is_empty() || named.contains(&each.settings.name));
    listed.sort_by(|a, b| a.settings.name.cmp(&b.settings.name));
    let jobs = listed.into_iter().map(|Outbound { settings, .. }| {
        let round =
            outbound::is_pending(tx, &settings.name)?.then_some(outbound::next_round(tx, &settings.name)?.round);
        Ok(Job { round, waiting: outbound::count_waiting(tx, &settings.name)?, settings })
    });
    jobs.collect()
}
