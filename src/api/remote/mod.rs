//! Any Pub/Sub server, called over gRPC from code that blocks. Nothing is started or connected before the first call.

mod endpoint;
mod retry;

use std::error::Error as StdError;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use tokio::runtime::{self, Runtime};
use tokio::time::timeout;
use tonic::client::Grpc;
use tonic::codegen::http::uri::PathAndQuery;
use tonic::metadata::AsciiMetadataValue;
use tonic::transport::{Channel, ClientTlsConfig};
use tonic::{Request, Status};
use tonic_prost::ProstCodec;

use super::Rpc;
use super::status::OWN_USER_AGENT;
use crate::broker::pull;
use crate::model::{Code, Error, Result, pb};
pub use endpoint::Endpoint;
use retry::Backoff;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const CALL_TIMEOUT: Duration = Duration::from_mins(1);
/// A pull that times out may leave messages leased to nobody, so a wait shorter than this is spent in pulls that do not wait.
const SHORTEST_LONG_POLL: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Well above what the service puts in one pull or page.
const MAX_RESPONSE_BYTES: usize = 8 * pull::MAX_BYTES;
/// An exactly-once refusal lists every ack ID in a header.
const MAX_HEADER_BYTES: u32 = 4 << 20;
const MAX_FRAME_BYTES: u32 = 256 << 10;

pub struct Remote {
    endpoint: Endpoint,
    authorization: Option<AsciiMetadataValue>,
    billing_project: Option<AsciiMetadataValue>,
    connection: OnceLock<Result<Connection>>,
    has_answered: AtomicBool,
}

struct Connection {
    channel: Channel,
    runtime: Runtime,
}

enum Failure {
    Answered(Error),
    /// No answer came, so the error is this side's.
    Unanswered(Error),
}

impl Remote {
    /// Refuses a token that would cross the network in clear. No error shows the token.
    pub fn new(endpoint: Endpoint, token: Option<&str>) -> Result<Self> {
        if token.is_some() && !endpoint.is_private() {
            let refusal =
                Error::invalid(format!("An access token is never sent in clear to another host ({endpoint})."));
            return Err(refusal.hint("Use an https:// endpoint, or leave out --access-token-file."));
        }
        let authorization = token.map(bearer).transpose()?;
        Ok(Self {
            endpoint,
            authorization,
            billing_project: None,
            connection: OnceLock::new(),
            has_answered: AtomicBool::new(false),
        })
    }

    /// Names the project whose quota the calls use.
    pub fn billed_to(self, project: Option<&str>) -> Result<Self> {
        let header = |project: &str| {
            let value = project.parse().ok().filter(|_| project.bytes().all(|byte| byte.is_ascii_graphic()));
            value.ok_or_else(|| Error::invalid(format!("The billing project [{project}] is not a project ID.")))
        };
        Ok(Self { billing_project: project.map(header).transpose()?, ..self })
    }

    /// Never connects: every call fails with `refusal`.
    #[must_use]
    pub fn refusing(self, refusal: Error) -> Self {
        Self { connection: OnceLock::from(Err(refusal)), ..self }
    }

    pub fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    pub fn call<R: Rpc>(&self, request: R) -> Result<R::Response> {
        self.call_within(CALL_TIMEOUT, &request)
    }

    /// Asks again and again, as a server may answer with nothing before `patience` is over.
    pub fn pull(&self, subscription: &str, max_messages: i32, patience: Duration) -> Result<Vec<pb::ReceivedMessage>> {
        let started = Instant::now();
        loop {
            let left = patience.saturating_sub(started.elapsed());
            let waits = left >= SHORTEST_LONG_POLL;
            #[expect(deprecated, reason = "it is the only way not to wait")]
            let request =
                pb::PullRequest { subscription: subscription.to_owned(), max_messages, return_immediately: !waits };
            let messages = match self.call_within(if waits { left.min(CALL_TIMEOUT) } else { CALL_TIMEOUT }, &request) {
                Err(error) if waits && error.code == Code::DeadlineExceeded => Vec::new(),
                outcome => outcome?.received_messages,
            };
            if !messages.is_empty() || left.is_zero() {
                return Ok(messages);
            }
            thread::sleep(POLL_INTERVAL.min(patience.saturating_sub(started.elapsed())));
        }
    }

    fn call_within<R: Rpc>(&self, limit: Duration, request: &R) -> Result<R::Response> {
        let Connection { channel, runtime } =
            self.connection.get_or_init(|| self.connect()).as_ref().map_err(Error::clone)?;
        let (called, mut backoff) = (Instant::now(), None);
        loop {
            let outcome = runtime.block_on(self.attempt(channel.clone(), limit, request.clone()));
            let answered = !matches!(outcome, Err(Failure::Unanswered(_)));
            let is_a_server = self.has_answered.fetch_or(answered, Ordering::Relaxed) || answered;
            let error = match outcome {
                Ok(response) => return Ok(response),
                Err(Failure::Answered(error) | Failure::Unanswered(error)) => error,
            };
            let patience = if is_a_server { retry::PATIENCE } else { retry::PATIENCE_WITH_A_STRANGER };
            // A pull may have waited long before it failed, and that was no time spent on retries.
            let backoff =
                backoff.get_or_insert_with(|| Backoff::since(if is_a_server { Instant::now() } else { called }));
            match backoff.next_pause(patience).filter(|_| retry::is_transient(R::PATH, error.code)) {
                Some(pause) => thread::sleep(pause),
                None => return Err(error),
            }
        }
    }

    async fn attempt<R: Rpc>(&self, channel: Channel, limit: Duration, message: R) -> Result<R::Response, Failure> {
        let mut request = Request::new(message);
        request.set_timeout(limit);
        if let Some(authorization) = &self.authorization {
            request.metadata_mut().insert("authorization", authorization.clone());
        }
        if let Some(project) = &self.billing_project {
            request.metadata_mut().insert("x-goog-user-project", project.clone());
        }
        let mut client = Grpc::new(channel).max_decoding_message_size(MAX_RESPONSE_BYTES);
        let exchange = async {
            client.ready().await.map_err(|error| Status::from_error(error.into()))?;
            client.unary(request, PathAndQuery::from_static(R::PATH), ProstCodec::default()).await
        };
        let started = Instant::now();
        match timeout(limit, exchange).await {
            Ok(Ok(response)) => Ok(response.into_inner()),
            // tonic keeps the deadline too, and reports it as a cancellation.
            Ok(Err(status)) if started.elapsed() < limit => Err(match status.source() {
                Some(cause) => Failure::Unanswered(self.unreachable(cause)),
                None => Failure::Answered(status.into()),
            }),
            _ => {
                let message = format!("The server at {} did not answer in time.", self.endpoint);
                Err(Failure::Unanswered(Error::new(Code::DeadlineExceeded, message)))
            }
        }
    }

    fn connect(&self) -> Result<Connection> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| self.unreachable(&error))?;
        match runtime.block_on(async { timeout(CONNECT_TIMEOUT, self.open_channel()).await }) {
            Ok(channel) => Ok(Connection { channel: channel.map_err(|error| self.unreachable(&error))?, runtime }),
            Err(elapsed) => {
                // A name look-up that hangs is not worth waiting for.
                runtime.shutdown_background();
                Err(self.unreachable(&elapsed))
            }
        }
    }

    async fn open_channel(&self) -> Result<Channel, tonic::transport::Error> {
        let mut settings = tonic::transport::Endpoint::from_shared(self.endpoint.to_string())?
            .user_agent([OWN_USER_AGENT, env!("CARGO_PKG_VERSION")].concat())?
            .connect_timeout(CONNECT_TIMEOUT)
            .http2_max_header_list_size(MAX_HEADER_BYTES)
            .max_frame_size(MAX_FRAME_BYTES);
        if self.endpoint.is_tls() {
            let tls = ClientTlsConfig::new().with_native_roots().domain_name(self.endpoint.server_name());
            settings = settings.tls_config(tls)?;
        }
        settings.connect().await
    }

    fn unreachable(&self, error: &(dyn StdError + 'static)) -> Error {
        let cause = std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error);
        Error::new(Code::Unavailable, format!("Cannot reach a Pub/Sub server at {}: {cause}", self.endpoint))
    }
}

fn bearer(token: &str) -> Result<AsciiMetadataValue> {
    let is_one_word = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
    let value = AsciiMetadataValue::try_from(format!("Bearer {token}")).ok().filter(|_| is_one_word);
    let mut value = value.ok_or_else(|| Error::invalid("An access token is one word of printable ASCII."))?;
    value.set_sensitive(true);
    Ok(value)
}
