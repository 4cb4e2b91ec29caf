//! A set-up as a file: its schemas, topics, subscriptions and IAM bindings. `apply` reads one, and `dump` writes one.
//!
//! An entry has the fields of the API's resource, as `describe` prints them, so a new field needs no code here.

pub mod apply;
pub mod dump;
mod portable;
mod read;
mod script;
mod shape;
mod yaml;

use serde_json::Value;

use crate::model::Kind;

/// In the order in which they can be created.
const KINDS: [Kind; 3] = [Kind::Schema, Kind::Topic, Kind::Subscription];

fn entries(document: &Value, kind: Kind) -> &[Value] {
    document[kind.collection()].as_array().map_or(&[], Vec::as_slice)
}

/// The fields, as JSON pointers, in which an entry of `kind` names resources. These may hold a bare ID.
fn name_fields(kind: Kind) -> Vec<(&'static str, Kind)> {
    let references: &[_] = match kind {
        Kind::Topic => &[("/schemaSettings/schema", Kind::Schema)],
        Kind::Subscription => &[("/topic", Kind::Topic), ("/deadLetterPolicy/deadLetterTopic", Kind::Topic)],
        Kind::Schema | Kind::Snapshot => &[],
    };
    [&[("/name", kind)], references].concat()
}
