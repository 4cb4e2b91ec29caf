//! Where a server is, and whether the way there is private.

use std::fmt;
use std::str::FromStr;

use tonic::transport::Uri;

use crate::model::is_loopback_host;

const HTTPS_PORT: u16 = 443;

/// `HOST:PORT`, which is in clear unless the port is 443, or an `http` or `https` URL.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Endpoint {
    is_tls: bool,
    /// An IPv6 address keeps its brackets.
    host: String,
    port: u16,
}

impl Endpoint {
    pub fn is_tls(&self) -> bool {
        self.is_tls
    }

    /// Whether nobody on the network can read what is sent.
    pub fn is_private(&self) -> bool {
        self.is_tls || is_loopback_host(&self.host)
    }

    /// The name that the server's certificate must have.
    pub fn server_name(&self) -> &str {
        self.host.trim_start_matches('[').trim_end_matches(']')
    }
}

impl FromStr for Endpoint {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = "An endpoint is HOST:PORT, http://HOST:PORT or https://HOST";
        let uri: Uri = text.trim().parse().map_err(|_| expected)?;
        let host = uri.host().filter(|host| !host.is_empty()).ok_or(expected)?;
        // Nothing but a port may follow the host, and no user name precede it.
        let port = match uri.authority().and_then(|authority| authority.as_str().strip_prefix(host)) {
            Some("") => None,
            rest => Some(rest.and_then(|rest| rest.strip_prefix(':')?.parse().ok()).ok_or(expected)?),
        };
        if !matches!(uri.path(), "" | "/") || uri.query().is_some() {
            return Err(expected);
        }
        let (is_tls, port) = match (uri.scheme_str(), port) {
            (Some("https"), _) => (true, port.unwrap_or(HTTPS_PORT)),
            (Some("http"), _) => (false, port.unwrap_or(80)),
            (None, Some(port)) => (port == HTTPS_PORT, port),
            _ => return Err(expected),
        };
        Ok(Self { is_tls, host: host.to_owned(), port })
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}:{}", if self.is_tls { "https" } else { "http" }, self.host, self.port)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tls_and_loopback_are_private() {
        for (text, url, is_private) in [
            ("localhost:8085", "http://localhost:8085", true),
            ("[::1]:8085", "http://[::1]:8085", true),
            ("http://127.0.0.1:8085/", "http://127.0.0.1:8085", true),
            ("pubsub.example:8085", "http://pubsub.example:8085", false),
            ("localhost.example:8085", "http://localhost.example:8085", false),
            ("http://pubsub.example:443", "http://pubsub.example:443", false),
            ("pubsub.example:443", "https://pubsub.example:443", true),
            ("https://pubsub.example", "https://pubsub.example:443", true),
        ] {
            let endpoint: Endpoint = text.parse().unwrap();
            assert_eq!((endpoint.to_string().as_str(), endpoint.is_private()), (url, is_private));
        }
    }

    #[test]
    fn anything_but_a_host_and_port_is_refused() {
        for text in ["", "host", ":80", "host:port", "https://host:99999", "ftp://host:1", "http://host:1/v1", "a@a:1"]
        {
            assert!(text.parse::<Endpoint>().is_err(), "{text}");
        }
    }
}
