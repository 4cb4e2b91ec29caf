//! Keeps users' text from driving a terminal.

use std::borrow::Cow;

/// `text` with control characters and bidirectional overrides spelled out. Line feeds and tabs stay.
///
/// Only characters that JSON never holds raw become `\xNN`, so escaped JSON is still JSON.
pub fn escape_controls(text: &str) -> Cow<'_, str> {
    if !text.contains(drives_terminal) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        match c {
            _ if !drives_terminal(c) => escaped.push(c),
            '\r' => escaped.push_str("\\r"),
            ..' ' => escaped.push_str(&format!("\\x{:02x}", u32::from(c))),
            _ => escaped.push_str(&format!("\\u{:04x}", u32::from(c))),
        }
    }
    escaped.into()
}

fn drives_terminal(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a POSIX shell takes `c` as it stands, without quotes.
pub fn is_plain_in_shell(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_@%+=:,./-".contains(c)
}
