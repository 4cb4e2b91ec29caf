//! A gRPC server that answers as it is told to, and remembers each call.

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
    answers: VecDeque<Result<Vec<u8>, Status>>,
    calls: Vec<HeaderMap>,
    requests: Vec<Bytes>,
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
        Self::answering(tls, failures.iter().map(|&code| Err(Status::new(code, "As told."))))
    }

    /// The same, with encoded messages among the failures.
    pub fn answering(tls: Option<&Identity>, answers: impl IntoIterator<Item = Result<Vec<u8>, Status>>) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let port = listener.local_addr().unwrap().port();
        let script = Script { answers: answers.into_iter().collect(), calls: Vec::new(), requests: Vec::new() };
        let script = Arc::new(Mutex::new(script));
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

    pub fn request<M: prost::Message + Default>(&self, call: usize) -> M {
        M::decode(self.script.lock().unwrap().requests[call].slice(5..)).unwrap()
    }
}

async fn serve(socket: impl AsyncRead + AsyncWrite + Unpin, script: &Arc<Mutex<Script>>) {
    let answer = hyper::service::service_fn(|request: Request<Incoming>| {
        let script = Arc::clone(script);
        async move {
            let (head, body) = request.into_parts();
            let body = body.collect().await.unwrap().to_bytes();
            let mut script = script.lock().unwrap();
            script.calls.push(head.headers);
            script.requests.push(body);
            Ok::<_, Infallible>(
                script.answers.pop_front().unwrap_or(Ok(Vec::new())).map_or_else(Status::into_http, reply),
            )
        }
    });
    _ = http2::Builder::new(TokioExecutor::new()).serve_connection(TokioIo::new(socket), answer).await;
}

fn reply(message: Vec<u8>) -> Response<Body> {
    let mut trailers = HeaderMap::new();
    Status::ok("").add_header(&mut trailers).unwrap();
    let frame = [vec![0], (message.len() as u32).to_be_bytes().into(), message].concat();
    let body = Full::new(Bytes::from(frame)).with_trailers(std::future::ready(Some(Ok(trailers))));
    Response::builder().header("content-type", "application/grpc").body(Body::new(body)).unwrap()
}
