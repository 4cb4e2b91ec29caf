//! The top-level fields of a definition, as the columns of a table would have them.

use serde_json::Value;

use super::{Type, TypeId, Types};
use crate::broker::schemas::FieldType;

impl Types {
    /// Empty unless the definition is a record.
    pub fn fields(&self) -> Vec<(String, FieldType)> {
        let Type::Record(_, fields) = &self.all[self.root] else { return Vec::new() };
        let written = self.source["fields"].as_array().into_iter().flatten().map(|field| &field["type"]);
        let fields = fields.items.iter().zip(written);
        fields.map(|((name, field), written)| (name.clone(), self.field_type(field.of, written))).collect()
    }

    /// Only the definition as it was `written` knows of logical types.
    fn field_type(&self, of: TypeId, written: &Value) -> FieldType {
        match (&self.all[of], written["logicalType"].as_str()) {
            (Type::Int, Some("date")) => FieldType::Date,
            (Type::Int, Some("time-millis")) => FieldType::Time { in_millis: true },
            (Type::Long, Some("time-micros")) => FieldType::Time { in_millis: false },
            (Type::Long, Some("timestamp-millis")) => FieldType::Timestamp { in_millis: true },
            (Type::Long, Some("timestamp-micros")) => FieldType::Timestamp { in_millis: false },
            (Type::Boolean, _) => FieldType::Boolean,
            (Type::Int | Type::Long, _) => FieldType::Integer,
            (Type::Float | Type::Double, _) => FieldType::Float,
            (Type::String | Type::Enum { .. }, _) => FieldType::Text,
            (Type::Bytes | Type::Fixed(..), _) => FieldType::Bytes,
            (Type::Union(branches), _) => {
                let branches = branches.items.iter().enumerate();
                let mut present = branches.filter(|(_, (_, branch))| !matches!(self.all[*branch], Type::Null));
                match (present.next(), present.next()) {
                    (Some((position, (_, only))), None) => self.field_type(*only, &written[position]),
                    _ => FieldType::Other,
                }
            }
            _ => FieldType::Other,
        }
    }
}
