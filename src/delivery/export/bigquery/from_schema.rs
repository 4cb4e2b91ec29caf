//! Which Avro and Protocol Buffer types each column type takes, with the topic's schema. The field's type decides, so a
//! `long` fits no `TIMESTAMP` column, whatever its value.

use num_bigint::BigInt;

use super::column_type::ColumnType as To;
use super::decimal::{Decimal, Precision};
use super::record::{self, Source};
use super::time;
use super::value::{Value, wrong_type};
use crate::broker::schemas::{FieldType, FieldValue, IntegerType, TopicSchema};
use crate::model::{Cause, DeliveryFailure};

/// The name and declared type of a column for each field of the newest revision that a column can hold.
pub fn columns(schema: &TopicSchema) -> Result<Vec<(String, &'static str)>, DeliveryFailure> {
    let declared = |of| {
        Some(match of {
            FieldType::Null => "",
            FieldType::Boolean => "BOOLEAN",
            FieldType::Integer(IntegerType::Unsigned64) => "NUMERIC",
            FieldType::Integer(_) | FieldType::Enum => "INTEGER",
            FieldType::Float => "REAL",
            FieldType::Decimal => "BIGNUMERIC",
            FieldType::String => "TEXT",
            FieldType::Bytes => "BLOB",
            FieldType::Date => "DATE",
            FieldType::Time => "TIME",
            FieldType::Timestamp => "TIMESTAMP",
            FieldType::Duration => "INTERVAL",
            FieldType::Array => "ARRAY",
            FieldType::Record => "RECORD",
            FieldType::Choice => return None,
        })
    };
    let fields = schema.field_types().map_err(|error| DeliveryFailure::new(Cause::SchemaMismatch, error.message))?;
    Ok(fields.into_iter().filter_map(|(name, of)| Some((name, declared(of)?))).collect())
}

impl Source for FieldValue {
    fn convert(self, to: &To, drops_unknown: bool) -> Result<Value, String> {
        self.check_mappable()?;
        let untyped = |value: Self| value.convert(&To::Any, drops_unknown);
        match (self, to) {
            (Self::Null, _) => Ok(Value::Null),
            (Self::Boolean(flag), To::Any | To::Boolean) => Ok(Value::Boolean(flag)),
            (Self::Integer(number, of), _) => integer(number, of, to),
            (Self::Float(number), To::Any | To::Float) => Ok(Value::Float(number)),
            (Self::Float(number), To::Numeric(_)) => {
                Value::of_decimal(Decimal::of_float(number).ok_or("the number is not finite")?, to)
            }
            (Self::Decimal { unscaled, scale }, To::Any | To::Numeric(_)) => {
                if unscaled.is_empty() {
                    return Err("a decimal needs at least one byte".to_owned());
                }
                decimal(&BigInt::from_signed_bytes_be(&unscaled), scale, to)
            }
            (Self::String(text), _) => Value::of_string(text, to),
            (Self::Bytes(bytes), _) => Value::of_bytes(bytes, to),
            (Self::Enum(number, _), To::Any | To::Integer) => Ok(Value::Integer(number)),
            (Self::Enum(_, Some(name)), To::String { .. }) => Value::of_string(name, to),
            (Self::Date { days }, To::Any | To::Date) => time::from_number(days, &To::Date).map(Value::Text),
            (Self::Time { micros }, To::Any | To::Time) => time::from_micros_of_day(micros).map(Value::Text),
            (Self::Timestamp { micros }, To::Any | To::Timestamp) => {
                time::from_number(micros, &To::Timestamp).map(Value::Text)
            }
            (Self::Duration { months, days, millis }, To::Any | To::Interval) => {
                let text = time::interval(months.into(), days.into(), i64::from(millis) * 1000);
                Ok(Value::Text(text.ok_or("the duration is longer than 10,000 years")?))
            }
            (Self::Array(items), To::Array(Some(item))) => record::convert_to_array(items, item, drops_unknown),
            (Self::Array(items), To::Any | To::Array(None)) => {
                items.into_iter().map(untyped).collect::<Result<_, _>>().map(Value::Array)
            }
            (Self::Record(fields), To::Struct(Some(record))) => record.convert_to_struct(fields, drops_unknown),
            (Self::Record(fields), To::Any | To::Struct(None)) => {
                let fields = fields.into_iter().map(|(name, value)| Ok((name, untyped(value)?)));
                fields.collect::<Result<_, String>>().map(Value::Struct)
            }
            (other, _) => Err(wrong_type(kind(&other))),
        }
    }

    fn check_mappable(&self) -> Result<(), String> {
        match self {
            Self::Choice => Err("BigQuery has no type for a oneof, or for a union of several types".to_owned()),
            _ => Ok(()),
        }
    }

    /// An unset string of proto3 reads as an empty one.
    fn is_unset(&self) -> bool {
        matches!(self, Self::Null) || matches!(self, Self::String(text) if text.is_empty())
    }
}

fn integer(number: i128, of: IntegerType, to: &To) -> Result<Value, String> {
    use IntegerType::{Plain, Protobuf32, Protobuf64};
    match (of, to, i64::try_from(number)) {
        (Plain | Protobuf32 | Protobuf64, To::Any | To::Integer, Ok(number)) => Ok(Value::Integer(number)),
        (Protobuf32 | Protobuf64, To::Date, Ok(number)) | (Protobuf64, To::DateTime | To::Timestamp, Ok(number)) => {
            time::from_number(number, to).map(Value::Text)
        }
        (_, To::Any | To::Numeric(_), _) => decimal(&number.into(), 0, to),
        _ => Err(wrong_type("this kind of integer")),
    }
}

fn decimal(unscaled: &BigInt, scale: u32, to: &To) -> Result<Value, String> {
    let widest = To::Numeric(Precision::BIGNUMERIC);
    Value::of_decimal(Decimal::of_scaled(unscaled, scale)?, if matches!(to, To::Any) { &widest } else { to })
}

fn kind(value: &FieldValue) -> &'static str {
    match value {
        FieldValue::Boolean(_) => "a boolean",
        FieldValue::Float(_) => "a float",
        FieldValue::Decimal { .. } => "a decimal",
        FieldValue::Enum(..) => "an enum",
        FieldValue::Date { .. } => "a date",
        FieldValue::Time { .. } => "a time",
        FieldValue::Timestamp { .. } => "a timestamp",
        FieldValue::Duration { .. } => "a duration",
        FieldValue::Array(_) => "an array or a map",
        FieldValue::Record(_) => "a record",
        _ => "the value",
    }
}
