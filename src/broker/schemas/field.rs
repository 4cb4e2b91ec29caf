//! A message's fields in terms that Avro and Protocol Buffers share, with all that decides which columns they fit.

/// What a field holds, apart from null.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FieldType {
    /// It holds nothing else.
    Null,
    Boolean,
    Integer(IntegerType),
    Float,
    Decimal,
    String,
    Bytes,
    Enum,
    Date,
    Time,
    Timestamp,
    Duration,
    /// A map is an array too.
    Array,
    Record,
    /// A union of several types besides null, or a member of a oneof.
    Choice,
}

/// Integer types, in the groups that BigQuery treats alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IntegerType {
    /// Avro's `int` and `long`, and `sint32`.
    Plain,
    /// `int32`, `uint32`, `fixed32` and `sfixed32`.
    Protobuf32,
    /// `int64`, `sint64` and `sfixed64`.
    Protobuf64,
    /// `uint64` and `fixed64`.
    Unsigned64,
}

#[derive(Debug, Clone, PartialEq)]
pub enum FieldValue {
    Null,
    Boolean(bool),
    Integer(i128, IntegerType),
    Float(f64),
    /// The integer is in big-endian two's complement.
    Decimal {
        unscaled: Vec<u8>,
        scale: u32,
    },
    String(String),
    Bytes(Vec<u8>),
    /// A number and its name. Protocol Buffers allow a number that has none.
    Enum(i64, Option<String>),
    /// Counted from 1970.
    Date {
        days: i64,
    },
    /// Counted from midnight.
    Time {
        micros: i64,
    },
    /// Counted from 1970.
    Timestamp {
        micros: i64,
    },
    Duration {
        months: u32,
        days: u32,
        millis: u32,
    },
    /// A map is an array of records with the fields `key` and `value`.
    Array(Vec<Self>),
    Record(Vec<(String, Self)>),
    /// Stands for any value of a [`FieldType::Choice`].
    Choice,
}

impl FieldValue {
    /// Widens a float by way of its shortest text, so that 0.1 does not become 0.10000000149011612.
    pub(super) fn of_f32(number: f32) -> Self {
        Self::Float(number.to_string().parse().expect("a float's own text is a float"))
    }

    pub(super) fn map_entry(key: Self, value: Self) -> Self {
        Self::Record(vec![("key".to_owned(), key), ("value".to_owned(), value)])
    }
}
