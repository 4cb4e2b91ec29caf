//! gcloud's override of the Pub/Sub endpoint, by which a container aims its gcloud commands at an emulator.

use anyhow::Result;
use url::{Host, Url};

use super::properties::lookup;
use super::syntax::Invocation;
use crate::api::Endpoint;
use crate::engine::Engine;
use crate::model::is_loopback_host;

/// The server that a `gcloud pubsub` command goes to, if the override names one that can only be an emulator.
pub fn followed(invocation: &Invocation, store: &Engine) -> Result<Option<Endpoint>> {
    if !invocation.is_gcloud() || invocation.command().first() != Some(&"pubsub") {
        return Ok(None);
    }
    Ok(lookup(store, "api_endpoint_overrides/pubsub", None)?.as_deref().and_then(emulator_at))
}

/// Cloud Pub/Sub takes no calls in clear, and a name with no dot is that of a container or a neighbour.
fn emulator_at(address: &str) -> Option<Endpoint> {
    let url = Url::parse(address).ok().filter(|url| url.scheme() == "http")?;
    let is_near = matches!(url.host()?, Host::Domain(name) if !name.contains('.')) || is_loopback_host(url.host_str()?);
    url.origin().ascii_serialization().parse().ok().filter(|_| is_near)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_http_to_loopback_or_a_name_with_no_dot_is_followed() {
        for host in ["localhost:8085", "127.0.0.1:1", "[::1]:8085", "pubsub:8681", "pubsub_emulator:80"] {
            assert_eq!(emulator_at(&format!("http://{host}/")).unwrap().to_string(), format!("http://{host}"));
        }
        for address in [
            "",
            "localhost:8085",
            "https://localhost:8085/",
            "http://pubsub.example.invalid/",
            "http://pubsub@example.invalid/",
            "http://192.0.2.1:8085/",
            "http://3221225985:8085/",
            "http://[2001:db8::1]:8085/",
        ] {
            assert_eq!(emulator_at(address), None, "{address}");
        }
    }
}
