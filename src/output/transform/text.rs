//! The transforms of text: names, case, encodings and regular expressions.

use std::borrow::Cow;
use std::sync::Arc;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::size::is_too_long;
use super::{Arguments, Function, filled, or_undefined, pure};
use crate::output::datum::Datum;
use crate::output::error::Result;
use crate::output::key::position;
use crate::output::pattern;

const LENIENT_BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::URL_SAFE,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::RequireCanonical),
);

pub fn basename(arguments: &mut Arguments) -> Result<Function> {
    fn last_part(value: &Datum) -> Option<Datum> {
        value.is_truthy().then(|| match value {
            Datum::List(items) => items.iter().map(|item| last_part(item).unwrap_or_else(|| "".into())).collect(),
            _ => {
                let text = value.text();
                text.rsplit_once('/').or_else(|| text.rsplit_once('\\')).map_or(&*text, |(_, last)| last).into()
            }
        })
    }
    or_undefined(arguments, last_part)
}

pub fn segment(arguments: &mut Arguments) -> Result<Function> {
    let index = arguments.number("index", -1)?;
    or_undefined(arguments, move |value| {
        let path = percent_decoded(value)?;
        filled(path.split('/').nth(position(index, path.split('/').count())?)?)
    })
}

pub fn scope(arguments: &mut Arguments) -> Result<Function> {
    let mut markers: Vec<_> = arguments.positional.iter().map(|scope| format!("/{scope}/")).collect();
    if markers.is_empty() {
        markers = vec!["/regions/".to_owned(), "/zones/".to_owned()];
    }
    pure(move |value| {
        let path = percent_decoded(value).unwrap_or_default();
        let scoped = markers.iter().find_map(|marker| path.rsplit_once(marker.as_str()));
        let scoped = scoped.or_else(|| path.strip_prefix("https:")?.rsplit_once('/'));
        scoped.map_or(&*path, |(_, rest)| rest).into()
    })
}

fn percent_decoded(value: &Datum) -> Option<String> {
    value.is_truthy().then(|| percent_encoding::percent_decode_str(&value.text()).decode_utf8_lossy().into_owned())
}

pub fn uri(arguments: &mut Arguments) -> Result<Function> {
    let undefined = arguments.text("undefined", ".");
    Ok(Arc::new(move |value, context| {
        let own = || value.as_str().filter(|text| text.starts_with("https://")).map(Cow::into_owned);
        own().or_else(|| context.uri_of(value)).unwrap_or_else(|| undefined.clone()).into()
    }))
}

/// For `collection()` and `enum()`, which look in tables that no Pub/Sub command has.
pub fn undefined(arguments: &mut Arguments) -> Result<Function> {
    or_undefined(arguments, |_| None)
}

/// The text alone: output is never coloured.
pub fn color(_: &mut Arguments) -> Result<Function> {
    pure(|value| value.text().into_owned().into())
}

pub fn lower(_: &mut Arguments) -> Result<Function> {
    rewrite(str::to_lowercase)
}

pub fn upper(_: &mut Arguments) -> Result<Function> {
    rewrite(str::to_uppercase)
}

/// Changes text and leaves other values as they are.
fn rewrite(change: impl Fn(&str) -> String + Send + Sync + 'static) -> Result<Function> {
    pure(move |value| value.as_str().map_or_else(|| value.clone(), |text| change(&text).into()))
}

pub fn split(arguments: &mut Arguments) -> Result<Function> {
    let separator = arguments.text("sep", "/");
    or_undefined(arguments, move |value| {
        let text = value.as_str().filter(|text| !text.is_empty() && !separator.is_empty())?;
        Some(text.split(&separator).collect())
    })
}

pub fn trailoff(arguments: &mut Arguments) -> Result<Function> {
    let limit = arguments.required("character_limit")?.trim().parse::<usize>().ok().filter(|&limit| limit > 3);
    or_undefined(arguments, move |value| {
        let limit = limit?;
        Some(match value.as_str().filter(|text| text.chars().nth(limit - 1).is_some()) {
            Some(text) => text.chars().take(limit - 3).chain("...".chars()).collect::<String>().into(),
            None => value.clone(),
        })
    })
}

pub fn yesno(arguments: &mut Arguments) -> Result<Function> {
    let (yes, no) = (arguments.get("yes").map(Datum::from), arguments.text("no", "No"));
    pure(move |value| if value.is_truthy() { yes.as_ref().unwrap_or(value).clone() } else { no.as_str().into() })
}

pub fn regex(arguments: &mut Arguments) -> Result<Function> {
    let expression = arguments.required("expression")?;
    let regex = (!expression.is_empty())
        .then(|| pattern::compile(expression, "", arguments.scanner.pattern_share))
        .transpose()?;
    let (on_match, otherwise) = (arguments.get("does_match").and_then(filled), arguments.text("nomatch", ""));
    pure(move |value| {
        let start =
            value.as_str().filter(|text| !text.is_empty()).and_then(|text| Some(regex.as_ref()?.find(&text)?.start()));
        if start == Some(0) { on_match.as_ref().unwrap_or(value).clone() } else { otherwise.as_str().into() }
    })
}

pub fn sub(arguments: &mut Arguments) -> Result<Function> {
    let flags = if arguments.flag("ignorecase", true) { "ims" } else { "ms" };
    let regex = pattern::compile(arguments.required("pattern")?, flags, arguments.scanner.pattern_share)?;
    let replacement = pattern::replacement(arguments.required("replacement")?);
    // Each piece has one group at most, so that the length is checked before a long match is repeated many times.
    let pieces: Vec<_> = replacement.split_inclusive('}').map(str::to_owned).collect();
    let limit = match arguments.lenient_number::<isize>("count", 0) {
        Some(0) => usize::MAX,
        count => count.and_then(|count| count.try_into().ok()).unwrap_or(0),
    };
    // Not `replacen`: Python also replaces an empty match that touches the match before it.
    rewrite(move |text| {
        let (mut replaced, mut copied, mut from) = (String::new(), 0, Some(0));
        for _ in 0..limit {
            let Some(captures) = from.and_then(|from| regex.captures_at(text, from)) else { break };
            let found = captures.get_match();
            replaced.push_str(&text[copied..found.start()]);
            for piece in &pieces {
                if is_too_long(&replaced) {
                    return replaced;
                }
                captures.expand(piece, &mut replaced);
            }
            copied = found.end();
            from = if found.is_empty() {
                text[copied..].chars().next().map(|c| copied + c.len_utf8())
            } else {
                Some(copied)
            };
        }
        replaced + &text[copied..]
    })
}

#[derive(Clone, Copy)]
enum Encoding {
    Base64,
    Utf8,
    Ascii,
    Latin1,
}

impl Encoding {
    fn of(arguments: &Arguments) -> Result<Self> {
        let name = arguments.required("encoding")?;
        Ok(match name.to_ascii_lowercase().replace(['-', '_'], "").as_str() {
            "base64" => Self::Base64,
            "utf8" => Self::Utf8,
            "ascii" | "usascii" => Self::Ascii,
            "latin1" | "iso88591" => Self::Latin1,
            _ => return Err(arguments.error(&format!("takes base64, utf-8, ascii or latin-1, not {name}"))),
        })
    }
}

pub fn decode(arguments: &mut Arguments) -> Result<Function> {
    let encoding = Encoding::of(arguments)?;
    or_undefined(arguments, move |value| match (encoding, value) {
        (Encoding::Base64, _) => decode_base64(&value.as_str()?).map(Datum::Bytes),
        // What is not UTF-8 stays bytes, so that a pipe gets them unchanged.
        (Encoding::Utf8, Datum::Bytes(bytes)) => {
            Some(str::from_utf8(bytes).map_or_else(|_| value.clone(), Datum::from))
        }
        (Encoding::Latin1, Datum::Bytes(bytes)) => {
            Some(bytes.iter().copied().map(char::from).collect::<String>().into())
        }
        (Encoding::Ascii, Datum::Bytes(bytes)) => {
            let chars =
                bytes.iter().map(|&byte| if byte.is_ascii() { byte.into() } else { char::REPLACEMENT_CHARACTER });
            Some(chars.collect::<String>().into())
        }
        _ => None,
    })
}

/// Either alphabet; like gcloud, it passes over characters that are in neither.
fn decode_base64(text: &str) -> Option<Vec<u8>> {
    LENIENT_BASE64.decode(text).ok().or_else(|| {
        let mut digits = text.replace('+', "-").replace('/', "_");
        digits.retain(|c| c.is_ascii_alphanumeric() || "-_=".contains(c));
        LENIENT_BASE64.decode(digits).ok()
    })
}

pub fn encode(arguments: &mut Arguments) -> Result<Function> {
    let last = match Encoding::of(arguments)? {
        Encoding::Base64 => return pure(|value| base64::prelude::BASE64_STANDARD.encode(bytes_of(value)).into()),
        Encoding::Utf8 => char::MAX,
        Encoding::Ascii => '\x7f',
        Encoding::Latin1 => '\u{ff}',
    };
    let spell = move |c: char| match u32::from(c) {
        _ if c <= last => c.to_string(),
        code @ ..=0xff => format!("\\x{code:02x}"),
        code @ ..=0xffff => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    };
    pure(move |value| value.text().chars().map(spell).collect::<String>().into())
}

/// gcloud takes text as Latin-1 if all of it fits, and as UTF-8 otherwise.
fn bytes_of(value: &Datum) -> Vec<u8> {
    if let Datum::Bytes(bytes) = value {
        return bytes.clone();
    }
    let text = value.cell();
    text.chars().map(u8::try_from).collect::<std::result::Result<_, _>>().unwrap_or_else(|_| text.as_bytes().to_vec())
}
