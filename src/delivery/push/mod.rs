//! Pushes one subscription's messages.
//!
//! Requests and the store work side by side: while one *exchange* commits the answers so far and leases more, requests
//! go on from a short queue. The queue is as long as the endpoint is fast, and what waits too long in it is given back,
//! so a lease always outlasts its request.

mod endpoint;
mod hosts;
mod payload;
mod resources;
mod window;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use prost::Message;
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::{JoinError, JoinSet};

use super::backoff::Backoff;
use super::feed::{Feed, Lease, Outcomes, Tally};
use super::shared::{Mode, Shared};
use super::wakeups::Wakeups;
use crate::broker::clock::Reading;
use crate::broker::pull::{Demand, MAX_MESSAGES};
use crate::engine::Pool;
use crate::model::Result;
use endpoint::{Answer, Endpoint};
pub use hosts::AllowedHost;
pub use resources::Resources;
use window::Window;

const LONGEST_IN_QUEUE: Duration = Duration::from_secs(1);

/// How much longer than the ack deadline a lease is: time in the queue, and time to commit the answer.
const LEASE_MARGIN: Duration = Duration::from_secs(5);

/// How long answers are gathered for one commit while the queue has plenty.
const COMMIT_INTERVAL: Duration = Duration::from_millis(20);

/// Nothing more is leased while this much is queued or on its way.
const MAX_HELD_BYTES: usize = 16 << 20;

/// A single round ends early at an endpoint that has answered nothing for this long.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// How long a stopping process waits for the answers to requests that are on their way.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);

pub async fn run(mut feed: Feed, mut wakeups: Wakeups) -> Result<Tally> {
    let (settings, shared) = (Arc::clone(&feed.settings), Arc::clone(&feed.shared));
    // Loading the system's certificates takes a while.
    let failure =
        match feed.shared.engine.offload(Pool::Compute, move |_| Ok(Endpoint::new(&settings, &shared))).await? {
            Ok(endpoint) => return Ok(Pusher::new(feed, endpoint).run(wakeups).await),
            Err(failure) => failure,
        };
    feed.hold(&failure).await;
    while !feed.is_once() && !wakeups.is_cancelled() {
        wakeups.wait(None).await;
    }
    Ok(feed.tally)
}

type Exchanged = (Feed, Result<Option<Vec<Lease>>>);

struct Pusher {
    shared: Arc<Shared>,
    endpoint: Arc<Endpoint>,
    /// The feed is here, or else in the one running exchange.
    feed: Option<Feed>,
    exchange: JoinSet<Exchanged>,
    exchanged_at: Instant,
    queue: VecDeque<(Instant, Lease)>,
    /// An exchange starts without delay once the queue is this short.
    refill_at: usize,
    requests: JoinSet<(Lease, Answer)>,
    /// From [`Resources`]: the permit for its first request on the way, and one for each further request.
    first_permit: Option<OwnedSemaphorePermit>,
    further_permits: Vec<OwnedSemaphorePermit>,
    held_bytes: usize,
    outcomes: Outcomes,
    window: Window,
    /// Failures pause the whole subscription, as in the service.
    pause: Backoff,
    /// The store's clock just before the last lease.
    clock: Option<Reading>,
    answered_at: Instant,
    may_have_more: bool,
    is_ending: bool,
}

impl Pusher {
    fn new(feed: Feed, endpoint: Endpoint) -> Self {
        Self {
            shared: Arc::clone(&feed.shared),
            endpoint: Arc::new(endpoint),
            feed: Some(feed),
            exchange: JoinSet::new(),
            exchanged_at: Instant::now(),
            queue: VecDeque::new(),
            refill_at: 0,
            requests: JoinSet::new(),
            first_permit: None,
            further_permits: Vec::new(),
            held_bytes: 0,
            outcomes: Outcomes::default(),
            window: Window::default(),
            pause: Backoff::default(),
            clock: None,
            answered_at: Instant::now(),
            may_have_more: true,
            is_ending: false,
        }
    }

    async fn run(mut self, mut wakeups: Wakeups) -> Tally {
        loop {
            self.is_ending |= wakeups.is_cancelled();
            if self.pause.running_until().is_some() {
                self.pause.end_if_moved_past(self.shared.clock().await);
            }
            let paused_until = self.pause.running_until();
            self.give_back_stale();
            if paused_until.is_none() {
                self.send();
            }
            self.start_exchange(paused_until.is_some());
            let is_idle = self.requests.is_empty() && self.queue.is_empty();
            let needs_permit =
                self.first_permit.is_none() && self.may_have_more && paused_until.is_none() && !self.is_ending;
            if let Some(feed) = self.feed.take_if(|feed| is_idle && !needs_permit && (self.is_ending || feed.is_once()))
            {
                return feed.tally;
            }
            self.further_permits.truncate(self.requests.len().saturating_sub(1));
            self.first_permit.take_if(|_| is_idle && self.feed.is_some());
            let wake_at = self.wake_at(paused_until);
            tokio::select! {
                Some(done) = self.requests.join_next() => self.note_answer(unwind(done)),
                Some(done) = self.exchange.join_next() => self.end_exchange(unwind(done)),
                permit = Arc::clone(&self.shared.push.first_requests).acquire_owned(), if needs_permit => {
                    self.first_permit = permit.ok();
                }
                () = wakeups.wait(wake_at), if !self.is_ending => self.may_have_more = true,
            }
        }
    }

    /// When there will be something to do even if nothing else happens.
    fn wake_at(&self, paused_until: Option<Instant>) -> Option<Instant> {
        if !self.queue.is_empty() {
            return Some(Instant::now() + COMMIT_INTERVAL);
        }
        paused_until.or_else(|| self.feed.as_ref()?.retry_at().filter(|_| !self.may_have_more))
    }

    fn give_back_stale(&mut self) {
        let is_stale = |(since, _): &mut (Instant, _)| self.is_ending || since.elapsed() > LONGEST_IN_QUEUE;
        while let Some((_, lease)) = self.queue.pop_front_if(is_stale) {
            self.held_bytes -= lease.message.encoded_len();
            self.outcomes.unsent.push(lease.ack_id);
            self.may_have_more = true;
        }
    }

    fn send(&mut self) {
        while self.requests.len() < self.window.size() && !self.queue.is_empty() {
            if self.requests.len() > self.further_permits.len() {
                let Ok(permit) = Arc::clone(&self.shared.push.further_requests).try_acquire_owned() else { break };
                self.further_permits.push(permit);
            }
            let Some((_, lease)) = self.queue.pop_front() else { break };
            let (endpoint, engine) = (Arc::clone(&self.endpoint), self.shared.engine.clone());
            self.requests.spawn(async move {
                let stopped = async {
                    engine.stopping().await;
                    tokio::time::sleep(SHUTDOWN_TIMEOUT).await;
                };
                let answer = tokio::select! {
                    answer = endpoint.post(&lease) => answer,
                    () = stopped => endpoint.missing("pubsub was stopped first"),
                };
                (lease, answer)
            });
        }
    }

    fn note_answer(&mut self, (lease, answer): (Lease, Answer)) {
        self.held_bytes -= lease.message.encoded_len();
        self.may_have_more = true;
        if !matches!(answer, Answer::Missing(_)) {
            self.answered_at = Instant::now();
        }
        match answer {
            Answer::Acked { took, keeps_connection } => {
                self.outcomes.delivered.push(lease.ack_id);
                self.window.succeeded(took, keeps_connection);
                self.pause.reset();
            }
            Answer::Refused(failure) | Answer::Missing(failure) => {
                self.outcomes.fail(failure, [lease.ack_id]);
                self.window.failed();
                self.slow_down(self.answered_at.elapsed() > LONGEST_SILENCE);
            }
        }
    }

    /// A single round never pauses: it goes on, or ends if it `gives_up`.
    fn slow_down(&mut self, gives_up: bool) {
        match self.shared.mode {
            Mode::Continuous => self.pause.start(self.clock),
            Mode::Once => self.is_ending |= gives_up,
        }
    }

    fn start_exchange(&mut self, is_paused: bool) {
        let Resources { budget, further_requests, .. } = &self.shared.push;
        // A lease that waits for memory would keep the answers from being settled meanwhile.
        let has_memory = self.held_bytes == 0 || self.held_bytes < MAX_HELD_BYTES && !budget.is_used_up();
        let can_lease =
            self.may_have_more && !is_paused && !self.is_ending && has_memory && self.first_permit.is_some();
        let window = self.window.size().min(1 + self.further_permits.len() + further_requests.available_permits());
        // Four times what was delivered since the last exchange keeps the requests going until well after the next.
        let prefetched = (self.outcomes.delivered.len() * 4).min(MAX_MESSAGES);
        let room = (window + prefetched).saturating_sub(self.requests.len() + self.queue.len());
        let wanted = if can_lease { room } else { 0 };
        let has_work = wanted > 0 || !self.outcomes.is_empty();
        let is_time = self.queue.len() <= self.refill_at || self.exchanged_at.elapsed() >= COMMIT_INTERVAL;
        let Some(mut feed) = self.feed.take_if(|_| has_work && is_time) else { return };

        self.may_have_more &= wanted == 0;
        self.exchanged_at = Instant::now();
        let (outcomes, budget) = (std::mem::take(&mut self.outcomes), budget.clone());
        let demand = Demand { deadline: Some(self.endpoint.timeout + LEASE_MARGIN), ..Demand::up_to(wanted) };
        self.exchange.spawn(async move {
            let leases = match feed.settle(outcomes).await {
                Ok(()) if wanted > 0 => feed.lease(demand, Some(&budget)).await,
                settled => settled.map(|()| None),
            };
            (feed, leases)
        });
    }

    fn end_exchange(&mut self, (mut feed, leases): Exchanged) {
        self.clock = feed.clock;
        match leases {
            Ok(None) => {}
            Ok(Some(leases)) => {
                self.may_have_more = true;
                self.held_bytes += leases.iter().map(|lease| lease.message.encoded_len()).sum::<usize>();
                let now = Instant::now();
                self.queue.extend(leases.into_iter().map(|lease| (now, lease)));
                self.refill_at = self.queue.len() / 2;
            }
            Err(error) => {
                feed.report_error(&error);
                self.may_have_more = true;
                self.slow_down(true);
            }
        }
        self.feed = Some(feed);
    }
}

/// Passes a task's panic on. Nothing cancels these tasks, so they fail in no other way.
fn unwind<T>(joined: Result<T, JoinError>) -> T {
    joined.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
