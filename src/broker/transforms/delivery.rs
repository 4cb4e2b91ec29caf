//! A subscription's transforms, which run between the lease and the delivery.
//!
//! A dropped message is acked and a failed one nacked. Nothing is delivered past a failed message of its ordering key,
//! and a message that was leased but is not delivered after all goes back as if it had not been.

use std::collections::HashSet;
use std::mem::take;
use std::time::{Duration, Instant};

use super::pipeline::{Fate, Pipeline, Until};
use crate::broker::pull::{self, Demand, Pulled};
use crate::broker::{Broker, Received, leases, redelivery, subscriptions};
use crate::model::{Result, count_of, pb};
use crate::store::Tx;

/// How long one function works on a batch, and how long a pull leases more in place of what was dropped.
const BUDGET: Duration = Duration::from_secs(1);

/// How long a failed message stays leased where no policy would keep it from being tried over and over.
const PAUSE: Duration = Duration::from_secs(1);

impl Broker {
    /// Turns what was leased into what is delivered.
    pub(in crate::broker) fn transform(&self, mut pulled: Pulled, demand: Demand) -> Result<Pulled> {
        let started = Instant::now();
        let (name, has_leased) = (pulled.subscription.name.clone(), pulled.has_leased);
        let mut sorting = Sorting::default();
        while !pulled.messages.is_empty() {
            let Some(pipeline) = Pipeline::of(&pulled.subscription.message_transforms) else { break };
            let leased = take(&mut pulled.messages);
            let wanted = sorting.delivered.len() + leased.len();
            sorting.sort(&pipeline, leased, &pulled.subscription, demand);
            if sorting.delivered.len() == wanted || sorting.is_full || started.elapsed() > BUDGET {
                break;
            }
            let rest = Demand {
                max_messages: wanted - sorting.delivered.len(),
                max_bytes: demand.max_bytes.saturating_sub(sorting.bytes),
                ..demand
            };
            pulled =
                self.write(|tx| sorting.ack_and_give_back(tx, &name).and_then(|()| pull::lease(tx, &name, rest)))?;
        }
        // Failed messages stayed leased until now, so that one pull tries each of them once.
        if !(sorting.dropped.is_empty() && sorting.undelivered.is_empty() && sorting.failed.is_empty()) {
            self.write(|tx| sorting.ack_and_give_back(tx, &name).and_then(|()| sorting.nack(tx, &name)))?;
        }
        pulled.messages.splice(..0, sorting.delivered);
        Ok(Pulled { has_leased, failures: sorting.failed.into_iter().map(|(_, why)| why).collect(), ..pulled })
    }
}

impl Pulled {
    /// What [`Broker::transform`] would deliver of these messages, with nothing acked or nacked.
    pub(in crate::broker) fn preview(self, demand: Demand) -> Vec<pb::ReceivedMessage> {
        let Some(pipeline) = Pipeline::of(&self.subscription.message_transforms) else { return self.into_decoded() };
        let mut sorting = Sorting::default();
        sorting.sort(&pipeline, self.messages, &self.subscription, demand);
        sorting.delivered.into_iter().map(Into::into).collect()
    }
}

/// What has become of the messages that one pull leased.
#[derive(Default)]
struct Sorting {
    delivered: Vec<Received>,
    bytes: usize,
    is_full: bool,
    dropped: Vec<String>,
    undelivered: Vec<String>,
    /// Ack IDs, and why.
    failed: Vec<(String, String)>,
}

impl Sorting {
    fn sort(&mut self, pipeline: &Pipeline, leased: Vec<Received>, settings: &pb::Subscription, demand: Demand) {
        let messages: Vec<_> = leased.iter().map(Received::message).collect();
        let is_ordered =
            |message: &pb::PubsubMessage| settings.enable_message_ordering && !message.ordering_key.is_empty();
        let keys: Vec<_> = messages.iter().map(|each| is_ordered(each).then(|| each.ordering_key.clone())).collect();
        let mut fates = pipeline.apply(messages, Until::Elapsed(BUDGET)).into_iter();
        let mut blocked = HashSet::new();
        for (lease, key) in leased.into_iter().zip(keys) {
            let is_held_back = self.is_full || key.as_ref().is_some_and(|key| blocked.contains(key));
            match fates.next().filter(|_| !is_held_back) {
                None => self.undelivered.push(lease.ack_id.into()),
                Some(Fate::Dropped) => self.dropped.push(lease.ack_id.into()),
                Some(Fate::Failed(why)) => {
                    blocked.extend(key);
                    self.failed.push((lease.ack_id.into(), why));
                }
                Some(Fate::Kept(message)) => self.deliver(lease.with_message(message), demand),
            }
        }
    }

    /// A function can make messages larger than they were when the lease counted them.
    fn deliver(&mut self, received: Received, demand: Demand) {
        self.bytes += received.encoded_len();
        self.is_full = !self.delivered.is_empty() && self.bytes > demand.max_bytes.min(pull::MAX_BYTES);
        if self.is_full { self.undelivered.push(received.ack_id.into()) } else { self.delivered.push(received) }
    }

    fn ack_and_give_back(&mut self, tx: &mut Tx, name: &str) -> Result<()> {
        if !self.undelivered.is_empty() {
            leases::give_back(tx, name, &take(&mut self.undelivered))?;
        }
        if !self.dropped.is_empty() {
            // An ack is refused only if its lease has ended, and then the message comes again.
            drop(leases::ack(tx, name, &take(&mut self.dropped))?);
        }
        Ok(())
    }

    fn nack(&self, tx: &mut Tx, name: &str) -> Result<()> {
        let Some((_, first)) = self.failed.first() else { return Ok(()) };
        tx.warn(format!("Nacked {} that a transform failed on. {first}", count_of(self.failed.len(), "message")));
        let is_paced = redelivery::limits_retries(tx, &subscriptions::require(tx, name)?)?;
        let after = if is_paced { Duration::ZERO } else { PAUSE };
        self.failed.chunk_by(|one, next| one.1 == next.1).try_for_each(|alike| {
            let ack_ids: Vec<_> = alike.iter().map(|(ack_id, _)| ack_id.clone()).collect();
            leases::end_after(tx, name, &ack_ids, after, Some(&alike[0].1))
        })
    }
}
