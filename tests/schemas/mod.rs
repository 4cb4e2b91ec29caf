//! Schemas: their revisions, both kinds in both encodings, and their use on topics.

mod avro;
mod protobuf;
mod revisions;
mod topics;

use pubsub::model::pb::schema::Type;
use pubsub::model::pb::validate_message_request::SchemaSpec;
use pubsub::model::{Result, pb};
use serde_json::{Value, json};

use crate::broker::service::Service;

const PROJECT: &str = "projects/p";
const NAME: &str = "projects/p/schemas/order";

fn definition(kind: Type, text: impl ToString) -> pb::Schema {
    pb::Schema { r#type: kind.into(), definition: text.to_string(), ..Default::default() }
}

fn record(fields: Value) -> pb::Schema {
    definition(Type::Avro, json!({"type": "record", "name": "Order", "namespace": "shop", "fields": fields}))
}

/// A record with an `id`, and optionally a `note` that has a default.
fn order(with_note: bool) -> pb::Schema {
    let fields = [json!({"name": "id", "type": "int"}), json!({"name": "note", "type": "string", "default": ""})];
    record(fields[..=usize::from(with_note)].into())
}

impl Service {
    fn create_schema(&self, schema: pb::Schema) -> Result<pb::Schema> {
        self.call(pb::CreateSchemaRequest { parent: PROJECT.into(), schema_id: "order".into(), schema: Some(schema) })
    }

    fn commit(&self, schema: pb::Schema) -> Result<pb::Schema> {
        self.call(pb::CommitSchemaRequest { name: NAME.into(), schema: Some(schema) })
    }

    fn delete_revision(&self, id: &str) -> Result<pb::Schema> {
        self.call(pb::DeleteSchemaRevisionRequest { name: format!("{NAME}@{id}"), ..Default::default() })
    }

    fn validate_schema(&self, schema: pb::Schema) -> Result<()> {
        self.call(pb::ValidateSchemaRequest { parent: PROJECT.into(), schema: Some(schema) }).map(drop)
    }

    /// On failure, the cause and the field.
    fn validate(&self, schema: &pb::Schema, encoding: pb::Encoding, data: impl AsRef<[u8]>) -> Result<(), String> {
        let answer = self.call(pb::ValidateMessageRequest {
            parent: PROJECT.into(),
            schema_spec: Some(SchemaSpec::Schema(schema.clone())),
            encoding: encoding.into(),
            message: data.as_ref().to_vec().into(),
        });
        answer.map(drop).map_err(|error| error.info.expect(&error.message).metadata["message"].clone())
    }

    /// Commits each of two revisions after the other; compatibility does not depend on their order.
    fn compatibility(&self, one: &pb::Schema, other: &pb::Schema) -> Result<()> {
        let [forwards, backwards] = [(one, other), (other, one)].map(|(old, new)| {
            self.create_schema(old.clone()).unwrap();
            let answer = self.commit(new.clone()).map(drop);
            self.call(pb::DeleteSchemaRequest { name: NAME.into() }).unwrap();
            answer
        });
        assert_eq!(forwards.is_ok(), backwards.is_ok());
        forwards
    }
}
