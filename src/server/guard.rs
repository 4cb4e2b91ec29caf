//! Keeps web pages in the user's browser away from the store.
//!
//! A page's own requests carry its `Origin`. A page that points its DNS name at this machine needs none, but then its
//! `Host` gives it away.

use std::net::IpAddr;

use hyper::header::{self, HeaderValue};
use hyper::http::uri::Authority;
use hyper::{Method, StatusCode};

use super::{Request, Response};
use crate::model::{Code, Error, Result, is_loopback_host};

pub struct Guard {
    /// The name that the server was started under. Elsewhere than on loopback it has names that it cannot know.
    loopback_name: Option<String>,
    origins: Vec<String>,
}

/// A request that may go on, with its origin if it came from a web page.
pub struct Admitted(Option<HeaderValue>);

impl Guard {
    pub fn new(address: IpAddr, name: String, origins: Vec<String>) -> Self {
        Self { loopback_name: address.to_canonical().is_loopback().then_some(name), origins }
    }

    pub fn admit(&self, request: &Request) -> Result<Admitted> {
        let in_header = request.headers().get_all(header::HOST).iter().map(HeaderValue::as_bytes);
        let in_target = request.uri().authority().map(|authority| authority.as_str().as_bytes());
        if let Some(host) = in_header.chain(in_target).find(|host| !self.is_own_host(host)) {
            return Err(refusal("host", host, "Call it as localhost, or bind it to another address with --host-port."));
        }
        match request.headers().get(header::ORIGIN).map(|origin| (origin, origin.as_bytes())) {
            Some((_, origin)) if !self.is_admitted_origin(origin) => {
                Err(refusal("origin", origin, "Admit it with --cors-origin."))
            }
            found => Ok(Admitted(found.map(|(origin, _)| origin.clone()))),
        }
    }

    fn is_own_host(&self, authority: &[u8]) -> bool {
        let Some(own_name) = &self.loopback_name else { return true };
        Authority::try_from(authority).is_ok_and(|authority| {
            let host = authority.host();
            is_loopback_host(host) || host.eq_ignore_ascii_case(own_name) || matches!(host, "0.0.0.0" | "[::]")
        })
    }

    fn is_admitted_origin(&self, origin: &[u8]) -> bool {
        self.origins.iter().any(|admitted| admitted == "*" || admitted.as_bytes().eq_ignore_ascii_case(origin))
    }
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
            response.headers_mut().insert(header::VARY, HeaderValue::from_static("Origin"));
        }
        response
    }
}

fn refusal(what: &str, value: &[u8], cure: &str) -> Error {
    let value = value.escape_ascii();
    Error::new(Code::PermissionDenied, format!("This server does not answer requests for the {what} {value}. {cure}"))
}
