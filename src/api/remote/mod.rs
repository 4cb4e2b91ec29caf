//! Any Pub/Sub server, called over gRPC from code that blocks. Nothing is started or connected before the first call.

mod codec;
mod endpoint;
mod exactly_once;
mod retry;

use std::any::Any;
use std::collections::BTreeSet;
use std::error::Error as StdError;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use bytes::Bytes;
use tokio::runtime::{self, Runtime};
use tokio::sync::watch;
use tokio::time::timeout;
use tonic::client::Grpc;
use tonic::codegen::http::uri::PathAndQuery;
use tonic::metadata::{AsciiMetadataValue, MetadataMap};
use tonic::transport::{Channel, ClientTlsConfig};
use tonic::{Request, Status};

use super::metadata::{self, OWN_USER_AGENT};
use super::rpc::{self, Rpc};
use crate::broker::pull;
use crate::model::json::{self, Json, UnknownField};
use crate::model::{Code, Error, Result, Time, local, locked, pb};
use codec::BytesCodec;
pub use endpoint::Endpoint;
use retry::Backoff;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const CALL_TIMEOUT: Duration = Duration::from_mins(1);
/// A redrive takes as long as its backlog is large, and a caller that left would not learn what was moved.
const REDRIVE_TIMEOUT: Duration = Duration::from_hours(24);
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

/// The methods of our own service that can wait for a change.
const OUR_WAITS: [&str; 3] =
    [local::TailRequest::PATH, local::ListHistoryRequest::PATH, local::WaitForBacklogRequest::PATH];
const REFUSALS_OF_A_METHOD: [Code; 6] =
    [Code::Unimplemented, Code::NotFound, Code::Internal, Code::Unknown, Code::PermissionDenied, Code::Unauthenticated];

pub struct Remote {
    endpoint: Endpoint,
    authorization: Option<AsciiMetadataValue>,
    billing_project: Option<AsciiMetadataValue>,
    connection: OnceLock<Result<Connection>>,
    has_answered: AtomicBool,
    is_ours: OnceLock<bool>,
    unknown_fields: Mutex<BTreeSet<String>>,
    warnings: Mutex<Vec<String>>,
    stopping: watch::Sender<bool>,
}

struct Connection {
    channel: Channel,
    runtime: Box<Runtime>,
}

#[derive(Clone, Copy)]
struct Limit {
    time: Duration,
    /// The call waits for a message or another change, so stopping ends it.
    is_a_wait: bool,
}

const ORDINARY: Limit = Limit { time: CALL_TIMEOUT, is_a_wait: false };

/// What a call needs to know of its RPC. The code that takes this is compiled once, and not for every RPC.
#[derive(Clone, Copy)]
struct Method {
    path: &'static str,
    route: &'static str,
    request_type: &'static str,
    response_type: &'static str,
}

impl Method {
    fn of<R: Rpc>() -> Self {
        Self { path: R::PATH, route: R::ROUTE, request_type: R::FULL_NAME, response_type: R::Response::FULL_NAME }
    }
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
            is_ours: OnceLock::new(),
            unknown_fields: Mutex::default(),
            warnings: Mutex::default(),
            stopping: watch::Sender::new(false),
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
        let (method, any) = (Method::of::<R>(), &request as &dyn Any);
        let encoded = match self.settle(any) {
            Some(settled) => settled.map(|()| Bytes::new()),
            None if rpc::is_ours(R::PATH) => self.exchange_with_ours(method, request.encode_to_vec()),
            None => self.exchange(method, ORDINARY, request.encode_to_vec()),
        };
        self.decode(method, &encoded?)
    }

    /// Sends an ack or a deadline change, and again for the IDs that are worth it. `None` for any other request.
    fn settle(&self, request: &dyn Any) -> Option<Result<()>> {
        if let Some(ack @ pb::AcknowledgeRequest { subscription, .. }) = request.downcast_ref() {
            let send = |ack_ids| {
                self.call_within(ORDINARY, &pb::AcknowledgeRequest { subscription: subscription.clone(), ack_ids })
            };
            return Some(exactly_once::settle(ack.ack_ids.clone(), exactly_once::ACK_RETRY_TIME, send, thread::sleep));
        }
        let &pb::ModifyAckDeadlineRequest { ref subscription, ref ack_ids, ack_deadline_seconds } =
            request.downcast_ref()?;
        let is_nack = ack_deadline_seconds == 0;
        let retry_time = if is_nack { exactly_once::ACK_RETRY_TIME } else { exactly_once::EXTENSION_RETRY_TIME };
        let send = |ack_ids| {
            let subscription = subscription.clone();
            self.call_within(ORDINARY, &pb::ModifyAckDeadlineRequest { subscription, ack_ids, ack_deadline_seconds })
        };
        Some(exactly_once::settle(ack_ids.clone(), retry_time, send, thread::sleep))
    }

    fn exchange_with_ours(&self, method: Method, request: Vec<u8>) -> Result<Bytes> {
        let time = if method.path == local::RedriveRequest::PATH { REDRIVE_TIMEOUT } else { CALL_TIMEOUT };
        self.exchange(method, Limit { time, is_a_wait: OUR_WAITS.contains(&method.path) }, request).map_err(|error| {
            // A front end may answer an unknown path with a web page, which tonic reports as an internal error.
            if error.code != Code::Unimplemented && (error.code != Code::Internal || self.is_ours() != Ok(false)) {
                return error;
            }
            let message = format!("Only a recent `pubsub serve` can do this, and {} is not one.", self.endpoint);
            Error::new(Code::Unimplemented, message)
        })
    }

    /// Whether the server has our own service. The first call asks it.
    pub fn is_ours(&self) -> Result<bool> {
        self.is_ours.get().map_or_else(|| self.clock().map(|time| time.is_some()), |known| Ok(*known))
    }

    /// The server's time, if it has our own service.
    pub fn clock(&self) -> Result<Option<Time>> {
        if self.is_ours.get() == Some(&false) {
            return Ok(None);
        }
        let time = match self.call_within(ORDINARY, &local::GetClockRequest {}) {
            Ok(clock) => clock.time.and_then(Time::from_timestamp),
            // Other servers, and the proxies in front of them, refuse an unknown method in many ways.
            Err(error) if self.is_ours.get().is_none() && REFUSALS_OF_A_METHOD.contains(&error.code) => None,
            Err(error) => return Err(error),
        };
        _ = self.is_ours.set(time.is_some());
        Ok(time)
    }

    pub fn warn(&self, warning: String) {
        let mut warnings = locked(&self.warnings);
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    pub fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut locked(&self.warnings))
    }

    /// A function that ends every wait for messages, then and later.
    pub fn stopper(&self) -> impl Fn() + Send + use<> {
        let stopping = self.stopping.clone();
        move || _ = stopping.send_replace(true)
    }

    /// Describes each field that a get or a list has returned since the last call of this, but that this version does
    /// not know and so has dropped.
    pub fn take_unknown_fields(&self) -> BTreeSet<String> {
        std::mem::take(&mut locked(&self.unknown_fields))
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
            let limit = if waits { Limit { time: left.min(CALL_TIMEOUT), is_a_wait: true } } else { ORDINARY };
            let messages = match self.call_within(limit, &request) {
                Err(error) if waits && (error.code == Code::DeadlineExceeded || *self.stopping.borrow()) => Vec::new(),
                outcome => outcome?.received_messages,
            };
            if !messages.is_empty() || left.is_zero() || *self.stopping.borrow() {
                return Ok(messages);
            }
            thread::sleep(POLL_INTERVAL.min(wait.saturating_sub(started.elapsed())));
        }
    }

    fn call_within<R: Rpc>(&self, limit: Limit, request: &R) -> Result<R::Response> {
        let method = Method::of::<R>();
        self.decode(method, &self.exchange(method, limit, request.encode_to_vec())?)
    }

    fn exchange(&self, method: Method, limit: Limit, request: Vec<u8>) -> Result<Bytes> {
        let Connection { channel, runtime } =
            self.connection.get_or_init(|| self.connect()).as_ref().map_err(Error::clone)?;
        let (encoded, called, mut backoff) = (Bytes::from(request), Instant::now(), None);
        loop {
            let outcome = runtime.block_on(self.attempt(method, channel.clone(), limit, encoded.clone()));
            let answered = !matches!(outcome, Err(Failure::Unanswered(_)));
            let is_a_server = self.has_answered.fetch_or(answered, Ordering::Relaxed) || answered;
            let error = match outcome {
                Ok(response) => return Ok(response),
                Err(Failure::Answered(error) | Failure::Unanswered(error)) => error,
            };
            let retry_time = if is_a_server { retry::RETRY_TIME } else { retry::FIRST_CONTACT_RETRY_TIME };
            // A pull may have waited long before it failed, and that was no time spent on retries.
            let backoff =
                backoff.get_or_insert_with(|| Backoff::since(if is_a_server { Instant::now() } else { called }));
            match backoff.next_pause(retry_time).filter(|_| retry::is_transient(method.path, &error)) {
                Some(pause) => thread::sleep(pause),
                None => return Err(error),
            }
        }
    }

    fn decode<M: Json>(&self, method: Method, encoded: &Bytes) -> Result<M> {
        let response = M::decode(encoded.clone()).map_err(|error| self.invalid_answer(&error))?;
        self.note_unknown_fields(method, encoded);
        Ok(response)
    }

    fn invalid_answer(&self, error: &prost::DecodeError) -> Error {
        Error::new(Code::Internal, format!("The answer from {} is not valid: {error}.", self.endpoint))
    }

    fn note_unknown_fields(&self, method: Method, response: &[u8]) {
        if method.route.starts_with("GET ") {
            let mut noted = locked(&self.unknown_fields);
            json::each_unknown_field(method.response_type, response, |UnknownField { number, message, resource }| {
                let place = if resource.is_empty() { String::new() } else { format!(" in [{resource}]") };
                noted.insert(format!("field {number} of {message}{place}"));
            });
        }
    }

    async fn attempt(&self, method: Method, channel: Channel, limit: Limit, message: Bytes) -> Result<Bytes, Failure> {
        let routing = routing_parameter(method, &message);
        let mut request = Request::new(message);
        if let Some(routing) = routing {
            request.metadata_mut().insert("x-goog-request-params", routing);
        }
        request.set_timeout(limit.time);
        if let Some(authorization) = &self.authorization {
            request.metadata_mut().insert("authorization", authorization.clone());
        }
        if let Some(project) = &self.billing_project {
            request.metadata_mut().insert("x-goog-user-project", project.clone());
        }
        let mut client = Grpc::new(channel).max_decoding_message_size(MAX_RESPONSE_BYTES);
        let exchange = async {
            client.ready().await.map_err(|error| Status::from_error(error.into()))?;
            client.unary(request, PathAndQuery::from_static(method.path), BytesCodec).await
        };
        let started = Instant::now();
        let stopped = async { _ = self.stopping.subscribe().wait_for(|stopping| *stopping).await };
        let outcome = tokio::select! {
            biased;
            outcome = timeout(limit.time, exchange) => outcome,
            () = stopped, if limit.is_a_wait => Ok(Err(Status::cancelled("The wait was interrupted."))),
        };
        match outcome {
            Ok(Ok(response)) => {
                self.note_warnings(response.metadata());
                Ok(response.into_inner())
            }
            // tonic keeps the deadline too, and reports it as a cancellation.
            Ok(Err(status)) if started.elapsed() < limit.time => Err(match status.source() {
                Some(cause) => Failure::Unanswered(self.unreachable(cause)),
                None => {
                    self.note_warnings(status.metadata());
                    Failure::Answered(status.into())
                }
            }),
            _ => {
                let message = format!("The server at {} did not answer in time.", self.endpoint);
                Err(Failure::Unanswered(Error::new(Code::DeadlineExceeded, message)))
            }
        }
    }

    fn note_warnings(&self, headers: &MetadataMap) {
        metadata::texts(headers, metadata::WARNING).into_iter().for_each(|warning| self.warn(warning));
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
fn routing_parameter(method: Method, request: &[u8]) -> Option<AsciiMetadataValue> {
    let (key, _) = method.route.split_once('{')?.1.split_once('=')?;
    let name = json::string_at(method.request_type, request, key).filter(|name| name.len() <= MAX_ROUTED_NAME_BYTES)?;
    form_urlencoded::Serializer::new(String::new()).append_pair(key, name).finish().parse().ok()
}

fn bearer(token: &str) -> Result<AsciiMetadataValue> {
    let is_one_word = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
    let value = AsciiMetadataValue::try_from(format!("Bearer {token}")).ok().filter(|_| is_one_word);
    let mut value = value.ok_or_else(|| Error::invalid("An access token is one word of printable ASCII."))?;
    value.set_sensitive(true);
    Ok(value)
}
