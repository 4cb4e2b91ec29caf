//! One subscription as its deliverer sees it: leases in rounds, and one commit for what became of a batch.
//!
//! Every method blocks.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::backoff::Backoff;
use super::crew::{Mode, Shared};
use crate::broker::outbound::{self, Round, Standing};
use crate::broker::pull::Demand;
use crate::broker::{Tx, faults, leases, subscriptions};
use crate::model::{Cause, Code, Delivery, Error, Fault, Result, Time, pb};

const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// A leased message.
pub struct Lease {
    pub ack_id: String,
    pub message: pb::PubsubMessage,
    /// Zero without a dead-letter policy.
    pub attempt: i32,
}

impl Lease {
    pub fn published_at(&self) -> Time {
        self.message.publish_time.and_then(Time::from_timestamp).unwrap_or(Time::MIN)
    }
}

/// What became of leased messages, by their ack IDs.
#[derive(Debug, Default)]
pub struct Outcomes {
    pub delivered: Vec<String>,
    /// Never tried, so that the lease counts as no delivery.
    pub unsent: Vec<String>,
    failed: Vec<(Fault, Vec<String>)>,
}

impl Outcomes {
    pub fn fail(&mut self, fault: Fault, ack_ids: impl IntoIterator<Item = String>) {
        let mut ack_ids = ack_ids.into_iter().peekable();
        match self.failed.last_mut() {
            Some((last, alike)) if *last == fault => alike.extend(ack_ids),
            _ if ack_ids.peek().is_some() => self.failed.push((fault, ack_ids.collect())),
            _ => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.delivered.is_empty() && self.unsent.is_empty() && self.failed.is_empty()
    }
}

#[derive(Debug, Default)]
pub struct Tally {
    pub delivered: u64,
    pub failed: u64,
    pub trouble: Option<String>,
}

pub struct Feed {
    pub shared: Arc<Shared>,
    pub settings: Arc<pb::Subscription>,
    round: Round,
    /// Keeps failed messages from coming round again at once. New messages do not wait for it.
    rest: Backoff,
    /// When the retries that the last round left out may begin.
    retry_at: Option<Instant>,
    /// While this is set, a success says nothing about the messages that failed, and leaves the fault in place.
    round_has_failed: bool,
    logged_at: Option<Instant>,
    pub tally: Tally,
}

impl Feed {
    pub fn new(shared: Arc<Shared>, settings: pb::Subscription, round: Round) -> Self {
        let (settings, rest, tally) = (Arc::new(settings), Backoff::default(), Tally::default());
        Self { shared, settings, round, rest, retry_at: None, round_has_failed: false, logged_at: None, tally }
    }

    pub fn is_once(&self) -> bool {
        self.shared.mode == Mode::Once
    }

    /// When to ask again for leases, even if the store does not change.
    pub fn retry_at(&self) -> Option<Instant> {
        self.retry_at
    }

    /// `None` when there is nothing more to try for now. A batch may be empty if transforms have taken all of it.
    pub fn lease(&mut self, max_messages: usize, max_bytes: usize, deadline: Duration) -> Result<Option<Vec<Lease>>> {
        let delivery = Delivery::of(&self.settings);
        let demand = Demand { max_bytes, deadline: Some(deadline), delivery, ..Demand::up_to(max_messages) };
        self.retry_at = None;
        let leases = self.lease_in_round(demand)?;
        if leases.is_none() && !self.is_once() && self.next_round()? {
            return self.lease_in_round(demand);
        }
        Ok(leases)
    }

    fn lease_in_round(&mut self, demand: Demand) -> Result<Option<Vec<Lease>>> {
        let pulled = self.shared.broker.pull(&self.settings.name, Demand { round: Some(self.round), ..demand })?;
        let first = pulled.messages.first().map(|first| first.ack_id);
        let resume_at = first.filter(|_| self.round_has_failed).map_or(0, |first| first.seq);
        if std::mem::replace(&mut self.round.resume_at, resume_at) > 0 && !pulled.has_leased {
            // An ordering key may have come free among the messages that were passed over.
            return self.lease_in_round(demand);
        }
        if let Some(why) = pulled.failures.last() {
            let fault = Fault::new(Cause::SchemaMismatch, why);
            self.note_failures(pulled.failures.len(), &fault);
            self.record(&fault);
        }
        let leases = pulled.messages.into_iter().map(pb::ReceivedMessage::from).map(|received| Lease {
            ack_id: received.ack_id,
            message: received.message.unwrap_or_default(),
            attempt: received.delivery_attempt,
        });
        if pulled.subscription == *self.settings {
            return Ok(pulled.has_leased.then(|| leases.collect()));
        }
        self.settle(Outcomes { unsent: leases.map(|lease| lease.ack_id).collect(), ..Outcomes::default() })?;
        Err(Error::precondition("The subscription was changed during the delivery."))
    }

    /// Says whether the new round has anything that the last did not.
    fn next_round(&mut self) -> Result<bool> {
        let Standing { mut round, starts_with_retry } = self.read(outbound::standing)?;
        if !starts_with_retry {
            self.rest.reset();
        }
        self.retry_at = self.rest.running_until();
        if self.retry_at.is_some() {
            round.serial = self.round.serial;
        } else {
            self.rest.start();
            self.round_has_failed = false;
        }
        Ok(std::mem::replace(&mut self.round, round) != round)
    }

    /// Runs a query about this subscription.
    pub fn read<T>(&self, query: impl Fn(&mut Tx, &str) -> Result<T>) -> Result<T> {
        self.shared.broker.read(|tx| query(tx, &self.settings.name))
    }

    pub fn settle(&mut self, outcomes: Outcomes) -> Result<()> {
        if outcomes.is_empty() {
            return Ok(());
        }
        let Outcomes { delivered, unsent, failed } = outcomes;
        let fault = failed.last().map(|(fault, _)| fault);
        let is_export = Delivery::of(&self.settings) == Delivery::Export;
        self.tally.delivered += delivered.len() as u64;
        if let Some(fault) = fault {
            self.note_failures(failed.iter().map(|(_, ack_ids)| ack_ids.len()).sum(), fault);
        } else if !is_export && !delivered.is_empty() {
            // An endpoint that answers again should have its retries soon. A bad row stays bad.
            self.rest.reset();
        }

        let name = &self.settings.name;
        self.shared.broker.write(|tx| {
            if !delivered.is_empty() {
                leases::ack(tx, name, &delivered)?.into_result()?;
                subscriptions::restart_expiry(tx, name)?;
            }
            if !unsent.is_empty() {
                leases::give_back(tx, name, &unsent)?;
            }
            for (fault, ack_ids) in &failed {
                // The service tells a dead letter why it failed only for an export.
                leases::end_after(tx, name, ack_ids, Duration::ZERO, is_export.then_some(&fault.reason))?;
            }
            if fault.is_some() || !(delivered.is_empty() || self.round_has_failed) {
                faults::record(tx, &self.settings, fault)?;
            }
            Ok(())
        })
    }

    /// Says why no message is being leased at all.
    pub fn hold(&mut self, fault: &Fault) {
        if self.tally.trouble.is_none() {
            self.report(&fault.reason);
        }
        self.record(fault);
    }

    fn note_failures(&mut self, count: usize, last: &Fault) {
        self.tally.failed += count as u64;
        self.round_has_failed = true;
        self.report(&last.reason);
    }

    /// Takes the write lock only if the fault is a new one.
    fn record(&mut self, fault: &Fault) {
        if let Err(error) = self.read(|tx, _| faults::record(tx, &self.settings, Some(fault))) {
            self.report_error(&error);
        }
    }

    pub fn report_error(&mut self, error: &Error) {
        // Under a server, these mean that the subscription has changed or gone, and this task is about to be dismissed.
        if self.is_once() || ![Code::NotFound, Code::FailedPrecondition].contains(&error.code) {
            self.report(&error.message);
        }
    }

    fn report(&mut self, trouble: &str) {
        if self.logged_at.is_none_or(|logged_at| logged_at.elapsed() >= LOG_INTERVAL) {
            self.logged_at = Some(Instant::now());
            (self.shared.log)(&format!("{}: {trouble}", self.settings.name));
        }
        self.tally.trouble = Some(trouble.to_owned());
    }
}
