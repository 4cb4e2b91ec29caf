//! gRPC: the table's RPCs, `StreamingPull`, health and reflection.

pub mod frames;
mod stream;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use http_body_util::StreamBody;
use hyper::body::Frame;
use hyper::header::{CONTENT_TYPE, HeaderMap, HeaderValue, USER_AGENT};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tokio_stream::{Stream, StreamExt};
use tonic::Status;
use tonic::body::Body;
use tonic::codegen::Service as TowerService;
use tonic_health::ServingStatus;
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};

use super::format::RawRequest;
use super::routes::Routes;
use super::{CallSummary, Caller, Request, Response, Service};
use crate::model::json::DESCRIPTOR_SETS;
use crate::model::{Code, Error, Result, wire};
use frames::Frames;

const STREAMING_PULL: &str = "/google.pubsub.v1.Subscriber/StreamingPull";
/// With their ack IDs, this much of messages stays under the 4 MiB that gRPC's own libraries take by default.
const DEFAULT_CHANNEL_BYTES: usize = 4_000_000;

pub fn is_grpc(request: &Request) -> bool {
    let content_type = request.headers().get(CONTENT_TYPE).map(HeaderValue::as_bytes);
    matches!(content_type.and_then(|name| name.strip_prefix(b"application/grpc")), Some([] | [b'+' | b';', ..]))
}

pub async fn answer(
    service: &Arc<Service>,
    request: Request,
    caller: Caller,
    summary: &mut CallSummary,
) -> Result<Response> {
    let path = request.uri().path();
    if let Some(route) = service.routes.iter().find(|route| route.grpc_path == path) {
        summary.set_method(route.grpc_path);
        let caller = with_headers(caller, request.headers());
        let agent = request.headers().get(USER_AGENT).cloned();
        let payload = Frames::of(request)?.first(&service.intake).await?;
        summary.set_resource(payload.plain().map_or("", resource_of));
        let message = route.answer(service, RawRequest::Grpc(payload), &caller).await;
        let message = message.map_err(|error| error.within_metadata_limit(agent.as_ref()))?;
        return Ok(respond(tokio_stream::iter([Frame::data(message), trailers(Ok(()))])));
    }
    match path.rsplit_once('/').map_or("", |(service_name, _)| service_name) {
        _ if path == STREAMING_PULL => Ok(streaming_pull(Arc::clone(service), Frames::of(request)?, caller)),
        "/grpc.health.v1.Health" => {
            let health = HealthServer::new(HealthService::from_health_reporter(service.health.clone()));
            Ok(delegate(health, request).await)
        }
        // Built for each call, as it is rare and an idle server is the smaller for it.
        "/grpc.reflection.v1.ServerReflection" => Ok(delegate(reflection().build_v1().map_err(bug)?, request).await),
        "/grpc.reflection.v1alpha.ServerReflection" => {
            Ok(delegate(reflection().build_v1alpha().map_err(bug)?, request).await)
        }
        _ => Err(Error::new(Code::Unimplemented, format!("Method not found: {path}"))),
    }
}

pub fn failure(error: Error) -> Response {
    accepting_gzip(Status::from(error).into_http())
}

fn streaming_pull(service: Arc<Service>, requests: Frames, caller: Caller) -> Response {
    let (responses, queued) = mpsc::channel(1);
    // A task of its own still applies the acks that a client sends just before it cancels.
    tokio::spawn(async move {
        let (mut caller, mut summary) = (caller, CallSummary::now());
        summary.set_method(STREAMING_PULL);
        let outcome = stream::serve(&service, &mut caller, &mut summary, requests, &responses).await;
        // A client ends a stream by cancelling it, and the server by stopping.
        let failure =
            outcome.as_ref().err().filter(|error| error.code != Code::Cancelled && !service.engine.is_stopping());
        service.call_log.add(&caller.engine, summary, STREAMING_PULL, failure);
        _ = responses.send(trailers(outcome)).await;
    });
    respond(ReceiverStream::new(queued))
}

/// Every service is serving for as long as the server is.
pub async fn health_of(routes: &Routes) -> HealthReporter {
    let reporter = HealthReporter::new();
    for name in routes.iter().filter_map(|route| route.grpc_path.split('/').nth(1)) {
        reporter.set_service_status(name, ServingStatus::Serving).await;
    }
    reporter
}

fn reflection() -> tonic_reflection::server::Builder<'static> {
    let sets = DESCRIPTOR_SETS.into_iter().chain([tonic_health::pb::FILE_DESCRIPTOR_SET]);
    sets.fold(tonic_reflection::server::Builder::configure(), |all, set| all.register_encoded_file_descriptor_set(set))
}

async fn delegate(
    mut service: impl TowerService<Request, Response = Response, Error = Infallible>,
    request: Request,
) -> Response {
    let Ok(response) = service.call(request).await;
    response
}

fn bug(error: tonic_reflection::server::Error) -> Error {
    Error::new(Code::Internal, error.to_string())
}

fn respond(frames: impl Stream<Item = Frame<Bytes>> + Send + 'static) -> Response {
    let mut response = Response::new(Body::new(StreamBody::new(frames.map(Ok::<_, Infallible>))));
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/grpc"));
    accepting_gzip(response)
}

fn accepting_gzip(mut response: Response) -> Response {
    response.headers_mut().insert("grpc-accept-encoding", HeaderValue::from_static("identity,gzip"));
    response
}

fn trailers(outcome: Result<()>) -> Frame<Bytes> {
    let mut trailers = HeaderMap::new();
    // Every part of a status is escaped, so it always makes valid headers.
    _ = outcome.map_or_else(Status::from, |()| Status::ok("")).add_header(&mut trailers);
    Frame::trailers(trailers)
}

/// A request names its resource in its first field, or in that field's own first.
fn resource_of(request: &[u8]) -> &str {
    let first = |message| wire::delimited(message, 1).next();
    let name = std::iter::successors(first(request), |&field| first(field))
        .take(2)
        .find(|name| name.starts_with(b"projects/"));
    name.and_then(|name| str::from_utf8(name).ok()).unwrap_or_default()
}

fn with_headers(caller: Caller, headers: &HeaderMap) -> Caller {
    // Google's Python client lifts the limit for the cloud but not for an emulator, and would fail every large pull.
    let agent = headers.get(USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
    let max_bytes = agent.contains("grpc-").then_some(DEFAULT_CHANNEL_BYTES);
    Caller { deadline: headers.get("grpc-timeout").and_then(parse_timeout), max_bytes, ..caller }
}

fn parse_timeout(header: &HeaderValue) -> Option<Duration> {
    let text = header.to_str().ok()?;
    let (count, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let unit = match unit {
        "H" => Duration::from_hours(1),
        "M" => Duration::from_mins(1),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    unit.checked_mul(count.parse().ok()?)
}
