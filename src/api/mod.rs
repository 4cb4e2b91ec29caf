//! The service as its callers see it: a table of RPCs, and the switch that decides who answers them.

mod batches;
mod bulk;
pub mod config;
pub mod loss;
pub mod metadata;
mod paged;
mod remote;
pub mod rpc;
pub mod serving;
mod session;
pub mod setup;
pub mod steps;

use std::time::{Duration, Instant};

pub use paged::Paged;
pub use remote::{Endpoint, Remote};
pub use rpc::Rpc;
pub use session::Session;

pub use crate::broker::publish::MAX_REQUEST_BYTES as MAX_PUBLISH_BYTES;
use crate::broker::pull::Demand;
use crate::engine::{Engine, Pull, block_on};
use crate::model::{Result, Time, pb};

#[expect(clippy::large_enum_variant, reason = "a process has only one")]
pub enum Api {
    Local(Engine),
    Remote(Remote),
}

impl Api {
    pub fn call<R: Rpc>(&self, request: R) -> Result<R::Response> {
        match self {
            Self::Local(engine) => request.serve(engine),
            Self::Remote(remote) => remote.call(request),
        }
    }

    /// Every item of a list, through all its pages.
    pub fn list<R: Paged>(&self, request: R) -> Result<Vec<R::Item>> {
        paged::collect(&request, |page| self.call(page))
    }

    /// The same, reading each page only when it is needed.
    pub fn pages<R: Paged>(&self, request: R) -> impl Iterator<Item = Result<Vec<R::Item>>> {
        paged::each(request, |page| self.call(page))
    }

    /// Leases messages, waiting up to `wait` for the first.
    pub fn pull(
        &self,
        subscription: &str,
        max_messages: i32,
        wait: Option<Duration>,
    ) -> Result<Vec<pb::ReceivedMessage>> {
        let demand = Demand::of_request(max_messages)?;
        match self {
            Self::Local(engine) => {
                let (started, wait) = (Instant::now(), wait.unwrap_or_default());
                loop {
                    let pull = Pull { wait: wait.saturating_sub(started.elapsed()), ..Pull::of(subscription, demand) };
                    let batch = block_on(steps::pull_batch(engine, &pull))?;
                    // Under chaos, a pull can come back empty before its time.
                    if batch.is_some() || started.elapsed() >= wait || engine.is_stopping() {
                        return Ok(steps::received_messages(batch));
                    }
                }
            }
            Self::Remote(remote) => remote.pull(subscription, max_messages, wait.unwrap_or_default()),
        }
    }

    /// Whether our own service is there: always on the file, and at an endpoint if that is a `pubsub serve`.
    pub fn is_ours(&self) -> Result<bool> {
        match self {
            Self::Local(_) => Ok(true),
            Self::Remote(remote) => remote.is_ours(),
        }
    }

    /// The store's time, or the system's if the server is not ours.
    pub fn now(&self) -> Result<Time> {
        match self {
            Self::Local(engine) => engine.read(|tx| Ok(tx.now())),
            Self::Remote(remote) => Ok(remote.clock()?.unwrap_or_else(Time::system)),
        }
    }

    /// What the store has warned of since the last call of this.
    pub fn take_warnings(&self) -> Vec<String> {
        match self {
            Self::Local(engine) => engine.take_warnings(),
            Self::Remote(remote) => remote.take_warnings(),
        }
    }

    /// A function that ends every wait for messages, then and later. It keeps nothing open.
    pub fn stopper(&self) -> Box<dyn Fn() + Send> {
        match self {
            Self::Local(engine) => {
                let engine = engine.detached();
                Box::new(move || engine.stop())
            }
            Self::Remote(remote) => Box::new(remote.stopper()),
        }
    }

    /// The engine, for what needs the file itself.
    pub fn engine(&self) -> Option<&Engine> {
        match self {
            Self::Local(engine) => Some(engine),
            Self::Remote(_) => None,
        }
    }
}
