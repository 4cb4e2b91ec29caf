//! The API over gRPC and REST on one port. It only translates: every rule is the broker's.
//!
//! One thread moves bytes. The broker's work, and all decoding and encoding but the smallest, happen on a pool of threads
//! that may block, where requests that arrive together share a commit.

mod connections;
mod format;
mod grpc;
mod guard;
mod intake;
mod live;
mod publishing;
mod pulling;
mod rest;
mod routes;

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::runtime::{self, Runtime};
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::JoinHandle;
use tonic_health::server::HealthReporter;

use crate::broker::Broker;
use guard::Guard;
use intake::Intake;
use live::Live;
use pulling::Pulls;
use routes::Routes;

pub const DEFAULT_PULL_WAIT: Duration = Duration::from_secs(2);

/// The most requests that the broker works on at once, and so the most that share a commit.
const BLOCKING_THREADS: usize = 64;

type Request = hyper::Request<hyper::body::Incoming>;
type Response = hyper::Response<tonic::body::Body>;

#[derive(Debug, Clone)]
pub struct Options {
    /// A name or an address, without brackets.
    pub host: String,
    /// Zero picks a free one.
    pub port: u16,
    /// How long a `Pull` waits for a first message.
    pub pull_wait: Duration,
    /// The web origins that may call, or `*` for all.
    pub cors_origins: Vec<String>,
    /// Further names that the server answers to.
    pub allowed_hosts: Vec<String>,
    /// Whether the store is a throw-away one, which any caller may reset or shut down.
    pub is_ephemeral: bool,
}

impl Default for Options {
    fn default() -> Self {
        let host = "127.0.0.1".to_owned();
        Self {
            host,
            port: 0,
            pull_wait: DEFAULT_PULL_WAIT,
            cors_origins: Vec::new(),
            allowed_hosts: Vec::new(),
            is_ephemeral: false,
        }
    }
}

/// Serves in the background. Dropping it answers the requests in progress, then closes the port and the store.
pub struct Server {
    accepting: JoinHandle<()>,
    runtime: Runtime,
    live: Arc<Live>,
    address: SocketAddr,
}

/// What every request can reach.
struct Service {
    live: Arc<Live>,
    routes: Routes,
    guard: Guard,
    intake: Intake,
    pulls: Pulls,
    health: HealthReporter,
    is_ephemeral: bool,
}

impl Server {
    pub fn start(store: &Path, options: Options) -> anyhow::Result<Self> {
        let live = Arc::new(Live::open(store)?);
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .max_blocking_threads(BLOCKING_THREADS)
            .enable_all()
            .build()
            .context("Cannot start the server's threads")?;
        let _inside = runtime.enter();
        let listener = connections::listen(&options.host, options.port)?;
        let address = listener.local_addr()?;
        let routes = Routes::of_every_rpc();
        let service = Service {
            live: Arc::clone(&live),
            health: runtime.block_on(grpc::health_of(&routes)),
            routes,
            guard: Guard::new(address.ip(), &options),
            intake: Intake::new(),
            pulls: Pulls::new(Arc::clone(&live), options.pull_wait),
            is_ephemeral: options.is_ephemeral,
        };
        let accepting = runtime.spawn(connections::accept(listener, Arc::new(service)));
        Ok(Self { accepting, runtime, live, address })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn broker(&self) -> &Arc<Broker> {
        self.live.broker()
    }

    /// How many connections, calls and streams it has in hand, on top of a constant few.
    pub fn tasks(&self) -> usize {
        self.runtime.metrics().num_alive_tasks()
    }

    /// Begins to stop, and returns at once.
    pub fn stop(&self) {
        self.live.stop();
    }

    /// From now on, Ctrl-C and SIGTERM end [`Self::wait`] and not the process.
    pub fn stop_on_signals(&self) -> anyhow::Result<()> {
        let _inside = self.runtime.enter();
        for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
            let (mut signals, live) = (signal(kind)?, Arc::clone(&self.live));
            tokio::spawn(async move {
                signals.recv().await;
                live.stop();
            });
        }
        Ok(())
    }

    /// Blocks until the server is told to stop.
    pub fn wait(&self) {
        self.runtime.block_on(self.live.stopping());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop();
        _ = self.runtime.block_on(&mut self.accepting);
    }
}

impl Service {
    async fn answer(self: Arc<Self>, request: Request) -> Response {
        let is_grpc = grpc::is_grpc(&request);
        let admitted = match self.guard.admit(&request) {
            Ok(admitted) => admitted,
            Err(refusal) => return if is_grpc { grpc::failure(refusal) } else { rest::failure(&refusal) },
        };
        let response = match admitted.preflight(&request) {
            Some(response) => response,
            None if is_grpc => grpc::answer(self, request).await.unwrap_or_else(grpc::failure),
            None => rest::answer(&self, request).await.unwrap_or_else(|error| rest::failure(&error)),
        };
        admitted.mark(response)
    }
}
