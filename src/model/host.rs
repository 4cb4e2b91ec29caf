//! Which hosts are this machine or its network, for the rules that trust no other. A host is judged by its name alone,
//! never by looking it up.

use std::net::IpAddr;

/// The top-level domains that are reserved for local use.
const LOCAL_DOMAINS: [&str; 3] = ["localhost", "local", "internal"];

/// An IPv6 address may be in brackets.
pub fn ip_address(host: &str) -> Option<IpAddr> {
    host.trim_start_matches('[').trim_end_matches(']').parse().ok().map(|address: IpAddr| address.to_canonical())
}

pub fn is_loopback_host(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost") || ip_address(host).is_some_and(|address| address.is_loopback())
}

/// Whether public DNS could serve this name.
pub fn is_public_name(name: &str) -> bool {
    let domain = name.trim_end_matches('.').rsplit('.').next().unwrap_or(name);
    name.contains('.') && !LOCAL_DOMAINS.iter().any(|local| local.eq_ignore_ascii_case(domain))
}

/// Whether this name or address could be reached from the internet.
pub fn is_public_host(host: &str) -> bool {
    match ip_address(host) {
        Some(address) if address.is_loopback() || address.is_unspecified() => false,
        Some(IpAddr::V4(address)) => !address.is_private() && !address.is_link_local(),
        Some(IpAddr::V6(address)) => !address.is_unique_local() && !address.is_unicast_link_local(),
        None => is_public_name(host),
    }
}
