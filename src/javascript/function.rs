//! A JavaScript function that any thread may call, compiled once and kept on a thread of its own.
//!
//! The interpreter stops a function at its time limit, but not while that is inside one long built-in call. The caller
//! then stops waiting, and the thread is left to end by itself.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::sandbox::{Failure, Outcome, STACK_BYTES, Sandbox, TIME_LIMIT};
use crate::model::pb::{JavaScriptUdf, PubsubMessage};
use crate::model::{Compiled, locked};

/// How long a caller waits for one answer before it abandons the thread.
const ANSWER_TIMEOUT: Duration = TIME_LIMIT.saturating_mul(3);
/// A function gets no new thread while this many of its abandoned threads are still running.
const MAX_ABANDONED: usize = 2;
/// How many outcomes a thread may be ahead of its caller.
const BUFFERED_OUTCOMES: usize = 32;

pub struct Function {
    udf: JavaScriptUdf,
    /// Set once the code has compiled. It is read without the lock on `threads`, which a caller may hold for long.
    compiles: AtomicBool,
    threads: Mutex<Threads>,
}

#[derive(Default)]
struct Threads {
    worker: Option<Worker>,
    abandoned: Vec<JoinHandle<()>>,
}

struct Worker {
    batches: Sender<(Vec<PubsubMessage>, SyncSender<Outcome>)>,
    thread: JoinHandle<()>,
}

impl Function {
    pub fn of(udf: &JavaScriptUdf) -> Arc<Self> {
        static FUNCTIONS: Compiled<Arc<Function>> = Compiled::new();
        let source = format!("{:?}{}", udf.function_name, udf.code);
        FUNCTIONS
            .get(&source, || Arc::new(Self { udf: udf.clone(), compiles: false.into(), threads: Mutex::default() }))
    }

    pub fn name(&self) -> &str {
        &self.udf.function_name
    }

    /// Fails unless the code runs and defines the function.
    pub fn compile(&self) -> Result<(), Failure> {
        if !self.compiles.load(Ordering::Relaxed) {
            locked(&self.threads).worker(&self.udf)?;
            self.compiles.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Calls the function on each message in turn, until `receive` breaks or a failure is fatal.
    pub fn call_each(&self, messages: Vec<PubsubMessage>, mut receive: impl FnMut(Outcome) -> ControlFlow<()>) {
        if messages.is_empty() {
            return;
        }
        let mut threads = locked(&self.threads);
        let (sender, outcomes) = mpsc::sync_channel(BUFFERED_OUTCOMES);
        let count = messages.len();
        match threads.worker(&self.udf) {
            // If the thread has ended, the wait for its answer below reports that.
            Ok(worker) => drop(worker.batches.send((messages, sender))),
            Err(failure) => {
                _ = receive(Err(failure));
                return;
            }
        }
        for _ in 0..count {
            let outcome = threads.wait(&outcomes);
            let fatal = outcome.as_ref().is_err_and(|failure| failure.fatal);
            if receive(outcome).is_break() || fatal {
                return;
            }
        }
    }
}

impl Threads {
    fn worker(&mut self, udf: &JavaScriptUdf) -> Result<&Worker, Failure> {
        if self.worker.is_none() {
            self.abandoned.retain(|thread| !thread.is_finished());
            if self.abandoned.len() >= MAX_ABANDONED {
                return Err(Failure::fatal("Earlier calls exceeded the time limit and are still running."));
            }
            let (sender, started) = mpsc::channel();
            self.worker = Some(Worker::start(udf.clone(), sender)?);
            self.wait(&started).inspect_err(|_| self.worker = None)?;
        }
        Ok(self.worker.as_ref().expect("a worker was just started"))
    }

    fn wait<T>(&mut self, answers: &Receiver<Result<T, Failure>>) -> Result<T, Failure> {
        match answers.recv_timeout(ANSWER_TIMEOUT) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Disconnected) => {
                self.worker = None;
                Err(Failure::fatal("The JavaScript engine stopped."))
            }
            Err(RecvTimeoutError::Timeout) => {
                self.abandoned.extend(self.worker.take().map(|worker| worker.thread));
                Err(Failure::timeout())
            }
        }
    }
}

impl Worker {
    fn start(udf: JavaScriptUdf, started: Sender<Result<(), Failure>>) -> Result<Self, Failure> {
        let (batches, queue) = mpsc::channel();
        let work = move || {
            let sandbox = Sandbox::new(&udf);
            if started.send(sandbox.as_ref().map(drop).map_err(Failure::clone)).is_ok() {
                serve(&udf, sandbox.ok(), &queue);
            }
        };
        let thread = thread::Builder::new().name("javascript".into()).stack_size(2 * STACK_BYTES).spawn(work);
        Ok(Self { batches, thread: thread.map_err(Failure::fatal)? })
    }
}

/// After a fatal failure the function starts afresh, since its globals may be what used up the memory.
fn serve(
    udf: &JavaScriptUdf,
    mut sandbox: Option<Sandbox>,
    queue: &Receiver<(Vec<PubsubMessage>, SyncSender<Outcome>)>,
) {
    for (messages, outcomes) in queue {
        for message in messages {
            let outcome = sandbox
                .take()
                .map_or_else(|| Sandbox::new(udf), Ok)
                .and_then(|ready| sandbox.insert(ready).call(message));
            let fatal = outcome.as_ref().is_err_and(|failure| failure.fatal);
            let delivered = outcomes.send(outcome).is_ok();
            if fatal {
                sandbox = None;
            }
            if fatal || !delivered {
                break;
            }
        }
    }
}
