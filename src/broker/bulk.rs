//! Several publishes, or an ack and several pulls, under one commit. The disk's flush is most of what a request costs.

use super::pull::{self, Demand, MAX_MESSAGES, Pulled};
use super::{Broker, Received, Tx, leases, publish};
use crate::model::{Result, count_of, pb};

/// No further pull joins a commit that has leased this much.
const ENOUGH_BYTES: usize = 1 << 20;

impl Broker {
    /// Checks requests for `topic`, and stores nothing.
    pub fn check_all(&self, topic: &str, requests: &[pb::PublishRequest]) -> Result<()> {
        let admission = self.read(|tx| publish::admission(tx, topic))?;
        requests.iter().try_for_each(|request| publish::check(&admission, request.into()))
    }

    /// Publishes all of the requests for `topic`, or none.
    pub fn publish_all(&self, topic: &str, requests: &[pb::PublishRequest]) -> Result<()> {
        let admission = self.read(|tx| publish::admission(tx, topic))?;
        let prepared = requests.iter().map(|request| publish::prepare(&admission, request.into()));
        let prepared = prepared.collect::<Result<Vec<_>>>()?;
        self.write(|tx| prepared.iter().try_for_each(|request| publish::append(tx, request).map(drop)))
    }

    /// Acks `ack_ids`, then leases up to `max_messages`, which may be more than one pull gives.
    pub fn ack_and_pull(
        &self,
        subscription: &str,
        ack_ids: &[String],
        max_messages: usize,
        gives_up: impl Fn() -> bool,
    ) -> Result<Pulled> {
        let mut leased = self.write(|tx| {
            let late = if ack_ids.is_empty() { 0 } else { leases::ack(tx, subscription, ack_ids)?.0.len() };
            if late > 0 {
                tx.warn(format!("Refused {} that came after the lease had ended.", count_of(late, "ack")));
            }
            lease_many(tx, subscription, max_messages)
        })?;
        // A pull whose transforms keep nothing gives up after a while. That is not the end as long as it gets further,
        // or brings a failing message closer to being a dead letter.
        let (demand, mut reached) = (Demand::up_to(max_messages), None);
        loop {
            let first = leased.messages.first().map(|first| first.ack_id.seq);
            let is_further = first > reached || uses_up_an_attempt(&leased);
            let pulled = self.transform(leased, demand)?;
            if !pulled.messages.is_empty() || !is_further || gives_up() {
                return Ok(pulled);
            }
            reached = first;
            leased = self.write(|tx| lease_many(tx, subscription, max_messages))?;
        }
    }
}

/// Whether the first message's delivery is one of the few that a dead-letter policy allows.
fn uses_up_an_attempt(leased: &Pulled) -> bool {
    let first = leased.messages.first().zip(leased.subscription.dead_letter_policy.as_ref());
    first.is_some_and(|(first, policy)| first.delivery_attempt <= policy.max_delivery_attempts)
}

fn lease_many(tx: &mut Tx, name: &str, max_messages: usize) -> Result<Pulled> {
    let mut all = pull::lease(tx, name, Demand::up_to(max_messages))?;
    // A second pull would find the first one's ordering keys busy, and park their whole backlog.
    let may_repeat = !all.subscription.enable_message_ordering;
    let (mut counted, mut bytes) = (0, 0);
    while may_repeat && all.messages.len() == counted + MAX_MESSAGES && all.messages.len() < max_messages {
        bytes += all.messages[counted..].iter().map(Received::encoded_len).sum::<usize>();
        if bytes >= ENOUGH_BYTES {
            break;
        }
        counted = all.messages.len();
        all.messages.append(&mut pull::lease(tx, name, Demand::up_to(max_messages - counted))?.messages);
    }
    Ok(all)
}
