//! What a worker waits for: new messages, a time, or its cancellation.

use std::time::Instant;

use tokio::sync::watch;

use crate::engine::{Changes, Engine};

#[derive(Clone)]
pub struct Wakeups {
    pub engine: Engine,
    /// There are none in a single round.
    pub changes: Option<Changes>,
    /// Its sender is dropped when the subscription no longer has the worker's settings.
    pub cancellation: watch::Receiver<()>,
}

impl Wakeups {
    /// Whether the worker is to settle what it has, and end.
    pub fn is_cancelled(&self) -> bool {
        self.cancellation.has_changed().is_err() || self.engine.is_stopping()
    }

    /// Returns when there may be new messages, at `limit`, or at once if cancelled.
    pub async fn wait(&mut self, limit: Option<Instant>) {
        let changed = async { self.changes.as_mut()?.changed().await.ok() };
        tokio::select! {
            Some(()) = changed => {}
            () = tokio::time::sleep_until(limit.unwrap_or_else(Instant::now).into()), if limit.is_some() => {}
            _ = self.cancellation.changed() => {}
            () = self.engine.stopping() => {}
        }
    }
}
