//! The one place that opens transactions.
//!
//! Every operation sees the store as of its own moment, with all that has come due applied. Writes from threads that
//! arrive together share one commit, each under its own savepoint, and none returns before that commit is on disk.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::{cleanup, timers};
use crate::model::{Code, Error, Result};
use crate::store::{Store, Tx};

/// How long a batch takes in further writes, so that its first member and other processes are not kept waiting.
const BATCH_WINDOW: Duration = Duration::from_millis(5);

pub struct Broker {
    store: Arc<Store>,
    batch: Mutex<Option<Batch>>,
    /// Threads that wait for `batch`. While there is one, it can be left the job of committing.
    queued: AtomicUsize,
    warnings: Option<Mutex<Vec<String>>>,
    listeners: Mutex<Vec<Box<dyn Fn() + Send>>>,
}

struct Batch {
    tx: Tx,
    opened: Instant,
    changed: bool,
    committed: Arc<OnceLock<Result<()>>>,
}

impl Broker {
    /// Touches nothing: the file is opened by the first operation, and created by the first write.
    pub fn open(path: impl Into<PathBuf>) -> Self {
        let store = Store::at(path.into());
        Self {
            store,
            batch: Mutex::default(),
            queued: AtomicUsize::new(0),
            warnings: None,
            listeners: Mutex::default(),
        }
    }

    /// Keeps the operations' warnings for [`Self::take_warnings`], where otherwise they are dropped.
    #[must_use]
    pub fn collecting_warnings(self) -> Self {
        Self { warnings: Some(Mutex::default()), ..self }
    }

    /// Calls `listener` after each commit of this broker that changed something. [`Self::version`] notices the rest.
    pub fn on_commit(&self, listener: impl Fn() + Send + 'static) {
        lock(&self.listeners).push(Box::new(listener));
    }

    pub fn path(&self) -> &Path {
        self.store.path()
    }

    pub fn take_warnings(&self) -> Vec<String> {
        let taken = self.warnings.as_ref().map(|kept| std::mem::take(&mut *lock(kept)));
        taken.unwrap_or_default()
    }

    /// Runs `operation` without the write lock. If something is due, or it tries a change, it starts again as a write.
    pub fn read<T>(&self, operation: impl Fn(&mut Tx) -> Result<T>) -> Result<T> {
        let mut tx = self.store.begin_read()?;
        let outcome = tx.read_clock().and_then(|()| timers::catch_up(&tx)).and_then(|()| operation(&mut tx));
        if tx.wants_write() {
            drop(tx);
            return self.write(operation);
        }
        self.keep_warnings(tx.take_warnings());
        outcome
    }

    /// Runs `operation` all or nothing. What has come due is committed even if it fails.
    pub fn write<T>(&self, operation: impl FnOnce(&mut Tx) -> Result<T>) -> Result<T> {
        self.queued.fetch_add(1, Ordering::SeqCst);
        let mut open_batch = lock(&self.batch);
        self.queued.fetch_sub(1, Ordering::SeqCst);
        let mut batch = match open_batch.take() {
            Some(batch) => batch,
            None => Batch::new(self.store.begin_write()?),
        };

        let committed = Arc::clone(&batch.committed);
        let outcome = contain_panic(|| batch.run(operation));
        let warnings = batch.tx.take_warnings();
        match &outcome {
            Ok(_) if self.queued.load(Ordering::SeqCst) > 0 && batch.opened.elapsed() < BATCH_WINDOW => {
                *open_batch = Some(batch);
            }
            Ok(_) => _ = committed.set(contain_panic(|| self.commit(batch))),
            Err(failure) => {
                drop(batch);
                _ = committed.set(Err(failure.clone()));
            }
        }
        drop(open_batch);

        committed.wait().clone()?;
        self.keep_warnings(warnings);
        outcome?
    }

    /// Gives the answer that `operation` would give, and changes nothing.
    pub fn rehearse<T>(&self, operation: impl Fn(&mut Tx) -> Result<T>) -> Result<T> {
        self.read(|tx| tx.rehearse(&operation))
    }

    /// A number that changes when any process commits a change, or when something comes due.
    pub fn version(&self) -> Result<u64> {
        self.read(|tx| Ok(tx.header().version))
    }

    /// Does one bounded share of the clean-up that writes have left, and says whether there may be more.
    pub fn tidy(&self) -> Result<bool> {
        self.read(|tx| cleanup::while_idle(tx))
    }

    /// See [`Store::back_up`].
    pub fn back_up(
        &self,
        target: &Path,
        replace: bool,
        progress: impl FnMut(u64, u64) -> ControlFlow<()>,
    ) -> Result<()> {
        self.store.back_up(target, replace, progress)
    }

    fn commit(&self, Batch { tx, changed, .. }: Batch) -> Result<()> {
        let compacts = cleanup::after_write(&tx)?;
        let changed = tx.record_changes()? || changed;
        tx.commit()?;
        if compacts {
            // The write stands, and no answer depends on this. Without room on the disk, a later write tries again.
            _ = self.store.compact();
        }
        if changed {
            lock(&self.listeners).iter().for_each(|listener| listener());
        }
        Ok(())
    }

    fn keep_warnings(&self, warnings: Vec<String>) {
        if let Some(kept) = self.warnings.as_ref().filter(|_| !warnings.is_empty()) {
            lock(kept).extend(warnings);
        }
    }
}

impl Batch {
    fn new(tx: Tx) -> Self {
        Self { tx, opened: Instant::now(), changed: false, committed: Arc::default() }
    }

    /// The outer error ends the whole batch; the inner one is the operation's own.
    fn run<T>(&mut self, operation: impl FnOnce(&mut Tx) -> Result<T>) -> Result<Result<T>> {
        self.tx.read_clock()?;
        timers::catch_up(&self.tx)?;
        let outcome = self.tx.attempt(operation);
        self.tx.check()?;
        self.changed |= self.tx.record_changes()?;
        Ok(outcome)
    }
}

/// Other threads wait for the batch's verdict, so even a bug has to give one.
fn contain_panic<T>(action: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(action))
        .unwrap_or_else(|_| Err(Error::new(Code::Internal, "A bug in pubsub stopped the request. Nothing changed.")))
}

fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
