//! Time without a daemon: applies what has come due, in order and each at its own time.

use super::{redelivery, snapshots, subscriptions};
use crate::model::Result;
use crate::store::timers::{Timer, first_due};
use crate::store::{self, Tx};

pub(super) fn catch_up(tx: &Tx) -> Result<()> {
    catch_up_reporting(tx, |_| {})
}

/// Tells `expired` the name of each subscription and snapshot that expires.
pub(super) fn catch_up_reporting(tx: &Tx, mut expired: impl FnMut(&str)) -> Result<()> {
    while let Some((time, timer)) = first_due(tx)? {
        match timer {
            Timer::Backlog(id) => redelivery::end_waits(tx, &store::subscriptions::by_id(tx, id)?, time, None)?,
            Timer::Subscription(id) => {
                let subscription = store::subscriptions::by_id(tx, id)?;
                // A lease that ends at the same moment may still have a dead letter to send.
                redelivery::end_waits(tx, &subscription, time, None)?;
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
