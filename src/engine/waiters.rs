//! Who waits for what. A commit's events say which subscriptions to look at, and their pulls lease in that same commit.
//!
//! So a commit costs the same for a thousand idle streams as for none, and nothing polls for this process's changes.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::watch;

use super::commit::MAX_MOVED_BYTES;
use super::flow::{Amount, StreamId};
use super::group::{Group, Leasing, Reply, Waiter};
use super::{Batch, Budget, Engine};
use crate::broker::Tx;
use crate::broker::history::Resource;
use crate::model::{Error, Result, locked};
use crate::store::Event;

/// How many subscriptions one commit leases for.
const MAX_SUBSCRIPTIONS: usize = 256;

/// Is marked as changed after each commit, of any process, that may concern it.
pub type Changes = watch::Receiver<()>;

#[derive(Default)]
pub(super) struct Waiters {
    groups: HashMap<Arc<str>, Group>,
    by_topic: HashMap<u64, HashSet<Arc<str>>>,
    /// The groups for which the next commit leases.
    ready: VecDeque<Arc<str>>,
    /// The groups in which a message waits for memory.
    out_of_memory: HashMap<Arc<str>, Budget>,
    /// The groups that chaos holds up, and until when.
    delayed: HashMap<Arc<str>, Instant>,
    /// For those who follow a topic, a history or the whole store, by the event that they wait for.
    log_changes: HashMap<Event, watch::Sender<()>>,
    outbound_changes: Option<watch::Sender<()>>,
    next_deadline: Option<Instant>,
    streams_made: StreamId,
    /// The version of the store whose events have all been applied.
    pub version: u64,
    /// Something has changed without an event that names it, so the watcher has to look at everything.
    pub is_stale: bool,
    /// Whether the watcher is polling at its quickest already.
    pub is_watched: bool,
    is_stopped: bool,
}

/// What is to be said once the commit's outcome is known.
#[derive(Default)]
pub(super) struct Answers {
    pulls: Vec<(Reply, Result<Option<Batch>>)>,
    changes: Vec<watch::Sender<()>>,
}

impl Answers {
    pub fn send(self, committed: &Result<()>) {
        for (reply, answer) in self.pulls {
            _ = reply.send(match committed {
                Ok(()) => answer,
                Err(failure) => {
                    // The leases were never made, so there is nothing to give back.
                    _ = answer.map(|batch| batch.map(Batch::into_messages));
                    Err(failure.clone())
                }
            });
        }
        self.changes.iter().for_each(|changes| changes.send_replace(()));
    }
}

impl Engine {
    /// Changes to what a subscription can deliver. `topic` is the number of its topic.
    pub fn changes_of_subscription(&self, name: &str, topic: u64) -> Changes {
        self.with_waiters(|waiters| {
            let name = Arc::from(name);
            let mut group = waiters.groups.remove(&name).unwrap_or_default();
            let changes = group.changes.get_or_insert_default().subscribe();
            waiters.set_topic(&name, &mut group, Some(topic));
            waiters.groups.insert(name, group);
            changes
        })
    }

    /// New messages on the topic with this number, and its deletion.
    pub fn changes_of_topic(&self, topic: u64) -> Changes {
        self.changes_by(Event::Topic(topic))
    }

    /// New entries in a history, and its deletion.
    pub fn changes_of_history(&self, resource: Resource) -> Changes {
        self.changes_by(Event::History(resource))
    }

    /// Any change to the store.
    pub fn changes_of_store(&self) -> Changes {
        self.changes_by(Event::Everything)
    }

    fn changes_by(&self, event: Event) -> Changes {
        self.with_waiters(|waiters| waiters.log_changes.entry(event).or_default().subscribe())
    }

    /// Changes to which subscriptions push or export, and to their settings.
    pub fn changes_of_outbound(&self) -> Changes {
        self.with_waiters(|waiters| waiters.outbound_changes.get_or_insert_default().subscribe())
    }

    /// Has the watcher start, if `change` leaves anybody waiting.
    pub(super) fn with_waiters<T>(&self, change: impl FnOnce(&mut Waiters) -> T) -> T {
        let mut waiters = locked(&self.waiters);
        let outcome = change(&mut waiters);
        if !waiters.is_watched && (waiters.waits_for_messages() || waiters.outbound_changes.is_some()) {
            waiters.is_watched = waiters.waits_for_messages();
            self.threads.watcher.wake(self);
        }
        outcome
    }

    /// Applies the events of a transaction that began at `version`, and leases for the pulls that can go on. Says
    /// whether one has to wait for a synced commit.
    pub(super) fn serve_waiters(&self, tx: &mut Tx, version: u64, answers: &mut Answers) -> Result<bool> {
        let mut waiters = locked(&self.waiters);
        waiters.is_stale |= waiters.version != version;
        waiters.apply_events(tx, answers);
        let (mut needs_sync, mut has_parked) = (false, false);
        for _ in 0..waiters.ready.len().min(MAX_SUBSCRIPTIONS) {
            let Some(name) = waiters.ready.pop_front_if(|_| tx.moved_bytes() <= MAX_MOVED_BYTES) else { break };
            let Some(mut group) = waiters.groups.remove(&name) else { continue };
            let (topic, answers) = (group.topic, &mut answers.pulls);
            let mut leasing = Leasing { tx, name: &name, answers, topic, exhausted_budget: None, delayed_until: None };
            let has_more = leasing.serve(&mut group);
            let Leasing { topic, exhausted_budget, delayed_until, .. } = leasing;
            needs_sync |= tx.take_lack_of_access();
            has_parked |= !group.parked.is_empty() || exhausted_budget.is_some();
            group.is_ready = false;
            waiters.out_of_memory.extend(exhausted_budget.map(|budget| (Arc::clone(&name), budget)));
            let delayed_until = delayed_until.filter(|_| !group.parked.is_empty());
            waiters.delayed.extend(delayed_until.map(|until| (Arc::clone(&name), until)));
            waiters.set_topic(&name, &mut group, topic);
            waiters.put_back(name, group, has_more);
            tx.check()?;
        }
        waiters.apply_events(tx, answers);
        waiters.version = tx.header().version;
        if tx.has_changed() {
            answers.changes.extend(waiters.log_changes.get(&Event::Everything).cloned());
        }
        if waiters.is_stopped {
            waiters.stop();
        }
        drop(waiters);
        if has_parked {
            self.with_waiters(|_| ());
        }
        Ok(needs_sync)
    }
}

impl Waiters {
    /// A stream that comes back for more needs no transaction to learn that there is nothing.
    pub fn add(&mut self, name: &Arc<str>, waiter: Waiter) {
        let mut group = self.groups.remove(name).unwrap_or_default();
        let is_back = waiter.stream.is_some() && !waiter.engine.call.has_yet_to_ask();
        let is_known = is_back && waiter.until.is_none() && group.topic.is_some() && !self.is_stopped;
        let has_work = !(is_known && group.is_drained);
        self.next_deadline = self.next_deadline.into_iter().chain(waiter.until).min();
        if is_known { &mut group.parked } else { &mut group.arrivals }.push_back(waiter);
        self.put_back(Arc::clone(name), group, has_work);
    }

    pub fn open_stream(&mut self, name: &Arc<str>, limit: Amount) -> StreamId {
        self.streams_made += 1;
        let group = self.groups.entry(Arc::clone(name)).or_default();
        group.flows.open(self.streams_made, limit);
        // Its first pull checks that the subscription is still there.
        group.is_drained = false;
        self.streams_made
    }

    pub fn close_stream(&mut self, name: &Arc<str>, stream: StreamId) {
        let Some(mut group) = self.groups.remove(name) else { return };
        group.flows.close(stream);
        group.parked.retain(|waiter| waiter.stream != Some(stream));
        self.put_back(Arc::clone(name), group, false);
    }

    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn waits_for_messages(&self) -> bool {
        !self.groups.is_empty() || !self.log_changes.is_empty()
    }

    pub fn waits_for_outbound(&self) -> bool {
        self.outbound_changes.is_some()
    }

    /// After a commit that failed: the pulls that it was to serve fail too.
    pub fn fail_ready(&mut self, failure: &Error) {
        self.is_stale = true;
        for name in std::mem::take(&mut self.ready) {
            let Some(mut group) = self.groups.remove(&name) else { continue };
            let waiting = group.arrivals.drain(..).chain(group.parked.drain(..));
            waiting.for_each(|waiter| _ = waiter.reply.send(Err(failure.clone())));
            self.put_back(name, Group { is_ready: false, is_drained: false, ..group }, false);
        }
    }

    /// Answers the parked pulls with nothing, now and later.
    pub fn stop(&mut self) {
        self.is_stopped = true;
        self.give_up(|_| true);
    }

    /// Answers the pulls whose time is up, and lets those go on that have waited for memory or for chaos.
    pub fn tick(&mut self, now: Instant) {
        if self.next_deadline.is_some_and(|deadline| deadline <= now) {
            self.give_up(|waiter| waiter.until.is_some_and(|until| until <= now));
        }
        for (name, _) in Vec::from_iter(self.out_of_memory.extract_if(|_, budget| !budget.is_used_up())) {
            self.wake(&name);
        }
        for (name, _) in Vec::from_iter(self.delayed.extract_if(|_, until| *until <= now)) {
            // A pull that began during the delay comes back empty, however long it was willing to wait.
            if let Some(group) = self.groups.get_mut(&name) {
                let (streams, pulls) =
                    std::mem::take(&mut group.parked).into_iter().partition(|it| it.stream.is_some());
                group.parked = streams;
                pulls.into_iter().for_each(|pull| _ = pull.reply.send(Ok(None)));
            }
            self.wake(&name);
        }
    }

    /// Also forgets all who have left.
    pub fn give_up(&mut self, is_over: impl Fn(&Waiter) -> bool) {
        self.next_deadline = None;
        for (name, mut group) in std::mem::take(&mut self.groups) {
            for waiter in std::mem::take(&mut group.parked) {
                if is_over(&waiter) || waiter.reply.is_closed() {
                    _ = waiter.reply.send(Ok(None));
                } else {
                    group.parked.push_back(waiter);
                }
            }
            let deadlines = group.arrivals.iter().chain(&group.parked).filter_map(|waiter| waiter.until);
            self.next_deadline = deadlines.chain(self.next_deadline).min();
            self.put_back(name, group, false);
        }
        self.log_changes.retain(|_, changes| !changes.is_closed());
        self.outbound_changes.take_if(|changes| changes.is_closed());
    }

    /// After changes that came with no events: tells those who look for themselves, and returns the subscriptions that
    /// the watcher has to look at, each with its topic and whether pulls wait on it.
    pub fn take_stale(&mut self) -> Vec<(Arc<str>, Option<u64>, bool)> {
        self.is_stale = false;
        self.log_changes.values().chain(&self.outbound_changes).for_each(|changes| changes.send_replace(()));
        let mut unchecked = Vec::new();
        for (name, group) in &mut self.groups {
            group.flows.needs_recount = group.flows.has_outstanding();
            // A stream that is between two batches tries when it comes back.
            group.is_drained &= !group.parked.is_empty();
            unchecked.push((Arc::clone(name), group.topic, group.changes.is_none() || !group.parked.is_empty()));
        }
        unchecked
    }

    /// Has the next commit lease for the subscription, or count its streams' leases again if that is all it needs.
    pub fn wake_if(&mut self, name: &Arc<str>, is_worth_it: bool) {
        let Some(group) = self.groups.get(name) else { return };
        if is_worth_it {
            group.changes.iter().for_each(|changes| changes.send_replace(()));
            self.wake(name);
        } else if group.flows.needs_recount && !group.is_drained {
            self.wake(name);
        }
    }

    fn wake(&mut self, name: &str) {
        if let Some((name, group)) = self.groups.remove_entry(name) {
            self.put_back(name, Group { is_drained: false, ..group }, true);
        }
    }

    fn apply_events(&mut self, tx: &Tx, answers: &mut Answers) {
        for event in std::mem::take(&mut tx.effects().events) {
            match event {
                Event::Topic(topic) => {
                    answers.changes.extend(self.log_changes.get(&event).cloned());
                    let names = Vec::from_iter(self.by_topic.get(&topic).into_iter().flatten().cloned());
                    names.iter().for_each(|name| self.announce(name, answers));
                }
                Event::History(_) => answers.changes.extend(self.log_changes.get(&event).cloned()),
                Event::Subscription(name) => self.announce(&name, answers),
                Event::LeasesEnded { subscription, seqs } => {
                    let group = self.groups.get_mut(&*subscription);
                    if group.is_some_and(|group| group.flows.end(seqs) && !group.is_drained) {
                        self.wake(&subscription);
                    }
                }
                Event::Outbound => answers.changes.extend(self.outbound_changes.clone()),
                Event::Everything => {
                    answers.changes.extend(self.log_changes.values().chain(&self.outbound_changes).cloned());
                    self.groups.values_mut().for_each(|group| group.flows.needs_recount = true);
                    Vec::from_iter(self.groups.keys().cloned()).iter().for_each(|name| self.announce(name, answers));
                }
            }
        }
    }

    fn announce(&mut self, name: &str, answers: &mut Answers) {
        answers.changes.extend(self.groups.get(name).and_then(|group| group.changes.clone()));
        self.wake(name);
    }

    /// Keeps a group that was taken out, unless nobody is left in it.
    fn put_back(&mut self, name: Arc<str>, mut group: Group, has_work: bool) {
        let has_pulls = !group.arrivals.is_empty() || !group.parked.is_empty();
        if has_work && has_pulls && !std::mem::replace(&mut group.is_ready, true) {
            self.ready.push_back(Arc::clone(&name));
        }
        group.changes.take_if(|changes| changes.is_closed());
        if has_pulls || group.is_ready || !group.flows.is_empty() || group.changes.is_some() {
            self.groups.insert(name, group);
        } else {
            self.set_topic(&name, &mut group, None);
        }
    }

    fn set_topic(&mut self, name: &Arc<str>, group: &mut Group, topic: Option<u64>) {
        let earlier = std::mem::replace(&mut group.topic, topic);
        if earlier == topic {
            return;
        }
        if let Some(earlier) = earlier
            && self.by_topic.get_mut(&earlier).is_some_and(|names| names.remove(name) && names.is_empty())
        {
            self.by_topic.remove(&earlier);
        }
        topic.inspect(|&topic| _ = self.by_topic.entry(topic).or_default().insert(Arc::clone(name)));
    }
}
