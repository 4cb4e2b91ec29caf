//! A value of a column's type, and the conversions that every kind of message shares.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::IgnoredAny;
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

use super::column_type::ColumnType;
use super::decimal::Decimal;
use super::record::Field;
use super::time;

#[derive(Debug)]
pub enum Value {
    Null,
    Boolean(bool),
    Integer(i64),
    Float(f64),
    Numeric(Decimal),
    Bytes(Vec<u8>),
    /// A string, or a date, time or interval as it is stored.
    Text(String),
    /// Valid JSON, as the message spelled it.
    Json(String),
    Array(Vec<Self>),
    Struct(Vec<(String, Self)>),
}

/// The reason for refusing a kind of value, such as `a boolean`, whatever the value is.
pub fn wrong_type(kind: &str) -> String {
    format!("{kind} is of the wrong type")
}

impl Value {
    /// A message's whole data.
    pub fn of_data(data: &[u8], column: &Field) -> Result<Self, String> {
        let value = match &column.of {
            ColumnType::Any | ColumnType::Bytes { .. } => Self::of_bytes(data.to_vec(), &column.of),
            ColumnType::String { .. } | ColumnType::Json => match str::from_utf8(data) {
                Ok(text) => Self::of_string(text.to_owned(), &column.of),
                Err(_) => Err("the data is not UTF-8".to_owned()),
            },
            _ => Err(wrong_type("a message's data")),
        };
        value.map_err(|why| column.refusal(&why))
    }

    pub fn of_string(text: String, to: &ColumnType) -> Result<Self, String> {
        match to {
            ColumnType::String { max_characters: most } if text.len() > *most && text.chars().count() > *most => {
                Err("the string is too long".to_owned())
            }
            ColumnType::Any | ColumnType::String { .. } => Ok(Self::Text(text)),
            ColumnType::Json => match serde_json::from_str::<IgnoredAny>(&text) {
                Ok(_) => Ok(Self::Json(text)),
                Err(error) => Err(format!("the string does not hold JSON: {error}")),
            },
            ColumnType::Numeric(_) => match Decimal::parse(&text) {
                Some(number) => Self::of_decimal(number, to),
                // The service documents this reading of a string that is no number.
                None => Self::of_bytes(text.into_bytes(), to),
            },
            ColumnType::Date | ColumnType::Time | ColumnType::DateTime | ColumnType::Timestamp => {
                time::from_text(&text, to).map(Self::Text)
            }
            _ => Err(wrong_type("a string")),
        }
    }

    pub fn of_bytes(bytes: Vec<u8>, to: &ColumnType) -> Result<Self, String> {
        match to {
            ColumnType::Bytes { max_bytes } if bytes.len() > *max_bytes => Err("there are too many bytes".to_owned()),
            ColumnType::Any | ColumnType::Bytes { .. } => Ok(Self::Bytes(bytes)),
            ColumnType::Numeric(precision) => Self::of_decimal(precision.decode(&bytes)?, to),
            _ => Err(wrong_type("a value in bytes")),
        }
    }

    pub fn of_decimal(number: Decimal, to: &ColumnType) -> Result<Self, String> {
        match to {
            ColumnType::Numeric(precision) => precision.check(&number).map(|()| Self::Numeric(number)),
            _ => Err(wrong_type("a number")),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("keys are strings, and embedded JSON has been checked")
    }
}

/// Writes a value inside an array or a struct. Decimals are strings, since readers of JSON round numbers.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_unit(),
            Self::Boolean(flag) => out.serialize_bool(*flag),
            Self::Integer(number) => out.serialize_i64(*number),
            Self::Float(number) if number.is_finite() => out.serialize_f64(*number),
            Self::Float(number) if number.is_nan() => out.serialize_str("NaN"),
            Self::Float(number) => out.serialize_str(if *number > 0.0 { "Infinity" } else { "-Infinity" }),
            Self::Numeric(number) => out.collect_str(number),
            Self::Bytes(bytes) => out.serialize_str(&STANDARD.encode(bytes)),
            Self::Text(text) => out.serialize_str(text),
            Self::Json(text) => serde_json::from_str::<&RawValue>(text).map_err(Error::custom)?.serialize(out),
            Self::Array(items) => out.collect_seq(items),
            Self::Struct(fields) => out.collect_map(fields.iter().map(|(name, value)| (name, value))),
        }
    }
}
