//! Between HTTP and the pages: paths, forms, headers, and the move to another thread.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use http_body_util::{BodyExt, Full, Limited, StreamBody};
use hyper::body::{Body as _, Frame, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, Request, StatusCode};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::body::Body;

use super::context::{Context, Params};
use super::{Console, Parts, Reply, layout, pages};
use crate::api::Api;
use crate::model::{Code, Error, Result};

type Response = hyper::Response<Body>;

/// Room for the largest message with each byte written as three.
const MAX_FORM_BYTES: usize = 32 << 20;
const SMALL_FORM_BYTES: u64 = 64 << 10;
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);

const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";

const ASSETS: [(&str, &str, &str); 3] = [
    ("console.css", "text/css; charset=utf-8", include_str!("assets/console.css")),
    ("console.js", "text/javascript; charset=utf-8", include_str!("assets/console.js")),
    ("icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
];

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("x-frame-options", "DENY"),
    ("x-content-type-options", "nosniff"),
    // With `no-referrer`, a browser would send our own forms with the origin `null`.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Whether a server should hand a request for `path` to the console.
pub fn owns(path: &str) -> bool {
    path == "/console" || path.starts_with("/console/")
}

impl Console {
    /// The caller has checked the request's host and origin.
    pub async fn answer(self: &Arc<Self>, api: Arc<Api>, request: Request<Incoming>) -> Response {
        // Boxed, so that the API's own requests do not carry room for it.
        let mut response = Box::pin(self.route(api, request))
            .await
            .unwrap_or_else(|error| respond(status_of(&error), TEXT, format!("{}\n", error.message)));
        for (name, value) in HEADERS {
            response.headers_mut().insert(HeaderName::from_static(name), HeaderValue::from_static(value));
        }
        response
    }

    async fn route(self: &Arc<Self>, api: Arc<Api>, request: Request<Incoming>) -> Result<Response> {
        let (head, body) = request.into_parts();
        let (root, path) = (self.options.root(), head.uri.path());
        if is_same(path.as_bytes(), root.trim_end_matches('/').as_bytes()) {
            return Ok(redirect(&format!("{}/", path.rsplit('/').next().unwrap_or_default())));
        }
        let page = match path.split_at_checked(root.len()) {
            Some((start, page)) if is_same(start.as_bytes(), root.as_bytes()) => page.to_owned(),
            _ if self.options.key.is_some() => {
                return Err(Error::new(Code::PermissionDenied, "Open the address that `pubsub console` printed."));
            }
            _ => return Ok(redirect(&root)),
        };
        if page.contains('/') {
            return Err(Error::new(Code::NotFound, "The console has no such page."));
        }
        let is_post = head.method == Method::POST;
        if !is_post && head.method != Method::GET && head.method != Method::HEAD {
            let mut response = respond(StatusCode::METHOD_NOT_ALLOWED, TEXT, "The console takes GET and POST.\n");
            response.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD, POST"));
            return Ok(response);
        }
        if let Some(&(_, content_type, text)) = ASSETS.iter().find(|(name, ..)| *name == page) {
            return Ok(respond(StatusCode::OK, content_type, text));
        }

        let is_large = is_post && body.size_hint().exact().is_none_or(|bytes| bytes > SMALL_FORM_BYTES);
        let _upload = if is_large { self.uploads.acquire().await.ok() } else { None };
        let form = if is_post { read_form(body).await? } else { Bytes::new() };
        let (console, for_page) = (Arc::clone(self), Arc::clone(&api));
        let render = move || {
            let params = Params::parse(&[&form, head.uri.query().unwrap_or_default().as_bytes()]);
            let cookies = head.headers.get_all(header::COOKIE).into_iter().filter_map(|line| line.to_str().ok());
            let cx = Context::new(&console, &for_page, params, is_post, &Vec::from_iter(cookies).join(";"));
            finish(&cx, pages::answer(&cx, &page))
        };
        let (mut response, parts) = self.off_thread(render).await?;
        if let Some(parts) = parts {
            *response.body_mut() = self.stream(api, parts);
        }
        Ok(response)
    }

    async fn off_thread<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let permit = Arc::clone(&self.rendering).acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || (work(), permit).0).await;
        done.map_err(|_| Error::new(Code::Unavailable, "The console could not finish this page."))
    }

    /// Makes each part once the one before it is on its way. A failure breaks the download off, so it never looks whole.
    fn stream(self: &Arc<Self>, api: Arc<Api>, mut parts: Parts) -> Body {
        let (console, (sender, receiver)) = (Arc::clone(self), mpsc::channel(1));
        tokio::spawn(async move {
            while let Ok(room) = sender.reserve().await {
                let api = Arc::clone(&api);
                match console.off_thread(move || parts(&api).map(|part| (part, parts))).await.flatten() {
                    Ok((None, _)) => break,
                    Ok((Some(part), rest)) => {
                        room.send(Ok(Frame::data(Bytes::from(part))));
                        parts = rest;
                    }
                    Err(error) => return room.send(Err(error)),
                }
            }
        });
        Body::new(StreamBody::new(ReceiverStream::new(receiver)))
    }
}

async fn read_form(body: Incoming) -> Result<Bytes> {
    let too_large = || Error::invalid(format!("The form broke off, or is larger than {} MiB.", MAX_FORM_BYTES >> 20));
    if body.size_hint().lower() > MAX_FORM_BYTES as u64 {
        return Err(too_large());
    }
    let read = tokio::time::timeout(UPLOAD_TIMEOUT, Limited::new(body, MAX_FORM_BYTES).collect()).await;
    let read = read.map_err(|_| Error::new(Code::DeadlineExceeded, "The form took too long to arrive."))?;
    Ok(read.map_err(|_| too_large())?.to_bytes())
}

fn finish(cx: &Context, reply: Result<Reply>) -> (Response, Option<Parts>) {
    let response = match reply.unwrap_or_else(|error| Reply::Page(layout::failure(cx, &error))) {
        Reply::Page(page) => respond(page.status, HTML, layout::document(cx, &page).into_string()),
        Reply::Fragment(markup) => respond(StatusCode::OK, HTML, markup.into_string()),
        Reply::Redirect(address) => redirect(&address),
        Reply::Download { file_name, parts } => {
            let mut response = respond(StatusCode::OK, "application/octet-stream", "");
            let file_name = file_name.replace(|c: char| !c.is_ascii_alphanumeric() && !"-._".contains(c), "_");
            let disposition = HeaderValue::try_from(format!("attachment; filename=\"{file_name}\""));
            response.headers_mut().extend(disposition.ok().map(|value| (header::CONTENT_DISPOSITION, value)));
            return (response, Some(parts));
        }
    };
    (response, None)
}

pub(super) fn status_of(error: &Error) -> StatusCode {
    match error.code {
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::PermissionDenied | Code::Unauthenticated => StatusCode::FORBIDDEN,
        Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange | Code::AlreadyExists => {
            StatusCode::BAD_REQUEST
        }
        Code::Unimplemented => StatusCode::NOT_IMPLEMENTED,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    }
}

/// Takes the same time wherever the two differ, since one may hold the key.
fn is_same(one: &[u8], other: &[u8]) -> bool {
    one.len() == other.len() && one.iter().zip(other).fold(0, |differing, (a, b)| differing | (a ^ b)) == 0
}

fn redirect(address: &str) -> Response {
    let mut response = respond(StatusCode::SEE_OTHER, TEXT, "");
    response.headers_mut().extend(HeaderValue::try_from(address).ok().map(|value| (header::LOCATION, value)));
    response
}

fn respond(status: StatusCode, content_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Body::new(Full::new(body.into())));
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}
