//! One subscription as its deliverer sees it: leases in rounds, and one commit for what became of a batch.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::backoff::Backoff;
use super::shared::{Mode, Shared};
use crate::broker::clock::Reading;
pub use crate::broker::leases::Outcomes;
use crate::broker::outbound::{self, NextRound};
use crate::broker::pull::{Demand, Round};
use crate::broker::{Tx, failures, subscriptions};
use crate::engine::{Budget, Engine, Pull, Reservation};
use crate::model::{AckId, Code, Delivery, DeliveryFailure, Error, Result, Time, pb};

const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// A leased message.
pub struct Lease {
    pub ack_id: AckId,
    pub message: pb::PubsubMessage,
    /// Zero without a dead-letter policy.
    pub attempt: i32,
    _memory: Arc<Vec<Reservation>>,
}

impl Lease {
    pub fn published_at(&self) -> Time {
        self.message.publish_time.and_then(Time::from_timestamp).unwrap_or(Time::MIN)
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
    /// A clone that names the destination in the history.
    engine: Engine,
    pub settings: Arc<pb::Subscription>,
    round: Round,
    /// Keeps failed messages from coming round again at once. New messages do not wait for it.
    retry_backoff: Backoff,
    /// When the retries that the last round left out may begin.
    retry_at: Option<Instant>,
    /// A message has failed in this round, so the success of another must not clear the subscription's failure.
    round_has_failed: bool,
    logged_at: Option<Instant>,
    /// The store's clock just before the last lease.
    pub clock: Option<Reading>,
    pub tally: Tally,
}

impl Feed {
    pub fn new(shared: Arc<Shared>, settings: pb::Subscription, round: Round) -> Self {
        let engine = shared.engine.for_client(&destination(&settings));
        let (settings, retry_backoff, tally) = (Arc::new(settings), Backoff::default(), Tally::default());
        Self {
            shared,
            engine,
            settings,
            round,
            retry_backoff,
            retry_at: None,
            round_has_failed: false,
            logged_at: None,
            clock: None,
            tally,
        }
    }

    pub fn is_once(&self) -> bool {
        self.shared.mode == Mode::Once
    }

    /// When to ask again for leases, even if the store does not change.
    pub fn retry_at(&self) -> Option<Instant> {
        self.retry_at
    }

    /// `None` when there is nothing more to try for now. A batch may be empty if transforms have taken all of it.
    pub async fn lease(&mut self, demand: Demand, budget: Option<&Budget>) -> Result<Option<Vec<Lease>>> {
        let demand = Demand { delivery: Delivery::of(&self.settings), ..demand };
        let mut pull = Pull { budget: budget.cloned(), ..Pull::of(&self.settings.name, demand) };
        self.retry_at = None;
        self.clock = self.shared.clock().await;
        self.retry_backoff.end_if_moved_past(self.clock);
        let leases = self.lease_in_round(&mut pull).await?;
        if leases.is_none() && !self.is_once() && self.next_round().await? {
            return self.lease_in_round(&mut pull).await;
        }
        Ok(leases)
    }

    async fn lease_in_round(&mut self, pull: &mut Pull) -> Result<Option<Vec<Lease>>> {
        let mut batch = loop {
            pull.demand.round = Some(self.round);
            let has_passed_over = std::mem::take(&mut self.round.resume_at) > 0;
            match self.engine.pull(pull).await? {
                Some(batch) => break batch,
                // An ordering key may have come free among the messages that were passed over.
                None if has_passed_over => {}
                None => return Ok(None),
            }
        };
        self.round.resume_at =
            batch.messages.first().filter(|_| self.round_has_failed).map_or(0, |first| first.ack_id.seq);
        if let Some((count, failure)) = batch.failures.take() {
            self.note_failures(count, &failure);
            self.record(failure).await;
        }
        if batch.settings != *self.settings {
            return Err(Error::precondition("The subscription was changed during the delivery."));
        }
        let memory = Arc::new(batch.take_reservations());
        let leases = batch.into_messages().into_iter().map(|received| Lease {
            ack_id: received.ack_id,
            attempt: received.delivery_attempt,
            message: received.into_message(),
            _memory: Arc::clone(&memory),
        });
        Ok(Some(leases.collect()))
    }

    /// Says whether the new round has anything that the last did not.
    async fn next_round(&mut self) -> Result<bool> {
        let settings = Arc::clone(&self.settings);
        let NextRound { mut round, starts_with_retry } =
            self.engine.query(move |tx| outbound::next_round(tx, &settings.name)).await?;
        if !starts_with_retry {
            self.retry_backoff.reset();
        }
        self.retry_at = self.retry_backoff.running_until();
        if self.retry_at.is_some() {
            round.serial = self.round.serial;
        } else {
            self.retry_backoff.start(self.clock);
            self.round_has_failed = false;
        }
        Ok(std::mem::replace(&mut self.round, round) != round)
    }

    /// Runs a query about this subscription. It blocks.
    pub fn read<T>(&self, query: impl Fn(&mut Tx, &str) -> Result<T>) -> Result<T> {
        self.engine.read(|tx| query(tx, &self.settings.name))
    }

    pub async fn settle(&mut self, outcomes: Outcomes) -> Result<()> {
        if outcomes.is_empty() {
            return Ok(());
        }
        let is_export = Delivery::of(&self.settings) == Delivery::Export;
        self.tally.delivered += outcomes.delivered.len() as u64;
        if let Some((failure, _)) = outcomes.failed.last() {
            self.note_failures(outcomes.failed_count(), failure);
        } else if !is_export && !outcomes.delivered.is_empty() {
            // An endpoint that answers again should have its retries soon. A bad row stays bad.
            self.retry_backoff.reset();
        }

        let (settings, round_has_failed) = (Arc::clone(&self.settings), self.round_has_failed);
        let settle = move |tx: &mut Tx| {
            // The service tells a dead letter why it failed only for an export.
            outcomes.settle(tx, &settings.name, Duration::ZERO, is_export)?;
            let (has_delivered, failure) =
                (!outcomes.delivered.is_empty(), outcomes.failed.last().map(|(failure, _)| failure));
            if has_delivered {
                subscriptions::restart_expiry(tx, &settings.name)?;
            }
            if failure.is_some() || has_delivered && !round_has_failed {
                failures::record(tx, &settings, failure)?;
            }
            Ok(())
        };
        self.engine.submit_relaxed(settle).await
    }

    /// Reports and records why the messages are held: none is leased at all.
    pub async fn hold(&mut self, failure: &DeliveryFailure) {
        if self.tally.trouble.is_none() {
            self.report(&failure.reason, &failure.reason);
        }
        self.record(failure.clone()).await;
    }

    fn note_failures(&mut self, count: usize, last: &DeliveryFailure) {
        self.tally.failed += count as u64;
        self.round_has_failed = true;
        self.report(&last.reason, &last.without_data());
    }

    async fn record(&mut self, failure: DeliveryFailure) {
        let settings = Arc::clone(&self.settings);
        if let Err(error) = self.engine.submit_relaxed(move |tx| failures::record(tx, &settings, Some(&failure))).await
        {
            self.report_error(&error);
        }
    }

    pub fn report_error(&mut self, error: &Error) {
        // Under a server, these mean that the subscription has changed or gone, and this task is about to be cancelled.
        if self.is_once() || ![Code::NotFound, Code::FailedPrecondition].contains(&error.code) {
            self.report(&error.message, &error.message);
        }
    }

    fn report(&mut self, trouble: &str, for_log: &str) {
        if !self.is_once() && self.logged_at.is_none_or(|logged_at| logged_at.elapsed() >= LOG_INTERVAL) {
            self.logged_at = Some(Instant::now());
            tracing::warn!("{}: {for_log}", self.settings.name);
        }
        self.tally.trouble = Some(trouble.to_owned());
    }
}

/// A push URL's path and query often hold a secret.
fn destination(settings: &pb::Subscription) -> String {
    let url = settings.push_config.as_ref().and_then(|push| url::Url::parse(&push.push_endpoint).ok());
    let table = settings.bigquery_config.as_ref().map(|config| &config.table);
    let table = table.or(settings.bigtable_config.as_ref().map(|config| &config.table));
    match (url, table.or(settings.cloud_storage_config.as_ref().map(|config| &config.bucket))) {
        (Some(url), _) => format!("push to {}", url.origin().ascii_serialization()),
        (None, place) => format!("export to {}", place.map_or("nowhere", String::as_str)),
    }
}
