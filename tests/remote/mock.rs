//! A gRPC server that fails as it is told to, and remembers who called.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::server::conn::http2;
use hyper::{HeaderMap, Request, Response};
use hyper_util::rt::{TokioExecutor, TokioIo};
use rustls::pki_types::PrivatePkcs8KeyDer;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio_rustls::TlsAcceptor;
use tonic::body::Body;
use tonic::{Code, Status};

pub struct Mock {
    pub port: u16,
    script: Arc<Mutex<Script>>,
    _runtime: Runtime,
}

struct Script {
    failures: VecDeque<Code>,
    calls: Vec<HeaderMap>,
}

/// A self-signed certificate.
pub struct Identity {
    pub pem: String,
    acceptor: TlsAcceptor,
}

impl Identity {
    pub fn of(host: &str) -> Self {
        let made = rcgen::generate_simple_self_signed([host.to_owned()]).unwrap();
        let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
        #[expect(deprecated, reason = "ring is the provider that the program is built with")]
        let config = rustls::ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let mut config = config.with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap();
        config.alpn_protocols = vec![b"h2".to_vec()];
        Self { pem: made.cert.pem(), acceptor: Arc::new(config).into() }
    }
}

impl Mock {
    /// Answers with each of `failures` in turn, and from then on with an empty message.
    pub fn start(tls: Option<&Identity>, failures: &[Code]) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let port = listener.local_addr().unwrap().port();
        let script = Arc::new(Mutex::new(Script { failures: failures.to_vec().into(), calls: Vec::new() }));
        let (tls, shared) = (tls.map(|identity| identity.acceptor.clone()), Arc::clone(&script));
        runtime.spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                match &tls {
                    None => serve(socket, &shared).await,
                    Some(tls) => {
                        let Ok(secured) = tls.accept(socket).await else { continue };
                        serve(secured, &shared).await;
                    }
                }
            }
        });
        Self { port, script, _runtime: runtime }
    }

    /// The headers of each call so far.
    pub fn calls(&self) -> Vec<HeaderMap> {
        self.script.lock().unwrap().calls.clone()
    }
}

async fn serve(socket: impl AsyncRead + AsyncWrite + Unpin, script: &Mutex<Script>) {
    let answer = hyper::service::service_fn(|request: Request<Incoming>| {
        let mut script = script.lock().unwrap();
        script.calls.push(request.headers().clone());
        let response =
            script.failures.pop_front().map_or_else(empty_message, |code| Status::new(code, "As told.").into_http());
        std::future::ready(Ok::<_, Infallible>(response))
    });
    _ = http2::Builder::new(TokioExecutor::new()).serve_connection(TokioIo::new(socket), answer).await;
}

fn empty_message() -> Response<Body> {
    let mut trailers = HeaderMap::new();
    Status::ok("").add_header(&mut trailers).unwrap();
    let body = Full::new(Bytes::from_static(&[0; 5])).with_trailers(std::future::ready(Some(Ok(trailers))));
    Response::builder().header("content-type", "application/grpc").body(Body::new(body)).unwrap()
}
