//! Delivery with no server: one attempt at each message that is deliverable now.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Options;
use super::crew::{Crew, Mode};
use super::feed::Tally;
use crate::broker::outbound::{self, Outbound, Round};
use crate::broker::{Broker, Tx, subscriptions};
use crate::model::{Code, Error, Result, pb};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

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

/// Delivers for the subscriptions `named`, or for all if there are none. Ends early, and in good order, once
/// `interrupted` is set.
pub fn deliver_once(
    broker: &Arc<Broker>,
    options: Options,
    named: &[String],
    interrupted: &AtomicBool,
) -> Result<Vec<Report>> {
    let jobs = broker.read(|tx| plan(tx, named))?;
    let mut crew = Crew::new(Arc::clone(broker), options, Mode::Once, |_| {});
    let pending = jobs.iter().filter_map(|job| Some((job.settings.clone(), job.round?)));
    let bells = pending.map(|(settings, round)| crew.hire(settings, round)).collect::<Result<Vec<_>>>()?;
    while !crew.is_finished() && !interrupted.load(Ordering::Relaxed) {
        std::thread::sleep(POLL_INTERVAL);
    }
    drop(bells);

    let mut tallies = crew.finish().into_iter();
    let reports = jobs.into_iter().map(|Job { settings, round, waiting }| {
        let Tally { delivered, failed, trouble } = round.and_then(|_| tallies.next()).unwrap_or_default();
        Report { subscription: settings, delivered, failed, waiting, trouble }
    });
    Ok(reports.collect())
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
    let jobs = listed.into_iter().map(|Outbound { settings, is_pending, .. }| {
        let round = is_pending.then_some(outbound::standing(tx, &settings.name)?.round);
        Ok(Job { round, waiting: outbound::count_waiting(tx, &settings.name)?, settings })
    });
    jobs.collect()
}
