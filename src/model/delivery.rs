//! How a subscription's messages leave it, and why they sometimes do not.

use std::fmt;

use super::{pb, without_quotations};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Pull,
    Push,
    Export,
}

impl Delivery {
    pub fn of(settings: &pb::Subscription) -> Self {
        let pb::Subscription { push_config, bigquery_config, cloud_storage_config, bigtable_config, .. } = settings;
        if push_config.as_ref().is_some_and(|push| !push.push_endpoint.is_empty()) {
            Self::Push
        } else if bigquery_config.is_some() || cloud_storage_config.is_some() || bigtable_config.is_some() {
            Self::Export
        } else {
            Self::Pull
        }
    }
}

/// Why a push or an export failed, or is held. It displays as its reason.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DeliveryFailure {
    pub cause: Cause,
    /// One printable line, short enough to be an attribute of a dead letter.
    pub reason: String,
}

/// The failing states that the three export configs have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The destination takes no writes. The service has no other state for a full disk or a lock.
    PermissionDenied = 0,
    NotFound = 1,
    SchemaMismatch = 2,
}

impl Cause {
    pub const ALL: [Self; 3] = [Self::PermissionDenied, Self::NotFound, Self::SchemaMismatch];
}

impl DeliveryFailure {
    /// The limit on an attribute's value.
    const MAX_REASON_BYTES: usize = 1024;

    pub fn new(cause: Cause, reason: impl fmt::Display) -> Self {
        let mut reason = reason.to_string().replace(char::is_control, " ");
        reason.truncate(reason.floor_char_boundary(Self::MAX_REASON_BYTES));
        Self { cause, reason }
    }

    /// The reason as the history and the log give it. A function or a destination may quote the message that it refuses.
    pub fn without_data(&self) -> String {
        if self.cause == Cause::SchemaMismatch { without_quotations(&self.reason) } else { self.reason.clone() }
    }
}

impl fmt::Display for DeliveryFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}
