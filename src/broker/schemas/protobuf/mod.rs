//! Protocol Buffers: definitions of one top-level message with no imports, both encodings, and compatibility.

mod binary;
mod compatibility;
mod fields;

use prost::Message;
use prost_reflect::{DynamicMessage, MessageDescriptor};
use prost_types::{DescriptorProto, EnumDescriptorProto, FileDescriptorProto};
use protox::file::{File, FileResolver};

use super::definition::MAX_NAME_BYTES;
use super::mismatch::{JsonReader, Mismatch, read_json, write_json};
use super::{FieldType, FieldValue};
use crate::model::pb::Encoding;
pub use compatibility::check_compatible;

const FILE_NAME: &str = "schema.proto";

pub struct Types {
    root: MessageDescriptor,
    shapes: binary::Shapes,
}

impl Types {
    pub fn compile(text: &str) -> Result<Self, String> {
        // Only the `Debug` form of protox's errors has the line and column.
        let explain =
            |error: protox::Error| format!("{error:?}").replacen(&format!("{FILE_NAME}:"), "", 1).trim().to_owned();
        let mut file = File::from_source(FILE_NAME, text).map_err(explain)?.file_descriptor_proto().clone();
        check_outline(&file)?;
        // With positions, the compiler's time grows with the square of the number of errors.
        file.source_code_info = None;
        let mut compiler = protox::Compiler::with_file_resolver(OnlyFile(file));
        let pool = compiler.open_file(FILE_NAME).map_err(explain)?.descriptor_pool();
        let root = pool.get_file_by_name(FILE_NAME).and_then(|file| file.messages().next());
        let root = root.ok_or("No message type is specified in the schema definition")?;
        Ok(Self { shapes: binary::Shapes::new(&root), root })
    }

    pub fn check(&self, data: &[u8], encoding: Encoding) -> Result<(), Mismatch> {
        if encoding != Encoding::Json {
            return self.shapes.check(data);
        }
        let message = read_json(data, &self.root)?;
        // prost-reflect lets required fields be missing.
        if self.shapes.any_required() { self.shapes.check(&message.encode_to_vec()) } else { Ok(()) }
    }

    pub fn to_json(&self, data: &[u8]) -> Result<Vec<u8>, Mismatch> {
        let message = DynamicMessage::decode(self.root.clone(), data).map_err(Mismatch::new)?;
        write_json(&message)
    }

    pub fn to_binary(&self, json: &[u8]) -> Result<Vec<u8>, Mismatch> {
        let data = read_json(json, &self.root)?.encode_to_vec();
        self.shapes.check(&data).map(|()| data)
    }

    pub fn field_types(&self) -> Vec<(String, FieldType)> {
        self.root.fields().map(|field| (field.name().to_owned(), fields::field_type(&field))).collect()
    }

    pub fn message_value(&self, data: &[u8], encoding: Encoding) -> Result<FieldValue, Mismatch> {
        let message = match encoding {
            Encoding::Json => read_json(data, &self.root)?,
            _ => DynamicMessage::decode(self.root.clone(), data).map_err(Mismatch::new)?,
        };
        fields::message_value(&message)
    }
}

impl JsonReader for &MessageDescriptor {
    type Output = DynamicMessage;

    fn read<'de, D: serde::Deserializer<'de>>(self, input: D) -> Result<DynamicMessage, D::Error> {
        DynamicMessage::deserialize(self.clone(), input)
    }
}

/// Serves the definition and nothing else, so that the compiler never looks at the disk.
struct OnlyFile(FileDescriptorProto);

impl FileResolver for OnlyFile {
    fn open_file(&self, name: &str) -> Result<File, protox::Error> {
        if name == FILE_NAME {
            Ok(File::from_file_descriptor_proto(self.0.clone()))
        } else {
            Err(protox::Error::file_not_found(name))
        }
    }
}

fn check_outline(file: &FileDescriptorProto) -> Result<(), String> {
    if let Some(import) = file.dependency.first() {
        return Err(format!("Import \"{import}\" has not been loaded: a schema cannot import other files"));
    }
    if file.message_type.len() > 1 {
        return Err("Too many message types specified in schema definition: nest the others in the first".to_owned());
    }
    let services = file.service.iter().map(|service| 1 + service.name().len()).max().unwrap_or(0);
    let longest = file.package().len() + longest_name(&file.message_type, &file.enum_type).max(services);
    // Each part was counted with the dot before it, which the first has only after a package.
    if longest > MAX_NAME_BYTES + usize::from(file.package().is_empty()) {
        return Err(format!("A type's full name may have up to {MAX_NAME_BYTES} bytes"));
    }
    Ok(())
}

/// The parser has already limited the nesting.
fn longest_name(messages: &[DescriptorProto], enums: &[EnumDescriptorProto]) -> usize {
    let nested =
        |message: &DescriptorProto| message.name().len() + longest_name(&message.nested_type, &message.enum_type);
    let lengths = messages.iter().map(nested).chain(enums.iter().map(|found| found.name().len()));
    lengths.max().map_or(0, |length| ".".len() + length)
}
