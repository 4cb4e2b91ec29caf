//! What the writer must know of each message, read in place from the descriptor set when it is first needed.

use std::sync::{LazyLock, OnceLock};

use prost::Message as _;
use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{EnumDescriptorProto, FieldDescriptorProto};

use super::DESCRIPTOR_SET;
use crate::model::wire::delimited;

// Field numbers in `descriptor.proto`.
const NAME: u32 = 1;
const SET_FILES: u32 = 1;
const FILE_PACKAGE: u32 = 2;
const FILE_MESSAGES: u32 = 4;
const FILE_ENUMS: u32 = 5;
const MESSAGE_FIELDS: u32 = 2;
const MESSAGE_MESSAGES: u32 = 3;
const MESSAGE_ENUMS: u32 = 4;

/// A message or an enum.
pub struct Definition {
    full_name: String,
    descriptor: &'static [u8],
    fields: OnceLock<Vec<Field>>,
    values: OnceLock<EnumDescriptorProto>,
}

pub struct Field {
    pub number: u32,
    pub json_name: String,
    pub repeated: bool,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Bool,
    Int32,
    Int64,
    String,
    Bytes,
    Enum(&'static Definition),
    Message(&'static Definition),
    /// The API's only maps are of strings to strings.
    Map,
    Duration,
    Timestamp,
    FieldMask,
    Struct,
}

static DEFINITIONS: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    let mut definitions = Vec::new();
    for file in delimited(DESCRIPTOR_SET, SET_FILES) {
        collect(text(file, FILE_PACKAGE), file, (FILE_MESSAGES, FILE_ENUMS), &mut definitions);
    }
    definitions
});

fn collect(scope: &str, parent: &'static [u8], (messages, enums): (u32, u32), definitions: &mut Vec<Definition>) {
    definitions.extend(delimited(parent, enums).map(|descriptor| Definition::new(scope, descriptor)));
    for descriptor in delimited(parent, messages) {
        let message = Definition::new(scope, descriptor);
        collect(&message.full_name, descriptor, (MESSAGE_MESSAGES, MESSAGE_ENUMS), definitions);
        definitions.push(message);
    }
}

/// A string field of a well-formed message.
pub fn text(message: &[u8], number: u32) -> &str {
    delimited(message, number).next().map_or("", |bytes| str::from_utf8(bytes).expect("a string field is UTF-8"))
}

impl Definition {
    fn new(scope: &str, descriptor: &'static [u8]) -> Self {
        let full_name = [scope, text(descriptor, NAME)].join(".");
        Self { full_name, descriptor, fields: OnceLock::new(), values: OnceLock::new() }
    }

    pub fn named(full_name: &str) -> &'static Self {
        DEFINITIONS.iter().find(|found| found.full_name == full_name).expect("the descriptor set is complete")
    }

    pub fn field(&self, number: u32) -> &Field {
        let fields = self.fields.get_or_init(|| delimited(self.descriptor, MESSAGE_FIELDS).map(Field::new).collect());
        fields.iter().find(|field| field.number == number).expect("the descriptor set has every field")
    }

    pub fn value_name(&self, number: i32) -> Option<&str> {
        let decode = || EnumDescriptorProto::decode(self.descriptor).expect("the descriptor set is valid");
        self.values.get_or_init(decode).value.iter().find(|value| value.number() == number).map(|value| value.name())
    }
}

impl Field {
    fn new(descriptor: &[u8]) -> Self {
        let field = FieldDescriptorProto::decode(descriptor).expect("the descriptor set is valid");
        let kind = match (field.r#type(), field.type_name().trim_start_matches('.')) {
            (Type::Bool, _) => Kind::Bool,
            (Type::Int32, _) => Kind::Int32,
            (Type::Int64, _) => Kind::Int64,
            (Type::String, _) => Kind::String,
            (Type::Bytes, _) => Kind::Bytes,
            (Type::Enum, name) => Kind::Enum(Definition::named(name)),
            (_, "google.protobuf.Duration") => Kind::Duration,
            (_, "google.protobuf.Timestamp") => Kind::Timestamp,
            (_, "google.protobuf.FieldMask") => Kind::FieldMask,
            (_, "google.protobuf.Struct") => Kind::Struct,
            (_, name) if name.ends_with("Entry") => Kind::Map,
            (_, name) => Kind::Message(Definition::named(name)),
        };
        let repeated = field.label() == Label::Repeated;
        Self { number: field.number().cast_unsigned(), repeated, kind, json_name: field.json_name.unwrap_or_default() }
    }
}
