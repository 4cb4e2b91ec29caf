//! The pulls and streams that wait on one subscription, and how they share what it has.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::{oneshot, watch};

use super::commit::MAX_MOVED_BYTES;
use super::flow::{Flows, StreamId};
use super::{Batch, Budget, Engine};
use crate::broker::Tx;
use crate::broker::backlog::Stop;
use crate::broker::pull::{self, Demand, MAX_MESSAGES};
use crate::model::Result;

pub(super) type Reply = oneshot::Sender<Result<Option<Batch>>>;

/// A pull that has not been answered.
pub(super) struct Waiter {
    /// The caller's own clone.
    pub engine: Engine,
    pub demand: Demand,
    /// When it gives up, once it has found nothing. `None` is never.
    pub until: Option<Instant>,
    pub budget: Option<Budget>,
    pub stream: Option<StreamId>,
    pub reply: Reply,
}

#[derive(Default)]
pub(super) struct Group {
    /// The number of the subscription's topic, which is known from the first lease on.
    pub topic: Option<u64>,
    /// Pulls that have yet to learn whether there is anything for them.
    pub arrivals: VecDeque<Waiter>,
    /// Pulls that have found nothing, and streams between their batches. They take turns.
    pub parked: VecDeque<Waiter>,
    pub flows: Flows,
    pub changes: Option<watch::Sender<()>>,
    /// The last lease left nothing to deliver, and no event has come since.
    pub is_drained: bool,
    /// Whether it is listed for the next commit.
    pub is_ready: bool,
}

/// Leases for one group within one transaction.
pub(super) struct Leasing<'a> {
    pub tx: &'a mut Tx,
    pub name: &'a Arc<str>,
    pub answers: &'a mut Vec<(Reply, Result<Option<Batch>>)>,
    /// The topic that the leases showed.
    pub topic: Option<u64>,
    /// The budget for which a message has to wait.
    pub exhausted_budget: Option<Budget>,
    /// When chaos lets its pulls find something again.
    pub delayed_until: Option<Instant>,
}

/// What came of a pull's try.
enum Tried {
    /// It has its answer, or its caller has gone.
    Done,
    /// There is nothing for it, or its stream is full.
    Nothing(Waiter),
    ShortOfMemory(Waiter),
    /// This transaction has done enough, or is not a synced one.
    NextCommit(Waiter),
}

impl Leasing<'_> {
    /// Says whether the next commit has to go on.
    pub fn serve(&mut self, group: &mut Group) -> bool {
        group.flows.recount(self.tx).is_err() || self.serve_parked(group) || self.serve_arrivals(group)
    }

    fn serve_parked(&mut self, group: &mut Group) -> bool {
        let share = match group.parked.len() {
            0 | 1 => usize::MAX,
            pulls => pull::estimate(self.tx, self.name, pulls * MAX_MESSAGES).unwrap_or(0).div_ceil(pulls).max(1),
        };
        let (mut passed_over, mut goes_on) = (Vec::new(), false);
        while let Some(waiter) = group.parked.pop_front_if(|_| !group.is_drained && !goes_on) {
            let demand = Demand { max_messages: waiter.demand.max_messages.min(share), ..waiter.demand };
            // The first full stream still tries, which shows whether the subscription may be pulled at all.
            let is_full = group.flows.restrict(waiter.stream, demand).max_messages == 0;
            let tried = match is_full && !passed_over.is_empty() {
                true => Tried::Nothing(waiter),
                false => self.lease(group, waiter, demand),
            };
            goes_on = matches!(tried, Tried::NextCommit(_));
            if let Tried::Nothing(waiter) | Tried::ShortOfMemory(waiter) | Tried::NextCommit(waiter) = tried {
                passed_over.push(waiter);
            }
        }
        passed_over.into_iter().rev().for_each(|waiter| group.parked.push_front(waiter));
        goes_on
    }

    fn serve_arrivals(&mut self, group: &mut Group) -> bool {
        for _ in 0..group.arrivals.len() {
            let Some(waiter) = group.arrivals.pop_front() else { break };
            let demand = waiter.demand;
            match self.lease(group, waiter, demand) {
                Tried::Done => {}
                Tried::Nothing(waiter) if waiter.until.is_some_and(|until| until <= Instant::now()) => {
                    self.answers.push((waiter.reply, Ok(None)));
                }
                Tried::Nothing(waiter) => group.parked.push_back(waiter),
                Tried::ShortOfMemory(waiter) => group.arrivals.push_back(waiter),
                Tried::NextCommit(waiter) => {
                    group.arrivals.push_front(waiter);
                    return true;
                }
            }
        }
        false
    }

    /// A pull whose caller has gone leases nothing, and so uses up no delivery attempt.
    fn lease(&mut self, group: &mut Group, waiter: Waiter, demand: Demand) -> Tried {
        if waiter.reply.is_closed() {
            return Tried::Done;
        }
        if self.tx.moved_bytes() > MAX_MOVED_BYTES {
            return Tried::NextCommit(waiter);
        }
        let demand = group.flows.restrict(waiter.stream, demand);
        let demand = waiter.budget.as_ref().map_or(demand, |budget| budget.restrict(demand));
        // It needs no savepoint, as it fails before it leases anything or else fails the whole transaction.
        let leased = match waiter.engine.call.run(self.tx, |tx| pull::lease(tx, self.name, demand)).0 {
            Ok(leased) => leased,
            Err(_) if self.tx.lacks_access() => return Tried::NextCommit(waiter),
            Err(error) => {
                self.answers.push((waiter.reply, Err(error)));
                return Tried::Done;
            }
        };
        self.topic = Some(leased.topic);
        group.is_drained = leased.stop == Stop::Drained && demand.round.is_none();
        if !leased.messages.is_empty() {
            group.flows.add(waiter.stream, &leased.messages);
            let batch = Batch::new(&waiter.engine, self.name, leased, waiter.budget.as_ref());
            self.answers.push((waiter.reply, Ok(Some(batch))));
            return Tried::Done;
        }
        match leased.stop {
            Stop::Unfinished => Tried::NextCommit(waiter),
            Stop::Full if demand.max_messages > 0 && waiter.demand.takes_oversized => {
                self.exhausted_budget.clone_from(&waiter.budget);
                Tried::ShortOfMemory(waiter)
            }
            Stop::Withheld if waiter.stream.is_some() => Tried::NextCommit(waiter),
            Stop::Withheld => {
                self.answers.push((waiter.reply, Ok(None)));
                Tried::Done
            }
            Stop::Delayed(time) => {
                self.delayed_until = Some(Instant::now() + time);
                Tried::Nothing(waiter)
            }
            Stop::Full | Stop::Drained | Stop::StreamReset => Tried::Nothing(waiter),
        }
    }
}
