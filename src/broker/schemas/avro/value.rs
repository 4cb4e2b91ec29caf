//! A message's value, as it was read by its schema.

/// A logical type's value is that of its underlying type.
#[derive(Debug)]
pub enum Value {
    Null,
    Boolean(bool),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Bytes(Vec<u8>),
    String(String),
    Fixed(Vec<u8>),
    /// A symbol, with its position.
    Enum(usize, String),
    /// A value, with the position of its branch.
    Union(usize, Box<Self>),
    Array(Vec<Self>),
    Map(Vec<(String, Self)>),
    /// Fields in the schema's order.
    Record(Vec<(String, Self)>),
}
