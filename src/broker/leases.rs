//! Acks, nacks and new deadlines for leased messages, as subscribers ask for them.

use std::time::Duration;

use prost::Message;

use super::backlog::{Backlog, Failed, Miss};
use super::chaos;
use super::settings::check_deadline;
use super::subscriptions::{self, Delivery};
use crate::model::{AckId, AcknowledgeRef, DeliveryFailure, Error, ErrorInfo, Result, Seq, pb};
use crate::store::subscriptions::Subscription;
use crate::store::{Tx, backlog, receipts};

const MAX_REQUEST_BYTES: usize = 524_288;

/// A request's ack IDs in order of sequence. They are read before the lock is taken, but a bad one is reported only
/// once the subscription is known to exist.
#[derive(Debug, Clone)]
pub struct AckIds(Result<Vec<AckId>>);

impl AckIds {
    pub fn parse(texts: &[impl AsRef<str>]) -> Self {
        match texts.iter().map(|text| text.as_ref().parse()).collect() {
            Ok(ids) => Self::from_iter::<Vec<AckId>>(ids),
            Err(error) => Self(Err(error)),
        }
    }

    pub fn of_request(request: &AcknowledgeRef) -> Result<Self> {
        check_size(request.encoded_len).map(|()| Self::parse(&request.ack_ids))
    }

    fn of(&self, subscription: &Subscription) -> Result<&[AckId]> {
        let ids = self.0.as_deref().map_err(Error::clone)?;
        if ids.is_empty() {
            return Err(Error::invalid("You have not specified an ack ID in the request."));
        }
        if ids.iter().any(|id| id.subscription != subscription.id) {
            return Err(Error::invalid(format!(
                "You have passed a subscription that does not belong to the given ack ID (resource={}).",
                subscription.settings.name
            )));
        }
        Ok(ids)
    }
}

impl FromIterator<AckId> for AckIds {
    fn from_iter<I: IntoIterator<Item = AckId>>(ids: I) -> Self {
        let mut ids = Vec::from_iter(ids);
        ids.sort_unstable_by_key(|id| (id.seq, id.serial));
        ids.dedup();
        Self(Ok(ids))
    }
}

/// The ack IDs that an exactly-once subscription turned down. The request's other IDs took effect.
#[derive(Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Refused(pub Vec<String>);

impl Refused {
    /// How a unary call reports them, once the rest is committed.
    pub fn into_result(self) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let reasons = self.0.into_iter().map(|id| (id, "PERMANENT_FAILURE_INVALID_ACK_ID".to_owned()));
        Err(Error::invalid(
            "Some acknowledgement ids in the request were invalid. This could be because the acknowledgement ids have \
             expired or the acknowledgement ids were malformed.",
        )
        .info(ErrorInfo::ACK_IDS_REFUSED, reasons))
    }
}

/// What became of leased messages in the hands of one of our own subscribers: a transform, a push or an export.
#[derive(Debug, Default)]
pub struct Outcomes {
    pub delivered: Vec<AckId>,
    /// Why `delivered` is acked, for the history. It is empty if a subscriber has really had the messages.
    pub detail: &'static str,
    /// Never tried, so that the lease counts as no delivery.
    pub unsent: Vec<AckId>,
    pub failed: Vec<(DeliveryFailure, Vec<AckId>)>,
}

impl Outcomes {
    pub fn fail(&mut self, failure: DeliveryFailure, ack_ids: impl IntoIterator<Item = AckId>) {
        let mut ack_ids = ack_ids.into_iter().peekable();
        match self.failed.last_mut() {
            Some((last, alike)) if *last == failure => alike.extend(ack_ids),
            _ if ack_ids.peek().is_some() => self.failed.push((failure, ack_ids.collect())),
            _ => {}
        }
    }

    pub fn failed_count(&self) -> usize {
        self.failed.iter().map(|(_, ack_ids)| ack_ids.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.delivered.is_empty() && self.unsent.is_empty() && self.failed.is_empty()
    }

    /// Acks, gives back and nacks. A failed message's lease ends after `pause`. With `tells_why`, a dead letter that
    /// results gets the reason. An ID whose lease has ended does nothing, and its message comes again.
    pub fn settle(&self, tx: &Tx, name: &str, pause: Duration, tells_why: bool) -> Result<()> {
        let subscription = subscriptions::require_attached(tx, name)?;
        let backlog = Backlog::of(tx, &subscription);
        let sorted = |ids: &[AckId]| AckIds::from_iter(ids.iter().copied());
        if !self.unsent.is_empty() {
            backlog.give_back(sorted(&self.unsent).of(&subscription)?)?;
        }
        if !self.delivered.is_empty() {
            drop(ack_with(tx, &subscription, &sorted(&self.delivered), self.detail)?);
        }
        for (failure, ids) in &self.failed {
            backlog.set_deadline(
                sorted(ids).of(&subscription)?,
                pause,
                Some(Failed { failure, tells_dead_letter: tells_why }),
            )?;
        }
        Ok(())
    }
}

pub fn modify_ack_deadline(tx: &Tx, request: &pb::ModifyAckDeadlineRequest) -> Result<Refused> {
    check_size(request.encoded_len())?;
    set_deadline(tx, &request.subscription, &AckIds::parse(&request.ack_ids), request.ack_deadline_seconds)
}

pub fn ack(tx: &Tx, name: &str, ack_ids: &AckIds) -> Result<Refused> {
    ack_with(tx, &subscriptions::require_attached(tx, name)?, ack_ids, "")
}

fn ack_with(tx: &Tx, subscription: &Subscription, ack_ids: &AckIds, detail: &str) -> Result<Refused> {
    let ids = ack_ids.of(subscription)?;
    // An ack with a reason is the store's own, for a message that no subscriber has seen.
    let heeded = if detail.is_empty() { chaos::before_ack(tx, subscription, ids)? } else { None };
    let missed = Backlog::of(tx, subscription).ack(heeded.as_deref().unwrap_or(ids), detail)?;
    if !subscription.settings.enable_exactly_once_delivery {
        let late = missed.iter().filter(|miss| miss.comes_again).count();
        if late > 0 {
            tx.warn(format!("{late} of these acks came after the lease had ended, so the message will come again."));
        }
        return Ok(Refused::default());
    }
    receipts::prune(tx, subscription.id)?;
    let mut refused = Refused::default();
    for Miss { id, .. } in missed {
        if !receipts::covers(tx, id)? {
            refused.0.push(id.into());
        }
    }
    Ok(refused)
}

/// Makes the leases end `seconds` from now. Zero is a nack.
pub fn set_deadline(tx: &Tx, name: &str, ack_ids: &AckIds, seconds: i32) -> Result<Refused> {
    let after = check_deadline(seconds, 0)?;
    let subscription = subscriptions::require_delivering(tx, name, Delivery::Pull)?;
    let missed = Backlog::of(tx, &subscription).set_deadline(ack_ids.of(&subscription)?, after, None)?;
    let reported = missed.into_iter().filter(|_| subscription.settings.enable_exactly_once_delivery);
    Ok(Refused(reported.map(|miss| miss.id.into()).collect()))
}

/// Undoes leases whose messages were never sent, so that they count as no delivery and start no backoff.
pub fn give_back(tx: &Tx, name: &str, ack_ids: &AckIds) -> Result<()> {
    let subscription = subscriptions::require_attached(tx, name)?;
    Backlog::of(tx, &subscription).give_back(ack_ids.of(&subscription)?)
}

/// Those of `deliveries` whose lease has ended, in any way. Neighbours from one pull cost one look-up together.
pub fn ended(tx: &Tx, deliveries: &[AckId]) -> Result<Vec<AckId>> {
    let (mut ended, mut rest) = (Vec::new(), deliveries);
    let first_serial = tx.header().first_serial;
    while let Some(first) = rest.first() {
        let run = backlog::next(tx, first.subscription, first.seq)?;
        let known = first.seq..run.as_ref().map_or(Seq::MAX, |run| run.seqs.end);
        let reached = rest.iter().take_while(|id| id.subscription == first.subscription && known.contains(&id.seq));
        let (answered, later) = rest.split_at(reached.count());
        let run = run.filter(|run| run.is_leased() && run.serial >= first_serial);
        let is_running =
            |id: &AckId| run.as_ref().is_some_and(|run| id.serial == run.serial && run.seqs.contains(&id.seq));
        ended.extend(answered.iter().filter(|id| !is_running(id)));
        rest = later;
    }
    Ok(ended)
}

fn check_size(encoded_len: usize) -> Result<()> {
    if encoded_len > MAX_REQUEST_BYTES {
        return Err(Error::payload_over(MAX_REQUEST_BYTES));
    }
    Ok(())
}
