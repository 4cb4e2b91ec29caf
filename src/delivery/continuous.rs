//! Delivery beside a server: watches the store, and keeps a task for each subscription that has had messages.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Options;
use super::crew::{Bell, Crew, Mode};
use crate::broker::Broker;
use crate::broker::outbound::{self, Outbound, Round};
use crate::model::{Result, pb};

/// A commit of the server's own is heard of at once. For other processes' the store is looked at: often just after a
/// change, and ever less often while it stays as it is.
const BUSY_INTERVAL: Duration = Duration::from_millis(1);
const IDLE_INTERVAL: Duration = Duration::from_millis(50);
const INTERVAL_AFTER_ERROR: Duration = Duration::from_secs(5);

/// Delivers until it is dropped. Dropping it waits until all that is in flight has been settled.
pub struct Deliverer {
    running: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Deliverer {
    /// `log` gets a line when a subscription fails or is held, at most one in ten seconds for each.
    pub fn start(broker: Arc<Broker>, options: Options, log: impl Fn(&str) + Send + Sync + 'static) -> Self {
        let (stop, stopped) = mpsc::channel();
        let crew = Crew::new(broker, options, Mode::Continuous, log);
        let watcher = Watcher { crew, hired: HashMap::new(), seen_version: None };
        Self { running: Some((stop, thread::spawn(move || watcher.run(&stopped)))) }
    }
}

impl Drop for Deliverer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.thread().unpark();
            _ = thread.join();
        }
    }
}

struct Watcher {
    crew: Crew,
    hired: HashMap<u64, (pb::Subscription, Bell)>,
    seen_version: Option<u64>,
}

enum Sight {
    Unchanged,
    OnlyPullSubscriptions,
    Changed,
}

impl Watcher {
    fn run(mut self, stopped: &Receiver<()>) {
        let watcher = thread::current();
        // Only the first commit after a look wakes the thread, as each wake-up delays the committer's answer.
        let has_looked = Arc::new(AtomicBool::new(false));
        let is_waiting = Arc::clone(&has_looked);
        self.crew.shared().broker.on_commit(move || {
            if is_waiting.swap(false, Ordering::SeqCst) {
                watcher.unpark();
            }
        });
        let (mut rest, mut interval) = (Duration::ZERO, BUSY_INTERVAL);
        while stopped.recv_timeout(rest) == Err(RecvTimeoutError::Timeout) {
            let started = Instant::now();
            has_looked.store(true, Ordering::SeqCst);
            rest = match self.look() {
                Ok(Sight::Unchanged) => {
                    interval = (interval * 5 / 4).min(IDLE_INTERVAL);
                    thread::park_timeout(interval);
                    Duration::ZERO
                }
                Ok(Sight::OnlyPullSubscriptions) => IDLE_INTERVAL,
                Ok(Sight::Changed) => {
                    interval = BUSY_INTERVAL;
                    // However many subscriptions and commits there are, looking takes a small share of a core.
                    (started.elapsed() * 10).clamp(BUSY_INTERVAL, IDLE_INTERVAL * 5)
                }
                Err(error) => {
                    (self.crew.shared().log)(&format!("Pushes and exports have stalled: {}", error.message));
                    INTERVAL_AFTER_ERROR
                }
            };
        }
        drop(self.hired);
        self.crew.finish();
    }

    fn look(&mut self) -> Result<Sight> {
        let broker = &self.crew.shared().broker;
        let version = Some(broker.version()?);
        if version == self.seen_version {
            return Ok(Sight::Unchanged);
        }
        let listed = broker.read(outbound::list)?;
        let sight = if listed.is_empty() { Sight::OnlyPullSubscriptions } else { Sight::Changed };
        self.crew.forget_finished();
        let mut before = std::mem::take(&mut self.hired);
        for Outbound { id, settings, is_pending } in listed {
            let bell = match before.remove(&id).filter(|(hired_for, _)| *hired_for == settings) {
                Some((_, bell)) => bell,
                None if is_pending => self.crew.hire(settings.clone(), Round::default())?,
                None => continue,
            };
            if is_pending {
                bell.ring();
            }
            self.hired.insert(id, (settings, bell));
        }
        self.seen_version = version;
        Ok(sight)
    }
}
