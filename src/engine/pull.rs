//! The one way to receive messages: wait, lease, apply the subscription's transforms, and settle what they did not let
//! through. Pulls, streams, push, exports and `consume` differ only in what they do with the [`Batch`].

use std::mem::take;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::commit::interrupted;
use super::flow::{Amount, StreamId};
use super::group::Waiter;
use super::{Budget, Engine, Reservation, block_on};
use crate::broker::backlog::{BlockedKeys, Stop};
use crate::broker::leases::{self, AckIds, Outcomes};
use crate::broker::pull::{Demand, Leased};
use crate::broker::{Received, transforms};
use crate::model::{Code, DeliveryFailure, Error, Result, Seq, locked, pb};

#[derive(Clone)]
pub struct Pull {
    pub subscription: Arc<str>,
    pub demand: Demand,
    /// How long to wait for a first message, in real time.
    pub wait: Duration,
    /// What the messages count against until they have been sent.
    pub budget: Option<Budget>,
}

impl Pull {
    /// One that does not wait.
    pub fn of(subscription: &str, demand: Demand) -> Self {
        Self { subscription: subscription.into(), demand, wait: Duration::ZERO, budget: None }
    }
}

/// Leased messages. If it is dropped before they have been taken, they go back as if they had not been leased.
pub struct Batch {
    /// There are none if the transforms have let none through.
    pub messages: Vec<Received>,
    /// The settings under which they were leased.
    pub settings: pb::Subscription,
    /// How many messages a transform failed on, and why it last did.
    pub failures: Option<(usize, DeliveryFailure)>,
    /// The first message that was leased, and its delivery attempt, whatever a transform then made of it.
    pub first_leased: (Seq, i32),
    stop: Stop,
    reservations: Vec<Reservation>,
    engine: Engine,
    subscription: Arc<str>,
}

impl Batch {
    /// `leased` has at least one message.
    pub(super) fn new(engine: &Engine, subscription: &Arc<str>, leased: Leased, budget: Option<&Budget>) -> Self {
        let Leased { messages, stop, settings, .. } = leased;
        let reservation = budget.map(|budget| budget.reserve(messages.iter().map(Received::message_len).sum()));
        Self {
            first_leased: (messages[0].ack_id.seq, messages[0].delivery_attempt),
            messages,
            settings,
            failures: None,
            stop,
            reservations: Vec::from_iter(reservation),
            engine: engine.detached(),
            subscription: Arc::clone(subscription),
        }
    }

    /// What its stream is to end with, once it has been sent.
    pub fn end_of_stream(&self) -> Option<Error> {
        let reset = || Error::new(Code::Unavailable, "Chaos (stream-reset) ended this stream. Its leases run on.");
        (self.stop == Stop::StreamReset).then(reset)
    }

    pub fn into_messages(mut self) -> Vec<Received> {
        take(&mut self.messages)
    }

    /// The messages' part of their budget, for the caller to keep until they have left its memory.
    pub fn take_reservations(&mut self) -> Vec<Reservation> {
        take(&mut self.reservations)
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        if !self.messages.is_empty() {
            let (name, ack_ids) = (Arc::clone(&self.subscription), self.messages.iter().map(|each| each.ack_id));
            let ack_ids = AckIds::from_iter(ack_ids);
            // If this fails, the leases end at their deadline.
            self.engine.defer(move |tx| leases::give_back(tx, &name, &ack_ids));
        }
    }
}

/// A subscriber that pulls again and again, with a limit on how much it has leased at once.
pub struct Stream {
    engine: Engine,
    subscription: Arc<str>,
    id: StreamId,
}

impl Stream {
    /// Waits for messages, and for room. `None` when the engine stops.
    pub async fn next(&self, demand: Demand, budget: &Budget) -> Result<Option<Batch>> {
        let (subscription, budget) = (Arc::clone(&self.subscription), Some(budget.clone()));
        self.engine.pull_for(Some(self.id), &Pull { subscription, demand, wait: Duration::MAX, budget }).await
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        locked(&self.engine.waiters).close_stream(&self.subscription, self.id);
    }
}

impl Engine {
    /// `None` if nothing could be leased in time, or if chaos has a `Pull` request come back empty.
    pub async fn pull(&self, pull: &Pull) -> Result<Option<Batch>> {
        self.pull_for(None, pull).await
    }

    pub fn open_stream(&self, subscription: Arc<str>, limit: Amount) -> Stream {
        let id = self.with_waiters(|waiters| waiters.open_stream(&subscription, limit));
        Stream { engine: self.detached(), subscription, id }
    }

    async fn pull_for(&self, stream: Option<StreamId>, pull: &Pull) -> Result<Option<Batch>> {
        let until = Instant::now().checked_add(pull.wait);
        loop {
            let Some(first) = self.lease(pull, pull.demand, until, stream).await? else { return Ok(None) };
            // A stream is back for more at once, so it need not make up for what was dropped.
            let tops_up = stream.is_none();
            let batch = if transforms::are_in_effect(&first.settings.message_transforms) {
                let own_pull = pull.clone();
                let complete = move |engine: &Self| block_on(engine.complete(&own_pull, first, tops_up));
                self.run_functions(&pull.subscription, 0, complete).await?
            } else if first.stop == Stop::Unfinished && tops_up {
                self.complete(pull, first, tops_up).await?
            } else {
                first
            };
            let is_worth_returning = !batch.messages.is_empty() || batch.stop == Stop::StreamReset;
            if is_worth_returning || until.is_some_and(|until| until <= Instant::now()) {
                return Ok(Some(batch));
            }
        }
    }

    async fn lease(
        &self,
        pull: &Pull,
        demand: Demand,
        until: Option<Instant>,
        stream: Option<StreamId>,
    ) -> Result<Option<Batch>> {
        let (reply, replied) = oneshot::channel();
        locked(&self.waiters).add(
            &pull.subscription,
            Waiter { engine: self.detached(), demand, until, budget: pull.budget.clone(), stream, reply },
        );
        self.request_commit();
        replied.await.unwrap_or_else(|_| Err(interrupted()))
    }

    /// Turns what was leased into what is delivered. With `tops_up`, it leases more in place of what the transforms did
    /// not let through, and goes on where a lease stopped looking.
    async fn complete(&self, pull: &Pull, mut batch: Batch, tops_up: bool) -> Result<Batch> {
        let (started, mut room, mut failed) = (Instant::now(), pull.demand, Outcomes::default());
        let (mut leased, mut stop) = (take(&mut batch.messages), batch.stop);
        let mut blocked_keys = BlockedKeys::of(&batch.settings);
        loop {
            let (count, mut outcomes) =
                (leased.len(), Outcomes { failed: take(&mut failed.failed), ..Outcomes::default() });
            let (kept, _) =
                transforms::before_delivery(&batch.settings, leased, &mut room, &mut blocked_keys, &mut outcomes);
            let is_short =
                stop == Stop::Unfinished || kept.len() < count && started.elapsed() < transforms::TIME_BUDGET;
            batch.messages.extend(kept);
            // Failed messages stay leased until the end, so that one pull tries each of them once.
            failed.failed = take(&mut outcomes.failed);
            self.settle_transformed(pull, outcomes).await?;

            let wants_more = tops_up && is_short && room.max_messages > 0;
            let more = if wants_more { self.lease(pull, room, Some(started), None).await? } else { None };
            // What was leased under other settings goes back.
            let Some(mut more) = more.filter(|more| more.settings == batch.settings) else { break };
            batch.reservations.append(&mut more.reservations);
            (leased, stop) = (take(&mut more.messages), more.stop);
        }
        batch.failures = failed.failed.last().map(|(failure, _)| (failed.failed_count(), failure.clone()));
        self.settle_transformed(pull, failed).await.map(|()| batch)
    }

    async fn settle_transformed(&self, pull: &Pull, outcomes: Outcomes) -> Result<()> {
        if outcomes.is_empty() {
            return Ok(());
        }
        let name = Arc::clone(&pull.subscription);
        self.submit_relaxed(move |tx| transforms::settle(tx, &name, &outcomes)).await
    }
}
