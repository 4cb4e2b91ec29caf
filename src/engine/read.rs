//! Reads. They take no write lock: what has come due is applied first, in a short write of its own.

use std::time::Duration;

use tokio::runtime::Handle;

use super::commit::interrupted;
use super::erased::{Erased, ErasedOperation, erase, restore};
use super::{Access, Changes, Engine, Pool, block_on_for};
use crate::broker::{Tx, chaos, retention, timers};
use crate::model::{Result, Time};

impl Engine {
    /// Runs `operation`, and again if it meets messages that are past their retention.
    pub fn read<T>(&self, mut operation: impl FnMut(&mut Tx) -> Result<T>) -> Result<T> {
        let mut answer = None;
        self.read_erased(&mut |tx| operation(tx).map(|newest| answer = Some(newest)))?;
        answer.ok_or_else(interrupted)
    }

    fn read_erased(&self, operation: &mut dyn FnMut(&mut Tx) -> Result<()>) -> Result<()> {
        // Once set, the read stays at this time, or more could come due with every try.
        let mut caught_up_to: Option<Time> = None;
        loop {
            let tx = self.store.begin(Access::Read)?;
            caught_up_to.inspect(|&time| tx.set_now(time));
            let now = tx.now();
            let overdue = match self.try_read(tx, caught_up_to.is_some(), operation) {
                Ok(outcome) => return outcome,
                Err(overdue) => overdue,
            };
            let catch_up = |tx: &mut Tx| retention::age_out_overdue(tx, &overdue).map(|()| tx.now());
            caught_up_to = Some(self.write_relaxed(catch_up)?.min(now));
        }
    }

    /// A short read, which runs on this thread unless it would have to wait.
    pub async fn query<T, F>(&self, mut operation: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnMut(&mut Tx) -> Result<T> + Send + 'static,
    {
        restore(self.query_erased(Box::new(move |tx| erase(operation(tx)))).await)
    }

    async fn query_erased(&self, mut operation: ErasedOperation) -> Result<Erased> {
        if let Some(tx) = self.store.try_begin(Access::Read)
            && let Ok(outcome) = self.try_read(tx?, false, &mut operation)
        {
            return outcome;
        }
        self.offload(Pool::Store, move |engine| engine.read(operation)).await
    }

    /// Fails, with the subscriptions that are overdue, if a write has to come first.
    fn try_read<T>(
        &self,
        mut tx: Tx,
        has_caught_up: bool,
        operation: &mut dyn FnMut(&mut Tx) -> Result<T>,
    ) -> Result<Result<T>, Vec<u64>> {
        let is_asking_chaos = chaos::is_on(&tx) && self.call.has_yet_to_ask();
        if is_asking_chaos || !has_caught_up && timers::is_anything_due(&tx) == Ok(true) {
            return Err(Vec::new());
        }
        let (outcome, warnings) = self.call.run(&mut tx, |tx| tx.check().and_then(|()| operation(tx)));
        let effects = std::mem::take(&mut *tx.effects());
        if !effects.overdue_subscriptions.is_empty() {
            return Err(effects.overdue_subscriptions);
        }
        self.call.keep_warnings(warnings);
        Ok(outcome)
    }

    /// Gives the answer that the write `operation` would give. It changes nothing, and creates no store.
    pub fn dry_run<T>(&self, mut operation: impl FnMut(&mut Tx) -> Result<T>) -> Result<T> {
        // Where there is no store, a read gets one in memory, which it may change.
        match self.read(|tx| (!tx.is_read()).then(|| operation(tx)).transpose())? {
            Some(answer) => Ok(answer),
            None => self.write(|tx| tx.dry_run(operation)),
        }
    }

    /// A number that changes when any process commits a change, or when something comes due.
    pub fn version(&self) -> Result<u64> {
        self.read(|tx| Ok(tx.header().version))
    }

    /// Waits for `span`, or until the engine stops.
    pub async fn pause(&self, span: Duration) {
        let (_silent, mut changes) = tokio::sync::watch::channel(());
        self.wait_for(&mut changes, span).await;
    }

    /// Waits for a reason to read again, and holds no thread of a server meanwhile. It is false if `limit` passes
    /// first, or the engine stops.
    pub async fn wait_for(&self, changes: &mut Changes, limit: Duration) -> bool {
        let changed = async {
            tokio::select! {
                biased;
                () = self.stopping() => false,
                outcome = changes.changed() => outcome.is_ok(),
            }
        };
        match Handle::try_current() {
            _ if limit.is_zero() => false,
            Ok(_) => tokio::time::timeout(limit, changed).await.unwrap_or(false),
            Err(_) => block_on_for(limit, changed).unwrap_or(false),
        }
    }
}
