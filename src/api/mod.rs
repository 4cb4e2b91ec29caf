//! The service as its callers see it: a table of RPCs, and the switch that decides who answers them.

mod bulk;
mod paged;
mod remote;
pub mod rpc;
mod session;
mod status;

use std::time::Duration;

pub use paged::Paged;
pub use remote::{Endpoint, Remote};
pub use rpc::Rpc;
pub use session::{Access, Session};

use crate::broker::Broker;
use crate::broker::pull::Demand;
use crate::model::{Result, pb};

#[expect(clippy::large_enum_variant, reason = "a process has only one")]
pub enum Api {
    Local(Broker),
    Remote(Remote),
}

impl Api {
    pub fn call<R: Rpc>(&self, request: R) -> Result<R::Response> {
        match self {
            Self::Local(broker) => request.serve(broker),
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
            Self::Local(broker) => {
                Ok(broker.pull_within(subscription, demand, wait.unwrap_or_default())?.into_decoded())
            }
            Self::Remote(remote) => remote.pull(subscription, max_messages, wait.unwrap_or_default()),
        }
    }

    /// The broker, for what needs the file itself.
    pub fn broker(&self) -> Option<&Broker> {
        match self {
            Self::Local(broker) => Some(broker),
            Self::Remote(_) => None,
        }
    }
}
