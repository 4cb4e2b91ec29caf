//! The fields of each message, read in place from a descriptor set when they are first needed.

use std::sync::OnceLock;

use prost::Message as _;
use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{EnumDescriptorProto, FieldDescriptorProto, MessageOptions};

use super::{DESCRIPTOR_SETS, OWN_PACKAGE};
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

/// Every message and enum of some encoded `FileDescriptorSet`s.
pub struct Definitions {
    descriptor_sets: &'static [&'static [u8]],
    files: OnceLock<Vec<File>>,
}

struct File {
    package: &'static str,
    descriptor: &'static [u8],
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
    /// Whether it is written even when it is zero.
    pub is_always_shown: bool,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Scalar(Type),
    /// A `uint64` of our own messages. It is a number in JSON, which every reader of proto JSON takes too.
    Count,
    Enum(&'static Definition),
    Message(&'static Definition),
    /// On the wire a map is a repeated message, whose field 1 is the key and field 2 the value.
    Map(&'static Definition),
}

impl Definitions {
    pub const fn new(descriptor_sets: &'static [&'static [u8]]) -> Self {
        Self { descriptor_sets, files: OnceLock::new() }
    }

    pub fn named(&'static self, full_name: &str) -> &'static Definition {
        let is_within =
            |scope: &str| full_name.strip_prefix(scope).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let leads_there = |candidate: &&Definition| is_within(&candidate.full_name);
        let top_level = |file: &'static File| {
            file.top_level.get_or_init(|| self.declared_in(file.package, file.descriptor, [FILE_MESSAGES, FILE_ENUMS]))
        };
        let mut found =
            self.files().iter().filter(|file| is_within(file.package)).flat_map(top_level).find(leads_there);
        loop {
            let outer = found.expect("the descriptor sets are complete");
            if outer.full_name.len() == full_name.len() {
                return outer;
            }
            let nested = || self.declared_in(&outer.full_name, outer.descriptor, [MESSAGE_MESSAGES, MESSAGE_ENUMS]);
            found = outer.nested.get_or_init(nested).iter().find(leads_there);
        }
    }

    fn files(&self) -> &[File] {
        let file =
            |descriptor| File { package: text(descriptor, FILE_PACKAGE), descriptor, top_level: OnceLock::new() };
        let all = || self.descriptor_sets.iter().flat_map(|set| delimited(set, SET_FILES)).map(file).collect();
        self.files.get_or_init(all)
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
    pub fn named(full_name: &str) -> &'static Self {
        static API: Definitions = Definitions::new(&DESCRIPTOR_SETS);
        API.named(full_name)
    }

    pub fn fields(&self) -> &[Field] {
        let read = |descriptor| Field::new(self, descriptor);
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
    fn new(parent: &Definition, descriptor: &[u8]) -> Self {
        let field = FieldDescriptorProto::decode(descriptor).expect("the descriptor set is valid");
        let definition = || parent.set.named(field.type_name().trim_start_matches('.'));
        let kind = match field.r#type() {
            Type::Enum => Kind::Enum(definition()),
            Type::Message => match definition() {
                entry if entry.is_map_entry() => Kind::Map(entry),
                message => Kind::Message(message),
            },
            Type::Uint64 if parent.full_name.starts_with(OWN_PACKAGE) => Kind::Count,
            scalar => Kind::Scalar(scalar),
        };
        let repeated = field.label() == Label::Repeated;
        Self {
            number: field.number().cast_unsigned(),
            repeated,
            is_always_shown: matches!(kind, Kind::Count) && !repeated && field.oneof_index.is_none(),
            kind,
            name: field.name.unwrap_or_default(),
            json_name: field.json_name.unwrap_or_default(),
        }
    }
}
