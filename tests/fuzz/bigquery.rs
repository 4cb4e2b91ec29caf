//! BigQuery's column types, and the JSON values that go into them.

use serde_json::value::RawValue;

use super::affinity::Affinity;
use super::changes::Change;
use super::from_json;
use super::record::Field;
use super::value::Value;
use crate::fuzz::{Target, text_and_rest};

pub const TARGETS: &[Target] = &[Target {
    name: "bigquery",
    check: convert,
    examples: &[
        b"STRUCT<a ARRAY<NUMERIC(10, 2)> NOT NULL, b STRING(4)>\0{\"a\": [1.5e1, \"-2\"], \"b\": true}",
        b"TIMESTAMP\0\"2030-01-31 12:00:00.5 America/New_York\"",
        b"INTERVAL\0\"1-2 3 4:5:6.7\"",
        b"\0{\"_CHANGE_TYPE\": \"UPSERT\", \"_CHANGE_SEQUENCE_NUMBER\": \"FF/1\"}",
    ],
}];

const TYPES: [&str; 9] =
    ["INT64", "FLOAT64", "BIGNUMERIC", "DATE", "TIME", "DATETIME", "TIMESTAMP", "INTERVAL", "ARRAY<JSON>"];

/// The input is a column's type and a value, or only a value. One that is not JSON is taken as a string.
fn convert(input: &[u8]) -> Option<()> {
    let (first, rest) = text_and_rest(input)?;
    let text = if rest.is_empty() { first } else { str::from_utf8(rest).ok()? };
    _ = from_json::fields(text.as_bytes()).map(|mut fields| Change::take_from(&mut fields));
    let json = RawValue::from_string(text.to_owned()).or_else(|_| serde_json::value::to_raw_value(text)).unwrap();
    TYPES.iter().for_each(|declared| _ = store(declared, &json));
    store(first, &json)
}

/// A time or a decimal that is read back from its stored form must stay the same.
fn store(declared: &str, json: &RawValue) -> Option<()> {
    let field = Field::new("v", declared).ok()?;
    let value = field.convert(json, false).ok()?;
    let stored = value.to_json();
    if matches!(value, Value::Text(_) | Value::Numeric(_)) {
        let again = field.convert(&*RawValue::from_string(stored.clone()).unwrap(), false);
        assert_eq!(again.map(|value| value.to_json()), Ok(stored), "{declared}");
    }
    Affinity::of(declared, false).cell(value);
    Some(())
}
