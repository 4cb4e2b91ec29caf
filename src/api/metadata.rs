//! What travels beside a response, both ways: the error as a gRPC status, and warnings and hints in headers of their
//! own, which leave Google's messages and error texts as they are.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode, utf8_percent_encode};
use tonic::Status;
use tonic::codegen::http::{HeaderMap, HeaderValue};
use tonic::metadata::MetadataMap;
use tonic_types::{ErrorDetails, StatusExt};

use crate::model::{Error, ErrorInfo, abridged};

/// How the user agent of our own client begins.
pub(super) const OWN_USER_AGENT: &str = "pubsub/";

/// gRPC's libraries take 8 KiB of headers by default. This leaves room for those that are not the status.
const MAX_STATUS_BYTES: usize = 7800;
/// What HTTP/2 counts for each header, besides its name and value.
const HEADER_OVERHEAD: usize = 32;

pub const WARNING: &str = "pubsub-warning";
pub const HINT: &str = "pubsub-hint";

/// With these, a failure's warnings and hint fit beside its message in a gRPC caller's metadata.
const MAX_WARNINGS: usize = 4;
const MAX_TEXT_BYTES: usize = 800;

/// As in `grpc-message`, all but printable ASCII is percent-encoded.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

pub fn put_warnings(headers: &mut HeaderMap, warnings: &[String]) {
    warnings.iter().take(MAX_WARNINGS).for_each(|warning| put(headers, WARNING, warning));
}

pub fn put_hint(headers: &mut HeaderMap, error: &Error) {
    error.hint.iter().for_each(|hint| put(headers, HINT, hint));
}

fn put(headers: &mut HeaderMap, name: &'static str, text: &str) {
    let text = utf8_percent_encode(&abridged(text.to_owned(), MAX_TEXT_BYTES), ESCAPED).to_string();
    headers.append(name, text.try_into().expect("printable ASCII is a valid header"));
}

/// Every text under the header of this `name`.
pub(super) fn texts(metadata: &MetadataMap, name: &str) -> Vec<String> {
    let values = metadata.get_all(name).into_iter();
    values.map(|value| percent_decode(value.as_encoded_bytes()).decode_utf8_lossy().into_owned()).collect()
}

impl Error {
    /// Drops the `ErrorInfo` if it is too large for a gRPC caller's metadata, as a long list of refused ack IDs is. The
    /// caller would see `RESOURCE_EXHAUSTED` instead, and retry. Our own client has a higher limit, and gets everything.
    ///
    /// The list is never cut short, because Google's Java client takes an ID that is missing from it for a success.
    #[must_use]
    pub fn within_metadata_limit(self, user_agent: Option<&HeaderValue>) -> Self {
        let is_ours = user_agent.is_some_and(|agent| agent.as_bytes().starts_with(OWN_USER_AGENT.as_bytes()));
        if self.info.is_none() || is_ours || self.header_bytes() <= MAX_STATUS_BYTES {
            return self;
        }
        Self { info: None, ..self }
    }

    fn header_bytes(&self) -> usize {
        let mut headers = HeaderMap::new();
        // Every part of a status is escaped, so it always makes valid headers.
        _ = Status::from(self.clone()).add_header(&mut headers);
        headers.iter().map(|(name, value)| name.as_str().len() + value.len() + HEADER_OVERHEAD).sum()
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let mut headers = HeaderMap::new();
        put_hint(&mut headers, &error);
        let (Error { code, message, info, .. }, headers) = (error, MetadataMap::from_headers(headers));
        let Some(info) = info else { return Self::with_metadata(code, message, headers) };
        let metadata = info.metadata.into_iter().collect::<std::collections::HashMap<_, _>>();
        let details = ErrorDetails::with_error_info(info.reason, ErrorInfo::DOMAIN, metadata);
        Self::with_error_details_and_metadata(code, message, details, headers)
    }
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        let error = Self { hint: texts(status.metadata(), HINT).pop(), ..Self::new(status.code(), status.message()) };
        match status.get_details_error_info() {
            Some(info) => error.info(&info.reason, info.metadata),
            None => error,
        }
    }
}
