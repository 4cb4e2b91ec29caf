//! The one thread that watches the store on behalf of every waiting task, and cleans up when nothing happens.
//!
//! A change costs one read transaction however many tasks wait, and wakes only those that it concerns. The store is
//! polled for other processes' commits only while somebody waits for one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use crate::broker::{Broker, Tx};
use crate::model::{Code, Error, Result};

/// Another process's commit is seen after half of this, on average.
const POLL_INTERVAL: Duration = Duration::from_millis(8);
/// A store that has not changed for a whole round is idle.
const ROUND_INTERVAL: Duration = Duration::from_secs(1);
/// Time alone changes some answers, and some probes record that their task is still there.
const REPROBE_INTERVAL: Duration = Duration::from_secs(10);
/// A pause for each probe of a large sweep, so that thousands of idle tasks cannot take a core from the busy ones.
const REST_PER_PROBE: Duration = Duration::from_micros(20);
const LARGE_SWEEP: u32 = 50;

pub(super) struct Lookout {
    notes: mpsc::Sender<Note>,
    thread: Option<JoinHandle<()>>,
}

enum Note {
    Watch(Waiter),
    Committed,
    Stop,
}

struct Waiter {
    is_over: Box<dyn Fn(&mut Tx) -> bool + Send>,
    /// The store's version at the last probe, and when that was.
    probed: Option<(u64, Instant)>,
    wake: oneshot::Sender<()>,
}

impl Lookout {
    pub fn start(broker: Broker) -> Result<(Self, Arc<Broker>)> {
        let (notes, inbox) = mpsc::channel();
        let is_awaited = Arc::new(AtomicBool::new(false));
        let (commits, wanted) = (notes.clone(), Arc::clone(&is_awaited));
        broker.on_commit(move || {
            if wanted.load(Ordering::SeqCst) {
                _ = commits.send(Note::Committed);
            }
        });
        let broker = Arc::new(broker);
        let watch = Watch { broker: Arc::clone(&broker), is_awaited, waiters: Vec::new(), version_at_round: None };
        let thread = thread::Builder::new().name("lookout".to_owned()).spawn(move || watch.run(&inbox));
        let thread = thread.map_err(|error| Error::new(Code::Internal, format!("Cannot start a thread: {error}")))?;
        Ok((Self { notes, thread: Some(thread) }, broker))
    }

    /// Completes when `is_over` says so, or when the store cannot be read.
    pub fn watch(&self, is_over: impl Fn(&mut Tx) -> bool + Send + 'static) -> oneshot::Receiver<()> {
        let (wake, woken) = oneshot::channel();
        _ = self.notes.send(Note::Watch(Waiter { is_over: Box::new(is_over), probed: None, wake }));
        woken
    }
}

impl Drop for Lookout {
    fn drop(&mut self) {
        _ = self.notes.send(Note::Stop);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Watch {
    broker: Arc<Broker>,
    /// Whether a waiter is listed. It is set before the waiter's first probe, so no commit falls in between.
    is_awaited: Arc<AtomicBool>,
    waiters: Vec<Waiter>,
    version_at_round: Option<u64>,
}

impl Watch {
    fn run(mut self, inbox: &mpsc::Receiver<Note>) {
        let mut next_round = Instant::now() + ROUND_INTERVAL;
        loop {
            let until_round = next_round.saturating_duration_since(Instant::now());
            let pause = if self.is_anybody_waiting() { POLL_INTERVAL } else { until_round };
            for note in inbox.recv_timeout(pause).into_iter().chain(inbox.try_iter()) {
                match note {
                    Note::Watch(waiter) => self.waiters.push(waiter),
                    Note::Committed => {}
                    Note::Stop => return,
                }
            }
            if self.is_anybody_waiting() {
                self.sweep();
            }
            if Instant::now() >= next_round {
                let pause = if self.tidy_if_idle() { POLL_INTERVAL } else { ROUND_INTERVAL };
                next_round = Instant::now() + pause;
            }
        }
    }

    /// Also forgets the waiters that have left.
    fn is_anybody_waiting(&mut self) -> bool {
        self.waiters.retain(|waiter| !waiter.wake.is_closed());
        let is_awaited = !self.waiters.is_empty();
        self.is_awaited.store(is_awaited, Ordering::SeqCst);
        is_awaited
    }

    fn sweep(&mut self) {
        let now = Instant::now();
        let is_due = |waiter: &Waiter, version: u64| {
            waiter.probed.is_none_or(|(seen, at)| seen != version || now >= at + REPROBE_INTERVAL)
        };
        let swept = self.broker.read(|tx| {
            let version = tx.header().version;
            let due = self.waiters.iter().enumerate().filter(|(_, waiter)| is_due(waiter, version));
            Ok((version, due.map(|(index, waiter)| (index, (waiter.is_over)(tx))).collect::<Vec<_>>()))
        });
        // Each task then meets the failure itself.
        let (version, answers) = swept.unwrap_or_else(|_| (0, (0..self.waiters.len()).map(|at| (at, true)).collect()));

        let mut probes = 0;
        for (index, is_over) in answers.into_iter().rev() {
            self.waiters[index].probed = Some((version, now));
            if is_over {
                _ = self.waiters.swap_remove(index).wake.send(());
            }
            probes += 1;
        }
        if probes >= LARGE_SWEEP {
            thread::sleep(REST_PER_PROBE * probes);
        }
    }

    /// Does a share of the clean-up if nothing has changed since the last round, and says whether there was any.
    fn tidy_if_idle(&mut self) -> bool {
        let version = self.broker.version().ok();
        let tidied = version == self.version_at_round && self.broker.tidy() == Ok(true);
        self.version_at_round = if tidied { self.broker.version().ok() } else { version };
        tidied
    }
}
