//! The console on a port of its own, with no API beside it. It can show any [`Api`], so another server too.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::signal::unix::{Signal, SignalKind, signal};

use super::connections::{self, ACCEPT_PAUSE};
use super::{Guard, Options, rest};
use crate::api::Api;
use crate::console::Console;

/// How long the pages in progress may take once the server is told to stop.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);

/// Listens on a free port of loopback.
pub struct ConsoleServer {
    listener: TcpListener,
    address: SocketAddr,
    stop_signals: [Signal; 2],
    runtime: Runtime,
}

impl ConsoleServer {
    pub fn bind() -> anyhow::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let inside = runtime.enter();
        let listener = connections::listen(&Options::default())?.remove(0);
        let stop_signals = [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?];
        drop(inside);
        Ok(Self { address: listener.local_addr()?, listener, stop_signals, runtime })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Returns on Ctrl-C or SIGTERM. `api_for_request` is called once for each request.
    pub fn run(self, console: &Arc<Console>, api_for_request: &Arc<dyn Fn() -> Arc<Api> + Send + Sync>) {
        let Self { listener, address, stop_signals: [mut interrupt, mut terminate], runtime } = self;
        let guard = Arc::new(Guard::new(address.ip(), &Options::default()));
        runtime.block_on(async {
            loop {
                tokio::select! {
                    accepted = listener.accept() => match accepted {
                        Ok((socket, _)) => {
                            tokio::spawn(serve(socket, guard.clone(), console.clone(), api_for_request.clone()));
                        }
                        Err(_) => tokio::time::sleep(ACCEPT_PAUSE).await,
                    },
                    _ = interrupt.recv() => break,
                    _ = terminate.recv() => break,
                }
            }
        });
        runtime.shutdown_timeout(SHUTDOWN_TIMEOUT);
    }
}

async fn serve(
    socket: TcpStream,
    guard: Arc<Guard>,
    console: Arc<Console>,
    api_for_request: Arc<dyn Fn() -> Arc<Api> + Send + Sync>,
) {
    _ = socket.set_nodelay(true);
    let answer = service_fn(|request| async {
        Ok::<_, Infallible>(match guard.admit(&request) {
            Ok(_) => console.answer(api_for_request(), request).await,
            Err(refusal) => rest::failure(&refusal),
        })
    });
    _ = http1::Builder::new().serve_connection(TokioIo::new(socket), answer).await;
}
