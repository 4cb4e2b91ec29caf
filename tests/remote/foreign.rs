//! A server with Google's services and not ours, as an emulator is: a proxy in front of `pubsub serve`.

use std::net::SocketAddr;

use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http2;
use hyper_util::rt::{TokioExecutor, TokioIo};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tonic::Status;
use tonic::body::Body;
use tonic::codegen::Service;
use tonic::transport::Channel;

use crate::harness::Sandbox;
use crate::server::process::Process;

pub struct Foreign {
    pub address: SocketAddr,
    _runtime: Runtime,
    _server: Process,
}

impl Foreign {
    pub fn serve(sandbox: &Sandbox) -> Self {
        let server = Process::serve(sandbox, "");
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let channel = runtime.block_on(Channel::from_shared(format!("http://{}", server.address)).unwrap().connect());
        let (channel, listener) = (channel.unwrap(), runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap());
        let address = listener.local_addr().unwrap();
        let forward = hyper::service::service_fn(move |request: Request<Incoming>| {
            let mut channel = channel.clone();
            async move {
                if !request.uri().path().starts_with("/google.") {
                    return Ok(Status::unimplemented("Method not found.").into_http());
                }
                std::future::poll_fn(|cx| channel.poll_ready(cx)).await?;
                channel.call(request.map(Body::new)).await
            }
        });
        runtime.spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                socket.set_nodelay(true).unwrap();
                let http2 = http2::Builder::new(TokioExecutor::new());
                tokio::spawn(http2.serve_connection(TokioIo::new(socket), forward.clone()));
            }
        });
        Self { address, _runtime: runtime, _server: server }
    }
}
