//! The values that formats and filters work on, and their spellings as text, which are Python's because gcloud's are.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::Value;

/// A JSON value, or the bytes that `decode(base64)` gives.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Datum {
    #[default]
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    Text(String),
    #[serde(serialize_with = "serialize_as_text")]
    Bytes(Vec<u8>),
    List(Vec<Datum>),
    Map(BTreeMap<String, Datum>),
}

fn serialize_as_text<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&String::from_utf8_lossy(bytes))
}

impl Datum {
    /// False for null, zero and anything empty.
    pub fn is_truthy(&self) -> bool {
        match self {
            Self::Null => false,
            Self::Bool(value) => *value,
            Self::Int(value) => *value != 0,
            Self::Float(value) => *value != 0.0,
            Self::Text(text) => !text.is_empty(),
            Self::Bytes(bytes) => !bytes.is_empty(),
            Self::List(items) => !items.is_empty(),
            Self::Map(entries) => !entries.is_empty(),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// This, or `fallback` if it is null, zero or empty.
    pub fn or(self, fallback: &str) -> Self {
        if self.is_truthy() { self } else { fallback.into() }
    }

    /// The characters of text or bytes; nothing for other values.
    pub fn as_str(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(text.into()),
            Self::Bytes(bytes) => Some(String::from_utf8_lossy(bytes)),
            _ => None,
        }
    }

    /// What a loop over this value meets: items, keys or characters.
    pub fn items(&self) -> Cow<'_, [Self]> {
        match self {
            Self::List(items) => items.into(),
            Self::Map(entries) => entries.keys().map(|key| key.as_str().into()).collect(),
            _ => self.as_str().unwrap_or_default().chars().map(|c| c.to_string().into()).collect(),
        }
    }

    /// An `Int` or a `Float`, if this is a number, a boolean, or text that spells a number.
    pub fn to_number(&self) -> Option<Self> {
        match self {
            Self::Bool(value) => Some(Self::Int((*value).into())),
            Self::Int(_) | Self::Float(_) => Some(self.clone()),
            _ => {
                let text = self.as_str()?;
                text.trim().parse().map(Self::Int).or_else(|_| text.trim().parse().map(Self::Float)).ok()
            }
        }
    }

    pub fn to_f64(&self) -> Option<f64> {
        match self.to_number()? {
            Self::Int(value) => Some(value as f64),
            Self::Float(value) => Some(value),
            _ => None,
        }
    }

    /// Whole numbers are compared exactly: a message ID has more digits than a float.
    pub fn compare_numbers(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Int(left), Self::Int(right)) => Some(left.cmp(right)),
            _ => self.to_f64()?.partial_cmp(&other.to_f64()?),
        }
    }

    /// Numbers by size, then everything else by its text.
    pub fn sort_order(&self, other: &Self) -> Ordering {
        let size = |datum: &Self| if matches!(datum, Self::Text(_)) { None } else { datum.to_f64() };
        let by_size = size(self).unwrap_or(f64::INFINITY).total_cmp(&size(other).unwrap_or(f64::INFINITY));
        by_size.then_with(|| self.cell().cmp(&other.cell()))
    }

    /// `None`, `True`, `12`, bare text, `['a', 'b']` or `{'k': 'v'}`.
    pub fn text(&self) -> Cow<'_, str> {
        self.as_str().unwrap_or_else(|| self.literal().into())
    }

    /// As [`Self::text`], but null is blank and a float has six digits.
    pub fn cell(&self) -> Cow<'_, str> {
        match self {
            Self::Null => "".into(),
            Self::Float(value) => super::number::short(*value, 6).into(),
            _ => self.text(),
        }
    }

    /// As [`Self::text`], but text is quoted.
    pub fn literal(&self) -> String {
        match self {
            Self::Null => "None".to_owned(),
            Self::Bool(value) => if *value { "True" } else { "False" }.to_owned(),
            Self::Int(value) => value.to_string(),
            Self::Float(value) => super::number::exact(*value),
            Self::Text(_) | Self::Bytes(_) => quote(&self.text()),
            Self::List(items) => format!("[{}]", join(items.iter().map(Self::literal), ", ")),
            Self::Map(entries) => {
                let entries = entries.iter().map(|(key, value)| format!("{}: {}", quote(key), value.literal()));
                format!("{{{}}}", join(entries, ", "))
            }
        }
    }
}

pub fn join<T: AsRef<str>>(parts: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut joined = String::new();
    for (index, part) in parts.into_iter().enumerate() {
        if index > 0 {
            joined.push_str(separator);
        }
        joined.push_str(part.as_ref());
    }
    joined
}

fn quote(text: &str) -> String {
    let mark = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let mut quoted = String::from(mark);
    for c in text.chars() {
        let invisible = c.is_control()
            || c.is_whitespace() && c != ' '
            || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
            || matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{feff}');
        match c {
            '\n' | '\r' | '\t' | '\\' => quoted.extend(c.escape_default()),
            _ if c == mark => quoted.extend(['\\', c]),
            ..='\u{ff}' if invisible => quoted.push_str(&format!("\\x{:02x}", u32::from(c))),
            _ if invisible => quoted.push_str(&format!("\\u{:04x}", u32::from(c))),
            _ => quoted.push(c),
        }
    }
    quoted.push(mark);
    quoted
}

impl From<Value> for Datum {
    fn from(value: Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(value) => Self::Bool(value),
            Value::Number(number) => {
                number.as_i128().map(Self::Int).or_else(|| number.as_f64().map(Self::Float)).unwrap_or_default()
            }
            Value::String(text) => Self::Text(text),
            Value::Array(items) => items.into_iter().collect(),
            Value::Object(entries) => {
                // For the few entries that most maps have, this is quicker than `collect`.
                let mut map = BTreeMap::new();
                map.extend(entries.into_iter().map(|(key, value)| (key, value.into())));
                Self::Map(map)
            }
        }
    }
}

impl From<&str> for Datum {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Datum {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Self>> FromIterator<T> for Datum {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
