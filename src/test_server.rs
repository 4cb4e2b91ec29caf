//! A server for a Rust test.

use std::net::SocketAddr;

use anyhow::Context as _;

use crate::api::Rpc;
use crate::delivery;
use crate::engine::{Engine, TemporaryFolder};
use crate::model::Result;
use crate::server::{Options, Server};

/// A server on a free port of loopback, with an empty throw-away store. It pushes and exports as `pubsub serve` does.
///
/// It runs on threads of its own, so a test needs no async runtime, and may have any. Dropping it stops the server and
/// deletes the store.
pub struct TestServer {
    server: Server,
    /// Dropped after the server.
    _folder: TemporaryFolder,
}

impl TestServer {
    /// Returns once the server takes calls.
    pub fn start() -> anyhow::Result<Self> {
        let folder = TemporaryFolder::for_store().context("Cannot make a folder for a throw-away store")?;
        let engine = Engine::create_throw_away(folder.path().join("pubsub.db"))?;
        let options = Options { delivery: Some(delivery::Options::for_store(engine.path())), ..Options::default() };
        Ok(Self { server: Server::start(engine, options)?, _folder: folder })
    }

    /// What to give a client library as `PUBSUB_EMULATOR_HOST`.
    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    /// Makes the call that the request's type stands for, from [`pb`](crate::pb), [`iam`](crate::iam) or
    /// [`local`](crate::local), and blocks until it is answered. A pull does not wait for messages.
    pub fn call<R: Rpc>(&self, request: R) -> Result<R::Response> {
        // On the test's own thread, the engine would hand work to a runtime that this call is blocking.
        let answer = std::thread::scope(|scope| scope.spawn(|| request.serve(self.server.engine())).join());
        answer.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
