//! The listening socket, and HTTP/1.1 or HTTP/2 on each connection.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo};
use hyper_util::server::conn::auto;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::task::JoinSet;

use super::{Options, Outbox, Service};

const BACKLOG: u32 = 4096;
const STREAMS_PER_CONNECTION: u32 = 4096;
/// What a request can make the server hold while it waits its turn. A full batch of small messages fits in one frame.
const STREAM_WINDOW: u32 = 256 << 10;
/// Room for every stream's window, so that requests that wait never starve the one being read.
const CONNECTION_WINDOW: u32 = STREAMS_PER_CONNECTION * STREAM_WINDOW;
/// How long a stopping server waits for callers to take their answers. The writes themselves always finish.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(500);
pub const ACCEPT_PAUSE: Duration = Duration::from_millis(20);

/// Binds the first address of the host, IPv4 before IPv6. The main port's listener comes first.
pub fn listen(Options { host, port, spare_ports, extra_ports, .. }: &Options) -> anyhow::Result<Vec<TcpListener>> {
    let resolved = (host.as_str(), *port).to_socket_addrs();
    let resolved = resolved.with_context(|| format!("Cannot find the address of {host}"))?;
    let address = resolved.min_by_key(SocketAddr::is_ipv6).with_context(|| format!("{host} has no address"))?;
    let at = |port| {
        let mut address = address;
        address.set_port(port);
        address
    };
    let main = match bind(address) {
        Err(taken) if taken.kind() == io::ErrorKind::AddrInUse => {
            spare_ports.iter().find_map(|&port| bind(at(port)).ok()).ok_or(taken)
        }
        bound => bound,
    };
    let main = main.with_context(|| format!("Cannot listen on {address}"))?;
    let main_port = main.local_addr()?.port();
    let extra = BTreeSet::from_iter(extra_ports).into_iter().filter(|&&port| port != main_port);
    let extra = extra.map(|&port| bind(at(port)).with_context(|| format!("Cannot listen on {}", at(port))));
    std::iter::once(Ok(main)).chain(extra).collect()
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv6() { TcpSocket::new_v6() } else { TcpSocket::new_v4() }?;
    // Otherwise the last server's closed connections would keep the port for a minute.
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn accept(listener: TcpListener, service: Arc<Service>) {
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => _ = connections.spawn(serve(socket, peer, Arc::clone(&service))),
                // Out of file descriptors, most likely, until some connection closes.
                Err(_) => tokio::time::sleep(ACCEPT_PAUSE).await,
            },
            Some(_) = connections.join_next() => {}
            () = service.engine.stopping() => break,
        }
    }
    drop(listener);
    _ = tokio::time::timeout(SHUTDOWN_TIMEOUT, async { while connections.join_next().await.is_some() {} }).await;
}

async fn serve(socket: TcpStream, peer: SocketAddr, service: Arc<Service>) {
    _ = socket.set_nodelay(true);
    let mut http = auto::Builder::new(TokioExecutor::new());
    http.http2()
        .max_concurrent_streams(STREAMS_PER_CONNECTION)
        // A client that cancels all its streams at once is only leaving.
        .max_pending_accept_reset_streams(STREAMS_PER_CONNECTION as usize)
        .initial_stream_window_size(STREAM_WINDOW)
        .initial_connection_window_size(CONNECTION_WINDOW)
        .max_frame_size(STREAM_WINDOW)
        .auto_date_header(false);
    let (peer, outbox) = (Arc::<str>::from(peer.to_string()), Outbox::default());
    let answer = service_fn(|request| {
        let (service, peer, outbox) = (Arc::clone(&service), Arc::clone(&peer), outbox.clone());
        async move { Ok::<_, Infallible>(service.answer(request, &peer, outbox).await) }
    });
    let mut connection = pin!(http.serve_connection(TokioIo::new(socket), answer));
    tokio::select! {
        biased;
        _ = &mut connection => return,
        () = outbox.holds_others_up(&service.budget) => {
            return tracing::warn!("Closed a connection that did not read its messages, as others needed the memory.");
        }
        () = service.engine.stopping() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
