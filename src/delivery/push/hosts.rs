//! Which hosts may be pushed to.
//!
//! The decision reads the parsed URL that the request is then sent to, and never asks a resolver. A name counts as this
//! machine only if it is `localhost` or lies under it, and such a name is connected to by address.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use url::Url;

use crate::model::is_loopback_host;

/// Port 0 stands for the URL's own.
pub const LOOPBACK: [SocketAddr; 2] =
    [SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0), SocketAddr::new(IpAddr::V6(Ipv6Addr::LOCALHOST), 0)];

/// A host name or address, in the spelling that a parsed URL has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AllowedHost(String);

impl FromStr for AllowedHost {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let address = text.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(text);
        let host = match address.parse::<Ipv6Addr>() {
            Ok(address) => Some(format!("[{address}]")),
            Err(_) => text.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c)).then(|| text.to_owned()),
        };
        let url = host.and_then(|host| Url::parse(&format!("http://{host}/")).ok());
        url.map(|url| Self(host_of(&url).to_owned()))
            .ok_or_else(|| "expected a host name or an IP address, with no scheme, port or wildcard".to_owned())
    }
}

pub fn is_allowed(endpoint: &Url, allowed: &[AllowedHost]) -> bool {
    let host = host_of(endpoint);
    is_loopback_host(host) || is_localhost(endpoint) || allowed.iter().any(|allowed| allowed.0 == host)
}

pub fn is_localhost(endpoint: &Url) -> bool {
    host_of(endpoint).rsplit('.').next() == Some("localhost")
}

pub fn host_of(url: &Url) -> &str {
    let host = url.host_str().unwrap_or_default();
    host.strip_suffix('.').unwrap_or(host)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allows(endpoint: &str, allowed: &[&str]) -> bool {
        let allowed: Vec<_> = allowed.iter().map(|host| host.parse().unwrap()).collect();
        is_allowed(&endpoint.parse().unwrap(), &allowed)
    }

    #[test]
    fn this_machine_is_allowed_in_any_spelling() {
        for host in ["localhost", "LocalHost.:80", "app.localhost", "127.0.0.1", "127.9.9.9", "0x7f.1", "[::1]:8080"] {
            assert!(allows(&format!("http://{host}/push"), &[]), "{host}");
        }
        assert!(allows("https://user:secret@[::ffff:127.0.0.1]/", &[]));
    }

    #[test]
    fn a_name_that_only_looks_local_is_not() {
        for host in [
            "localhost.example.invalid",
            "127.0.0.1.example.invalid",
            "notlocalhost",
            "localhost@example.invalid",
            "localhost:80@example.invalid",
            "example.invalid#@localhost",
            "example.invalid\\@localhost",
            "example.invalid/.localhost",
            "192.0.2.1",
            "0.0.0.0",
            "[::ffff:192.0.2.1]",
        ] {
            assert!(!allows(&format!("http://{host}"), &[]), "{host}");
        }
    }

    #[test]
    fn allowing_a_host_allows_that_one_alone() {
        assert!(allows("https://app.invalid:8443/push", &["App.Invalid"]));
        assert!(allows("http://[2001:db8::1]/", &["2001:db8:0::1"]));
        assert!(!allows("https://sub.app.invalid/", &["app.invalid"]));
        assert!(!allows("https://app.invalid.other.invalid/", &["app.invalid"]));
    }

    #[test]
    fn only_a_bare_host_can_be_allowed() {
        for text in ["", "*", "*.app.invalid", "app.invalid:80", "https://app.invalid", "a@app.invalid"] {
            assert!(text.parse::<AllowedHost>().is_err(), "{text}");
        }
    }
}
