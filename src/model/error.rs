//! The one error type of the service. Each adapter maps it to an exit code, a gRPC status or an HTTP body.

use std::collections::BTreeMap;
use std::fmt;

pub use tonic::Code;

use super::short_id;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A message may quote any amount of a request, and over gRPC it travels in headers, whose size clients limit.
const MAX_MESSAGE_BYTES: usize = 2000;

/// A Google status code and message, with an optional cure for people and detail for programs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    pub code: Code,
    pub message: String,
    pub hint: Option<String>,
    pub info: Option<Box<ErrorInfo>>,
}

/// The `google.rpc.ErrorInfo` that client libraries read. Its domain is always [`Self::DOMAIN`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ErrorInfo {
    pub reason: String,
    pub metadata: BTreeMap<String, String>,
}

impl ErrorInfo {
    pub const DOMAIN: &str = "pubsub.googleapis.com";

    /// The reason that tells a failure of the store's file from a refusal of the request.
    pub const STORE_UNUSABLE: &str = "STORE_UNUSABLE";

    /// The reason under which an exactly-once subscription lists the ack IDs that failed, each with its own reason.
    pub const ACK_IDS_REFUSED: &str = "EXACTLY_ONCE_ACKID_FAILURE";

    /// The `details` of an error in JSON.
    pub fn to_details(&self) -> serde_json::Value {
        serde_json::json!([{
            "@type": "type.googleapis.com/google.rpc.ErrorInfo",
            "reason": self.reason,
            "domain": Self::DOMAIN,
            "metadata": self.metadata,
        }])
    }
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: abridged(message.into(), MAX_MESSAGE_BYTES), hint: None, info: None }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(Code::InvalidArgument, message)
    }

    /// For a request whose protobuf form cannot be read.
    pub fn malformed(why: impl fmt::Display) -> Self {
        Self::invalid(format!("The request is not valid: {why}."))
    }

    /// For a request with a field that the `message` type does not have here.
    pub fn unknown_field(message: &str, number: u32) -> Self {
        Self::invalid(format!("The request sets field {number} of {message}, which this server does not know."))
    }

    pub fn payload_over(limit: usize) -> Self {
        Self::invalid(format!("Request payload size exceeds the limit: {limit} bytes."))
    }

    pub fn invalid_cursor(cursor: &str) -> Self {
        Self::invalid(format!("Invalid cursor given (cursor={cursor})."))
    }

    pub fn precondition(message: impl Into<String>) -> Self {
        Self::new(Code::FailedPrecondition, message)
    }

    pub fn not_found(name: &str) -> Self {
        Self::new(Code::NotFound, format!("Resource not found (resource={}).", short_id(name)))
    }

    /// The ID in an error that [`Self::not_found`] made.
    pub fn missing_id(&self) -> Option<&str> {
        self.message.strip_prefix("Resource not found (resource=")?.strip_suffix(").")
    }

    pub fn already_exists(name: &str) -> Self {
        let id = short_id(name);
        Self::new(Code::AlreadyExists, format!("Resource already exists in the project (resource={id})."))
    }

    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    #[must_use]
    pub fn info(mut self, reason: &str, metadata: impl IntoIterator<Item = (String, String)>) -> Self {
        let metadata = metadata.into_iter().collect();
        self.info = Some(Box::new(ErrorInfo { reason: reason.to_owned(), metadata }));
        self
    }

    /// The ack IDs that an exactly-once subscription turned down, each with its reason, if that is what this is.
    pub fn refused_ack_ids(&self) -> Option<&BTreeMap<String, String>> {
        self.info.as_ref().filter(|info| info.reason == ErrorInfo::ACK_IDS_REFUSED).map(|info| &info.metadata)
    }

    pub fn status_name(&self) -> &'static str {
        status_name(self.code)
    }
}

/// The code as Google spells it, such as `NOT_FOUND`.
pub fn status_name(code: Code) -> &'static str {
    match code {
        Code::Ok => "OK",
        Code::Cancelled => "CANCELLED",
        Code::Unknown => "UNKNOWN",
        Code::InvalidArgument => "INVALID_ARGUMENT",
        Code::DeadlineExceeded => "DEADLINE_EXCEEDED",
        Code::NotFound => "NOT_FOUND",
        Code::AlreadyExists => "ALREADY_EXISTS",
        Code::PermissionDenied => "PERMISSION_DENIED",
        Code::ResourceExhausted => "RESOURCE_EXHAUSTED",
        Code::FailedPrecondition => "FAILED_PRECONDITION",
        Code::Aborted => "ABORTED",
        Code::OutOfRange => "OUT_OF_RANGE",
        Code::Unimplemented => "UNIMPLEMENTED",
        Code::Internal => "INTERNAL",
        Code::Unavailable => "UNAVAILABLE",
        Code::DataLoss => "DATA_LOSS",
        Code::Unauthenticated => "UNAUTHENTICATED",
    }
}

/// Reads the name of a code that is not `OK`.
pub fn code_named(name: &str) -> Result<Code> {
    let mut codes = (Code::Cancelled as i32..=Code::Unauthenticated as i32).map(Code::from);
    let names = Vec::from_iter(codes.clone().map(status_name)).join(", ");
    let found = codes.find(|&code| status_name(code).eq_ignore_ascii_case(name));
    found.ok_or_else(|| Error::invalid(format!("[{name}] is no code of an error. The codes are {names}.")))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.status_name(), self.message)
    }
}

impl std::error::Error for Error {}

/// A reason up to where it first quotes something, which may be a message's data.
pub fn without_quotations(reason: &str) -> String {
    let unquoted = reason.split(['"', '\'', '`']).next().unwrap_or_default();
    format!("{}.", unquoted.trim_end_matches([' ', ':', '.', ',']))
}

/// Drops the middle of a long text, since the cause of an error may come before or after what it quotes.
pub fn abridged(mut text: String, max_bytes: usize) -> String {
    const GAP: &str = "...";
    if text.len() > max_bytes {
        let kept = (max_bytes - GAP.len()) / 2;
        text.replace_range(text.floor_char_boundary(kept)..text.ceil_char_boundary(text.len() - kept), GAP);
    }
    text
}
