//! Moving many messages. The local store takes them under few commits; a server gets ordinary requests.

use super::{Api, steps};
use crate::broker::Tx;
use crate::broker::leases::{self, AckIds};
use crate::broker::publish::{self, Admission};
use crate::broker::pull::{self, Demand};
use crate::engine::{Batch, Engine, Pull, block_on};
use crate::model::{Result, count_of, pb};

/// A thousand of Google's ack IDs fit the limit on a request's size.
const IDS_PER_REQUEST: usize = 1000;

impl Api {
    /// Finds what a publish would refuse, as far as that can be known without one: a server's schemas and transforms
    /// are not applied.
    pub fn check_publish(&self, topic: &str, requests: &[pb::PublishRequest]) -> Result<()> {
        let Some(engine) = self.engine() else { return check_limits(requests) };
        let admission = engine.read(|tx| Admission::of(tx, topic))?;
        requests.iter().try_for_each(|request| admission.check(request.into()))
    }

    /// Publishes in order, and adds to `published` the messages that are safe. If [`Self::check_publish`] would refuse
    /// one of them, none is sent.
    pub fn publish_all(&self, requests: Vec<pb::PublishRequest>, published: &mut usize) -> Result<()> {
        if let Some(engine) = self.engine() {
            let count: usize = requests.iter().map(|request| request.messages.len()).sum();
            return block_on(engine.publish(requests)).map(|_| *published += count);
        }
        check_limits(&requests)?;
        for request in requests {
            let count = request.messages.len();
            self.call(request)?;
            *published += count;
        }
        Ok(())
    }

    /// Acks `ack_ids`, then leases up to `max_messages`. It waits for none, but reads past those that a transform
    /// drops until the caller `gives_up`.
    pub fn ack_and_pull(
        &self,
        subscription: &str,
        ack_ids: &[String],
        max_messages: usize,
        gives_up: impl Fn() -> bool,
    ) -> Result<Vec<pb::ReceivedMessage>> {
        if let Some(engine) = self.engine() {
            if !ack_ids.is_empty() {
                let ack_ids = AckIds::parse(ack_ids);
                engine.write_relaxed(|tx| ack_or_warn(tx, subscription, &ack_ids))?;
            }
            return pull_past_dropped(engine, &Pull::of(subscription, Demand::up_to(max_messages)), gives_up);
        }
        self.ack_all(subscription, ack_ids)?;
        self.pull(subscription, max_messages.min(pull::MAX_MESSAGES) as i32, None)
    }

    /// An ID that an exactly-once subscription refuses does not keep the others from being acked.
    pub fn ack_all(&self, subscription: &str, ack_ids: &[String]) -> Result<()> {
        let mut outcome = Ok(());
        for ack_ids in ack_ids.chunks(IDS_PER_REQUEST) {
            let request = pb::AcknowledgeRequest { subscription: subscription.to_owned(), ack_ids: ack_ids.to_vec() };
            match self.call(request) {
                Err(refusal) if refusal.refused_ack_ids().is_some() => outcome = outcome.and(Err(refusal)),
                answer => answer?,
            }
        }
        outcome
    }

    /// Makes the leases end `seconds` from now, so zero is a nack. A request that fails does not stop the others.
    pub fn set_deadlines(&self, subscription: &str, ack_ids: &[String], seconds: i32) -> Result<()> {
        let outcomes = ack_ids.chunks(IDS_PER_REQUEST).map(|ack_ids| {
            self.call(pb::ModifyAckDeadlineRequest {
                subscription: subscription.to_owned(),
                ack_ids: ack_ids.to_vec(),
                ack_deadline_seconds: seconds,
            })
        });
        outcomes.collect::<Vec<_>>().into_iter().collect()
    }
}

fn ack_or_warn(tx: &Tx, subscription: &str, ack_ids: &AckIds) -> Result<()> {
    let late = leases::ack(tx, subscription, ack_ids)?.0.len();
    if late > 0 {
        tx.warn(format!("Refused {} that came after the lease had ended.", count_of(late, "ack")));
    }
    Ok(())
}

/// A pull whose transforms keep nothing gives up after a while. That is not the end as long as it gets further, or
/// brings a failing message closer to being a dead letter.
fn pull_past_dropped(engine: &Engine, pull: &Pull, gives_up: impl Fn() -> bool) -> Result<Vec<pb::ReceivedMessage>> {
    let mut reached = None;
    loop {
        let batch = block_on(engine.pull(pull))?;
        let Some(Batch { messages, first_leased: (first, attempt), settings, .. }) = &batch else {
            return Ok(Vec::new());
        };
        let uses_up_an_attempt =
            settings.dead_letter_policy.as_ref().is_some_and(|policy| *attempt <= policy.max_delivery_attempts);
        let is_further = reached.replace(*first) < Some(*first) || uses_up_an_attempt;
        if !messages.is_empty() || !is_further || gives_up() {
            return Ok(steps::decoded(batch));
        }
    }
}

fn check_limits(requests: &[pb::PublishRequest]) -> Result<()> {
    requests.iter().try_for_each(|request| publish::check_limits(&request.into()))
}
