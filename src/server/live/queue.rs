//! Runs many small writes on one thread and under one commit. A thread for each would cost more than its write does.

use std::mem::{replace, take};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use crate::broker::{Broker, Tx};
use crate::model::Result;

/// Runs in the transaction, if one could be begun.
type Job = Box<dyn FnOnce(Result<&mut Tx>) -> Answer + Send>;
/// Is told how the commit went.
type Answer = Box<dyn FnOnce(Result<()>)>;

#[derive(Clone, Default)]
pub(super) struct Queue(Arc<Mutex<Waiting>>);

#[derive(Default)]
struct Waiting {
    jobs: Vec<Job>,
    has_worker: bool,
}

impl Queue {
    pub fn push<T: Send + 'static>(
        &self,
        broker: &Arc<Broker>,
        operation: impl FnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> oneshot::Receiver<Result<T>> {
        let (reply, replied) = oneshot::channel();
        let mut waiting = self.lock();
        waiting.jobs.push(Box::new(|tx| {
            let outcome = tx.and_then(|tx| tx.attempt(operation));
            Box::new(|committed| _ = reply.send(committed.and(outcome)))
        }));
        if !replace(&mut waiting.has_worker, true) {
            let (queue, broker) = (self.clone(), Arc::clone(broker));
            tokio::task::spawn_blocking(move || queue.work(&broker));
        }
        replied
    }

    fn work(&self, broker: &Broker) {
        while let Some(jobs) = self.next_jobs() {
            let (mut jobs, mut answers) = (jobs.into_iter(), Vec::new());
            let committed = broker.write(|tx| {
                answers.extend(jobs.by_ref().map(|job| job(Ok(tx))));
                Ok(())
            });
            if let Err(failure) = &committed {
                answers.extend(jobs.map(|job| job(Err(failure.clone()))));
            }
            answers.into_iter().for_each(|answer| answer(committed.clone()));
        }
    }

    fn next_jobs(&self) -> Option<Vec<Job>> {
        let mut waiting = self.lock();
        waiting.has_worker = !waiting.jobs.is_empty();
        waiting.has_worker.then(|| take(&mut waiting.jobs))
    }

    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
