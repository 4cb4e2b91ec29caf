//! The API over gRPC and REST on one port. It only translates: every rule is the broker's.
//!
//! One thread reads a small request, carries it out and answers it. The engine takes what is slow to other threads.

mod call_log;
mod connections;
mod console_only;
mod format;
#[cfg(test)]
#[path = "../../tests/fuzz/rest.rs"]
pub mod fuzz;
mod grpc;
mod guard;
mod intake;
mod outbox;
mod pulling;
mod rest;
mod routes;

use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Context;
use hyper::header::USER_AGENT;
use tokio::runtime::Handle;
use tokio::signal::unix::{SignalKind, signal};
use tonic_health::server::HealthReporter;

use crate::api::{Api, metadata, serving};
use crate::console::{self, Console};
use crate::delivery;
use crate::engine::{Budget, Engine, block_on};
use crate::model::{Origin, Via, abridged};
use call_log::{CallLog, CallSummary};
pub use console_only::ConsoleServer;
use guard::Guard;
use intake::Intake;
use outbox::Outbox;
use routes::Routes;

/// How long a stopped server waits for work that has no bearing on the store, such as the look-up of a host name.
const LEFTOVER_TIMEOUT: Duration = Duration::from_secs(2);

/// For what a caller says of itself.
const MAX_CLIENT_BYTES: usize = 200;

pub const DEFAULT_PULL_WAIT: Duration = Duration::from_secs(2);

type Request = hyper::Request<hyper::body::Incoming>;
type Response = hyper::Response<tonic::body::Body>;

#[derive(Debug, Clone)]
pub struct Options {
    /// A name or an address, without brackets.
    pub host: String,
    /// Zero picks a free one.
    pub port: u16,
    /// Tried in turn if `port` is taken.
    pub spare_ports: Vec<u16>,
    /// Served as well, on the same address.
    pub extra_ports: Vec<u16>,
    /// How long a `Pull` waits for a first message.
    pub pull_wait: Duration,
    /// The web origins that may call, or `*` for all.
    pub cors_origins: Vec<String>,
    /// Further names that the server answers to.
    pub allowed_hosts: Vec<String>,
    /// Whether callers may move the clock of a named store even if the server is not on loopback.
    pub allow_clock: bool,
    /// How to deliver for push and export subscriptions, if at all.
    pub delivery: Option<delivery::Options>,
    /// The signals that stop the server, instead of ending the process.
    pub stop_signals: Vec<i32>,
    /// The project that the console opens on, if one was chosen.
    pub project: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        let host = "127.0.0.1".to_owned();
        Self {
            host,
            port: 0,
            spare_ports: Vec::new(),
            extra_ports: Vec::new(),
            pull_wait: DEFAULT_PULL_WAIT,
            cors_origins: Vec::new(),
            allowed_hosts: Vec::new(),
            allow_clock: false,
            delivery: None,
            stop_signals: Vec::new(),
            project: None,
        }
    }
}

/// Serves in the background. Dropping it answers the requests in progress, then closes the port and the store.
pub struct Server {
    engine: Engine,
    address: SocketAddr,
    runtime: Handle,
    thread: Option<JoinHandle<()>>,
}

/// What every request can reach.
struct Service {
    engine: Engine,
    routes: Routes,
    console: Arc<Console>,
    guard: Guard,
    intake: Intake,
    call_log: CallLog,
    /// For the messages in responses that have not been sent.
    budget: Budget,
    pull_wait: Duration,
    health: HealthReporter,
}

/// What is known of a request's sender.
struct Caller {
    /// The engine, for this request alone.
    engine: Engine,
    outbox: Outbox,
    /// How long it will wait.
    deadline: Option<Duration>,
    /// How many bytes of messages it can take in one response.
    max_bytes: Option<usize>,
}

impl Server {
    /// Creates the engine's store if there is none. Stopping the server stops the engine.
    pub fn start(engine: Engine, options: Options) -> anyhow::Result<Self> {
        serving::prepare(&engine)?;
        let runtime = engine.runtime()?;
        let inside = runtime.enter();
        let listeners = connections::listen(&options)?;
        let address = listeners[0].local_addr()?;
        for &number in &options.stop_signals {
            let (mut signals, engine) = (signal(SignalKind::from_raw(number))?, engine.detached());
            tokio::spawn(async move { signals.recv().await.inspect(|()| engine.stop()) });
        }
        drop(inside);

        let is_trusting = options.allow_clock || address.ip().to_canonical().is_loopback();
        let via = if is_trusting { Via::TrustingServer } else { Via::SharedServer };
        let routes = Routes::of_every_rpc();
        let service = Arc::new(Service {
            engine: engine.with_origin(Origin { via, ..engine.origin() }).detached(),
            health: block_on(grpc::health_of(&routes)),
            routes,
            console: Console::new(console::Options::of_server(address, options.project.clone())),
            guard: Guard::new(address.ip(), &options),
            intake: Intake::new(),
            call_log: CallLog::new(),
            budget: Budget::new(outbox::BUDGET_BYTES),
            pull_wait: options.pull_wait,
        });
        let delivering = options.delivery.map(|options| runtime.spawn(delivery::keep_delivering(&engine, options)));
        let accept = |listener| runtime.spawn(connections::accept(listener, Arc::clone(&service)));
        let (accepting, handle) = (Vec::from_iter(listeners.into_iter().map(accept)), runtime.handle().clone());
        let thread = thread::Builder::new().name("server".to_owned()).spawn(move || {
            accepting.into_iter().chain(delivering).for_each(|task| _ = runtime.block_on(task));
            runtime.shutdown_timeout(LEFTOVER_TIMEOUT);
        });
        Ok(Self { engine, address, runtime: handle, thread: Some(thread.context("Cannot start the server's thread")?) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// How many connections, calls and streams it has in hand, on top of a constant few.
    pub fn tasks(&self) -> usize {
        self.runtime.metrics().num_alive_tasks()
    }

    /// Begins to stop, and returns at once.
    pub fn stop(&self) {
        self.engine.stop();
    }

    /// Blocks until the server is told to stop.
    pub fn wait(&self) {
        block_on(self.engine.stopping());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop();
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Service {
    /// `peer` is the caller's address.
    async fn answer(self: Arc<Self>, request: Request, peer: &str, outbox: Outbox) -> Response {
        let engine = match request.headers().get(USER_AGENT).and_then(|agent| agent.to_str().ok()) {
            Some(agent) => self.engine.for_client(&abridged([peer, " (", agent, ")"].concat(), MAX_CLIENT_BYTES)),
            None => self.engine.for_client(peer),
        };
        let (is_grpc, admitted, mut summary) =
            (grpc::is_grpc(&request), self.guard.admit(&request), CallSummary::now());
        let (uri, caller) =
            (request.uri().clone(), Caller { engine: engine.clone(), outbox, deadline: None, max_bytes: None });
        let outcome = match admitted.as_ref().map(|admitted| admitted.preflight(&request)) {
            Err(refusal) => Err(refusal.clone()),
            Ok(Some(preflight)) => Ok(preflight),
            Ok(None) if is_grpc => grpc::answer(&self, request, caller, &mut summary).await,
            Ok(None) if console::owns(uri.path()) => {
                return self.console.answer(Api::Local(engine).into(), request).await;
            }
            Ok(None) => rest::answer(&self, request, &caller, &mut summary).await,
        };
        self.call_log.add(&engine, summary, uri.path(), outcome.as_ref().err());
        let mut response =
            outcome.unwrap_or_else(|error| if is_grpc { grpc::failure(error) } else { rest::failure(&error) });
        metadata::put_warnings(response.headers_mut(), &engine.take_warnings());
        match admitted {
            Ok(admitted) => admitted.mark(response),
            Err(_) => response,
        }
    }
}
