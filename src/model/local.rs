//! The messages of our own service, `pubsub.local.v1`, from `proto/pubsub/local/v1/local.proto`.

#![allow(clippy::large_enum_variant, reason = "the types are generated, and a request is made only once")]

use std::fmt;

use super::{Code, Error, count_of};

include!(concat!(env!("CARGO_MANIFEST_DIR"), "/proto/generated/pubsub.local.v1.rs"));

/// The columns of a message, in the language of `--format`. A format or filter inherits their names and transforms, so
/// that `value(message.data)` is decoded text.
pub const MESSAGE_COLUMNS: &str = "message.data.decode(base64).decode(utf-8), message.messageId, message.orderingKey, \
                                   message.attributes.list(separator='\n'), deliveryAttempt";

impl timeline::Mark {
    pub const RETENTION: &str = "retention";
    pub const SNAPSHOT: &str = "snapshot";
    pub const SEEK: &str = "seek";
}

impl timeline::Cell {
    /// The standings that some of the row's messages have, each with how many.
    pub fn counts(&self) -> Vec<(Standing, u64)> {
        let all = [
            (Standing::Ready, self.ready),
            (Standing::Leased, self.leased),
            (Standing::Waiting, self.waiting),
            (Standing::Replayable, self.replayable),
            (Standing::Filtered, self.filtered),
            (Standing::Gone, self.gone),
        ];
        all.into_iter().filter_map(|(standing, count)| Some((standing, count?))).collect()
    }
}

impl Change {
    pub const CREATE: &str = "create";
    pub const UPDATE: &str = "update";

    pub fn is_new(&self) -> bool {
        self.action == Self::CREATE
    }
}

/// As in `2 messages: 2 from [NAME]`.
impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES_SHOWN: usize = 5;
        let named = self.by_resource.iter().take(NAMES_SHOWN);
        let mut parts: Vec<_> = named.map(|(name, count)| format!("{count} from [{name}]")).collect();
        if let others @ 1.. = self.resources.saturating_sub(parts.len() as u64) {
            parts.push(format!("and some from {}", count_of(others, "other resource")));
        }
        write!(f, "{}: {}", count_of(self.messages, "message"), parts.join(", "))
    }
}

impl From<Error> for redrive_response::Failure {
    fn from(Error { code, message, hint, .. }: Error) -> Self {
        Self { code: code.into(), message, hint: hint.unwrap_or_default() }
    }
}

impl From<redrive_response::Failure> for Error {
    fn from(redrive_response::Failure { code, message, hint }: redrive_response::Failure) -> Self {
        Self { hint: Some(hint).filter(|hint| !hint.is_empty()), ..Self::new(Code::from(code), message) }
    }
}
