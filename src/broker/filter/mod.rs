//! The subscription filter language: a condition on a message's attributes.
//!
//! Like the service, we first parse a wider language (`syntax`) and then refuse what Pub/Sub gives no meaning
//! (`meaning`). That is why most mistakes have a text of their own instead of "syntax error".

mod error;
mod meaning;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;

use crate::model::{Result, pb};

/// Also what bounds the depth of every recursion in this module.
const MAX_BYTES: usize = 256;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Filter(Condition);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    Present { key: String },
    Equals { key: String, value: Vec<u8> },
    HasPrefix { key: String, prefix: Vec<u8> },
}

impl Filter {
    /// A subscription's filter, if it has one.
    pub fn of(settings: &pb::Subscription) -> Result<Option<Self>> {
        (!settings.filter.is_empty()).then(|| Self::parse(&settings.filter)).transpose()
    }

    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > MAX_BYTES {
            let length = text.len();
            return Err(error::refusal(format!("length {length} exceeds maximum allowed length of {MAX_BYTES}.")));
        }
        if text.trim().is_empty() {
            return Err(error::refusal("contains only whitespace characters."));
        }
        tokens::scan(text)
            .and_then(|tokens| syntax::parse(&tokens))
            .and_then(meaning::condition)
            .map(Self)
            .map_err(|error| error.into_error(text))
    }

    /// Whether a message passes, given a way to look up its attributes. Allocates nothing.
    pub fn matches<'a>(&self, attribute: &impl Fn(&str) -> Option<&'a [u8]>) -> bool {
        self.0.holds(attribute)
    }
}

impl Condition {
    fn holds<'a>(&self, attribute: &impl Fn(&str) -> Option<&'a [u8]>) -> bool {
        match self {
            Self::All(parts) => parts.iter().all(|part| part.holds(attribute)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(attribute)),
            Self::Not(inner) => !inner.holds(attribute),
            Self::Present { key } => attribute(key).is_some(),
            Self::Equals { key, value } => attribute(key) == Some(value),
            Self::HasPrefix { key, prefix } => attribute(key).is_some_and(|value| value.starts_with(prefix)),
        }
    }
}
