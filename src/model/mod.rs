//! The vocabulary that every other module shares: the API's own types, names, IDs, time and errors.

pub mod avro;
mod borrowed;
pub mod chaos;
pub mod client;
mod compiled;
mod count;
mod delivery;
pub mod destination;
mod error;
mod host;
mod id;
pub mod json;
pub mod local;
mod mutex;
mod name;
mod origin;
pub mod time;
pub mod transform_service;
pub mod wire;
pub mod yaml;

pub use borrowed::{AcknowledgeRef, MessageRef, PublishRef, is_same_key, message_field};
pub(crate) use compiled::Compiled;
pub use count::{count_of, thousands};
pub use delivery::{Cause, Delivery, DeliveryFailure};
pub use error::{Code, Error, ErrorInfo, Result, abridged, code_named, status_name, without_quotations};
pub use googleapis_tonic_google_iam_v1::google::iam::v1 as iam;
pub use googleapis_tonic_google_pubsub_v1::google::pubsub::v1 as pb;
pub use host::{ip_address, is_loopback_host, is_public_host, is_public_name};
pub use id::{AckId, MessageId, Numbering, Seq};
pub use mutex::locked;
pub use name::{DELETED_TOPIC, Kind, Name, project_id, short_id};
pub use origin::{Origin, Via};
pub use time::Time;

/// The attributes of a message, or the labels of a resource.
pub type Attributes = std::collections::BTreeMap<String, String>;
