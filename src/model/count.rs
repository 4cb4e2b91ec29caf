//! Numbers of things, in a sentence.

use std::fmt::Display;

/// `1 message`, or `2 messages`.
pub fn count_of(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
