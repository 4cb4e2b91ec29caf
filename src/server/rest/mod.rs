//! REST: the table's RPCs as JSON under `/v1/` and `/local/v1/`, and the three paths by which scripts control Google's
//! emulator.

mod template;

use bytes::Bytes;
use http_body_util::Full;
use hyper::header::{self, HeaderValue};
use hyper::http::request::Parts;
use hyper::{Method, StatusCode};
use serde_json::json;
use tonic::body::Body;

use super::format::RawRequest;
use super::intake::{self, Announced, Intake, Payload, Upload};
use super::{CallSummary, Caller, Request, Response, Service};
use crate::api::serving::shut_down;
use crate::api::{Rpc, metadata};
use crate::engine::Engine;
use crate::model::{Code, Error, Result, local};
pub use template::{Binding, Template};

/// Room for the largest publish in base64.
const MAX_BODY_BYTES: usize = 16 << 20;
/// A body of undeclared length that goes on past this is taken to be as large as can be.
const SHORT_BODY_BYTES: usize = 64 << 10;

const JSON: &str = "application/json; charset=UTF-8";
const TEXT: &str = "text/plain; charset=UTF-8";

pub async fn answer(
    service: &Service,
    request: Request,
    caller: &Caller,
    summary: &mut CallSummary,
) -> Result<Response> {
    let (head, body) = request.into_parts();
    let (method, path, query) = (method(&head), head.uri.path(), head.uri.query().unwrap_or_default());
    let found = service.routes.iter().find_map(|route| Some((route, route.template.bind(method, path, query)?)));
    let Some((route, binding)) = found else { return control(&caller.engine, &head).await };
    summary.set_method(route.grpc_path);
    summary.set_resource(path.find("projects/").and_then(|start| path[start..].split(':').next()).unwrap_or_default());

    let mut upload = Upload::new(body);
    match read(&service.intake, &head, &mut upload).await {
        Ok(payload) => Ok(respond(JSON, route.answer(service, RawRequest::Rest(payload, binding), caller).await?)),
        Err(refusal) if head.headers.contains_key(header::EXPECT) => Err(refusal),
        Err(refusal) => {
            upload.discard().await;
            Err(refusal)
        }
    }
}

pub fn failure(error: &Error) -> Response {
    let status = http_status(error.code);
    let mut described = json!({ "code": status.as_u16(), "message": error.message, "status": error.status_name() });
    if let Some(info) = &error.info {
        described["details"] = info.to_details();
    }
    let mut response = respond(JSON, format!("{:#}\n", json!({ "error": described })));
    *response.status_mut() = status;
    metadata::put_hint(response.headers_mut(), error);
    response
}

/// Java's HTTP client cannot send `PATCH`, and says so in a header.
fn method(head: &Parts) -> &str {
    let meant = head.headers.get("x-http-method-override").filter(|_| head.method == Method::POST);
    meant.and_then(|name| name.to_str().ok()).unwrap_or(head.method.as_str())
}

async fn read(intake: &Intake, head: &Parts, upload: &mut Upload) -> Result<Payload> {
    let is_gzipped = intake::is_gzip(head.headers.get(header::CONTENT_ENCODING))?;
    let bytes = match upload.declared_bytes() {
        Some(declared) => declared,
        None => match upload.peek(SHORT_BODY_BYTES).await?.len() {
            SHORT_BODY_BYTES => MAX_BODY_BYTES,
            whole => whole,
        },
    };
    let payload = intake.read(upload, Announced { bytes, is_gzipped, limit: MAX_BODY_BYTES }).await?;
    if payload.wire_bytes() < MAX_BODY_BYTES { Ok(payload) } else { Err(intake::too_large()) }
}

async fn control(engine: &Engine, head: &Parts) -> Result<Response> {
    match (head.method.as_str(), head.uri.path()) {
        ("GET" | "HEAD", "/") => Ok(respond(TEXT, "Ok\n")),
        ("POST", "/reset") => local::ResetRequest {}.answer(engine).await.map(|()| respond(TEXT, "Resetting...\n")),
        ("POST", "/shutdown") => shut_down(engine).await.map(|()| respond(TEXT, "Shutting down...\n")),
        _ => Err(no_route(head)),
    }
}

fn no_route(head: &Parts) -> Error {
    Error::new(Code::NotFound, format!("No method of the API is at {} {}.", head.method, head.uri.path()))
}

fn respond(content_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Body::new(Full::new(body.into())));
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

fn http_status(code: Code) -> StatusCode {
    match code {
        Code::Ok => StatusCode::OK,
        Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange | Code::Cancelled => {
            StatusCode::BAD_REQUEST
        }
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::AlreadyExists | Code::Aborted => StatusCode::CONFLICT,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::Unknown | Code::Internal | Code::DataLoss => StatusCode::INTERNAL_SERVER_ERROR,
        Code::Unimplemented => StatusCode::NOT_IMPLEMENTED,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Code::DeadlineExceeded => StatusCode::GATEWAY_TIMEOUT,
    }
}
