//! The one thread that looks for other processes' commits and for what time brings due. It runs only while somebody waits.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Engine;
use crate::broker::{Tx, outbound, pull};
use crate::model::locked;

/// Another process's commit is seen after half of this, on average.
const POLL_INTERVAL: Duration = Duration::from_millis(6);
/// The same while all that is awaited is a new push or export subscription.
const SLOW_POLL_INTERVAL: Duration = Duration::from_millis(50);
const INTERVAL_AFTER_FAILURE: Duration = Duration::from_millis(500);
/// Time alone changes some answers, and a waiting pull has to keep its subscription from expiring.
const REVIEW_INTERVAL: Duration = Duration::from_secs(10);
/// How many subscriptions one read looks at.
const CHECKS_PER_READ: usize = 256;

/// The passes of the watcher's thread.
pub(super) fn passes() -> impl FnMut(&Engine) -> Option<Duration> {
    let mut reviewed_at = Instant::now();
    move |engine| {
        let started = Instant::now();
        engine.threads.maintenance.start(engine);
        let mut waiters = locked(&engine.waiters);
        waiters.tick(started);
        if reviewed_at.elapsed() >= REVIEW_INTERVAL {
            reviewed_at = started;
            waiters.give_up(|_| false);
            waiters.is_stale = true;
        }
        waiters.is_watched = waiters.waits_for_messages();
        let interval = match waiters.is_watched {
            true => POLL_INTERVAL,
            false if waiters.waits_for_outbound() => SLOW_POLL_INTERVAL,
            false => return None,
        };
        let known_before = waiters.version;
        drop(waiters);

        let is_usable = engine.look_for_changes(known_before);
        engine.request_commit();
        // However many subscriptions are waited on, looking takes a small share of a core.
        Some(if is_usable {
            interval.max(started.elapsed().min(SLOW_POLL_INTERVAL) * 3)
        } else {
            INTERVAL_AFTER_FAILURE
        })
    }
}

impl Engine {
    /// Says whether the store could be read. If not, everybody is woken, to meet the failure themselves.
    fn look_for_changes(&self, known_before: u64) -> bool {
        let version = self.version();
        let mut waiters = locked(&self.waiters);
        // A commit of this process counts as known a moment before it can be seen.
        let own = known_before.saturating_sub(1)..=waiters.version;
        if !waiters.is_stale && version.as_ref().is_ok_and(|version| own.contains(version)) {
            return true;
        }
        if waiters.version == known_before {
            waiters.version = version.clone().unwrap_or_default();
        }
        let unchecked = waiters.take_stale();
        drop(waiters);

        for names in unchecked.chunks(CHECKS_PER_READ) {
            let is_worth_it = |tx: &Tx, (name, topic, is_pulled): &(Arc<str>, _, bool)| {
                (if *is_pulled { pull::is_worth_pulling(tx, name, *topic) } else { outbound::is_pending(tx, name) })
                    != Ok(false)
            };
            let found = self.read(|tx| Ok(Vec::from_iter(names.iter().map(|each| is_worth_it(tx, each)))));
            let mut waiters = locked(&self.waiters);
            for (place, (name, ..)) in names.iter().enumerate() {
                waiters.wake_if(name, found.as_ref().map_or(true, |found| found[place]));
            }
        }
        version.is_ok()
    }
}
