//! The fields of each message, read in place from a descriptor set when they are first needed.

use std::sync::OnceLock;

use prost::Message as _;
use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{EnumDescriptorProto, FieldDescriptorProto, MessageOptions};

use super::{DESCRIPTOR_SET, Json};
use crate::model::wire::{self, Payload, delimited};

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
    top_level: OnceLock<Vec<Definition>>,
}

/// A message or an enum.
pub struct Definition {
    pub full_name: String,
    set: &'static Definitions,
    descriptor: &'static [u8],
    nested: OnceLock<Vec<Definition>>,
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
        Self { descriptor_set, top_level: OnceLock::new() }
    }

    pub fn named(&'static self, full_name: &str) -> &'static Definition {
        let in_file = |file| self.declared_in(text(file, FILE_PACKAGE), file, [FILE_MESSAGES, FILE_ENUMS]);
        let mut candidates =
            self.top_level.get_or_init(|| delimited(self.descriptor_set, SET_FILES).flat_map(in_file).collect());
        loop {
            let leads_there = |candidate: &&Definition| {
                full_name
                    .strip_prefix(&candidate.full_name)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            let found = candidates.iter().find(leads_there).expect("the descriptor set is complete");
            if found.full_name.len() == full_name.len() {
                return found;
            }
            let nested = || self.declared_in(&found.full_name, found.descriptor, [MESSAGE_MESSAGES, MESSAGE_ENUMS]);
            candidates = found.nested.get_or_init(nested);
        }
    }

    /// The definitions that a file or message holds directly, in its fields with these `numbers`.
    fn declared_in(&'static self, scope: &str, parent: &'static [u8], numbers: [u32; 2]) -> Vec<Definition> {
        let define = |field| match field {
            (number, Payload::Delimited(descriptor)) if numbers.contains(&number) => Some(Definition {
                full_name: [scope, text(descriptor, NAME)].join("."),
                set: self,
                descriptor,
                nested: OnceLock::new(),
                fields: OnceLock::new(),
                values: OnceLock::new(),
            }),
            _ => None,
        };
        wire::fields(parent).filter_map(define).collect()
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
