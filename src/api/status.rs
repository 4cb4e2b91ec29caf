//! The service's error as a gRPC status, both ways.

use tonic::Status;
use tonic_types::{ErrorDetails, StatusExt};

use crate::model::{Error, ErrorInfo};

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
