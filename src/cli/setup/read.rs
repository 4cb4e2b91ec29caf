//! Reads a set-up file. A fault is reported with its entry and its field. Schemas and functions are compiled here,
//! before any lock is taken.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context as _, anyhow, ensure};
use serde::de::{Deserialize, DeserializeSeed, Deserializer};
use serde_json::Value;

use super::resource::Resource;
use super::revisions::{Revision, Schema};
use super::shape::Shape;
use super::{Entry, Setup, name_fields};
use crate::broker::Precompile;
use crate::cli::files;
use crate::cli::prelude::*;
use crate::model::json::{Json, from_value};
use crate::model::{Name, iam};

/// The file as proto JSON.
struct Document(Value);

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        document_shape().deserialize(input).map(Self)
    }
}

fn document_shape() -> Shape {
    let bindings = || ("bindings", Shape::record([("role", Shape::Text), ("members", Shape::Text.list())]).list());
    let revision = Shape::record([("id", Shape::Text), ("definition", Shape::Text), ("definitionFile", Shape::Text)]);
    let schema = Shape::of::<pb::Schema>([("definitionFile", Shape::Text), ("revisions", revision.list()), bindings()]);
    Shape::record([
        ("schemas", schema.list()),
        ("topics", Shape::Named(Box::new(Shape::of::<pb::Topic>([bindings()]))).list()),
        ("subscriptions", Shape::of::<pb::Subscription>([bindings()]).list()),
    ])
}

pub fn read(cx: &Context, path: &Path) -> Result<Setup> {
    let Document(mut document) = files::read_document(path)?;
    let folder = path.parent().unwrap_or(path);
    let mut read_all = || -> Result<_> {
        Ok(Setup {
            schemas: entries(cx, &mut document, Kind::Schema, |fields| schema(fields, folder))?,
            topics: entries(cx, &mut document, Kind::Topic, resource)?,
            subscriptions: entries(cx, &mut document, Kind::Subscription, |fields| {
                ensure!(fields.get("topic").is_some(), "it has no topic");
                resource(fields)
            })?,
        })
    };
    read_all().with_context(|| format!("Unable to use [{}]", path.display()))
}

fn entries<T>(
    cx: &Context,
    document: &mut Value,
    kind: Kind,
    convert: impl Fn(Value) -> Result<T>,
) -> Result<Vec<Entry<T>>> {
    let mut names = HashSet::new();
    let mut entry = |place: &str, mut fields: Value| {
        for (pointer, kind) in name_fields(kind) {
            if let Some(Value::String(name)) = fields.pointer_mut(pointer) {
                *name = cx.name(kind, name)?;
                Name::parse(kind, name)?;
            }
        }
        let name = fields["name"].as_str().context("it has no name")?;
        ensure!(names.insert(name.to_owned()), "an earlier entry has the same name");
        let bindings = take_list(&mut fields, "bindings").into_iter().map(binding).collect::<Result<_>>()?;
        Ok(Entry { place: place.to_owned(), settings: convert(fields)?, bindings })
    };
    let listed = take_list(document, kind.collection()).into_iter().enumerate();
    listed
        .map(|(index, fields)| {
            let name = fields["name"].as_str().map(|name| format!(" ({name})")).unwrap_or_default();
            let place = format!("{}[{index}]{name}", kind.collection());
            entry(&place, fields).context(place)
        })
        .collect()
}

fn resource<R: Resource>(fields: Value) -> Result<R> {
    let checked = message::<R>(fields)?.with_defaults().and_then(|it| it.precompile().map(|()| it));
    checked.map_err(|error| anyhow!(error.message))
}

fn binding(fields: Value) -> Result<iam::Binding> {
    let binding: iam::Binding = message(fields)?;
    ensure!(!binding.role.is_empty() && !binding.members.is_empty(), "a binding needs a role and members");
    Ok(binding)
}

fn schema(mut fields: Value, folder: &Path) -> Result<Schema> {
    let listed = take_list(&mut fields, "revisions");
    let own = revision(&mut fields, folder)?;
    ensure!(own.is_some() == listed.is_empty(), "it needs one of definition, definitionFile and revisions");
    let mut revisions = Vec::from_iter(own);
    for (index, mut fields) in listed.into_iter().enumerate() {
        let next = revision(&mut fields, folder)?.with_context(|| format!("revisions[{index}] has no definition"))?;
        let is_new = next.id.is_none() || revisions.iter().all(|earlier| earlier.id != next.id);
        ensure!(is_new, "revisions[{index}] has the id of an earlier one");
        revisions.push(next);
    }
    let head: pb::Schema = message(fields)?;
    ensure!(head.r#type() != pb::schema::Type::Unspecified, "it needs a type: AVRO or PROTOCOL_BUFFER");
    for (index, Revision { definition, .. }) in revisions.iter().enumerate() {
        let schema = Some(pb::Schema { definition: definition.clone(), ..head.clone() });
        let compiled = pb::CommitSchemaRequest { name: head.name.clone(), schema }.precompile();
        compiled.map_err(|error| anyhow!("revision {}: {}", index + 1, error.message))?;
    }
    Ok(Schema { kind: head.r#type(), name: head.name, revisions })
}

/// A `definitionFile` is looked for beside the set-up file.
fn revision(fields: &mut Value, folder: &Path) -> Result<Option<Revision>> {
    let mut text = |key| take(fields, key).as_str().map(str::to_owned);
    let definition = match (text("definition"), text("definitionFile")) {
        (Some(_), Some(_)) => bail!("it has both definition and definitionFile"),
        (None, Some(file)) => Some(files::read_text(&folder.join(file))?),
        (definition, None) => definition,
    };
    Ok(definition.map(|definition| Revision { id: text("id"), definition }))
}

fn message<M: Json>(fields: Value) -> Result<M> {
    from_value(fields).map_err(|error| anyhow!(error.message.replace("Invalid JSON payload received. ", "")))
}

fn take(fields: &mut Value, key: &str) -> Value {
    fields.as_object_mut().and_then(|fields| fields.remove(key)).unwrap_or_default()
}

fn take_list(fields: &mut Value, key: &str) -> Vec<Value> {
    if let Value::Array(items) = take(fields, key) { items } else { Vec::new() }
}
