//! The fields of each message, read in place from a descriptor set when they are first needed.

use std::sync::OnceLock;

use prost::Message as _;
use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{EnumDescriptorProto, FieldDescriptorProto, MessageOptions};

use super::{DESCRIPTOR_SET, Json};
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
const MESSAGE_OPTIONS: u32 = 7;

/// Every message and enum of an encoded `FileDescriptorSet`.
pub struct Definitions {
    descriptor_set: &'static [u8],
    all: OnceLock<Vec<Definition>>,
}

/// A message or an enum.
pub struct Definition {
    pub full_name: String,
    set: &'static Definitions,
    descriptor: &'static [u8],
    fields: OnceLock<Vec<Field>>,
    values: OnceLock<EnumDescriptorProto>,
}

pub struct Field {
    pub number: u32,
    pub name: String,
    pub json_name: String,
    pub repeated: bool,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Scalar(Type),
    Enum(&'static Definition),
    Message(&'static Definition),
    /// On the wire a map is a repeated message, whose field 1 is the key and field 2 the value.
    Map(&'static Definition),
}

impl Definitions {
    pub const fn new(descriptor_set: &'static [u8]) -> Self {
        Self { descriptor_set, all: OnceLock::new() }
    }

    pub fn named(&'static self, full_name: &str) -> &'static Definition {
        let all = self.all.get_or_init(|| {
            let mut all = Vec::new();
            for file in delimited(self.descriptor_set, SET_FILES) {
                self.collect(text(file, FILE_PACKAGE), file, (FILE_MESSAGES, FILE_ENUMS), &mut all);
            }
            all
        });
        all.iter().find(|found| found.full_name == full_name).expect("the descriptor set is complete")
    }

    fn collect(&'static self, scope: &str, parent: &'static [u8], numbers: (u32, u32), all: &mut Vec<Definition>) {
        let (messages, enums) = numbers;
        let define = |descriptor| Definition {
            full_name: [scope, text(descriptor, NAME)].join("."),
            set: self,
            descriptor,
            fields: OnceLock::new(),
            values: OnceLock::new(),
        };
        all.extend(delimited(parent, enums).map(define));
        for message in delimited(parent, messages).map(define) {
            self.collect(&message.full_name, message.descriptor, (MESSAGE_MESSAGES, MESSAGE_ENUMS), all);
            all.push(message);
        }
    }
}

/// A string field of a well-formed message.
fn text(message: &[u8], number: u32) -> &str {
    delimited(message, number).next().map_or("", |bytes| str::from_utf8(bytes).expect("a string field is UTF-8"))
}

impl Definition {
    pub fn of<M: Json>() -> &'static Self {
        static API: Definitions = Definitions::new(DESCRIPTOR_SET);
        API.named(M::FULL_NAME)
    }

    pub fn fields(&self) -> &[Field] {
        let read = |descriptor| Field::new(self.set, descriptor);
        self.fields.get_or_init(|| delimited(self.descriptor, MESSAGE_FIELDS).map(read).collect())
    }

    pub fn field(&self, number: u32) -> Option<&Field> {
        self.fields().iter().find(|field| field.number == number)
    }

    pub fn value_name(&self, number: i32) -> Option<&str> {
        let decode = || EnumDescriptorProto::decode(self.descriptor).expect("the descriptor set is valid");
        self.values.get_or_init(decode).value.iter().find(|value| value.number() == number).map(|value| value.name())
    }

    fn is_map_entry(&self) -> bool {
        delimited(self.descriptor, MESSAGE_OPTIONS)
            .any(|options| MessageOptions::decode(options).is_ok_and(|options| options.map_entry()))
    }
}

impl Field {
    fn new(set: &'static Definitions, descriptor: &[u8]) -> Self {
        let field = FieldDescriptorProto::decode(descriptor).expect("the descriptor set is valid");
        let definition = || set.named(field.type_name().trim_start_matches('.'));
        let kind = match field.r#type() {
            Type::Enum => Kind::Enum(definition()),
            Type::Message => match definition() {
                entry if entry.is_map_entry() => Kind::Map(entry),
                message => Kind::Message(message),
            },
            scalar => Kind::Scalar(scalar),
        };
        Self {
            number: field.number().cast_unsigned(),
            repeated: field.label() == Label::Repeated,
            kind,
            name: field.name.unwrap_or_default(),
            json_name: field.json_name.unwrap_or_default(),
        }
    }
}
