//! What belongs to one caller: a command, or one request to a server.

use std::sync::{Arc, Mutex};

use super::chaos::Exposure;
use crate::broker::Tx;
use crate::model::{Origin, Result, locked};

/// A stream or a worker lives long, and nobody takes its warnings.
const MAX_WARNINGS: usize = 32;

/// It travels with a clone of the engine, and every operation that is started through that clone runs for it.
#[derive(Default)]
pub(super) struct Call {
    pub origin: Origin,
    /// Who the caller is, as the history and the log name them.
    pub client: Option<Arc<str>>,
    /// `None` where nobody would read them.
    warnings: Option<Arc<Mutex<Vec<String>>>>,
    /// Set for a call that chaos may meet.
    pub exposure: Option<Exposure>,
}

impl Call {
    pub fn of(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    pub fn collecting_warnings(&self) -> Self {
        self.by(self.client.clone())
    }

    /// The same for another caller who comes the same way.
    pub fn by(&self, client: Option<Arc<str>>) -> Self {
        Self { origin: self.origin, client, warnings: Some(Arc::default()), exposure: None }
    }

    /// One call of the same caller.
    pub fn exposed(&self, exposure: Exposure) -> Self {
        let (client, warnings) = (self.client.clone(), self.warnings.clone());
        Self { origin: self.origin, client, warnings, exposure: Some(exposure) }
    }

    /// Whether its next operation is the one that asks chaos, which takes a write if that is on.
    pub fn has_yet_to_ask(&self) -> bool {
        self.exposure.as_ref().is_some_and(|exposure| !exposure.has_asked())
    }

    /// Runs one of the caller's operations, and returns its warnings beside its outcome.
    pub fn run<T>(&self, tx: &mut Tx, operation: impl FnOnce(&mut Tx) -> Result<T>) -> (Result<T>, Vec<String>) {
        (tx.origin, tx.client) = (self.origin, self.client.clone());
        let checked = self.exposure.as_ref().map_or(Ok(()), |exposure| exposure.check(tx));
        (checked.and_then(|()| operation(tx)), std::mem::take(&mut tx.effects().warnings))
    }

    pub fn keep_warnings(&self, warnings: Vec<String>) {
        if let Some(kept) = self.warnings.as_ref().filter(|_| !warnings.is_empty()) {
            // A call of many steps earns the same warning in each.
            let mut kept = locked(kept);
            for warning in warnings {
                if kept.len() < MAX_WARNINGS && !kept.contains(&warning) {
                    kept.push(warning);
                }
            }
        }
    }

    pub fn take_warnings(&self) -> Vec<String> {
        self.warnings.as_ref().map(|kept| std::mem::take(&mut *locked(kept))).unwrap_or_default()
    }
}
