//! The responses that wait in memory for their callers to read them.
//!
//! When they have used up their budget, pulls get smaller and larger messages wait. A connection that has by then left
//! a large response unread for some time is closed, so that it does not keep the others waiting.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use tokio::sync::watch;

use crate::engine::Budget;

pub const BUDGET_BYTES: usize = 40 << 20;
const UNREAD_TIMEOUT: Duration = Duration::from_secs(3);

/// Since when each of one connection's large responses has waited.
#[derive(Clone, Default)]
pub struct Outbox(Arc<watch::Sender<BTreeSet<Instant>>>);

struct Unsent<H> {
    response: Vec<u8>,
    listed: Option<(Outbox, Instant)>,
    _held: H,
}

impl Outbox {
    /// Keeps `held` until the last byte of `response` has gone to the socket, or its caller has left.
    pub fn send(&self, response: Vec<u8>, held: impl Send + 'static) -> Bytes {
        let listed = (response.len() > Budget::SMALL_PULL_BYTES).then(|| {
            let mut since = Instant::now();
            self.0.send_if_modified(|unsent| {
                while !unsent.insert(since) {
                    since += Duration::from_nanos(1);
                }
                unsent.len() == 1
            });
            (self.clone(), since)
        });
        Bytes::from_owner(Unsent { response, listed, _held: held })
    }

    /// Completes when the connection has to be closed.
    pub async fn holds_others_up(&self, budget: &Budget) {
        let mut unsent = self.0.subscribe();
        loop {
            let oldest = unsent.borrow_and_update().first().copied();
            match oldest {
                None => _ = unsent.changed().await,
                Some(since) if since.elapsed() >= UNREAD_TIMEOUT && budget.is_used_up() => return,
                Some(_) => tokio::time::sleep(UNREAD_TIMEOUT / 10).await,
            }
        }
    }
}

impl<H> AsRef<[u8]> for Unsent<H> {
    fn as_ref(&self) -> &[u8] {
        &self.response
    }
}

impl<H> Drop for Unsent<H> {
    fn drop(&mut self) {
        if let Some((outbox, since)) = &self.listed {
            outbox.0.send_if_modified(|unsent| {
                unsent.remove(since);
                false
            });
        }
    }
}
