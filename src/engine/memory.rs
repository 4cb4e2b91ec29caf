//! Bounds the memory of messages that have been leased and not yet sent.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::broker::pull::Demand;

/// Shared by subscribers of one kind. When it is used up, their pulls get smaller, and larger messages wait.
#[derive(Clone)]
pub struct Budget {
    used: Arc<AtomicUsize>,
    limit: usize,
}

/// Part of a budget, which is given back when this is dropped.
pub struct Reservation {
    budget: Budget,
    bytes: usize,
}

impl Budget {
    /// What a pull may still take when the budget is used up.
    pub const SMALL_PULL_BYTES: usize = 64 << 10;

    pub fn new(limit: usize) -> Self {
        Self { used: Arc::default(), limit }
    }

    pub fn is_used_up(&self) -> bool {
        self.used.load(Ordering::Relaxed) >= self.limit
    }

    pub(super) fn restrict(&self, demand: Demand) -> Demand {
        let small =
            Demand { max_bytes: demand.max_bytes.min(Self::SMALL_PULL_BYTES), takes_oversized: false, ..demand };
        if self.is_used_up() { small } else { demand }
    }

    pub(super) fn reserve(&self, bytes: usize) -> Reservation {
        self.used.fetch_add(bytes, Ordering::Relaxed);
        Reservation { budget: self.clone(), bytes }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.budget.used.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
