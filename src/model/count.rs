//! Numbers of things, in a sentence.

use std::fmt::Display;

/// `1 message`, or `2 messages`.
pub fn count_of(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `1,000,000`
pub fn thousands(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", thousands(count / 1000), count % 1000),
    }
}
