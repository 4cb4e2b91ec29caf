//! The columns of a BigQuery table, and which values each takes.
//!
//! SQLite would take anything anywhere, so a column's declared type, in BigQuery's words or SQLite's, is enforced here.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc};
use rusqlite::types::Value as Cell;
use serde::de::IgnoredAny;
use serde_json::Value as Json;

use super::batch::Failure;
use super::metadata;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// No type was declared.
    Any,
    Bytes,
    Text,
    Json,
    Boolean,
    Integer,
    Float,
    Numeric,
    Timestamp,
    DateTime,
    Date,
    Time,
}

/// The first entry with a word that the declared type contains decides. Any other type holds text.
const KINDS: [(&[&str], Kind); 11] = [
    (&["JSON", "RECORD", "STRUCT", "ARRAY"], Kind::Json),
    (&["BYTES", "BLOB"], Kind::Bytes),
    (&["INTERVAL"], Kind::Text),
    (&["INT"], Kind::Integer),
    (&["BOOL"], Kind::Boolean),
    (&["FLOAT", "REAL", "DOUBLE"], Kind::Float),
    (&["NUMERIC", "DECIMAL"], Kind::Numeric),
    (&["TIMESTAMP"], Kind::Timestamp),
    (&["DATETIME"], Kind::DateTime),
    (&["DATE"], Kind::Date),
    (&["TIME"], Kind::Time),
];

#[derive(Debug, Clone)]
pub struct Column {
    pub name: String,
    pub kind: Kind,
    declared: String,
    /// Whether SQLite turns text that looks like a number into one here, as it does under the type `STRING`.
    converts_text: bool,
}

impl Column {
    pub fn new(name: String, declared: &str) -> Self {
        let declared = declared.to_ascii_uppercase();
        let says = |words: &[&str]| words.iter().any(|word| declared.contains(word));
        let is_untyped = ["", "ANY"].contains(&declared.as_str());
        let kind = KINDS.iter().find(|(words, _)| says(words)).map_or(Kind::Text, |&(_, kind)| kind);
        let converts_text = !declared.is_empty() && !says(&["TEXT", "CHAR", "CLOB", "BLOB"]);
        Self { name, kind: if is_untyped { Kind::Any } else { kind }, converts_text, declared }
    }

    /// The cell for a message's whole data.
    pub fn data(&self, data: &[u8]) -> Result<Cell, Failure> {
        match self.kind {
            Kind::Any | Kind::Bytes => Ok(Cell::Blob(data.to_vec())),
            Kind::Text | Kind::Json => str::from_utf8(data)
                .ok()
                .and_then(|text| self.parse(text.to_owned()))
                .ok_or_else(|| self.misfit("the data")),
            _ => Err(self.misfit("the data")),
        }
    }

    /// The cell for one field of a message.
    pub fn field(&self, value: Json) -> Result<Cell, Failure> {
        let cell = match (self.kind, value) {
            (_, Json::Null) => Some(Cell::Null),
            (_, Json::String(text)) => self.parse(text),
            (Kind::Any | Kind::Boolean | Kind::Integer, Json::Bool(flag)) => Some(Cell::Integer(flag.into())),
            (Kind::Any | Kind::Integer | Kind::Float | Kind::Numeric, Json::Number(number)) => self.number(&number),
            (Kind::Text, scalar @ (Json::Bool(_) | Json::Number(_))) => Some(self.text(scalar.to_string())),
            (Kind::Any | Kind::Json, value) => Some(self.text(value.to_string())),
            (_, Json::Number(number)) => number.as_i64().and_then(|count| self.moment(count)).map(Cell::Text),
            _ => None,
        };
        cell.ok_or_else(|| self.misfit("the field's value"))
    }

    /// Text that SQLite would change by taking it for a number, such as `007`, is stored as its bytes.
    pub fn text(&self, text: String) -> Cell {
        let is_changed = self.converts_text
            && text.trim().parse::<f64>().is_ok()
            && text.contains(|c: char| c.is_ascii_digit())
            && !text.parse::<i64>().is_ok_and(|whole| whole.to_string() == text);
        if is_changed { Cell::Blob(text.into_bytes()) } else { Cell::Text(text) }
    }

    fn parse(&self, text: String) -> Option<Cell> {
        match self.kind {
            Kind::Any | Kind::Text => Some(self.text(text)),
            Kind::Json => serde_json::from_str::<IgnoredAny>(&text).is_ok().then(|| self.text(text)),
            Kind::Bytes => STANDARD.decode(text).ok().map(Cell::Blob),
            Kind::Boolean => text.to_ascii_lowercase().parse::<bool>().ok().map(|flag| Cell::Integer(flag.into())),
            // SQLite would store a NaN as NULL.
            Kind::Float => text
                .parse()
                .ok()
                .map(|real: f64| if real.is_nan() { Cell::Text("NaN".into()) } else { Cell::Real(real) }),
            Kind::Integer | Kind::Numeric => self.number(&text.parse().ok()?),
            Kind::Timestamp => instant(&text).map(|time| Cell::Text(metadata::timestamp(time))),
            Kind::DateTime => civil_time(&text).map(|time| Cell::Text(spell_civil_time(time))),
            Kind::Date => text.parse::<NaiveDate>().ok().map(|date| Cell::Text(date.to_string())),
            Kind::Time => text.parse::<NaiveTime>().ok().map(|time| Cell::Text(time.to_string())),
        }
    }

    fn number(&self, number: &serde_json::Number) -> Option<Cell> {
        /// Beyond this, a float may not be the whole number that was written.
        const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
        let real = number.as_f64()?;
        match (self.kind, number.as_i64()) {
            (Kind::Integer, None) => (real.fract() == 0.0 && real.abs() < EXACT).then_some(Cell::Integer(real as i64)),
            (Kind::Float, _) | (_, None) => Some(Cell::Real(real)),
            (_, Some(whole)) => Some(Cell::Integer(whole)),
        }
    }

    /// A number in a column of dates or times counts days or microseconds, from 1970 or from midnight.
    fn moment(&self, count: i64) -> Option<String> {
        let micros = DateTime::from_timestamp_micros(count);
        match self.kind {
            Kind::Timestamp => micros.map(metadata::timestamp),
            Kind::DateTime => micros.map(|time| spell_civil_time(time.naive_utc())),
            Kind::Date => {
                Some(DateTime::UNIX_EPOCH.checked_add_signed(TimeDelta::try_days(count)?)?.date_naive().to_string())
            }
            Kind::Time => micros.filter(|_| (0..86_400_000_000).contains(&count)).map(|time| time.time().to_string()),
            _ => None,
        }
    }

    fn misfit(&self, what: &str) -> Failure {
        Failure::Message(format!("{what} is not what the {} column {} takes", self.declared, self.name))
    }
}

/// A time with no zone is in UTC.
fn instant(text: &str) -> Option<DateTime<Utc>> {
    text.parse().ok().or_else(|| civil_time(text).map(|time| time.and_utc()))
}

fn civil_time(text: &str) -> Option<NaiveDateTime> {
    let (date, time) = text.split_once(['T', ' ']).unwrap_or((text, "00:00:00"));
    Some(NaiveDateTime::new(date.parse().ok()?, time.parse().ok()?))
}

fn spell_civil_time(time: NaiveDateTime) -> String {
    format!("{}T{}", time.date(), time.time())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn cell(declared: &str, value: Json) -> Option<Cell> {
        Column::new("c".to_owned(), declared).field(value).ok()
    }

    #[test]
    fn a_field_is_converted_to_its_column() {
        let text = |text: &str| Cell::Text(text.to_owned());
        for (declared, value, expected) in [
            ("INT64", json!("9007199254740993"), Cell::Integer(9_007_199_254_740_993)),
            ("integer", json!(3.0), Cell::Integer(3)),
            ("FLOAT64", json!(2), Cell::Real(2.0)),
            ("FLOAT64", json!("-Infinity"), Cell::Real(f64::NEG_INFINITY)),
            ("FLOAT64", json!("NaN"), text("NaN")),
            ("BOOL", json!("TRUE"), Cell::Integer(1)),
            ("BYTES", json!("AP8="), Cell::Blob(vec![0, 255])),
            ("TEXT", json!("007"), text("007")),
            ("STRING", json!("007"), Cell::Blob(b"007".to_vec())),
            ("STRING", json!("nan"), text("nan")),
            ("JSON", json!({"a": [1]}), text(r#"{"a":[1]}"#)),
            ("TIMESTAMP", json!(1_500_000), text("1970-01-01T00:00:01.500000Z")),
            ("TIMESTAMP", json!("2030-01-01 01:00:00+01:00"), text("2030-01-01T00:00:00.000000Z")),
            ("TIMESTAMP", json!("2030-01-01 01:00:00"), text("2030-01-01T01:00:00.000000Z")),
            ("DATE", json!(31), text("1970-02-01")),
            ("TIME", json!(60_000_000), text("00:01:00")),
            ("", json!(1.5), Cell::Real(1.5)),
        ] {
            assert_eq!(cell(declared, value), Some(expected), "{declared}");
        }
    }

    #[test]
    fn a_field_of_another_type_is_refused() {
        for (declared, value) in [
            ("INT64", json!(1.5)),
            ("INT64", json!("many")),
            ("INT64", json!(u64::MAX)),
            ("BOOL", json!(1)),
            ("BYTES", json!("not base64")),
            ("STRING", json!([])),
            ("JSON", json!("{")),
            ("DATE", json!(i64::MAX)),
            ("TIME", json!(-1)),
            ("TIMESTAMP", json!("yesterday")),
        ] {
            assert_eq!(cell(declared, value.clone()), None, "{declared} {value}");
        }
    }
}
