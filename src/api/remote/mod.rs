//! Any Pub/Sub server, called over gRPC from code that blocks. Nothing is started or connected before the first call.

mod codec;
mod endpoint;
mod exactly_once;
mod retry;

use std::any::Any;
use std::collections::BTreeSet;
use std::error::Error as StdError;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use bytes::Bytes;
use prost::Message;
use tokio::runtime::{self, Runtime};
use tokio::time::timeout;
use tonic::client::Grpc;
use tonic::codegen::http::uri::PathAndQuery;
use tonic::metadata::AsciiMetadataValue;
use tonic::transport::{Channel, ClientTlsConfig};
use tonic::{Request, Status};

use super::Rpc;
use super::status::OWN_USER_AGENT;
use crate::broker::pull;
use crate::model::json::{self, UnknownField};
use crate::model::{Code, Error, Result, pb};
use codec::BytesCodec;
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
/// Longer than any valid name. An invalid one should get the server's own refusal, and not overflow its headers.
const MAX_ROUTED_NAME_BYTES: usize = 1024;

pub struct Remote {
    endpoint: Endpoint,
    authorization: Option<AsciiMetadataValue>,
    billing_project: Option<AsciiMetadataValue>,
    connection: OnceLock<Result<Connection>>,
    has_answered: AtomicBool,
    unknown_fields: Mutex<BTreeSet<String>>,
}

struct Connection {
    channel: Channel,
    runtime: Box<Runtime>,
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
            unknown_fields: Mutex::default(),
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

    pub fn call<R: Rpc>(&self, mut request: R) -> Result<R::Response> {
        let Some((ack_ids, retry_time)) = ack_ids_of(&mut request) else {
            return self.call_within(CALL_TIMEOUT, &request);
        };
        let ack_ids = std::mem::take(ack_ids);
        let send = |pending| {
            if let Some((ack_ids, _)) = ack_ids_of(&mut request) {
                *ack_ids = pending;
            }
            self.call_within(CALL_TIMEOUT, &request).map(drop)
        };
        exactly_once::settle(ack_ids, retry_time, send, thread::sleep).map(|()| R::Response::default())
    }

    /// Describes each field that a get or a list has returned since the last call of this, but that this version does
    /// not know and so has dropped.
    pub fn take_unknown_fields(&self) -> BTreeSet<String> {
        std::mem::take(&mut self.unknown_fields.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Pulls repeatedly, as a server may answer with nothing before `wait` is over.
    pub fn pull(&self, subscription: &str, max_messages: i32, wait: Duration) -> Result<Vec<pb::ReceivedMessage>> {
        let started = Instant::now();
        loop {
            let left = wait.saturating_sub(started.elapsed());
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
            thread::sleep(POLL_INTERVAL.min(wait.saturating_sub(started.elapsed())));
        }
    }

    fn call_within<R: Rpc>(&self, limit: Duration, request: &R) -> Result<R::Response> {
        let Connection { channel, runtime } =
            self.connection.get_or_init(|| self.connect()).as_ref().map_err(Error::clone)?;
        let (encoded, called, mut backoff) = (Bytes::from(request.encode_to_vec()), Instant::now(), None);
        loop {
            let outcome = runtime.block_on(self.attempt::<R>(channel.clone(), limit, encoded.clone()));
            let answered = !matches!(outcome, Err(Failure::Unanswered(_)));
            let is_a_server = self.has_answered.fetch_or(answered, Ordering::Relaxed) || answered;
            let error = match outcome {
                Ok(response) => return self.decode::<R>(response),
                Err(Failure::Answered(error) | Failure::Unanswered(error)) => error,
            };
            let retry_time = if is_a_server { retry::RETRY_TIME } else { retry::FIRST_CONTACT_RETRY_TIME };
            // A pull may have waited long before it failed, and that was no time spent on retries.
            let backoff =
                backoff.get_or_insert_with(|| Backoff::since(if is_a_server { Instant::now() } else { called }));
            match backoff.next_pause(retry_time).filter(|_| retry::is_transient(R::PATH, &error)) {
                Some(pause) => thread::sleep(pause),
                None => return Err(error),
            }
        }
    }

    fn decode<R: Rpc>(&self, encoded: Bytes) -> Result<R::Response> {
        let response = R::Response::decode(encoded.clone()).map_err(|error| {
            Error::new(Code::Internal, format!("The answer from {} is not valid: {error}.", self.endpoint))
        })?;
        if R::ROUTE.starts_with("GET ") {
            let mut noted = self.unknown_fields.lock().unwrap_or_else(PoisonError::into_inner);
            json::each_unknown_field::<R::Response>(&encoded, |UnknownField { number, message, resource }| {
                let place = if resource.is_empty() { String::new() } else { format!(" in [{resource}]") };
                noted.insert(format!("field {number} of {message}{place}"));
            });
        }
        Ok(response)
    }

    async fn attempt<R: Rpc>(&self, channel: Channel, limit: Duration, message: Bytes) -> Result<Bytes, Failure> {
        let routing = routing_parameter::<R>(&message);
        let mut request = Request::new(message);
        if let Some(routing) = routing {
            request.metadata_mut().insert("x-goog-request-params", routing);
        }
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
            client.unary(request, PathAndQuery::from_static(R::PATH), BytesCodec).await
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
        let runtime = Box::new(runtime.map_err(|error| self.unreachable(&error))?);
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

/// What Google's front end routes a call by: the field that the RPC's REST path holds, as in `topic.name=VALUE`.
fn routing_parameter<R: Rpc>(request: &[u8]) -> Option<AsciiMetadataValue> {
    let (key, _) = R::ROUTE.split_once('{')?.1.split_once('=')?;
    let name = json::string_at::<R>(request, key).filter(|name| name.len() <= MAX_ROUTED_NAME_BYTES)?;
    form_urlencoded::Serializer::new(String::new()).append_pair(key, name).finish().parse().ok()
}

/// If `request` is an ack or a deadline change: its ack IDs, and for how long one that fails is worth sending again.
fn ack_ids_of(request: &mut dyn Any) -> Option<(&mut Vec<String>, Duration)> {
    if request.is::<pb::AcknowledgeRequest>() {
        return Some((&mut request.downcast_mut::<pb::AcknowledgeRequest>()?.ack_ids, exactly_once::ACK_RETRY_TIME));
    }
    let request = request.downcast_mut::<pb::ModifyAckDeadlineRequest>()?;
    let is_nack = request.ack_deadline_seconds == 0;
    Some((
        &mut request.ack_ids,
        if is_nack { exactly_once::ACK_RETRY_TIME } else { exactly_once::EXTENSION_RETRY_TIME },
    ))
}

fn bearer(token: &str) -> Result<AsciiMetadataValue> {
    let is_one_word = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
    let value = AsciiMetadataValue::try_from(format!("Bearer {token}")).ok().filter(|_| is_one_word);
    let mut value = value.ok_or_else(|| Error::invalid("An access token is one word of printable ASCII."))?;
    value.set_sensitive(true);
    Ok(value)
}
