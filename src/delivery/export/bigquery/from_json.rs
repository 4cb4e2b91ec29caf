//! Which JSON values each column type takes, with the table's schema.
//!
//! A value stays text until its column's type is known, so that no number passes through a float unchecked.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::column_type::ColumnType;
use super::decimal::Decimal;
use super::record::{self, Source};
use super::time;
use super::value::{Value, wrong_type};

/// The members of the object that `data` holds.
pub fn fields(data: &[u8]) -> Result<Vec<(String, &RawValue)>, String> {
    serde_json::from_slice::<Members>(data).map(|members| members.0).map_err(|error| {
        if error.is_data() { "the data is not an object".to_owned() } else { format!("the data is not JSON: {error}") }
    })
}

impl Source for &RawValue {
    fn convert(self, to: &ColumnType, drops_unknown: bool) -> Result<Value, String> {
        let json = self.get();
        let invalid = |error| format!("the value is not valid: {error}");
        match (json.as_bytes()[0], to) {
            (b'n', _) => Ok(Value::Null),
            (b'"', _) => string(serde_json::from_str(json).map_err(invalid)?, to),
            (_, ColumnType::Json) => Err("the field must be a string that holds JSON".to_owned()),
            (b'{', ColumnType::Any | ColumnType::Struct(None)) | (b'[', ColumnType::Any | ColumnType::Array(None)) => {
                Ok(Value::Json(json.to_owned()))
            }
            (b'{', ColumnType::Struct(Some(record))) => {
                record.convert_to_struct(fields(json.as_bytes())?, drops_unknown)
            }
            (b'{', _) => Err(wrong_type("an object")),
            (b'[', ColumnType::Array(Some(item))) => {
                record::convert_to_array(serde_json::from_str::<Vec<Self>>(json).map_err(invalid)?, item, drops_unknown)
            }
            (b'[', _) => Err(wrong_type("an array")),
            (_, ColumnType::String { .. }) => Value::of_string(json.to_owned(), to),
            (first @ (b't' | b'f'), ColumnType::Any | ColumnType::Boolean) => Ok(Value::Boolean(first == b't')),
            (b't' | b'f', _) => Err(wrong_type("a boolean")),
            _ => number(json, to),
        }
    }

    fn is_unset(&self) -> bool {
        self.get() == "null"
    }
}

fn string(text: String, to: &ColumnType) -> Result<Value, String> {
    match to {
        ColumnType::Bytes { .. } => Value::of_bytes(STANDARD.decode(text).map_err(|_| "the string is not base64")?, to),
        ColumnType::Boolean => {
            Ok(Value::Boolean(text.to_ascii_lowercase().parse().map_err(|_| "the string is not true or false")?))
        }
        ColumnType::Integer => integer(&text).map(Value::Integer),
        ColumnType::Float => float(&text).map(Value::Float),
        ColumnType::Interval => time::from_text(&text, to).map(Value::Text),
        _ => Value::of_string(text, to),
    }
}

fn number(text: &str, to: &ColumnType) -> Result<Value, String> {
    match to {
        ColumnType::Any if let Ok(whole) = text.parse() => Ok(Value::Integer(whole)),
        ColumnType::Any | ColumnType::Float => float(text).map(Value::Float),
        ColumnType::Integer => integer(text).map(Value::Integer),
        ColumnType::Numeric(_) => {
            // The service reads the number as a double, and so would write another one than was sent.
            let through_double = text.parse().ok().and_then(Decimal::of_float);
            let exact = Decimal::parse(text).filter(|written| through_double.as_ref() == Some(written));
            Value::of_decimal(exact.ok_or("the number has more digits than a double: send it as a string")?, to)
        }
        ColumnType::Date | ColumnType::Time | ColumnType::DateTime | ColumnType::Timestamp => {
            time::from_number(integer(text)?, to).map(Value::Text)
        }
        _ => Err(wrong_type("a number")),
    }
}

fn integer(text: &str) -> Result<i64, String> {
    let whole = text.parse().ok().or_else(|| Decimal::parse(text)?.to_integer());
    whole.ok_or_else(|| "the value is not a whole number of 64 bits".to_owned())
}

/// A fraction means the nearest float. An integer must keep its digits, and no number may become zero or infinite.
fn float(text: &str) -> Result<f64, String> {
    let nearest: f64 = text.parse().map_err(|_| "the string is not a number")?;
    // Only NaN and the infinities are floats and not decimals.
    let Some(written) = Decimal::parse(text) else { return Ok(nearest) };
    if nearest.is_infinite() || nearest == 0.0 && written.digit_count() > 0 {
        return Err("the number is out of range".to_owned());
    }
    let is_kept = || [Decimal::of_float(nearest), Decimal::parse(&format!("{nearest:.0}"))].contains(&Some(written));
    if text.contains(['.', 'e', 'E']) || is_kept() {
        Ok(nearest)
    } else {
        Err("a float would round the integer".to_owned())
    }
}

/// An object's members in their order. A map would hide a name that is given twice.
#[derive(Default)]
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect::<Result<_, _>>().map(Self)
    }
}
