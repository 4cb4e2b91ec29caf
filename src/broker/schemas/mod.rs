//! Schemas: their revisions, and the checking of messages against them.

mod avro;
mod definition;
mod mismatch;
mod protobuf;
mod service;
mod topic;

pub use avro::Value as AvroValue;
pub use service::{
    commit, create, delete, delete_revision, get, is_refused_after, list, list_revisions, rollback, validate,
    validate_message,
};
pub(super) use service::{compile, require};
pub(super) use topic::check_settings;
pub use topic::{FieldType, TopicSchema};
