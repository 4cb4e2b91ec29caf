//! Which hosts may be pushed to.
//!
//! The decision reads the parsed URL that the request is then sent to, and never asks a resolver. A name counts as this
//! machine only if it is `localhost` or lies under it, and such a name is connected to by address. A name that is
//! allowed only for being private is looked up at each connection, which goes to a private address or to none.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::Url;

use crate::model::{ip_address, is_loopback_host, is_public_name};

/// Port 0 stands for the URL's own.
pub const LOOPBACK: [SocketAddr; 2] =
    [SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0), SocketAddr::new(IpAddr::V6(Ipv6Addr::LOCALHOST), 0)];

/// Where Amazon's and Google's clouds hand out credentials over IPv6. Over IPv4 they use a link-local address.
const METADATA_SERVERS: [Ipv6Addr; 2] =
    [Ipv6Addr::new(0xfd00, 0xec2, 0, 0, 0, 0, 0, 0x254), Ipv6Addr::new(0xfd20, 0xce, 0, 0, 0, 0, 0, 0x254)];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum AllowedHost {
    /// A host name or address, in the spelling that a parsed URL has.
    Named(String),
    /// Any host that [`is_private`].
    Private,
}

/// Where the requests to an endpoint may go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Permission {
    AnyAddress,
    PrivateAddresses,
}

impl FromStr for AllowedHost {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let address = text.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(text);
        let host = match address.parse::<Ipv6Addr>() {
            Ok(address) => Some(format!("[{address}]")),
            Err(_) => text.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c)).then(|| text.to_owned()),
        };
        let url = host.and_then(|host| Url::parse(&format!("http://{host}/")).ok());
        url.map(|url| Self::Named(host_of(&url).to_owned()))
            .ok_or_else(|| "expected a host name or an IP address, with no scheme, port or wildcard".to_owned())
    }
}

pub fn permission(endpoint: &Url, allowed: &[AllowedHost]) -> Option<Permission> {
    let host = host_of(endpoint);
    if is_loopback_host(host) || is_localhost(endpoint) || allowed.contains(&AllowedHost::Named(host.to_owned())) {
        return Some(Permission::AnyAddress);
    }
    (allowed.contains(&AllowedHost::Private) && is_private(host)).then_some(Permission::PrivateAddresses)
}

/// Why an endpoint has no permission. `deliver` has only the flag, and the emulator command only the variables.
pub fn refusal(endpoint: &Url) -> String {
    let host = host_of(endpoint).trim_matches(['[', ']']);
    let for_all = if is_private(host) { " or PUBSUB_ALLOW_PRIVATE_PUSH=true" } else { "" };
    format!(
        "Messages are held, because {host} is not this machine. To push there, pass --allow-push-to={host} to \
         `pubsub serve` or `pubsub deliver`, or start any server with PUBSUB_ALLOW_PUSH_TO={host}{for_all}."
    )
}

/// A private address, or a name that public DNS cannot serve.
fn is_private(host: &str) -> bool {
    ip_address(host).map_or_else(|| !is_public_name(host), is_private_address)
}

fn is_private_address(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => {
            address.is_loopback() || address.is_unique_local() && !METADATA_SERVERS.contains(&address)
        }
    }
}

/// The system's resolver, without the addresses that are not private.
pub struct PrivateResolver;

impl Resolve for PrivateResolver {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            Ok(Box::new(private_among(name.as_str(), found)?.into_iter()) as Addrs)
        })
    }
}

fn private_among(name: &str, found: impl Iterator<Item = SocketAddr>) -> Result<Vec<SocketAddr>, String> {
    let private: Vec<_> = found.filter(|address| is_private_address(address.ip())).collect();
    if private.is_empty() {
        return Err(format!("{name} has no private address. To push there, set PUBSUB_ALLOW_PUSH_TO={name}"));
    }
    Ok(private)
}

pub fn is_localhost(endpoint: &Url) -> bool {
    host_of(endpoint).rsplit('.').next() == Some("localhost")
}

fn host_of(url: &Url) -> &str {
    let host = url.host_str().unwrap_or_default();
    host.strip_suffix('.').unwrap_or(host)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allows(endpoint: &str, allowed: &[&str]) -> bool {
        let allowed: Vec<_> = allowed.iter().map(|host| host.parse().unwrap()).collect();
        permission(&endpoint.parse().unwrap(), &allowed).is_some()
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
    fn private_hosts_are_allowed_together_and_no_public_or_link_local_one_with_them() {
        let of = |host: &str| permission(&format!("http://{host}/").parse().unwrap(), &[AllowedHost::Private]);
        for host in ["worker:8080", "host.docker.internal", "a.b.svc.cluster.local", "172.18.0.2", "[fd00::2]"] {
            assert_eq!(of(host), Some(Permission::PrivateAddresses), "{host}");
            assert!(!allows(&format!("http://{host}/"), &[]), "{host}");
        }
        let link_local = ["169.254.0.7", "2851995655", "[::ffff:169.254.0.7]", "[fe80::1]"];
        for host in ["app.invalid", "192.0.2.1", "172.32.0.1", "0.0.0.0", "[2001:db8::1]"].iter().chain(&link_local) {
            assert_eq!(of(host), None, "{host}");
        }
        assert!(!METADATA_SERVERS.into_iter().any(|address| is_private_address(address.into())));
    }

    #[test]
    fn a_private_name_keeps_only_its_private_addresses() {
        let [public, link_local, private] =
            ["192.0.2.1:0", "169.254.0.7:0", "10.0.0.2:0"].map(|it| it.parse().unwrap());
        assert_eq!(private_among("worker", [public, private, link_local].into_iter()), Ok(vec![private]));
        assert!(private_among("worker", [public, link_local].into_iter()).unwrap_err().contains("PUSH_TO=worker"));
    }

    #[test]
    fn only_a_bare_host_can_be_allowed() {
        for text in ["", "*", "*.app.invalid", "app.invalid:80", "https://app.invalid", "a@app.invalid"] {
            assert!(text.parse::<AllowedHost>().is_err(), "{text}");
        }
    }
}
