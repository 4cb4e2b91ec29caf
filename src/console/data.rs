//! A message's data, for people. JSON is laid out and never parsed into values, so numbers keep their digits.

use std::fmt::Write;

use maud::{Markup, html};
use serde::de::IgnoredAny;

use super::widgets::size;
use crate::model::{Attributes, pb};
use crate::output::escape_controls;

/// How the attributes begin that tell where a dead letter came from.
pub const DEAD_LETTER_PREFIX: &str = "CloudPubSubDeadLetterSource";

const EXCERPT_BYTES: usize = 160;
const EXCERPT_ATTRIBUTES: usize = 4;
/// A page shows no more of one message than this.
const SHOWN_BYTES: usize = 64 << 10;
const HEX_BYTES: usize = 16 << 10;
/// Deeper levels are indented no further, or a text of brackets would grow with the square of its length.
const MAX_INDENT: usize = 20;

/// The data, if it is text that a page can show.
pub fn as_text(data: &[u8]) -> Option<&str> {
    str::from_utf8(data).ok().filter(|text| !text.contains(|c: char| c.is_control() && !c.is_ascii_whitespace()))
}

pub fn has_binary_schema(message: &pb::PubsubMessage) -> bool {
    message.attributes.get("googclient_schemaencoding").is_some_and(|encoding| encoding == "BINARY")
}

/// Whether the service set this attribute, and not the publisher.
pub fn is_added(key: &str) -> bool {
    key.starts_with("googclient_schema") || key.starts_with(DEAD_LETTER_PREFIX)
}

pub fn is_json(data: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(data).is_ok()
}

/// One line, for a list.
pub fn excerpt(data: &[u8]) -> Markup {
    let start = &data[..data.len().min(EXCERPT_BYTES)];
    // The cut may fall inside a character.
    let whole = match str::from_utf8(start) {
        Err(error) if error.error_len().is_none() && start.len() < data.len() => &start[..error.valid_up_to()],
        _ => start,
    };
    html! {
        @match as_text(whole) {
            Some("") => span.muted { "no data" },
            Some(text) => code.excerpt { (text) @if whole.len() < data.len() { "…" } },
            None => code.excerpt.muted { @for byte in start.iter().take(24) { (format_args!("{byte:02x} ")) } },
        }
    }
}

/// The first few attributes, for a list.
pub fn chips(attributes: &Attributes) -> Markup {
    let cut = |text: &str| escape_controls(&text[..text.floor_char_boundary(60)]).into_owned();
    let attributes = Vec::from_iter(attributes.iter().filter(|(key, _)| !is_added(key)));
    html! {
        @for (key, value) in attributes.iter().take(EXCERPT_ATTRIBUTES) { span.chip { (cut(key)) "=" (cut(value)) } }
        @if attributes.len() > EXCERPT_ATTRIBUTES { span.chip { "+" (attributes.len() - EXCERPT_ATTRIBUTES) } }
    }
}

pub fn text(data: &[u8]) -> Markup {
    let shown = &data[..data.len().min(SHOWN_BYTES)];
    let text = String::from_utf8_lossy(shown).replace(|c: char| c.is_control() && !c.is_ascii_whitespace(), "\u{fffd}");
    block(html! { (text) }, shown.len(), data.len())
}

pub fn hex(data: &[u8]) -> Markup {
    let (shown, mut dump) = (&data[..data.len().min(HEX_BYTES)], String::new());
    for (index, row) in shown.chunks(16).enumerate() {
        let digits = row.iter().fold(String::new(), |digits, byte| digits + &format!("{byte:02x} "));
        let letters =
            String::from_iter(row.iter().map(|&byte| if byte.is_ascii_graphic() { byte.into() } else { '.' }));
        _ = writeln!(dump, "{:06x}  {digits:48} {letters}", index * 16);
    }
    block(html! { span.hex { (dump) } }, shown.len(), data.len())
}

/// `json` is valid. Only the space between its tokens changes.
pub fn json(json: &str) -> Markup {
    let shown = &json[..json.floor_char_boundary(SHOWN_BYTES)];
    let (mut parts, mut rest, mut depth) = (Vec::new(), shown.trim_start(), 0_usize);
    let new_line = |depth: usize| format!("\n{}", "  ".repeat(depth.min(MAX_INDENT)));
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        rest = after.trim_start();
        parts.push(match token {
            "{" | "[" if rest.starts_with(['}', ']']) => {
                let (close, after) = rest.split_at(1);
                rest = after.trim_start();
                (None, format!("{token}{close}"))
            }
            "{" | "[" => {
                depth += 1;
                (None, format!("{token}{}", new_line(depth)))
            }
            "}" | "]" => {
                depth = depth.saturating_sub(1);
                (None, new_line(depth) + token)
            }
            "," => (None, format!(",{}", new_line(depth))),
            ":" => (None, ": ".to_owned()),
            _ if rest.starts_with(':') => (Some("key"), token.to_owned()),
            _ => (Some(if token.starts_with('"') { "string" } else { "literal" }), token.to_owned()),
        });
    }
    let laid_out = html! {
        @for (class, text) in parts { @if let Some(class) = class { span class=(class) { (text) } } @else { (text) } }
    };
    block(laid_out, shown.len(), json.len())
}

fn token_length(text: &str) -> usize {
    const PUNCTUATION: [char; 6] = ['{', '}', '[', ']', ',', ':'];
    if text.starts_with(PUNCTUATION) {
        return 1;
    }
    if !text.starts_with('"') {
        return text.find(|c: char| PUNCTUATION.contains(&c) || c.is_whitespace()).unwrap_or(text.len());
    }
    let mut is_escaped = true;
    let closing = text.bytes().position(|byte| {
        let is_end = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    });
    closing.map_or(text.len(), |at| at + 1)
}

fn block(contents: Markup, shown: usize, total: usize) -> Markup {
    html! {
        pre.data tabindex="0" { code { (contents) } }
        @if shown < total { p.muted { "This is the first " (size(shown)) " of " (size(total)) "." } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laid_out(text: &str) -> String {
        let markup = json(text).into_string();
        let pieces = markup.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
        pieces.collect::<String>().replace("&quot;", "\"")
    }

    #[test]
    fn json_keeps_its_digits_order_and_repeated_keys() {
        let shown = laid_out(r#" {"z":12345678901234567890123,"z":[1.10, {} ],"a\\":"x\",{"}"#);
        let expected =
            "{\n  \"z\": 12345678901234567890123,\n  \"z\": [\n    1.10,\n    {}\n  ],\n  \"a\\\\\": \"x\\\",{\"\n}";
        assert_eq!(shown, expected);
    }

    #[test]
    fn deep_or_long_json_stays_small() {
        let deep = "[".repeat(1 << 20) + &"]".repeat(1 << 20);
        assert!(laid_out(&deep).len() < SHOWN_BYTES * (2 * MAX_INDENT + 3));
        assert!(laid_out(&format!("\"{}\"", "é".repeat(1 << 20))).ends_with("first 65.5 kB of 2.1 MB."));
    }
}
