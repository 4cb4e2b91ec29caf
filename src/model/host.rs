//! Which hosts are this machine, for the rules that trust no other.

use std::net::IpAddr;

/// Judged by the name alone, never by looking it up. An IPv6 address may be in brackets.
pub fn is_loopback_host(host: &str) -> bool {
    let address = host.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.to_canonical().is_loopback())
}
