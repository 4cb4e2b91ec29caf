//! A stream's flow control.
//!
//! A lease can end in many ways that the stream never sees: a unary ack, another process, a seek, its deadline. So the
//! stream only remembers what it has sent, and asks the store which leases still run when that begins to matter.

use std::sync::Arc;

use crate::broker::subscriptions::Delivery;
use crate::broker::{Tx, leases, pull};
use crate::model::{AckId, Result, pb};
use crate::server::live::Live;

/// A message that was sent, and its size.
pub type Lease = (AckId, usize);

#[derive(Clone, Copy)]
pub struct Amount {
    pub messages: usize,
    pub bytes: usize,
}

pub struct Flow {
    limit: Amount,
    /// Some may have ended.
    leases: Vec<Lease>,
    bytes: usize,
    /// How many were running at the last count.
    counted: usize,
}

impl Flow {
    pub fn asked_by(request: &pb::StreamingPullRequest) -> Self {
        let limit = |asked: i64| usize::try_from(asked).ok().filter(|&asked| asked > 0).unwrap_or(usize::MAX);
        let (messages, bytes) = (limit(request.max_outstanding_messages), limit(request.max_outstanding_bytes));
        Self::holding(Amount { messages, bytes }, Vec::new())
    }

    fn holding(limit: Amount, leases: Vec<Lease>) -> Self {
        Self { limit, bytes: leases.iter().map(|(_, bytes)| bytes).sum(), counted: leases.len(), leases }
    }

    pub fn is_limited(&self) -> bool {
        self.limit.messages.min(self.limit.bytes) < usize::MAX
    }

    pub fn add(&mut self, leases: Vec<Lease>) {
        self.bytes += leases.iter().map(|(_, bytes)| bytes).sum::<usize>();
        self.leases.extend(leases);
    }

    /// Waits until the stream is below both limits, and says by how much at least.
    pub async fn room(&mut self, live: &Live, subscription: &Arc<str>) -> Result<Amount> {
        let is_half_full = self.leases.len() > self.limit.messages / 2 || self.bytes > self.limit.bytes / 2;
        if is_half_full || self.leases.len() > 2 * self.counted + pull::MAX_MESSAGES {
            let (limit, sent, name) = (self.limit, std::mem::take(&mut self.leases), Arc::clone(subscription));
            let recount = move |tx: &mut Tx| {
                // A full stream too keeps its subscription alive, and ends when it may no longer pull.
                pull::is_worth_pulling(tx, &name, Delivery::Pull)?;
                let flow = Self::holding(limit, leases::still_running(tx, &sent)?);
                Ok((flow.leases.len() < limit.messages && flow.bytes < limit.bytes).then_some(flow))
            };
            *self = live.until(recount).await?;
        }
        Ok(Amount { messages: self.limit.messages - self.leases.len(), bytes: self.limit.bytes - self.bytes })
    }
}
