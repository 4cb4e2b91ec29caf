//! The broker, for async tasks that call it and wait on it.

mod lookout;
mod queue;

use std::path::PathBuf;
use std::sync::Arc;

use tokio::sync::watch;

use crate::broker::{Broker, Tx};
use crate::model::{Code, Error, Result};
use lookout::Lookout;
use queue::Queue;

pub struct Live {
    broker: Arc<Broker>,
    lookout: Lookout,
    queue: Queue,
    stopping: watch::Sender<bool>,
}

impl Live {
    /// Creates the store if there is none, and keeps it tidy until dropped.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self> {
        let (lookout, broker) = Lookout::start(Broker::open(path))?;
        broker.write(|_| Ok(()))?;
        Ok(Self { broker, lookout, queue: Queue::default(), stopping: watch::Sender::new(false) })
    }

    /// Its methods block, so a task reaches it through [`Self::call`].
    pub fn broker(&self) -> &Arc<Broker> {
        &self.broker
    }

    /// Runs `action` on a thread that may block. Once begun, it finishes even if the caller leaves.
    pub async fn call<T>(&self, action: impl FnOnce(&Broker) -> Result<T> + Send + 'static) -> Result<T>
    where
        T: Send + 'static,
    {
        let broker = Arc::clone(&self.broker);
        tokio::task::spawn_blocking(move || action(&broker)).await.map_err(|_| interrupted())?
    }

    /// Like [`Broker::write`], for an operation so short that others may as well queue behind it.
    pub async fn write<T>(&self, operation: impl FnOnce(&mut Tx) -> Result<T> + Send + 'static) -> Result<T>
    where
        T: Send + 'static,
    {
        self.queue.push(&self.broker, operation).await.map_err(|_| interrupted())?
    }

    /// Waits until `probe` finds something, whichever process or timer brings that about. It runs as a read: now, after
    /// each change to the store, and every few seconds.
    pub async fn until<T, P>(&self, probe: P) -> Result<T>
    where
        T: Send + 'static,
        P: Fn(&mut Tx) -> Result<Option<T>> + Send + Sync + 'static,
    {
        let probe = Arc::new(probe);
        loop {
            let (now, later) = (Arc::clone(&probe), Arc::clone(&probe));
            if let Some(found) = self.call(move |broker| broker.read(&*now)).await? {
                return Ok(found);
            }
            self.lookout.watch(move |tx| !matches!(later(tx), Ok(None))).await.map_err(|_| interrupted())?;
        }
    }

    /// Asks every task that uses this broker to finish.
    pub fn stop(&self) {
        self.stopping.send_replace(true);
    }

    /// Completes once [`Self::stop`] has been called.
    pub async fn stopping(&self) {
        _ = self.stopping.subscribe().wait_for(|stopping| *stopping).await;
    }
}

/// The error for work whose thread ended without an answer.
pub fn interrupted() -> Error {
    Error::new(Code::Internal, "The request was interrupted inside the server.")
}
