//! What may stand where in a set-up file, derived from the API's descriptors.
//!
//! Reading by shape lets a label such as `version: 1.10` or `live: no` stay the text that was typed, and lets people
//! write `7d` and `json` for the API's `604800s` and `JSON`.

use std::fmt;

use prost_reflect::{FieldDescriptor, Kind};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value, json};

use crate::model::Attributes;
use crate::model::json::{self, Json, OUTPUT_ONLY};
use crate::model::time::{parse_duration, to_api_duration};

/// Below this, a float tells every whole number from its neighbours.
const MAX_EXACT_FLOAT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

#[derive(Clone)]
pub enum Shape {
    Text,
    Switch,
    Integer,
    /// A whole number of seconds, which may be written as a duration.
    Seconds,
    Duration,
    /// A duration, or `never`.
    Lifetime,
    Choice(Vec<String>),
    TextMap,
    Any,
    /// Skipped, so that what `describe` prints can be pasted.
    OutputOnly,
    List(Box<Shape>),
    Record(Vec<(String, Shape)>),
    /// A record, or just its name.
    Named(Box<Shape>),
}

impl Shape {
    /// The shape of `M`, with `more` fields.
    pub fn of<M: Json>(more: impl IntoIterator<Item = (&'static str, Self)>) -> Self {
        let more = more.into_iter().map(|(name, shape)| (name.to_owned(), shape));
        Self::Record(json::descriptor(M::FULL_NAME).fields().map(|field| Self::of_field(&field)).chain(more).collect())
    }

    pub fn record(fields: impl IntoIterator<Item = (&'static str, Self)>) -> Self {
        Self::of::<()>(fields)
    }

    pub fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    fn of_field(field: &FieldDescriptor) -> (String, Self) {
        let name = field.json_name();
        let one = match field.kind() {
            _ if OUTPUT_ONLY.contains(&name) => Self::OutputOnly,
            _ if field.is_map() => Self::TextMap,
            _ if name == "ackDeadlineSeconds" => Self::Seconds,
            _ if name == "ttl" => Self::Lifetime,
            Kind::Bool => Self::Switch,
            Kind::Int32 | Kind::Int64 => Self::Integer,
            Kind::Enum(choices) => Self::Choice(choices.values().skip(1).map(|it| it.name().to_owned()).collect()),
            Kind::Message(message) => match message.full_name() {
                "google.protobuf.Duration" => Self::Duration,
                "google.protobuf.Timestamp" => Self::Text,
                "google.protobuf.Struct" => Self::Any,
                _ => Self::Record(message.fields().map(|field| Self::of_field(&field)).collect()),
            },
            _ => Self::Text,
        };
        (name.to_owned(), if field.is_list() { one.list() } else { one })
    }

    /// Turns proto JSON into what a person would write: only what can be set, and durations in their largest unit.
    pub fn write(&self, value: Value) -> Value {
        match (self, value) {
            (Self::Record(fields), Value::Object(mut given)) => {
                let settable = fields.iter().filter(|(_, shape)| !matches!(shape, Self::OutputOnly));
                settable.filter_map(|(name, shape)| Some((name, shape.write(given.remove(name)?)))).collect()
            }
            (Self::List(shape), Value::Array(items)) => items.into_iter().map(|item| shape.write(item)).collect(),
            (Self::Duration | Self::Lifetime, Value::String(seconds)) => in_largest_unit(seconds).into(),
            (Self::Integer, Value::String(digits)) => digits.parse::<i64>().map_or_else(|_| json!(digits), Value::from),
            (_, value) => value,
        }
    }

    /// Turns a scalar as it was typed into proto JSON.
    fn read_scalar(&self, text: String) -> Result<Value, String> {
        // A program that keeps numbers as floats writes 30 as `30.0`, or as `3e1`.
        let float = text.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && number.abs() < MAX_EXACT_FLOAT);
        let plain = float.map_or_else(|| text.clone(), |number| number.to_string());
        let duration =
            || parse_duration(&plain).map_err(|_| format!("expected a duration such as 30s or 7d, not [{text}]"));
        match self {
            Self::Integer => {
                plain.parse::<i64>().map(Value::from).map_err(|_| format!("expected a whole number, not [{text}]"))
            }
            Self::Seconds => match duration()? {
                span if span.subsec_nanos() == 0 => Ok(span.as_secs().into()),
                _ => Err(format!("expected whole seconds, not [{text}]")),
            },
            Self::Lifetime if text == "never" => Ok(Value::Null),
            Self::Duration | Self::Lifetime => duration().map(|span| to_api_duration(span).to_string().into()),
            Self::Choice(choices) => match choices.iter().find(|choice| fold(choice) == fold(&text)) {
                Some(choice) => Ok(json!(choice)),
                None => Err(format!("expected one of {}, not [{text}]", choices.join(", "))),
            },
            _ => Ok(text.into()),
        }
    }
}

fn in_largest_unit(seconds: String) -> String {
    let whole = seconds.trim_end_matches('s').parse::<u64>().ok().filter(|&whole| whole > 0);
    let unit =
        [(86_400, 'd'), (3600, 'h'), (60, 'm')].into_iter().find(|(size, _)| whole.is_some_and(|it| it % size == 0));
    whole.zip(unit).map_or(seconds, |(whole, (size, unit))| format!("{}{unit}", whole / size))
}

/// Makes `retryPolicy`, `retry_policy` and `retry-policy` one name.
fn fold(name: &str) -> String {
    name.replace(['_', '-'], "").to_lowercase()
}

/// Yields proto JSON. A null stands for a field that is left out.
impl<'de> DeserializeSeed<'de> for &Shape {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        input.deserialize_option(self)
    }
}

impl<'de> Visitor<'de> for &Shape {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if matches!(self, Shape::List(_)) { "a list" } else { "a map of fields" })
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        match self {
            Shape::List(_) | Shape::Record(_) | Shape::Named(_) => input.deserialize_any(self),
            Shape::OutputOnly => IgnoredAny::deserialize(input).map(|_| Value::Null),
            Shape::Any => Value::deserialize(input),
            Shape::TextMap => Attributes::deserialize(input).map(|map| json!(map)),
            Shape::Switch => bool::deserialize(input).map(Value::from),
            _ => self.read_scalar(String::deserialize(input)?).map_err(de::Error::custom),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        match self {
            Shape::Named(_) => Ok(json!({ "name": text })),
            _ => Err(E::invalid_type(de::Unexpected::Str(text), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let Shape::List(shape) = self else { return Err(de::Error::invalid_type(de::Unexpected::Seq, &self)) };
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(&**shape)? {
            if item.is_null() {
                return Err(de::Error::custom(format_args!("item {} is empty", list.len())));
            }
            list.push(item);
        }
        Ok(list.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut given: A) -> Result<Value, A::Error> {
        let fields = match self {
            Shape::Record(fields) => fields,
            Shape::Named(record) => return record.visit_map(given),
            _ => return Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
        };
        let mut record = Map::new();
        while let Some(key) = given.next_key::<String>()? {
            let (name, shape) = find_field(fields, &key).map_err(de::Error::custom)?;
            if record.insert(name.clone(), given.next_value_seed(shape)?).is_some() {
                return Err(de::Error::custom(format_args!("{name} is given twice")));
            }
        }
        record.retain(|_, value| !value.is_null());
        Ok(record.into())
    }
}

fn find_field<'a>(fields: &'a [(String, Shape)], key: &str) -> Result<&'a (String, Shape), String> {
    let exact = fields.iter().find(|(name, _)| name == key);
    exact.or_else(|| fields.iter().find(|(name, _)| fold(name) == fold(key))).ok_or_else(|| {
        let settable = fields.iter().filter(|(_, shape)| !matches!(shape, Shape::OutputOnly));
        let (near, far): (Vec<_>, Vec<_>) =
            settable.map(|(name, _)| name.as_str()).partition(|name| strsim::jaro(&fold(name), &fold(key)) > 0.8);
        let offered = if near.is_empty() { far } else { near };
        format!("there is no field [{key}] (try {})", offered.join(", "))
    })
}
