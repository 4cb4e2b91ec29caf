//! A column's declared type, in BigQuery's words or SQLite's. SQLite would take anything anywhere, so we enforce it.

use super::decimal::Precision;
use super::record::{Field, Record};

/// BigQuery allows 15 levels of records, and each may be repeated.
const MAX_DEPTH: usize = 30;

#[derive(Debug, Clone)]
pub enum ColumnType {
    /// No type was declared.
    Any,
    Boolean,
    Integer,
    Float,
    Numeric(Precision),
    String {
        max_characters: usize,
    },
    Bytes {
        max_bytes: usize,
    },
    Json,
    Date,
    Time,
    DateTime,
    Timestamp,
    Interval,
    /// Holds the type of its items, if that was declared.
    Array(Option<Box<Self>>),
    /// Holds its fields, if they were declared.
    Struct(Option<Record>),
}

impl ColumnType {
    pub fn parse(declared: &str, depth: usize) -> Result<Self, String> {
        if depth > MAX_DEPTH {
            return Err(format!("it is nested more than {MAX_DEPTH} deep"));
        }
        let declared = declared.trim();
        let array_of = |item| Ok(Self::Array(Some(Box::new(Self::parse(item, depth + 1)?))));
        let struct_of = |fields: Vec<&str>| {
            let fields = fields.into_iter().map(|field| struct_field(field, depth + 1));
            Ok(Self::Struct(Some(Record::new(fields.collect::<Result<_, String>>()?))))
        };
        if let Some(item) = without_mode(declared, "REPEATED") {
            return array_of(item);
        }
        let Some((name, rest)) = declared.split_once('<') else { return Self::named(&declared.to_ascii_uppercase()) };
        let inner = rest.strip_suffix('>').ok_or("a < is not closed at its end")?;
        match name.trim().to_ascii_uppercase().as_str() {
            "ARRAY" => array_of(inner),
            "STRUCT" | "RECORD" => struct_of(split_at_outer_commas(inner)),
            "RANGE" => struct_of(vec![&format!("start {inner}"), &format!("end {inner}")]),
            _ => Err(format!("{name} takes no <...>")),
        }
    }

    /// As in SQLite, the first known word that the name contains decides. Any other type holds text.
    fn named(declared: &str) -> Result<Self, String> {
        let says = |words: &[&str]| words.iter().any(|word| declared.contains(word));
        // SQLite's own types ignore a length, as in `VARCHAR(10)`.
        let max_length = |name| match says(&[name]).then(|| parameters(declared)).transpose()?.as_deref() {
            None | Some([]) => Ok(usize::MAX),
            Some(&[length]) => Ok(length),
            _ => Err(format!("{name} takes one length")),
        };
        Ok(match declared {
            "" | "ANY" => Self::Any,
            _ if says(&["ARRAY", "REPEATED"]) => Self::Array(None),
            _ if says(&["RECORD", "STRUCT"]) => Self::Struct(None),
            _ if says(&["JSON"]) => Self::Json,
            _ if says(&["BYTES", "BLOB"]) => Self::Bytes { max_bytes: max_length("BYTES")? },
            _ if says(&["INTERVAL"]) => Self::Interval,
            _ if says(&["INT"]) => Self::Integer,
            _ if says(&["BOOL"]) => Self::Boolean,
            _ if says(&["FLOAT", "REAL", "DOUBLE"]) => Self::Float,
            _ if says(&["BIGNUMERIC", "BIGDECIMAL"]) => {
                Self::Numeric(Precision::BIGNUMERIC.with(&parameters(declared)?)?)
            }
            _ if says(&["NUMERIC", "DECIMAL"]) => Self::Numeric(Precision::NUMERIC.with(&parameters(declared)?)?),
            _ if says(&["TIMESTAMP"]) => Self::Timestamp,
            _ if says(&["DATETIME"]) => Self::DateTime,
            _ if says(&["DATE"]) => Self::Date,
            _ if says(&["TIME"]) => Self::Time,
            _ => Self::String { max_characters: max_length("STRING")? },
        })
    }
}

/// The numbers in `NUMERIC(10, 2)` or `STRING(5)`.
fn parameters(declared: &str) -> Result<Vec<usize>, String> {
    let Some((_, listed)) = declared.split_once('(') else { return Ok(Vec::new()) };
    let numbers = listed.trim_end_matches(')').split(',').map(|number| number.trim().parse());
    numbers.collect::<Result<_, _>>().map_err(|_| "its parameters are not whole numbers".to_owned())
}

/// The rest of `declared`, if it starts or ends with the words `mode`.
fn without_mode<'a>(declared: &'a str, mode: &str) -> Option<&'a str> {
    let before = declared.split_at_checked(mode.len()).filter(|(_, rest)| rest.starts_with(char::is_whitespace));
    let after = declared.len().checked_sub(mode.len()).and_then(|at| declared.split_at_checked(at));
    let after = after.filter(|(rest, _)| rest.ends_with(char::is_whitespace)).map(|(rest, words)| (words, rest));
    before.into_iter().chain(after).find(|(words, _)| words.eq_ignore_ascii_case(mode)).map(|(_, rest)| rest.trim())
}

/// Reads `NAME TYPE`, which may end in `NOT NULL`.
fn struct_field(text: &str, depth: usize) -> Result<Field, String> {
    let (name, rest) = text.trim().split_once(char::is_whitespace).ok_or("a field needs a name and a type")?;
    let required = without_mode(rest, "NOT NULL");
    let declared = required.unwrap_or(rest).trim().to_owned();
    let of = ColumnType::parse(&declared, depth)?;
    Ok(Field { name: name.trim_matches('`').to_owned(), declared, of, is_required: required.is_some() })
}

fn split_at_outer_commas(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_outer_comma = |character| {
        depth += i32::from(matches!(character, '<' | '(')) - i32::from(matches!(character, '>' | ')'));
        character == ',' && depth == 0
    };
    text.split(is_outer_comma).collect()
}
