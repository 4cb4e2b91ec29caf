//! The rules for a resource's labels.

use crate::model::{Attributes, Error, Result};

const MAX_LABELS: usize = 64;
const MAX_CHARS: usize = 63;
const KEY_PATTERN: &str = r"[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{N}_-]{0,62}";
const VALUE_PATTERN: &str = r"[\p{Ll}\p{Lo}\p{N}_-]{0,63}";

pub fn check_labels(labels: &Attributes) -> Result<()> {
    let too_many = (labels.len() > MAX_LABELS)
        .then(|| format!("\"labels\"; at most {MAX_LABELS} entries allowed but found {}", labels.len()));
    let why = too_many
        .or_else(|| labels.iter().find_map(|(key, value)| why_bad_key(key).or_else(|| why_bad_value(key, value))));
    why.map_or(Ok(()), |why| {
        Err(Error::invalid(format!(
            "You have passed an invalid argument to the service (argument=Invalid labels: Invalid field {why})."
        )))
    })
}

fn why_bad_key(key: &str) -> Option<String> {
    let why = match key.chars().next() {
        None => "it is empty".to_owned(),
        Some(first) if !is_letter(first) => {
            format!("first character \"{first}\" is not a non-uppercased letter (Unicode character class Ll or Lo)")
        }
        _ if key.chars().count() > MAX_CHARS => format!("it is longer than {MAX_CHARS} characters"),
        _ => stray_character(key)?,
    };
    Some(format!("\"labels\"; key \"{key}\" does not conform to regular expression \"{KEY_PATTERN}\"; {why}"))
}

fn why_bad_value(key: &str, value: &str) -> Option<String> {
    let why = match value.chars().count() {
        ..=MAX_CHARS => {
            format!("does not conform to regular expression \"{VALUE_PATTERN}\"; {}", stray_character(value)?)
        }
        length => format!("exceeds maximum value length {MAX_CHARS} with a length of {length}"),
    };
    Some(format!("\"labels.{key}\"; value \"{value}\" {why}"))
}

fn stray_character(text: &str) -> Option<String> {
    let stray = text.chars().find(|&c| !(is_letter(c) || c.is_numeric() || c == '_' || c == '-'))?;
    Some(format!("character \"{stray}\" is not a non-uppercased letter, a digit, a hyphen or an underscore"))
}

/// A lowercase letter, or one of a script without case.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !c.is_uppercase() && !c.is_numeric()
}
