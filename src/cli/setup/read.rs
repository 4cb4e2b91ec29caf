//! Reads a set-up file into a request. An error is reported with its entry and its field.

use std::path::Path;

use anyhow::{Context as _, anyhow, ensure};
use serde::de::{Deserialize, DeserializeSeed, Deserializer};
use serde_json::Value;

use super::name_fields;
use super::shape::Shape;
use crate::cli::files;
use crate::cli::prelude::*;
use crate::model::json::{Json, from_value};
use crate::model::local::apply_request::{Revision, SchemaEntry, SubscriptionEntry, TopicEntry};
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

pub fn read(cx: &Context, path: &Path) -> Result<local::ApplyRequest> {
    let Document(mut document) = files::read_document(path)?;
    let folder = path.parent().unwrap_or(path);
    let mut read_all = || -> Result<_> {
        Ok(local::ApplyRequest {
            schemas: entries(cx, &mut document, Kind::Schema, |fields, bindings, label| {
                Ok(SchemaEntry { bindings, label, ..schema(fields, folder)? })
            })?,
            topics: entries(cx, &mut document, Kind::Topic, |fields, bindings, label| {
                Ok(TopicEntry { topic: Some(message(fields)?), bindings, label })
            })?,
            subscriptions: entries(cx, &mut document, Kind::Subscription, |fields, bindings, label| {
                Ok(SubscriptionEntry { subscription: Some(message(fields)?), bindings, label })
            })?,
            ..Default::default()
        })
    };
    read_all().with_context(|| format!("Unable to use [{}]", path.display()))
}

fn entries<T>(
    cx: &Context,
    document: &mut Value,
    kind: Kind,
    convert: impl Fn(Value, Vec<iam::Binding>, String) -> Result<T>,
) -> Result<Vec<T>> {
    let entry = |place: &str, mut fields: Value| {
        for (pointer, kind) in name_fields(kind) {
            if let Some(Value::String(name)) = fields.pointer_mut(pointer) {
                *name = cx.name(kind, name)?;
                Name::parse(kind, name)?;
            }
        }
        ensure!(fields["name"].is_string(), "it has no name");
        let bindings = take_list(&mut fields, "bindings").into_iter().map(message).collect::<Result<_>>()?;
        convert(fields, bindings, place.to_owned())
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

fn schema(mut fields: Value, folder: &Path) -> Result<SchemaEntry> {
    let listed = take_list(&mut fields, "revisions");
    let own = revision(&mut fields, folder)?;
    ensure!(own.is_some() == listed.is_empty(), "it needs one of definition, definitionFile and revisions");
    let mut revisions = Vec::from_iter(own);
    for (index, mut fields) in listed.into_iter().enumerate() {
        let next = revision(&mut fields, folder)?.with_context(|| format!("revisions[{index}] has no definition"))?;
        revisions.push(next);
    }
    let head: pb::Schema = message(fields)?;
    Ok(SchemaEntry { name: head.name, r#type: head.r#type, revisions, ..Default::default() })
}

/// A `definitionFile` is looked for beside the set-up file.
fn revision(fields: &mut Value, folder: &Path) -> Result<Option<Revision>> {
    let mut text = |key| take(fields, key).as_str().map(str::to_owned);
    let definition = match (text("definition"), text("definitionFile")) {
        (Some(_), Some(_)) => bail!("it has both definition and definitionFile"),
        (None, Some(file)) => Some(files::read_text(&folder.join(file))?),
        (definition, None) => definition,
    };
    Ok(definition.map(|definition| Revision { id: text("id").unwrap_or_default(), definition }))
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
