//! The service as its callers see it: a table of RPCs, and the switch that decides who answers them.

mod bulk;
mod paged;
mod remote;
pub mod rpc;
mod session;
mod status;
pub mod steps;

use std::time::Duration;

pub use paged::Paged;
pub use remote::{Endpoint, Remote};
pub use rpc::Rpc;
pub use session::{Access, Session};

use crate::broker::pull::Demand;
use crate::engine::{Engine, Pull, block_on};
use crate::model::{Result, pb};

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
                let pull = Pull { wait: wait.unwrap_or_default(), ..Pull::of(subscription, demand) };
                block_on(engine.pull(&pull)).map(steps::decoded)
            }
            Self::Remote(remote) => remote.pull(subscription, max_messages, wait.unwrap_or_default()),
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
