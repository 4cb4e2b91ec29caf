use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::shape::Shape;
use super::{KINDS, name_fields, script, yaml};
use crate::api::setup::{Resource, Schema, unless};
use crate::api::{Api, Session};
use crate::cli::prelude::*;
use crate::model::json::{Json, from_value, to_value};
use crate::model::{self, Code, DELETED_TOPIC, count_of, iam, short_id};
use crate::output::escape_controls;

static TOPIC: LazyLock<Shape> = LazyLock::new(|| Shape::of::<pb::Topic>([]));
static SUBSCRIPTION: LazyLock<Shape> = LazyLock::new(|| Shape::of::<pb::Subscription>([]));

/// Print the project's schemas, topics, subscriptions and IAM bindings, as a file for `apply`
///
/// Names in the current project are bare IDs, so the result works in any project. Topics and schemas of other
/// projects are included if something here uses them. Messages and snapshots are not: `backup` copies those.
#[derive(clap::Args)]
pub struct Args {
    /// Print a shell script of gcloud commands that makes the same set-up, on Cloud Pub/Sub too. It can be run twice
    #[arg(long, conflicts_with = "format")]
    gcloud: bool,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub dump > setup.yaml\npubsub dump --gcloud > setup.sh";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("yaml")?;
        let (project, parent) = (cx.project()?, cx.parent()?);
        let (mut document, mut warnings) = cx.api.read_together(|session| {
            let mut dump = Dump { session, warnings: Vec::new() };
            Ok((dump.project(&parent)?, dump.warnings))
        })?;
        shorten_names(&mut document, project);
        if let Api::Remote(remote) = &cx.api {
            let left_out = |field| format!("Left out {field}, which this version does not know.");
            warnings.extend(remote.take_unknown_fields().into_iter().map(left_out));
        }

        let text = if self.gcloud { script::write(&document, project, &mut warnings)? } else { yaml::write(&document) };
        warnings.iter().for_each(|warning| cx.ui.warning(warning));
        if cx.globals.format.is_some() {
            return printer.one(|| document);
        }
        let is_terminal = cx.ui.screen().is_terminal;
        let mut lines =
            text.split_terminator('\n').map(|line| if is_terminal { escape_controls(line) } else { line.into() });
        cx.ui.write(|out| lines.try_for_each(|line| writeln!(out, "{line}")))
    }
}

/// Leaves out, with a warning, whatever points at something deleted, since that could not be made again.
struct Dump<'a, 's> {
    session: &'a mut Session<'s>,
    warnings: Vec<String>,
}

impl Dump<'_, '_> {
    fn project(&mut self, parent: &str) -> model::Result<Value> {
        let mut topics = self.session.list(pb::ListTopicsRequest { project: parent.into(), ..Default::default() })?;
        let subscriptions = self.subscriptions(parent, &mut topics)?;
        let schemas = self.schemas(parent, &mut topics)?;
        for pb::Topic { name, message_storage_policy, .. } in &mut topics {
            // An earlier version stored such a policy, and so does Google's emulator.
            if message_storage_policy.take_if(|policy| policy.allowed_persistence_regions.is_empty()).is_some() {
                self.warnings.push(format!("Left out the storage policy of [{name}], which allows no region."));
            }
        }
        let lists = [
            schemas.iter().map(schema_fields).collect(),
            topics.iter().map(|topic| written(&TOPIC, topic)).collect(),
            subscriptions.iter().map(without_defaults).collect::<Vec<_>>(),
        ];
        let mut document = Map::new();
        for (kind, list) in KINDS.into_iter().zip(lists) {
            let entries = list.into_iter().map(|fields| self.with_bindings(fields));
            document.insert(kind.collection().to_owned(), entries.collect::<model::Result<_>>()?);
        }
        Ok(document.into())
    }

    /// Adds to `topics` those of other projects that the subscriptions use.
    fn subscriptions(&mut self, parent: &str, topics: &mut Vec<pb::Topic>) -> model::Result<Vec<pb::Subscription>> {
        let mut listed =
            self.session.list(pb::ListSubscriptionsRequest { project: parent.into(), ..Default::default() })?;
        for orphan in listed.extract_if(.., |subscription| subscription.topic == DELETED_TOPIC) {
            self.warnings.push(format!("Left out subscription [{}], whose topic was deleted.", orphan.name));
        }
        let dead_letter_topics =
            listed.iter().filter_map(|it| Some(&it.dead_letter_policy.as_ref()?.dead_letter_topic));
        let mut used: BTreeSet<_> = listed.iter().map(|it| &it.topic).chain(dead_letter_topics).cloned().collect();
        topics.iter().for_each(|topic| _ = used.remove(&topic.name));
        let mut deleted = BTreeSet::new();
        for name in used {
            match unless(Code::PermissionDenied, pb::Topic::find(self.session, &name))? {
                Some(None) => _ = deleted.insert(name),
                found => topics.extend(found.flatten()),
            }
        }
        for pb::Subscription { name, dead_letter_policy, .. } in &mut listed {
            if dead_letter_policy.take_if(|policy| deleted.contains(&policy.dead_letter_topic)).is_some() {
                self.warnings.push(format!("Left out the dead-letter policy of [{name}], whose topic was deleted."));
            }
        }
        Ok(listed)
    }

    /// The project's schemas and those that `topics` use, whose pins it changes to the file's own revision IDs.
    fn schemas(&mut self, parent: &str, topics: &mut [pb::Topic]) -> model::Result<Vec<Schema>> {
        let listed = self.session.list(pb::ListSchemasRequest { parent: parent.into(), ..Default::default() });
        let listed = unless(Code::Unimplemented, listed)?.into_iter().flatten().map(|schema| schema.name);
        let used = topics.iter().filter_map(|topic| Some(topic.schema_settings.as_ref()?.schema.clone()));
        let names: BTreeSet<_> = listed.chain(used).filter(|name| name.starts_with("projects/")).collect();
        let found = names.iter().filter_map(|name| Schema::find(self.session, name).transpose());
        let mut schemas = found.collect::<model::Result<Vec<_>>>()?;
        for schema in &mut schemas {
            if let dropped @ 1.. = schema.keep_committable() {
                let (revisions, name) = (count_of(dropped, "old revision"), &schema.name);
                self.warnings
                    .push(format!("Left out {revisions} of [{name}], which the later ones are incompatible with."));
            }
        }

        for pb::Topic { name, schema_settings, .. } in topics {
            let Some(settings) = schema_settings else { continue };
            let Ok(at) = schemas.binary_search_by(|schema| schema.name.cmp(&settings.schema)) else {
                self.warnings.push(format!("Left out the schema settings of [{name}], whose schema was deleted."));
                *schema_settings = None;
                continue;
            };
            for pin in [&mut settings.first_revision_id, &mut settings.last_revision_id] {
                let position = schemas[at].revisions.iter().position(|revision| revision.id == *pin);
                if position.is_none() && !pin.is_empty() {
                    self.warnings.push(format!(
                        "Left out the pin of [{name}] to revision {pin}, which was deleted or left out."
                    ));
                }
                *pin = position.map(revision_label).unwrap_or_default();
            }
        }
        Ok(schemas)
    }

    fn with_bindings(&mut self, mut fields: Map<String, Value>) -> model::Result<Value> {
        let resource = fields["name"].as_str().unwrap_or_default().to_owned();
        // Google's emulator has no IAM.
        let policy =
            unless(Code::Unimplemented, self.session.call(iam::GetIamPolicyRequest { resource, options: None }))?;
        if let Some(policy) = policy.filter(|policy| !policy.bindings.is_empty()) {
            fields.insert("bindings".to_owned(), policy.bindings.iter().map(to_value).collect());
        }
        Ok(fields.into())
    }
}

/// The fields that a person can set, as one would write them.
fn written(shape: &Shape, settings: &impl Json) -> Map<String, Value> {
    if let Value::Object(fields) = shape.write(to_value(settings)) { fields } else { Map::new() }
}

/// The same history gives the same file, whatever IDs the service chose.
fn revision_label(position: usize) -> String {
    format!("r{}", position + 1)
}

fn schema_fields(schema: &Schema) -> Map<String, Value> {
    let revisions = schema.revisions.iter().enumerate();
    let revisions =
        revisions.map(|(at, revision)| json!({ "id": revision_label(at), "definition": revision.definition }));
    let fields =
        [("name", json!(schema.name)), ("type", json!(schema.kind.as_str_name())), ("revisions", revisions.collect())];
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// Leaves out each field that the service would fill in just so.
fn without_defaults(subscription: &pb::Subscription) -> Map<String, Value> {
    let stored = |fields: &Value| {
        from_value::<pb::Subscription>(fields.clone())?.with_defaults().map(|it| written(&SUBSCRIPTION, &it))
    };
    let (mut kept, whole) = (to_value(subscription), written(&SUBSCRIPTION, subscription));
    let meaning = stored(&kept);
    for key in whole.keys().filter(|_| meaning.is_ok()) {
        let mut fewer = kept.clone();
        fewer.as_object_mut().map(|fields| fields.remove(key));
        if stored(&fewer) == meaning {
            kept = fewer;
        }
    }
    whole.into_iter().filter(|(key, _)| kept.get(key).is_some()).collect()
}

fn shorten_names(document: &mut Value, project: &str) {
    for kind in KINDS {
        for entry in document[kind.collection()].as_array_mut().into_iter().flatten() {
            for (pointer, kind) in name_fields(kind) {
                if let Some(Value::String(name)) = entry.pointer_mut(pointer)
                    && name.starts_with(&kind.name(project, ""))
                {
                    *name = short_id(name).to_owned();
                }
            }
        }
    }
}
