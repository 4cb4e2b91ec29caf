//! One POST to a push endpoint, and what its answer means. A request goes to the endpoint's own host and to no other:
//! it takes no proxy and follows no redirect.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::header::CONNECTION;
use reqwest::{Client, Response, Url, Version, redirect};

use super::{hosts, payload};
use crate::delivery::feed::Lease;
use crate::delivery::shared::Shared;
use crate::model::{Cause, DeliveryFailure, pb};

const USER_AGENT: &str = "CloudPubSub-Google";
const ACKING_STATUSES: [u16; 4] = [200, 201, 202, 204];

/// Shorter than common servers keep a connection, so that a request is not sent down one that is being closed.
const IDLE_CONNECTION_LIFE: Duration = Duration::from_secs(1);

/// An answer's body is read only so that its connection can be used again, which is worth no more than this.
const BODY_TIMEOUT: Duration = Duration::from_millis(500);

pub struct Endpoint {
    client: Client,
    url: Url,
    /// The URL without its path and query, which often hold a secret.
    origin: String,
    subscription: Arc<pb::Subscription>,
    pub timeout: Duration,
}

pub enum Answer {
    Acked { took: Duration, keeps_connection: bool },
    Refused(DeliveryFailure),
    Missing(DeliveryFailure),
}

impl Endpoint {
    /// Fails with the reason why the subscription's messages have to be held.
    pub fn new(subscription: &Arc<pb::Subscription>, shared: &Shared) -> Result<Self, DeliveryFailure> {
        let unusable = |error: &dyn Error| failure(format!("Messages are held: cannot push: {}.", root_cause(error)));
        let address = subscription.push_config.as_ref().map_or("", |push| &push.push_endpoint);
        let url = Url::parse(address).map_err(|error| unusable(&error))?;
        let permission = hosts::permission(&url, &shared.options.allowed_hosts);
        let permission = permission.ok_or_else(|| failure(hosts::refusal(&url)))?;
        let timeout = Duration::from_secs(subscription.ack_deadline_seconds.unsigned_abs().into());
        let origin = url.origin().ascii_serialization();
        let client = shared.push.client(&origin, || client_for(&url, permission)).map_err(|error| unusable(&error))?;
        Ok(Self { client, url, origin, subscription: Arc::clone(subscription), timeout })
    }

    pub async fn post(&self, lease: &Lease) -> Answer {
        let (headers, body) = payload::of(&self.subscription, lease);
        let request = self.client.post(self.url.clone()).headers(headers).body(body);
        let started = Instant::now();
        let mut response = match tokio::time::timeout(self.timeout, request.send()).await {
            Ok(Ok(response)) => response,
            Ok(Err(error)) => return self.missing(root_cause(&error)),
            Err(_) => return self.missing(format_args!("the ack deadline of {} s passed", self.timeout.as_secs())),
        };
        let took = started.elapsed();
        _ = tokio::time::timeout(BODY_TIMEOUT, async { while let Ok(Some(_)) = response.chunk().await {} }).await;
        if ACKING_STATUSES.contains(&response.status().as_u16()) {
            return Answer::Acked { took, keeps_connection: keeps_connection(&response) };
        }
        Answer::Refused(failure(format!("{} answered {}.", self.origin, response.status())))
    }

    pub fn missing(&self, why: impl std::fmt::Display) -> Answer {
        Answer::Missing(failure(format!("No answer from {}: {why}.", self.origin)))
    }
}

fn client_for(url: &Url, permission: hosts::Permission) -> reqwest::Result<Client> {
    // This fails only if a provider is installed already.
    #[allow(deprecated, reason = "ring lacks only post-quantum algorithms, and is the provider that is built in")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut client = Client::builder()
        .no_proxy()
        .redirect(redirect::Policy::none())
        .user_agent(USER_AGENT)
        .pool_idle_timeout(IDLE_CONNECTION_LIFE);
    if hosts::is_localhost(url) {
        client = client.resolve_to_addrs(url.host_str().unwrap_or_default(), &hosts::LOOPBACK);
    }
    if permission == hosts::Permission::PrivateAddresses {
        client = client.dns_resolver(hosts::PrivateResolver);
    }
    if url.scheme() == "http" {
        // Loading the system's certificates is slow, and fails where there are none.
        client = client.tls_certs_only([]);
    }
    client.build()
}

fn keeps_connection(response: &Response) -> bool {
    let says = |word: &str| {
        response.headers().get(CONNECTION).is_some_and(|value| value.as_bytes().eq_ignore_ascii_case(word.as_bytes()))
    };
    if response.version() == Version::HTTP_10 { says("keep-alive") } else { !says("close") }
}

fn root_cause<'a>(mut error: &'a (dyn Error + 'a)) -> &'a (dyn Error + 'a) {
    while let Some(source) = error.source() {
        error = source;
    }
    error
}

/// A push config has no state, so the cause is never shown.
fn failure(reason: String) -> DeliveryFailure {
    DeliveryFailure::new(Cause::PermissionDenied, reason)
}
