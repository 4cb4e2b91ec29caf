//! Time without a daemon: applies what has come due, in order and each at its own time.

use super::backlog::Backlog;
use super::backlog::redelivery::Ending;
use super::{snapshots, subscriptions};
use crate::model::Result;
use crate::store::timers::{Timer, first_due};
use crate::store::{self, Tx, header};

/// Whether [`catch_up`] has anything to do.
pub fn is_anything_due(tx: &Tx) -> Result<bool> {
    Ok(tx.header().clock.has_met_step_back(tx.system_time()) || first_due(tx)?.is_some())
}

pub fn catch_up(tx: &Tx) -> Result<()> {
    if tx.header().clock.has_met_step_back(tx.system_time()) {
        header::record_present(tx)?;
    }
    catch_up_reporting(tx, |_| {})
}

/// Tells `expired` the name of each subscription and snapshot that expires.
pub(super) fn catch_up_reporting(tx: &Tx, mut expired: impl FnMut(&str)) -> Result<()> {
    while let Some((time, timer)) = first_due(tx)? {
        match timer {
            Timer::Backlog(id) => {
                Backlog::of(tx, &store::subscriptions::by_id(tx, id)?).end_waits(time, Ending::Deadline)?
            }
            Timer::Subscription(id) => {
                let subscription = store::subscriptions::by_id(tx, id)?;
                // A lease that ends at the same moment may still have a dead letter to send.
                Backlog::of(tx, &subscription).end_waits(time, Ending::Deadline)?;
                subscriptions::remove(tx, &subscription)?;
                expired(&subscription.settings.name);
            }
            Timer::Snapshot(id) => {
                let snapshot = store::snapshots::by_id(tx, id)?;
                snapshots::remove(tx, &snapshot)?;
                expired(&snapshot.settings.name);
            }
        }
    }
    Ok(())
}
