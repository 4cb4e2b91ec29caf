//! A schema as a topic uses it: the topic's settings, the check at publish, and decoding for the exports.

use std::sync::OnceLock;

use super::definition::Definition;
use super::mismatch::Mismatch;
use super::service::{find, require, undeleted};
use super::{AvroValue, FieldType, FieldValue};
use crate::broker::subscriptions;
use crate::model::pb::{self, Encoding, PubsubMessage};
use crate::model::{Code, Error, MessageRef, Result};
use crate::store::schemas::Revision;
use crate::store::{self, NameRange, Tx};

/// What a topic shows as its schema once that is deleted.
const DELETED_SCHEMA: &str = "_deleted-schema_";

pub(super) const NAME_ATTRIBUTE: &str = "googclient_schemaname";
const ENCODING_ATTRIBUTE: &str = "googclient_schemaencoding";
const REVISION_ATTRIBUTE: &str = "googclient_schemarevisionid";

/// Checks a topic's schema settings if they are new. Old ones may name what has been deleted since.
pub fn check_settings(tx: &Tx, new: &pb::Topic, old: Option<&pb::Topic>) -> Result<()> {
    let old = old.and_then(|old| old.schema_settings.as_ref());
    let Some(settings) = new.schema_settings.as_ref().filter(|&settings| Some(settings) != old) else { return Ok(()) };
    if settings.schema.is_empty() || settings.encoding() == Encoding::Unspecified {
        return Err(incomplete_settings(new));
    }
    let revisions = require(tx, &settings.schema)?;
    let kept =
        old.filter(|old| old.schema == settings.schema).map(|old| [&old.first_revision_id, &old.last_revision_id]);
    for id in [&settings.first_revision_id, &settings.last_revision_id] {
        if !id.is_empty() && !kept.is_some_and(|kept| kept.contains(&id)) {
            find(tx, &format!("{}@{id}", settings.schema))?;
        }
    }
    if allowed(&revisions, settings).is_empty() {
        return Err(Error::invalid("The first revision of a topic's schema must not be newer than its last."));
    }
    Ok(())
}

pub fn incomplete_settings(topic: &pb::Topic) -> Error {
    let topic = &topic.name;
    Error::invalid(format!("Schema settings for the topic {topic} must include both the name and the encoding."))
}

/// A schema made again under the same name is a new one, so its former topics have to let go of the name.
pub(super) fn orphan_users_of(tx: &Tx, schema: &str) -> Result<()> {
    for mut topic in store::topics::list(tx, NameRange::ALL)? {
        if let Some(settings) = topic.settings.schema_settings.as_mut().filter(|settings| settings.schema == schema) {
            DELETED_SCHEMA.clone_into(&mut settings.schema);
            store::topics::save(tx, &topic)?;
        }
    }
    Ok(())
}

/// The topic's inclusive range. A deleted revision still marks its end of it.
fn allowed<'a>(revisions: &'a [Revision], settings: &pb::SchemaSettings) -> &'a [Revision] {
    let position = |id: &str| revisions.iter().position(|revision| revision.schema.revision_id == id);
    let newest = position(&settings.last_revision_id).unwrap_or(0);
    let oldest = position(&settings.first_revision_id).unwrap_or(revisions.len() - 1);
    revisions.get(newest..=oldest).unwrap_or_default()
}

/// A topic's schema as one transaction saw it. Using it needs no transaction.
pub struct TopicSchema {
    encoding: Encoding,
    /// Newest first, and never empty.
    revisions: Vec<LazyRevision>,
}

struct LazyRevision {
    schema: pb::Schema,
    definition: OnceLock<Result<Definition>>,
}

impl LazyRevision {
    fn definition(&self) -> Result<&Definition> {
        self.definition.get_or_init(|| Definition::compile(&self.schema)).as_ref().map_err(Error::clone)
    }
}

impl TopicSchema {
    /// With the revisions that a new message may follow.
    pub(in crate::broker) fn for_publishing(tx: &Tx, settings: &pb::SchemaSettings) -> Result<Self> {
        Self::new(settings, undeleted(allowed(&revisions_of(tx, settings)?, settings)))
    }

    /// With every revision that a published message may have followed. `None` if the subscription's topic, which
    /// may be deleted, has no schema.
    pub fn for_decoding(tx: &Tx, subscription: &str) -> Result<Option<Self>> {
        let topic = subscriptions::require(tx, subscription)?.topic;
        let Some(settings) = topic.settings.schema_settings else { return Ok(None) };
        Self::new(&settings, revisions_of(tx, &settings)?.iter().map(|revision| &revision.schema)).map(Some)
    }

    /// The same for any schema. `None` if there is none of that name.
    pub(super) fn if_present(tx: &Tx, settings: &pb::SchemaSettings) -> Result<Option<Self>> {
        let revisions = store::schemas::revisions(tx, &settings.schema)?;
        Ok(Self::new(settings, revisions.iter().map(|revision| &revision.schema)).ok())
    }

    fn new<'a>(settings: &pb::SchemaSettings, revisions: impl Iterator<Item = &'a pb::Schema>) -> Result<Self> {
        let lazy = |schema: &pb::Schema| LazyRevision { schema: schema.clone(), definition: OnceLock::new() };
        let revisions: Vec<_> = revisions.map(lazy).collect();
        if revisions.is_empty() {
            return Err(Error::precondition("Every schema revision that the topic allows has been deleted."));
        }
        Ok(Self { encoding: settings.encoding(), revisions })
    }

    /// Checks a message, and notes in its attributes which revision it follows.
    pub(in crate::broker) fn admit<'a>(&'a self, message: &mut MessageRef<'a>) -> Result<()> {
        let schema = &self.newest_fitting(message.data)?.schema;
        // As in the service, a publisher's own value survives for this one alone.
        if !message.has_attribute(NAME_ATTRIBUTE) {
            message.set_attribute(NAME_ATTRIBUTE, &schema.name);
        }
        message.set_attribute(ENCODING_ATTRIBUTE, self.encoding.as_str_name());
        message.set_attribute(REVISION_ATTRIBUTE, &schema.revision_id);
        Ok(())
    }

    /// The revision that a published message follows.
    pub fn revision_of(&self, message: &PubsubMessage) -> Result<&pb::Schema> {
        self.followed_by(message).map(|(revision, _)| &revision.schema)
    }

    /// A message's top-level fields, under the names that its revision gives them.
    pub fn field_values(&self, message: &PubsubMessage) -> Result<Vec<(String, FieldValue)>> {
        let (revision, encoding) = self.followed_by(message)?;
        let value = match revision.definition()? {
            Definition::Avro(types) => types.read(&message.data, encoding).map(|value| types.message_value(value)),
            Definition::Protobuf(types) => types.message_value(&message.data, encoding),
        };
        match value.map_err(undecodable)? {
            FieldValue::Record(fields) => Ok(fields),
            _ => Err(Error::precondition("The topic's schema is not a record.")),
        }
    }

    /// The top-level fields of the newest revision.
    pub fn field_types(&self) -> Result<Vec<(String, FieldType)>> {
        Ok(match self.revisions[0].definition()? {
            Definition::Avro(types) => types.field_types(),
            Definition::Protobuf(types) => types.field_types(),
        })
    }

    /// A message of an Avro schema, with its fields in the schema's order and logical types as their underlying ones.
    pub fn avro_value(&self, message: &PubsubMessage) -> Result<AvroValue> {
        let (revision, encoding) = self.followed_by(message)?;
        let Definition::Avro(types) = revision.definition()? else {
            return Err(Error::precondition("The topic's schema is not an Avro schema."));
        };
        types.read(&message.data, encoding).map_err(undecodable)
    }

    /// Whether the message names one of these revisions.
    pub(super) fn has_revision_of(&self, message: &PubsubMessage) -> bool {
        let id = message.attributes.get(REVISION_ATTRIBUTE);
        self.revisions.iter().any(|revision| Some(&revision.schema.revision_id) == id)
    }

    /// A message's data in the JSON encoding, on one line.
    pub(super) fn to_json(&self, message: &PubsubMessage) -> Result<Vec<u8>> {
        let (revision, encoding) = self.followed_by(message)?;
        if encoding != Encoding::Json {
            return revision.definition()?.to_json(&message.data).map_err(undecodable);
        }
        // In valid JSON, a line can end only between two values.
        revision.definition()?.check(&message.data, encoding).map_err(undecodable)?;
        Ok(message.data.iter().copied().filter(|byte| !b"\r\n".contains(byte)).collect())
    }

    /// Data in the topic's encoding, by the newest revision that the JSON fits.
    pub(super) fn encode(&self, json: &[u8]) -> Result<Vec<u8>> {
        if self.encoding == Encoding::Json {
            return Ok(json.to_vec());
        }
        let encoded = self.revisions[0].definition()?.to_binary(json);
        for older in self.revisions[1..].iter().filter(|_| encoded.is_err()) {
            if let Ok(data) = older.definition()?.to_binary(json) {
                return Ok(data);
            }
        }
        encoded.map_err(undecodable)
    }

    /// The revision and encoding that the message names, or else the newest revision that fits. A dead letter, or a
    /// message from before the topic had its schema, names none.
    fn followed_by(&self, message: &PubsubMessage) -> Result<(&LazyRevision, Encoding)> {
        let attribute = |key| message.attributes.get(key).map_or("", String::as_str);
        let named = self.revisions.iter().find(|revision| revision.schema.revision_id == attribute(REVISION_ATTRIBUTE));
        match named.zip(Encoding::from_str_name(attribute(ENCODING_ATTRIBUTE))) {
            Some(found) => Ok(found),
            None => Ok((self.newest_fitting(&message.data)?, self.encoding)),
        }
    }

    fn newest_fitting(&self, data: &[u8]) -> Result<&LazyRevision> {
        let (newest, older) = self.revisions.split_first().expect("there is a revision");
        let Err(mismatch) = newest.definition()?.check(data, self.encoding) else { return Ok(newest) };
        for revision in older {
            if revision.definition()?.check(data, self.encoding).is_ok() {
                return Ok(revision);
            }
        }
        let pb::Schema { name, revision_id, .. } = &newest.schema;
        let detail = format!(
            "Could not validate message with any schema revision for schema: {name}, newest checked revision: \
             revision_id={revision_id} failed with status: Invalid data in message: {mismatch}."
        );
        let metadata = [("message", "Message failed schema validation".to_owned()), ("revisionInfo", detail)];
        Err(Error::invalid("Invalid data in message: Message failed schema validation.")
            .info(
                &newest.definition()?.refusal_reason(self.encoding),
                metadata.map(|(key, text)| (key.to_owned(), text)),
            )
            .hint(format!("Under revision {revision_id}: {mismatch}.")))
    }
}

fn revisions_of(tx: &Tx, settings: &pb::SchemaSettings) -> Result<Vec<Revision>> {
    if settings.schema == DELETED_SCHEMA {
        return Err(Error::new(Code::NotFound, "The schema associated with the topic has been deleted."));
    }
    require(tx, &settings.schema)
}

fn undecodable(mismatch: Mismatch) -> Error {
    Error::invalid(format!("Invalid data in message: {mismatch}."))
}
