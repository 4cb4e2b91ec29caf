//! The service's error as a gRPC status, both ways.

use tonic::Status;
use tonic::codegen::http::{HeaderMap, HeaderValue};
use tonic_types::{ErrorDetails, StatusExt};

use crate::model::{Error, ErrorInfo};

/// How the user agent of our own client begins.
pub(super) const OWN_USER_AGENT: &str = "pubsub/";

/// gRPC's libraries take 8 KiB of headers by default. This leaves room for those that are not the status.
const MAX_STATUS_BYTES: usize = 7800;
/// What HTTP/2 counts for each header, besides its name and value.
const HEADER_OVERHEAD: usize = 32;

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
    fn from(Error { code, message, info, .. }: Error) -> Self {
        let Some(info) = info else { return Self::new(code, message) };
        let metadata = info.metadata.into_iter().collect::<std::collections::HashMap<_, _>>();
        Self::with_error_details(code, message, ErrorDetails::with_error_info(info.reason, ErrorInfo::DOMAIN, metadata))
    }
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        let error = Self::new(status.code(), status.message());
        match status.get_details_error_info() {
            Some(info) => error.info(&info.reason, info.metadata),
            None => error,
        }
    }
}
