//! Acks, nacks and new deadlines for leased messages.

use std::time::Duration;

use prost::Message;

use super::subscriptions::{self, Delivery};
use super::{Broker, cleanup, ordering, redelivery, retention};
use crate::model::{AckId, AcknowledgeRef, Error, Result, Seq, pb};
use crate::store::backlog::{self, Run, State};
use crate::store::subscriptions::Subscription;
use crate::store::{SeqSet, Tx, receipts};

pub const MAX_DEADLINE_SECONDS: i32 = 600;
pub const MAX_REQUEST_BYTES: usize = 524_288;

/// How long an exactly-once ack may be repeated.
const RECEIPT_LIFE: Duration = Duration::from_mins(10);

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
        .info("EXACTLY_ONCE_ACKID_FAILURE", reasons))
    }
}

impl Broker {
    pub fn acknowledge(&self, request: &AcknowledgeRef) -> Result<()> {
        check_size(request.encoded_len)?;
        self.write(|tx| ack(tx, request.subscription, &request.ack_ids))?.into_result()
    }
}

pub fn modify_ack_deadline(tx: &mut Tx, request: &pb::ModifyAckDeadlineRequest) -> Result<Refused> {
    check_size(request.encoded_len())?;
    set_deadline(tx, &request.subscription, &request.ack_ids, request.ack_deadline_seconds)
}

pub fn ack(tx: &mut Tx, name: &str, ack_ids: &[impl AsRef<str>]) -> Result<Refused> {
    let subscription = subscriptions::require_attached(tx, name)?;
    let exactly_once = subscription.settings.enable_exactly_once_delivery;
    let accepts = |run: &Run, id: AckId| !exactly_once || id.serial == run.serial;
    let missed = each_lease(tx, &subscription, ack_ids, accepts, |run, acked| {
        backlog::cut_each(tx, subscription.id, run, acked.spans())?;
        for seqs in acked.spans().iter().filter(|_| exactly_once) {
            receipts::add(tx, subscription.id, run.serial, seqs, tx.now() + RECEIPT_LIFE)?;
        }
        ordering::ack_in_turn(tx, subscription.id, run, acked)
    })?;
    cleanup::note_acks(tx, &subscription, ack_ids.len() - missed.len())?;

    if !exactly_once {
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
pub fn set_deadline(tx: &mut Tx, name: &str, ack_ids: &[String], seconds: i32) -> Result<Refused> {
    if !(0..=MAX_DEADLINE_SECONDS).contains(&seconds) {
        return Err(invalid_deadline(seconds, 0));
    }
    let subscription = subscriptions::require_delivering(tx, name, Delivery::Pull)?;
    reschedule(tx, &subscription, ack_ids, Duration::from_secs(seconds.unsigned_abs().into()), None)
}

/// For the push and export workers, which need no pull subscription: ends the leases `after` from now. With zero,
/// `error` goes into any dead letter that results.
pub fn end_after(tx: &mut Tx, name: &str, ack_ids: &[String], after: Duration, error: Option<&str>) -> Result<()> {
    reschedule(tx, &subscriptions::require_attached(tx, name)?, ack_ids, after, error).map(drop)
}

/// Those of `deliveries` whose lease has not ended, in any way. Neighbours from one pull cost one look-up together.
pub fn still_running<T: Copy>(tx: &Tx, deliveries: &[(AckId, T)]) -> Result<Vec<(AckId, T)>> {
    let mut running = Vec::new();
    let mut rest = deliveries;
    while let Some(&(first, _)) = rest.first() {
        let run = backlog::next(tx, first.subscription, first.seq)?;
        let known = first.seq..run.as_ref().map_or(Seq::MAX, |run| run.seqs.end);
        let reached =
            rest.iter().take_while(|(id, _)| id.subscription == first.subscription && known.contains(&id.seq));
        let (answered, later) = rest.split_at(reached.count());
        if let Some(run) = run.filter(|run| matches!(run.state, State::Leased { .. })) {
            running.extend(answered.iter().filter(|(id, _)| id.serial == run.serial && run.seqs.contains(&id.seq)));
        }
        rest = later;
    }
    Ok(running)
}

/// Undoes leases whose messages were never sent, so that they count as no delivery and start no backoff.
pub fn give_back(tx: &mut Tx, name: &str, ack_ids: &[String]) -> Result<()> {
    let subscription = subscriptions::require_attached(tx, name)?;
    each_lease(tx, &subscription, ack_ids, is_newest, |run, chosen| {
        backlog::cut_each(tx, subscription.id, run, chosen.spans())?;
        let unsent = Run { deliveries: run.deliveries.saturating_sub(1), serial: 0, ..run.clone() };
        for seqs in chosen.spans() {
            backlog::put(tx, subscription.id, &ordering::requeued(&unsent, seqs.clone()))?;
        }
        run.key.as_ref().map_or(Ok(()), |key| ordering::release(tx, subscription.id, key))
    })
    .map(drop)
}

fn is_newest(run: &Run, id: AckId) -> bool {
    id.serial == run.serial
}

pub(super) fn invalid_deadline(seconds: i32, min: i32) -> Error {
    Error::invalid(format!(
        "Invalid ack deadline given (ack_deadline={seconds}). The ack deadline must be between {min} and \
         {MAX_DEADLINE_SECONDS} seconds."
    ))
}

fn reschedule(
    tx: &Tx,
    subscription: &Subscription,
    ack_ids: &[String],
    after: Duration,
    error: Option<&str>,
) -> Result<Refused> {
    let state = State::Leased { until: tx.now() + after };
    let missed = each_lease(tx, subscription, ack_ids, is_newest, |run, chosen| {
        backlog::cut_each(tx, subscription.id, run, chosen.spans())?;
        chosen.spans().iter().try_for_each(|seqs| backlog::put(tx, subscription.id, &run.part(seqs.clone(), state)))
    })?;
    if after.is_zero() {
        redelivery::end_waits(tx, subscription, tx.now(), error)?;
    }
    let reported = missed.into_iter().filter(|_| subscription.settings.enable_exactly_once_delivery);
    Ok(Refused(reported.map(|miss| miss.id.into()).collect()))
}

/// An ack ID that had no effect.
struct Miss {
    id: AckId,
    comes_again: bool,
}

/// Calls `apply` once for each leased run, with those of its messages that an accepted ID names.
fn each_lease(
    tx: &Tx,
    subscription: &Subscription,
    ack_ids: &[impl AsRef<str>],
    accepts: impl Fn(&Run, AckId) -> bool,
    mut apply: impl FnMut(&Run, &SeqSet) -> Result<()>,
) -> Result<Vec<Miss>> {
    let ids = parse(subscription, ack_ids)?;
    retention::age_out(tx, subscription, tx.now())?;
    let mut missed = Vec::new();
    let mut rest = ids.as_slice();
    while let Some(first) = rest.first() {
        let run = backlog::next(tx, subscription.id, first.seq)?;
        let reached = rest.partition_point(|id| run.as_ref().is_none_or(|run| id.seq < run.seqs.end));
        let mut chosen = SeqSet::default();
        for &id in &rest[..reached] {
            match run.as_ref().filter(|run| run.seqs.contains(&id.seq)) {
                Some(run) if matches!(run.state, State::Leased { .. }) && accepts(run, id) => {
                    chosen.push(id.seq..id.seq + 1);
                }
                run => missed.push(Miss { id, comes_again: run.is_some_and(|run| run.state != State::AckWaiting) }),
            }
        }
        if let Some(run) = run.filter(|_| !chosen.is_empty()) {
            apply(&run, &chosen)?;
        }
        rest = &rest[reached..];
    }
    Ok(missed)
}

/// The IDs in order of sequence.
fn parse(subscription: &Subscription, ack_ids: &[impl AsRef<str>]) -> Result<Vec<AckId>> {
    if ack_ids.is_empty() {
        return Err(Error::invalid("You have not specified an ack ID in the request."));
    }
    let mut ids = ack_ids.iter().map(|id| id.as_ref().parse()).collect::<Result<Vec<AckId>>>()?;
    if ids.iter().any(|id| id.subscription != subscription.id) {
        return Err(Error::invalid(format!(
            "You have passed a subscription that does not belong to the given ack ID (resource={}).",
            subscription.settings.name
        )));
    }
    ids.sort_unstable_by_key(|id| (id.seq, id.serial));
    ids.dedup();
    Ok(ids)
}

fn check_size(encoded_len: usize) -> Result<()> {
    if encoded_len > MAX_REQUEST_BYTES {
        return Err(Error::payload_over(MAX_REQUEST_BYTES));
    }
    Ok(())
}
