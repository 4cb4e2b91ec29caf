//! Work that can be slow runs on other threads than the network's. Each kind has a bound of its own, so it delays only
//! work of the same kind. Without a runtime there is nobody to delay, and it runs in place.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use tokio::runtime::Handle;
use tokio::sync::Semaphore;

use super::Engine;
use super::commit::interrupted;
use super::erased::{Erased, erase, restore};
use crate::model::{Code, Error, Result, locked};

/// The requests that wait for one resource's functions may hold this much. More are refused, and clients retry.
const MAX_WAITING_BYTES: usize = 12 << 20;

#[derive(Debug, Clone, Copy)]
pub enum Pool {
    /// Decoding, encoding, compressing and checking against a schema.
    Compute,
    /// Long reads and writes, and waits for the store.
    Store,
    /// Users' JavaScript.
    Functions,
    /// Writing to an export's destination.
    Exports,
}

type Work = Box<dyn FnOnce(&Engine) -> Result<Erased> + Send>;

pub(super) struct Pools {
    /// In the order of [`Pool`].
    threads: [Arc<Semaphore>; 4],
    /// By the name of the resource.
    function_queues: Mutex<HashMap<String, Weak<FunctionQueue>>>,
}

/// A resource's functions take one request at a time, so its other requests wait here and not on a thread.
struct FunctionQueue {
    turn: Arc<Semaphore>,
    waiting_bytes: Semaphore,
}

impl Pools {
    pub fn new() -> Self {
        Self { threads: [4, 8, 32, 16].map(|count| Arc::new(Semaphore::new(count))), function_queues: Mutex::default() }
    }

    fn function_queue(&self, resource: &str) -> Arc<FunctionQueue> {
        let mut function_queues = locked(&self.function_queues);
        function_queues.get(resource).and_then(Weak::upgrade).unwrap_or_else(|| {
            if function_queues.len() == function_queues.capacity() {
                function_queues.retain(|_, queue| queue.strong_count() > 0);
            }
            let queue = Arc::new(FunctionQueue {
                turn: Semaphore::new(1).into(),
                waiting_bytes: Semaphore::new(MAX_WAITING_BYTES),
            });
            function_queues.insert(resource.to_owned(), Arc::downgrade(&queue));
            queue
        })
    }
}

impl Engine {
    /// Work on no more bytes than this is quicker done in place than handed to another thread.
    const INLINE_BYTES: usize = 256 << 10;

    /// Runs `work` on a thread of `pool`. Once begun, it finishes even if the caller leaves.
    pub async fn offload<T, F>(&self, pool: Pool, work: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnOnce(&Self) -> Result<T> + Send + 'static,
    {
        restore(self.offload_erased(pool, Box::new(|engine| erase(work(engine)))).await)
    }

    async fn offload_erased(&self, pool: Pool, work: Work) -> Result<Erased> {
        let Ok(runtime) = Handle::try_current() else { return work(self) };
        let permit = Arc::clone(&self.pools.threads[pool as usize]).acquire_owned().await;
        let engine = self.detached();
        let outcome = runtime.spawn_blocking(move || {
            let _permit = permit;
            work(&engine)
        });
        outcome.await.unwrap_or_else(|_| Err(interrupted()))
    }

    /// Runs work whose cost follows `bytes`: in place if that is small.
    pub async fn compute<T, F>(&self, bytes: usize, work: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnOnce() -> Result<T> + Send + 'static,
    {
        if bytes <= Self::INLINE_BYTES { work() } else { self.offload(Pool::Compute, |_| work()).await }
    }

    /// Runs work that calls the functions of `resource`, and holds `bytes` while it waits for its turn.
    pub async fn run_functions<T, F>(&self, resource: &str, bytes: usize, work: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnOnce(&Self) -> Result<T> + Send + 'static,
    {
        let queue = self.pools.function_queue(resource);
        let busy =
            |_| Error::new(Code::ResourceExhausted, format!("The transforms of {resource} are behind. Try again."));
        let waiting = queue.waiting_bytes.try_acquire_many(bytes.min(MAX_WAITING_BYTES) as u32).map_err(busy)?;
        let turn = (Arc::clone(&queue.turn).acquire_owned().await, Arc::clone(&queue));
        drop(waiting);
        self.offload(Pool::Functions, move |engine| {
            let _turn = turn;
            work(engine)
        })
        .await
    }
}
