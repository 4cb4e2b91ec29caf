//! Keeps web pages in the user's browser away from the store.
//!
//! A page's own requests carry its `Origin`. A page that points its DNS name at this machine needs none, but then its
//! `Host` gives it away.

use std::net::IpAddr;

use hyper::header::{self, HeaderValue};
use hyper::http::uri::Authority;
use hyper::{Method, StatusCode, Version};

use super::{Options, Request, Response};
use crate::api::metadata;
use crate::model::{Code, Error, Result, ip_address, is_loopback_host, is_public_name};

pub struct Guard {
    is_on_loopback: bool,
    /// The name that the server was started under, and those that the user added.
    names: Vec<String>,
    origins: Vec<String>,
}

/// A request that may go on, with its origin if it came from a web page.
pub struct Admitted(Option<HeaderValue>);

impl Guard {
    pub fn new(address: IpAddr, options: &Options) -> Self {
        let names = options.allowed_hosts.iter().chain([&options.host]).cloned().collect();
        Self { is_on_loopback: address.to_canonical().is_loopback(), names, origins: options.cors_origins.clone() }
    }

    pub fn admit(&self, request: &Request) -> Result<Admitted> {
        // No browser speaks HTTP/2 in clear, so gRPC clients may call a shared server by any name.
        let is_exempt = !self.is_on_loopback && request.version() == Version::HTTP_2;
        if !is_exempt && let Some(host) = hosts(request).find(|host| !self.is_own_host(host)) {
            return Err(refusal(
                "host",
                host,
                "Admit that name with PUBSUB_ALLOW_HOST or `pubsub serve --allow-host`.",
            ));
        }
        let Some(origin) = request.headers().get(header::ORIGIN) else { return Ok(Admitted(None)) };
        // A page is at `https` behind a proxy that adds TLS.
        let page = origin.as_bytes().strip_prefix(b"http://").or_else(|| origin.as_bytes().strip_prefix(b"https://"));
        let is_own = page
            .is_some_and(|page| hosts(request).any(|host| host.eq_ignore_ascii_case(page) && self.is_own_host(host)));
        if !is_own && !self.is_admitted_origin(origin.as_bytes()) {
            return Err(refusal(
                "origin",
                origin.as_bytes(),
                "Admit it with PUBSUB_CORS_ORIGIN or `pubsub serve --cors-origin`.",
            ));
        }
        Ok(Admitted(Some(origin.clone())))
    }

    /// Whether the host is one that no stranger can point at this server.
    fn is_own_host(&self, authority: &[u8]) -> bool {
        let Ok(authority) = Authority::try_from(authority) else { return false };
        let host = authority.host();
        let is_local = match ip_address(host) {
            Some(address) => !self.is_on_loopback || address.is_loopback() || address.is_unspecified(),
            None if self.is_on_loopback => is_loopback_host(host),
            None => !is_public_name(host),
        };
        let is_named = |name: &String| name.trim_end_matches('.').eq_ignore_ascii_case(host.trim_end_matches('.'));
        is_local || self.names.iter().any(is_named)
    }

    fn is_admitted_origin(&self, origin: &[u8]) -> bool {
        self.origins.iter().any(|admitted| admitted == "*" || admitted.as_bytes().eq_ignore_ascii_case(origin))
    }
}

fn hosts(request: &Request) -> impl Iterator<Item = &[u8]> {
    let in_header = request.headers().get_all(header::HOST).into_iter().map(HeaderValue::as_bytes);
    in_header.chain(request.uri().authority().map(|authority| authority.as_str().as_bytes()))
}

impl Admitted {
    /// The answer to a browser that asks what its page may send.
    pub fn preflight(&self, request: &Request) -> Option<Response> {
        if self.0.is_none() || request.method() != Method::OPTIONS {
            return None;
        }
        let mut response = Response::default();
        *response.status_mut() = StatusCode::NO_CONTENT;
        for (asked, granted) in [
            (header::ACCESS_CONTROL_REQUEST_METHOD, header::ACCESS_CONTROL_ALLOW_METHODS),
            (header::ACCESS_CONTROL_REQUEST_HEADERS, header::ACCESS_CONTROL_ALLOW_HEADERS),
        ] {
            response.headers_mut().extend(request.headers().get(asked).map(|value| (granted, value.clone())));
        }
        Some(response)
    }

    /// Lets the page read the response.
    pub fn mark(self, mut response: Response) -> Response {
        if let Some(origin) = self.0 {
            response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            for name in [metadata::WARNING, metadata::HINT] {
                response.headers_mut().append(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static(name));
            }
            response.headers_mut().insert(header::VARY, HeaderValue::from_static("Origin"));
        }
        response
    }
}

fn refusal(what: &str, value: &[u8], cure: &str) -> Error {
    let value = value.escape_ascii();
    Error::new(Code::PermissionDenied, format!("This server does not answer requests for the {what} {value}. {cure}"))
}
