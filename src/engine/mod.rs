//! Runs the broker's functions: transactions, shared commits, waiting, and the work that has to stay outside the lock.
//!
//! Blocking callers use [`Engine::read`] and [`Engine::write`]. Everything else is written once, as async functions. In
//! a server they share its one thread and its commits. Elsewhere [`block_on`] runs them, with no runtime.

mod background;
mod backup;
mod call;
mod chaos;
mod commit;
mod erased;
mod executor;
mod flow;
mod group;
mod idling;
mod maintenance;
mod memory;
mod pools;
mod publish;
mod pull;
mod read;
mod recent_calls;
mod waiters;
mod watcher;

use std::collections::VecDeque;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, watch};

use crate::model::{Origin, Result, local, locked};
pub use crate::store::Access;
use crate::store::Store;
pub use crate::store::restore::Backup;
pub use crate::store::temporary::TemporaryFolder;
use background::Threads;
use call::Call;
use commit::{Job, Writer};
pub use executor::{block_on, block_on_for};
pub use flow::Amount;
pub use memory::{Budget, Reservation};
pub use pools::Pool;
use pools::Pools;
pub use publish::Publication;
pub use pull::{Batch, Pull, Stream};
pub use waiters::Changes;
use waiters::Waiters;

/// A process's way into one store. Clones share it, and dropping the last one closes the store.
#[derive(Clone)]
pub struct Engine {
    shared: Arc<Shared>,
    call: Arc<Call>,
    /// The engine's own threads and leases go without this, so that they do not keep the store open.
    _closer: Option<Arc<Closer>>,
}

#[doc(hidden)]
pub struct Shared {
    store: Arc<Store>,
    /// Whoever holds it is the one thread that writes.
    writer: Mutex<Writer>,
    /// The writes that will share the next commit.
    queue: Mutex<VecDeque<Box<dyn Job + Send>>>,
    waiters: Mutex<Waiters>,
    /// Whether a runtime has a task that makes the commits, and how it is told of work.
    has_commit_task: AtomicBool,
    commit_task: Notify,
    /// Held during a checkpoint.
    checkpoint: Mutex<()>,
    /// Grows with every commit, by about the bytes that it wrote.
    written_bytes: AtomicUsize,
    /// The latest that a server on this engine has answered.
    recent_calls: Mutex<VecDeque<local::Call>>,
    threads: Threads,
    pools: Pools,
    stopping: watch::Sender<bool>,
}

struct Closer(Engine);

impl Engine {
    /// Touches nothing: the file is opened by the first operation, and created by the first write.
    pub fn open(path: impl Into<PathBuf>) -> Self {
        Self::on(Store::at(path.into(), false))
    }

    /// Creates a store that is never synced, because the caller is going to delete it.
    pub fn create_throw_away(path: impl Into<PathBuf>) -> Result<Self> {
        let engine = Self::on(Store::at(path.into(), true));
        engine.write(|_| Ok(())).map(|()| engine)
    }

    fn on(store: Arc<Store>) -> Self {
        let shared = Arc::new(Shared {
            store,
            writer: Mutex::default(),
            queue: Mutex::default(),
            waiters: Mutex::default(),
            has_commit_task: AtomicBool::new(false),
            commit_task: Notify::new(),
            checkpoint: Mutex::default(),
            written_bytes: AtomicUsize::new(0),
            recent_calls: Mutex::default(),
            threads: Threads::new(),
            pools: Pools::new(),
            stopping: watch::Sender::new(false),
        });
        let closer = Closer(Self { shared: Arc::clone(&shared), call: Arc::default(), _closer: None });
        Self { shared, call: Arc::default(), _closer: Some(Arc::new(closer)) }
    }

    /// A clone for a new caller, which keeps its warnings for [`Self::take_warnings`]. Otherwise they are dropped.
    #[must_use]
    pub fn collecting_warnings(&self) -> Self {
        Self { call: Arc::new(self.call.collecting_warnings()), ..self.clone() }
    }

    /// A clone for callers who come to the store in this way. Otherwise they count as having named its file.
    #[must_use]
    pub fn with_origin(&self, origin: Origin) -> Self {
        Self { call: Arc::new(Call::of(origin)), ..self.clone() }
    }

    /// Like [`Self::collecting_warnings`], for a caller whom the history is to know as `client`.
    #[must_use]
    pub fn for_client(&self, client: &str) -> Self {
        Self { call: Arc::new(self.call.by(Some(client.into()))), ..self.clone() }
    }

    pub fn client(&self) -> &str {
        self.call.client.as_deref().unwrap_or_default()
    }

    pub fn origin(&self) -> Origin {
        self.call.origin
    }

    pub fn take_warnings(&self) -> Vec<String> {
        self.call.take_warnings()
    }

    pub fn path(&self) -> &Path {
        self.store.path()
    }

    /// Ends every wait, now and later: for messages at once, and for another process's lock after a moment.
    pub fn stop(&self) {
        self.stopping.send_replace(true);
        self.store.interrupt();
        locked(&self.waiters).stop();
    }

    pub fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    /// Completes once [`Self::stop`] has been called.
    pub async fn stopping(&self) {
        _ = self.stopping.subscribe().wait_for(|stopping| *stopping).await;
    }

    /// A clone that does not keep the store open.
    pub fn detached(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), call: Arc::clone(&self.call), _closer: None }
    }
}

impl Deref for Engine {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.shared
    }
}

impl Drop for Closer {
    fn drop(&mut self) {
        let Self(engine) = self;
        engine.commit_all();
        if engine.written_bytes.load(Ordering::Relaxed) > 0 {
            // What is left undone here, a later process does.
            _ = engine.clean_up_after_writes();
            // The maintenance thread may not get to it, and an idle server does not know how large the WAL is.
            engine.checkpoint_in_background();
        }
        engine.store.interrupt();
        engine.threads.join();
        engine.store.close();
    }
}
