//! Schemas: their revisions, and the checking of messages against them.

mod avro;
mod convert;
mod definition;
mod field;
#[cfg(test)]
#[path = "../../../tests/fuzz/schemas.rs"]
pub mod fuzz;
mod mismatch;
mod protobuf;
mod service;
mod topic;

pub use avro::Value as AvroValue;
pub use convert::{Decoder, Encoder};
pub use field::{FieldType, FieldValue, IntegerType};
pub use service::{
    commit, create, delete, delete_revision, find_source, get, is_refused_after, list, list_revisions, rollback,
    validate, validate_message,
};
pub(super) use service::{compile, require};
pub use topic::TopicSchema;
pub(super) use topic::{check_settings, incomplete_settings};

/// The most memory that the values of one exported message, and their names, may take.
const MAX_DECODED_BYTES: usize = 256 << 20;
