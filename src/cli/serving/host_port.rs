//! The value of `--host-port`.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

const DEFAULT_HOST: &str = "127.0.0.1";
const DEFAULT_PORT: u16 = 8085;

/// Either half may be left out. It holds nothing that a shell would need quoted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HostPort {
    pub host: String,
    pub port: u16,
}

impl HostPort {
    /// Where a client on this machine finds the server, which may be listening on every address.
    pub fn for_clients(self) -> Self {
        match self.host.parse() {
            Ok(IpAddr::V4(Ipv4Addr::UNSPECIFIED)) => Self { host: Ipv4Addr::LOCALHOST.to_string(), ..self },
            Ok(IpAddr::V6(Ipv6Addr::UNSPECIFIED)) => Self { host: Ipv6Addr::LOCALHOST.to_string(), ..self },
            _ => self,
        }
    }
}

impl Default for HostPort {
    fn default() -> Self {
        Self { host: DEFAULT_HOST.to_owned(), port: DEFAULT_PORT }
    }
}

impl From<SocketAddr> for HostPort {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port() }
    }
}

impl FromStr for HostPort {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = "Expected HOST:PORT, such as 127.0.0.1:8085 or [::1]:8085";
        let (host, port) = match text.rsplit_once(':') {
            Some(halves) if !text.ends_with(']') => halves,
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => ("", text),
            _ => (text, ""),
        };
        let host = match host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(address) if address.parse::<Ipv6Addr>().is_ok() => address,
            None if host.is_empty() => DEFAULT_HOST,
            None if host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte)) => host,
            _ => return Err(expected),
        };
        let port = if port.is_empty() { DEFAULT_PORT } else { port.parse().map_err(|_| expected)? };
        Ok(Self { host: host.to_owned(), port })
    }
}

impl fmt::Display for HostPort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_halves_are_filled_in_and_wildcards_become_loopback() {
        for (text, shown) in [
            ("localhost:1", "localhost:1"),
            ("localhost", "localhost:8085"),
            (":0", "127.0.0.1:0"),
            ("9000", "127.0.0.1:9000"),
            ("[::1]", "[::1]:8085"),
            ("[::]:1", "[::1]:1"),
            ("0.0.0.0:1", "127.0.0.1:1"),
        ] {
            assert_eq!(text.parse::<HostPort>().unwrap().for_clients().to_string(), shown);
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["::1", "host:65536", "host:port", "http://host:1", "[host]:1", "$(id):1", "a b:1"] {
            assert!(text.parse::<HostPort>().is_err(), "{text}");
        }
    }
}
