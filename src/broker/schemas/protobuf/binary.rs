//! Checks the binary encoding as Google's parsers do, without building the message.
//!
//! So unknown fields pass, and a known field of another wire type counts as unknown.

use std::collections::{BTreeMap, HashMap};

use prost_reflect::{Cardinality, FieldDescriptor, Kind, MessageDescriptor, Syntax};

use crate::broker::schemas::mismatch::Mismatch;
use crate::model::wire::{self, Payload};

const MAX_DEPTH: usize = 100;

/// What there is to check in each message type of a definition.
pub struct Shapes {
    all: Vec<Shape>,
    root: usize,
}

#[derive(Default)]
struct Shape {
    fields: BTreeMap<u32, Field>,
    required: usize,
}

struct Field {
    name: String,
    content: Content,
    cardinality: Cardinality,
}

#[derive(Clone, Copy)]
enum Content {
    Varint,
    Fixed(usize),
    Bytes,
    /// A proto3 string. Those of proto2 are not checked.
    Utf8,
    Message(usize),
    Group(usize),
}

impl Shapes {
    pub fn new(root: &MessageDescriptor) -> Self {
        let messages: Vec<_> = root.parent_pool().all_messages().collect();
        let positions: HashMap<_, _> = messages.iter().map(MessageDescriptor::full_name).zip(0..).collect();
        let shape = |message: &MessageDescriptor| Shape {
            fields: message.fields().map(|field| (field.number(), Field::new(&field, &positions))).collect(),
            required: message.fields().filter(FieldDescriptor::is_required).count(),
        };
        Self { all: messages.iter().map(shape).collect(), root: positions[root.full_name()] }
    }

    pub fn any_required(&self) -> bool {
        self.all.iter().any(|shape| shape.required > 0)
    }

    pub fn check(&self, mut data: &[u8]) -> Result<(), Mismatch> {
        self.message(&self.all[self.root], &mut data, None, 0)
    }

    /// Reads to the end of `input`, or through the end of `group`.
    fn message(&self, shape: &Shape, input: &mut &[u8], group: Option<u32>, depth: usize) -> Result<(), Mismatch> {
        if depth > MAX_DEPTH {
            return Err(Mismatch::new(format!("The message is nested more than {MAX_DEPTH} deep")));
        }
        let mut required = Vec::new();
        while group.is_some() || !input.is_empty() {
            let start = *input;
            let (number, payload) = wire::field(input).ok_or_else(|| shape.malformed(start))?;
            if payload == Payload::EndGroup {
                if group == Some(number) {
                    break;
                }
                return Err(Mismatch::new(format!("Group {number} ends without having started")));
            }
            match shape.fields.get(&number).filter(|field| field.takes(payload)) {
                Some(field) => {
                    self.value(field.content, number, payload, input, depth)
                        .map_err(|why| why.in_field(&field.name))?;
                    required.extend((field.cardinality == Cardinality::Required).then_some(number));
                }
                None if payload == Payload::StartGroup => {
                    self.message(&Shape::default(), input, Some(number), depth + 1)?
                }
                None => {}
            }
        }
        shape.check_required(required)
    }

    fn value(
        &self,
        content: Content,
        number: u32,
        payload: Payload,
        input: &mut &[u8],
        depth: usize,
    ) -> Result<(), Mismatch> {
        let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(Mismatch::new(otherwise)) };
        const BAD_PACKING: &str = "A packed number is cut short or too long";
        match (content, payload) {
            (Content::Group(shape), _) => self.message(&self.all[shape], input, Some(number), depth + 1),
            (Content::Message(shape), Payload::Delimited(mut bytes)) => {
                self.message(&self.all[shape], &mut bytes, None, depth + 1)
            }
            (Content::Utf8, Payload::Delimited(bytes)) => {
                require(str::from_utf8(bytes).is_ok(), "A string is not UTF-8")
            }
            (Content::Fixed(width), Payload::Delimited(bytes)) => {
                require(bytes.len().is_multiple_of(width), BAD_PACKING)
            }
            (Content::Varint, Payload::Delimited(mut bytes)) => {
                while !bytes.is_empty() {
                    require(wire::varint(&mut bytes).is_some(), BAD_PACKING)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

impl Shape {
    /// For input that does not start with a whole field.
    fn malformed(&self, mut input: &[u8]) -> Mismatch {
        let mismatch = Mismatch::new("A field is malformed or runs past the end of its message");
        let number = wire::varint(&mut input).and_then(|key| u32::try_from(key >> 3).ok());
        match number.and_then(|number| self.fields.get(&number)) {
            Some(field) => mismatch.in_field(&field.name),
            None => mismatch,
        }
    }

    fn check_required(&self, mut found: Vec<u32>) -> Result<(), Mismatch> {
        found.sort_unstable();
        found.dedup();
        if found.len() == self.required {
            return Ok(());
        }
        let is_missing = |(number, field): &(&u32, &Field)| {
            field.cardinality == Cardinality::Required && found.binary_search(number).is_err()
        };
        let (_, missing) = self.fields.iter().find(is_missing).expect("fewer were found than are required");
        Err(Mismatch::new("A required field is missing").in_field(&missing.name))
    }
}

impl Field {
    fn new(field: &FieldDescriptor, positions: &HashMap<&str, usize>) -> Self {
        let content = match field.kind() {
            Kind::Message(inner) if field.is_group() => Content::Group(positions[inner.full_name()]),
            Kind::Message(inner) => Content::Message(positions[inner.full_name()]),
            Kind::String if field.parent_file().syntax() == Syntax::Proto3 => Content::Utf8,
            Kind::String | Kind::Bytes => Content::Bytes,
            Kind::Float | Kind::Fixed32 | Kind::Sfixed32 => Content::Fixed(4),
            Kind::Double | Kind::Fixed64 | Kind::Sfixed64 => Content::Fixed(8),
            _ => Content::Varint,
        };
        Self { name: field.name().to_owned(), content, cardinality: field.cardinality() }
    }

    fn takes(&self, payload: Payload) -> bool {
        match (self.content, payload) {
            (Content::Varint | Content::Fixed(_), Payload::Delimited(_)) => self.cardinality == Cardinality::Repeated,
            (Content::Bytes | Content::Utf8 | Content::Message(_), Payload::Delimited(_))
            | (Content::Varint, Payload::Varint(_))
            | (Content::Fixed(4), Payload::Fixed32)
            | (Content::Fixed(8), Payload::Fixed64)
            | (Content::Group(_), Payload::StartGroup) => true,
            _ => false,
        }
    }
}
