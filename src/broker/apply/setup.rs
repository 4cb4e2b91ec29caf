//! A request to apply, once it has passed the checks that need no store.

use std::collections::HashSet;

use super::{Resource, Schema};
use crate::broker::schemas;
use crate::model::local::ApplyRequest;
use crate::model::{Error, Kind, Name, Result, iam, pb};

pub struct Setup {
    pub(super) schemas: Vec<Entry<Schema>>,
    pub(super) topics: Vec<Entry<pb::Topic>>,
    pub(super) subscriptions: Vec<Entry<pb::Subscription>>,
    pub allow_loss: bool,
    pub validate_only: bool,
}

pub(super) struct Entry<T> {
    /// What errors call it, such as `topics[2] (orders)`.
    label: String,
    pub settings: T,
    pub bindings: Vec<iam::Binding>,
}

impl<T> Entry<T> {
    pub fn with_label(&self, error: Error) -> Error {
        with_label(&self.label, error)
    }
}

fn with_label(label: &str, error: Error) -> Error {
    Error { message: Error::invalid(format!("{label}: {}", error.message)).message, ..error }
}

impl Setup {
    /// Fills in the defaults, and compiles schemas and functions so that none is compiled under the write lock.
    pub fn check(request: ApplyRequest) -> Result<Self> {
        let ApplyRequest { schemas, topics, subscriptions, allow_loss, validate_only } = request;
        let schemas = schemas.into_iter().map(|entry| {
            let settings = Schema { kind: entry.r#type(), name: entry.name, revisions: entry.revisions };
            Entry { label: entry.label, settings, bindings: entry.bindings }
        });
        let topics = topics.into_iter().map(|entry| Entry {
            label: entry.label,
            settings: entry.topic.unwrap_or_default(),
            bindings: entry.bindings,
        });
        let subscriptions = subscriptions.into_iter().map(|entry| Entry {
            label: entry.label,
            settings: entry.subscription.unwrap_or_default(),
            bindings: entry.bindings,
        });
        let check_subscription = |settings: pb::Subscription| {
            require(!settings.topic.is_empty(), "it has no topic").and_then(|()| check_resource(settings))
        };
        Ok(Self {
            schemas: check_all(Kind::Schema, schemas, |schema| &schema.name, check_schema)?,
            topics: check_all(Kind::Topic, topics, Resource::name, check_resource)?,
            subscriptions: check_all(Kind::Subscription, subscriptions, Resource::name, check_subscription)?,
            allow_loss,
            validate_only,
        })
    }
}

fn check_all<T>(
    kind: Kind,
    entries: impl Iterator<Item = Entry<T>>,
    name_of: impl Fn(&T) -> &str,
    check: impl Fn(T) -> Result<T>,
) -> Result<Vec<Entry<T>>> {
    let mut names = HashSet::new();
    let mut check_one = |settings: T, bindings: &[iam::Binding]| {
        Name::parse(kind, name_of(&settings))?;
        require(names.insert(name_of(&settings).to_owned()), "an earlier entry has the same name")?;
        let is_whole = |binding: &iam::Binding| !binding.role.is_empty() && !binding.members.is_empty();
        require(bindings.iter().all(is_whole), "a binding needs a role and members")?;
        check(settings)
    };
    let checked = entries.enumerate().map(|(index, Entry { mut label, settings, bindings })| {
        if label.is_empty() {
            label = format!("{}[{index}] ({})", kind.collection(), name_of(&settings));
        }
        let settings = check_one(settings, &bindings).map_err(|error| with_label(&label, error))?;
        Ok(Entry { label, settings, bindings })
    });
    checked.collect()
}

fn check_resource<R: Resource>(settings: R) -> Result<R> {
    let settings = settings.with_defaults()?;
    settings.precompile().map(|()| settings)
}

fn check_schema(schema: Schema) -> Result<Schema> {
    require(schema.kind != pb::schema::Type::Unspecified, "it needs a type: AVRO or PROTOCOL_BUFFER")?;
    require(!schema.revisions.is_empty(), "it needs a revision")?;
    let mut ids = HashSet::new();
    for (index, revision) in schema.revisions.iter().enumerate() {
        let is_new = revision.id.is_empty() || ids.insert(&revision.id);
        require(is_new, &format!("revisions[{index}] has the id of an earlier one"))?;
        let compiled = schemas::compile(Some(&schema.at(revision)));
        compiled.map_err(|error| with_label(&format!("revision {}", index + 1), error))?;
    }
    Ok(schema)
}

fn require(holds: bool, why: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(why)) }
}
