//! Why a format, filter or key was refused.

use std::fmt;

pub(super) type Result<T> = std::result::Result<T, Error>;

/// A message for the user, which names the cause and, for a syntax error, marks the place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(pub(super) String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
