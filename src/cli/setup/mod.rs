//! A set-up as a file: its schemas, topics, subscriptions and IAM bindings. `apply` reads one, and `dump` writes one.
//!
//! An entry has the fields of the API's resource, as `describe` prints them, so a new field needs no code here.

pub mod apply;
pub mod dump;
mod flags;
mod portable;
mod read;
mod reconcile;
mod resource;
mod revisions;
mod script;
mod shape;
mod yaml;

use serde_json::Value;

use crate::model::{Error, Kind, iam, pb};
use revisions::Schema;

/// In the order in which they can be created.
const KINDS: [Kind; 3] = [Kind::Schema, Kind::Topic, Kind::Subscription];

/// Names are full ones.
#[derive(Default)]
struct Setup {
    schemas: Vec<Entry<Schema>>,
    topics: Vec<Entry<pb::Topic>>,
    subscriptions: Vec<Entry<pb::Subscription>>,
}

struct Entry<T> {
    /// Where it stands in the file, such as `topics[2] (orders)`.
    place: String,
    settings: T,
    bindings: Vec<iam::Binding>,
}

impl<T> Entry<T> {
    fn blame(&self, error: Error) -> Error {
        Error { message: format!("{}: {}", self.place, error.message), ..error }
    }
}

fn refuse_loss(cause: &str) -> Error {
    Error::precondition(format!("{cause}. To accept that, add --allow-loss."))
        .hint("A field that the file leaves out goes back to its default. `pubsub dump` shows the present settings.")
}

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
