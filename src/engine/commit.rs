//! Writes. All that are queued share the next commit, each under its own savepoint, and so do the waiting pulls that
//! they give something to deliver. None is answered before that commit.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use tokio::runtime::{self, Runtime};
use tokio::sync::oneshot;

use super::call::Call;
use super::erased::{Erased, ErasedOperation, erase, restore};
use super::idling::Idling;
use super::maintenance::WalLimit;
use super::waiters::Answers;
use super::{Access, Engine};
use crate::broker::cleanup::Cleanup;
use crate::broker::{Tx, timers};
use crate::model::{Code, Error, Result, locked};

/// A commit takes in no further write once it has this many, or has moved this much.
const MAX_JOBS: usize = 256;
pub(super) const MAX_MOVED_BYTES: usize = 4 << 20;
/// After a commit this slow, the next one is made off the network's thread.
const SLOW_COMMIT: Duration = Duration::from_millis(4);

#[derive(Default)]
pub(super) struct Writer {
    pub cleanup: Cleanup,
    pub wal_limit: WalLimit,
    /// Something in the last commit was put off, because it has to be synced.
    needs_sync: bool,
    was_slow: bool,
}

pub(super) trait Job {
    fn access(&self) -> Access;

    /// It may be called again, in another transaction.
    fn run(&mut self, tx: &mut Tx);

    fn finish(&mut self, committed: Result<()>);
}

struct Operation<F, T, R> {
    call: Arc<Call>,
    access: Access,
    function: F,
    /// With its warnings.
    outcome: Option<(Result<T>, Vec<String>)>,
    reply: Option<R>,
}

impl<F, T, R> Operation<F, T, R> {
    fn new(engine: &Engine, access: Access, function: F, reply: R) -> Self {
        Self { call: Arc::clone(&engine.call), access, function, outcome: None, reply: Some(reply) }
    }
}

impl<F: FnMut(&mut Tx) -> Result<T>, T, R: FnOnce(Result<T>)> Job for Operation<F, T, R> {
    fn access(&self) -> Access {
        self.access
    }

    fn run(&mut self, tx: &mut Tx) {
        self.outcome = Some(self.call.run(tx, |tx| tx.attempt(&mut self.function)));
    }

    fn finish(&mut self, committed: Result<()>) {
        let outcome = committed.and_then(|()| {
            let (outcome, warnings) = self.outcome.take().ok_or_else(interrupted)?;
            self.call.keep_warnings(warnings);
            outcome
        });
        if let Some(reply) = self.reply.take() {
            reply(outcome);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum IfBusy {
    Wait,
    Return,
}

impl Engine {
    /// Runs `operation` all or nothing, and returns once it is on disk. What has come due is committed even if it fails.
    pub fn write<T>(&self, operation: impl FnOnce(&mut Tx) -> Result<T>) -> Result<T> {
        self.write_as(Access::Synced, once(operation))
    }

    /// The same for leases and acks, which are synced a moment later. If `operation` turns out to do more, it is undone
    /// and run again in a synced commit.
    pub fn write_relaxed<T>(&self, operation: impl FnMut(&mut Tx) -> Result<T>) -> Result<T> {
        self.write_as(Access::Relaxed, operation)
    }

    fn write_as<T>(&self, access: Access, mut operation: impl FnMut(&mut Tx) -> Result<T>) -> Result<T> {
        let mut answer = None;
        self.write_erased(access, &mut |tx| operation(tx).map(|newest| answer = Some(newest)))?;
        answer.ok_or_else(interrupted)
    }

    fn write_erased(&self, access: Access, operation: &mut dyn FnMut(&mut Tx) -> Result<()>) -> Result<()> {
        let mut answer = None;
        let mut job = Operation::new(self, access, operation, |outcome| answer = Some(outcome));
        let mut writer = locked(&self.writer);
        while job.reply.is_some() {
            self.commit(&mut writer, Some(&mut job), IfBusy::Wait);
        }
        drop((writer, job));
        self.request_commit();
        answer.unwrap_or_else(|| Err(interrupted()))
    }

    /// Like [`Self::write`], for a short operation. It is queued at once, and runs even if the caller leaves.
    pub fn submit<T, F>(&self, operation: F) -> impl Future<Output = Result<T>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut Tx) -> Result<T> + Send + 'static,
    {
        self.submit_as(Access::Synced, once(operation))
    }

    /// Like [`Self::write_relaxed`], in the same way.
    pub fn submit_relaxed<T, F>(&self, operation: F) -> impl Future<Output = Result<T>> + use<T, F>
    where
        T: Send + 'static,
        F: FnMut(&mut Tx) -> Result<T> + Send + 'static,
    {
        self.submit_as(Access::Relaxed, operation)
    }

    fn submit_as<T, F>(&self, access: Access, mut operation: F) -> impl Future<Output = Result<T>> + use<T, F>
    where
        T: Send + 'static,
        F: FnMut(&mut Tx) -> Result<T> + Send + 'static,
    {
        let outcome = self.submit_erased(access, Box::new(move |tx| erase(operation(tx))));
        async { restore(outcome.await) }
    }

    fn submit_erased(
        &self,
        access: Access,
        operation: ErasedOperation,
    ) -> impl Future<Output = Result<Erased>> + use<> {
        let (reply, replied) = oneshot::channel();
        locked(&self.queue)
            .push_back(Box::new(Operation::new(self, access, operation, |outcome| _ = reply.send(outcome))));
        self.request_commit();
        async { replied.await.unwrap_or_else(|_| Err(interrupted())) }
    }

    /// Leaves `operation` for the next commit, whenever that is. It never blocks, so a destructor can call it.
    pub(super) fn defer(&self, operation: impl FnMut(&mut Tx) -> Result<()> + Send + 'static) {
        locked(&self.queue).push_back(Box::new(Operation::new(self, Access::Relaxed, operation, drop)));
        self.commit_task.notify_one();
    }

    /// Sees to it that what is queued gets committed: by the commit task if there is one, and else here and now.
    pub(super) fn request_commit(&self) {
        if !self.has_commit_task.load(Ordering::SeqCst) {
            self.commit_all();
        } else if self.has_work() {
            self.commit_task.notify_one();
        }
    }

    pub(super) fn commit_all(&self) {
        while self.has_work() {
            self.commit_waiting();
        }
    }

    fn commit_waiting(&self) {
        let mut writer = locked(&self.writer);
        if self.has_work() {
            self.commit(&mut writer, None, IfBusy::Wait);
        }
    }

    fn has_work(&self) -> bool {
        let has_jobs = !locked(&self.queue).is_empty();
        has_jobs || locked(&self.waiters).has_ready()
    }

    /// The process's one runtime, which has one thread. While it exists, queued writes are committed only as it runs.
    pub fn runtime(&self) -> Result<Runtime> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime =
            runtime.map_err(|error| Error::new(Code::ResourceExhausted, format!("Cannot start: {error}.")))?;
        runtime.spawn(self.run_commits());
        Ok(runtime)
    }

    /// The commit task. It runs after the tasks that have read their requests, so these
    /// share a commit with no hand-over. Only a commit that would block the thread goes to another. It never ends.
    fn run_commits(&self) -> impl Future<Output = ()> + use<> {
        struct Running(Engine);

        impl Drop for Running {
            fn drop(&mut self) {
                self.0.has_commit_task.store(false, Ordering::SeqCst);
                self.0.commit_all();
            }
        }

        self.has_commit_task.store(true, Ordering::SeqCst);
        self.threads.maintenance.wake(self);
        let running = Running(self.detached());
        async move {
            let (Running(engine), mut idling) = (&running, Idling::default());
            loop {
                if !engine.has_work() {
                    idling.until(|| engine.has_work(), &engine.commit_task).await;
                } else if !engine.commit_without_waiting() {
                    let engine = engine.clone();
                    _ = tokio::task::spawn_blocking(move || engine.commit_waiting()).await;
                } else if engine.has_work() {
                    tokio::task::yield_now().await;
                }
            }
        }
    }

    fn commit_without_waiting(&self) -> bool {
        let writer = self.writer.try_lock().ok().filter(|writer| !writer.was_slow && !writer.wal_limit.is_exceeded());
        writer.is_some_and(|mut writer| self.commit(&mut writer, None, IfBusy::Return))
    }

    /// Makes one commit, with `own` as its first job. Says whether it could begin.
    fn commit(&self, writer: &mut Writer, own: Option<&mut dyn Job>, if_busy: IfBusy) -> bool {
        if writer.wal_limit.is_exceeded() {
            self.restart_wal(writer);
        }
        let mut queued: Vec<_> = std::iter::from_fn(|| locked(&self.queue).pop_front()).take(MAX_JOBS).collect();
        let own_count = usize::from(own.is_some());
        let mut jobs: Vec<&mut dyn Job> = queued.iter_mut().map(|job| &mut **job as &mut dyn Job).collect();
        jobs.splice(..0, own.map(|own| own as &mut dyn Job));

        let lowest = if writer.needs_sync { Access::Synced } else { Access::Relaxed };
        let access = jobs.iter().map(|job| job.access()).fold(lowest, Access::max);
        let begun = if if_busy == IfBusy::Wait { Some(self.store.begin(access)) } else { self.store.try_begin(access) };
        let has_begun = begun.is_some();
        let finished = begun.map_or(0, |tx| self.run_and_answer(writer, tx, &mut jobs));

        let put_off = queued.drain(finished.saturating_sub(own_count)..);
        put_off.rev().for_each(|job| locked(&self.queue).push_front(job));
        has_begun
    }

    /// Returns how many of the jobs are finished.
    fn run_and_answer(&self, writer: &mut Writer, tx: Result<Tx>, jobs: &mut [&mut dyn Job]) -> usize {
        let (started, mut answers) = (Instant::now(), Answers::default());
        writer.needs_sync = false;
        // Other callers wait for this commit, so even a bug has to give them an answer.
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| self.run_transaction(writer, tx?, jobs, &mut answers)));
        let outcome =
            outcome.unwrap_or_else(|_| Err(Error::new(Code::Internal, "A bug in pubsub stopped the request.")));
        writer.was_slow = started.elapsed() > SLOW_COMMIT;

        let finished = *outcome.as_ref().unwrap_or(&jobs.len());
        let committed = outcome.map(drop);
        if let Err(failure) = &committed {
            locked(&self.waiters).fail_ready(failure);
        }
        answers.send(&committed);
        jobs[..finished].iter_mut().for_each(|job| job.finish(committed.clone()));
        self.after_commit(writer);
        finished
    }

    fn run_transaction(
        &self,
        writer: &mut Writer,
        mut tx: Tx,
        jobs: &mut [&mut dyn Job],
        answers: &mut Answers,
    ) -> Result<usize> {
        let version = tx.header().version;
        let caught_up = timers::catch_up(&tx);
        if tx.take_lack_of_access() {
            writer.needs_sync = true;
            return Ok(0);
        }
        caught_up?;

        let mut finished = 0;
        for job in jobs {
            job.run(&mut tx);
            tx.check()?;
            writer.needs_sync = tx.take_lack_of_access();
            finished += usize::from(!writer.needs_sync);
            if writer.needs_sync || tx.moved_bytes() > MAX_MOVED_BYTES {
                break;
            }
        }
        if writer.cleanup.is_share_due() {
            writer.cleanup.do_share(&tx)?;
        }
        writer.needs_sync |= self.serve_waiters(&mut tx, version, answers)?;

        let written_bytes = writer.cleanup.count(&tx);
        tx.commit()?;
        self.written_bytes.fetch_add(written_bytes, Ordering::Relaxed);
        Ok(finished)
    }
}

/// A synced commit runs each job only once.
fn once<T, F: FnOnce(&mut Tx) -> Result<T>>(operation: F) -> impl FnMut(&mut Tx) -> Result<T> + use<T, F> {
    let mut operation = Some(operation);
    move |tx| operation.take().ok_or_else(interrupted)?(tx)
}

/// The error for work that ended without an answer.
pub(super) fn interrupted() -> Error {
    Error::new(Code::Internal, "The request was interrupted inside pubsub.")
}
