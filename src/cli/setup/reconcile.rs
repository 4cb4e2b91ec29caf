//! Makes the service match a set-up, through ordinary RPCs, and sends none for what matches already.

use std::collections::{BTreeSet, HashMap, HashSet};

use prost_types::FieldMask;
use serde_json::Value;

use super::resource::Resource;
use super::revisions::Schema;
use super::{Entry, Setup, refuse_loss};
use crate::api::{Rpc, Session};
use crate::broker::iam::tidy_member;
use crate::broker::loss;
use crate::model::{Error, Kind, Name, Result, iam, json, pb};

pub struct Difference {
    pub kind: Kind,
    pub name: String,
    pub is_new: bool,
    /// What differs, if the resource exists.
    pub fields: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// Only reads. It finds the differences, and those that no update could remove.
    Survey,
    Change,
}

/// Tells `report` of each resource that differs, once it is dealt with. `refuses_risks` is for a caller that cannot
/// count messages: every change that could drop some then fails.
pub fn reconcile(
    session: &mut Session,
    setup: &Setup,
    pass: Pass,
    refuses_risks: bool,
    report: &mut dyn FnMut(Difference),
) -> Result<()> {
    let known_topics = setup.topics.iter().map(|entry| entry.settings.name.clone()).collect();
    let mut run = Run { session, pass, refuses_risks, report, known_topics, revision_ids: HashMap::new() };
    run.each(&setup.schemas, Run::schema)?;
    // A topic's retention is lowered last, or it would drop what a subscription's new, longer one is meant to keep.
    let mut lowered = Vec::new();
    for entry in &setup.topics {
        let existing = pb::Topic::find(run.session, &entry.settings.name).map_err(|error| entry.blame(error))?;
        if existing.as_ref().is_some_and(|existing| loss::topic_risk(existing, &entry.settings).is_some()) {
            lowered.push((entry, existing));
        } else {
            run.settle(entry, |run, wanted| run.topic(existing, wanted))?;
        }
    }
    run.each(&setup.subscriptions, Run::subscription)?;
    lowered.into_iter().try_for_each(|(entry, existing)| run.settle(entry, |run, wanted| run.topic(existing, wanted)))
}

struct Run<'a, 's> {
    session: &'a mut Session<'s>,
    pass: Pass,
    refuses_risks: bool,
    report: &'a mut dyn FnMut(Difference),
    /// Topics that exist, or will by the time subscriptions are made.
    known_topics: HashSet<String>,
    /// The service's ID for a schema's name and the file's ID.
    revision_ids: HashMap<(String, String), String>,
}

impl Run<'_, '_> {
    fn each<T>(&mut self, entries: &[Entry<T>], settle: fn(&mut Self, &T) -> Result<Difference>) -> Result<()> {
        entries.iter().try_for_each(|entry| self.settle(entry, settle))
    }

    fn settle<T>(&mut self, entry: &Entry<T>, settle: impl FnOnce(&mut Self, &T) -> Result<Difference>) -> Result<()> {
        let mut difference = settle(self, &entry.settings).map_err(|error| entry.blame(error))?;
        let granted = self.grant(&mut difference, &entry.bindings);
        if difference.is_new || !difference.fields.is_empty() {
            (self.report)(difference);
        }
        granted.map_err(|error| entry.blame(error))
    }

    fn check_risk(&self, risk: Option<&str>) -> Result<()> {
        let Some(risk) = risk.filter(|_| self.refuses_risks) else { return Ok(()) };
        Err(refuse_loss(&format!("{risk}, which may drop messages that cannot be counted through an endpoint")))
    }

    fn send<R: Rpc>(&mut self, request: R) -> Result<Option<R::Response>> {
        (self.pass == Pass::Change).then(|| self.session.call(request)).transpose()
    }

    fn schema(&mut self, wanted: &Schema) -> Result<Difference> {
        let existing = Schema::find(self.session, &wanted.name)?;
        if let Some(existing) = existing.as_ref().filter(|existing| existing.kind != wanted.kind) {
            let [is, wanted] = [existing.kind, wanted.kind].map(|kind| Value::from(kind.as_str_name()));
            return Err(immutable(Kind::Schema, "type", Some(&is), Some(&wanted)));
        }
        let mut ids = existing.as_ref().map(|existing| wanted.ids_among(&existing.revisions)).unwrap_or_default();
        let missing = &wanted.revisions[ids.len()..];
        let Name { project, id, .. } = Name::parse(Kind::Schema, &wanted.name)?;
        for (index, revision) in missing.iter().enumerate() {
            let (name, definition) = (wanted.name.clone(), revision.definition.clone());
            let schema = Some(pb::Schema { r#type: wanted.kind.into(), definition, ..Default::default() });
            let made = if index == 0 && existing.is_none() {
                self.send(pb::CreateSchemaRequest {
                    parent: format!("projects/{project}"),
                    schema,
                    schema_id: id.into(),
                })?
            } else {
                let schema = schema.map(|schema| pb::Schema { name: name.clone(), ..schema });
                self.send(pb::CommitSchemaRequest { name, schema })?
            };
            ids.extend(made.map(|made| made.revision_id));
        }
        for (revision, id) in wanted.revisions.iter().zip(ids) {
            self.revision_ids.extend(revision.id.clone().map(|label| ((wanted.name.clone(), label), id)));
        }
        let fields = Vec::from_iter((existing.is_some() && !missing.is_empty()).then(|| "revisions".to_owned()));
        Ok(Difference { kind: Kind::Schema, name: wanted.name.clone(), is_new: existing.is_none(), fields })
    }

    fn topic(&mut self, existing: Option<pb::Topic>, wanted: &pb::Topic) -> Result<Difference> {
        self.check_risk(existing.as_ref().and_then(|existing| loss::topic_risk(existing, wanted)))?;
        let mut wanted = wanted.clone();
        if let Some(pb::SchemaSettings { schema, first_revision_id, last_revision_id, .. }) =
            &mut wanted.schema_settings
        {
            for pin in [first_revision_id, last_revision_id] {
                // An ID that the file does not define is one of the service's own.
                if let Some(id) = self.revision_ids.get(&(schema.clone(), pin.clone())) {
                    pin.clone_from(id);
                }
            }
        }
        self.create_or_update(existing, wanted)
    }

    fn subscription(&mut self, wanted: &pb::Subscription) -> Result<Difference> {
        let existing = pb::Subscription::find(self.session, &wanted.name)?;
        match &existing {
            None => self.require_topic("topic", &wanted.topic)?,
            Some(existing) => self.check_risk(loss::subscription_risk(existing, wanted))?,
        }
        let existing_policy = existing.as_ref().and_then(|existing| existing.dead_letter_policy.as_ref());
        if let Some(policy) = wanted.dead_letter_policy.as_ref().filter(|&policy| Some(policy) != existing_policy) {
            self.require_topic("deadLetterPolicy.deadLetterTopic", &policy.dead_letter_topic)?;
        }

        // Detaching is a call of its own, and cannot be undone.
        let detaches = wanted.detached && existing.as_ref().is_none_or(|existing| !existing.detached);
        let settings = pb::Subscription { detached: wanted.detached && !detaches, ..wanted.clone() };
        let mut difference = self.create_or_update(existing, settings)?;
        if detaches {
            self.send(pb::DetachSubscriptionRequest { subscription: wanted.name.clone() })?;
            difference.note("detached");
        }
        Ok(difference)
    }

    fn require_topic(&mut self, field: &str, name: &str) -> Result<()> {
        if name.is_empty() {
            return Err(Error::invalid(format!("{field} is missing.")));
        }
        if !self.known_topics.contains(name) && pb::Topic::find(self.session, name)?.is_none() {
            let message = format!("{field} is [{name}], which does not exist and is not in the file.");
            return Err(Error { message, ..Error::not_found(name) });
        }
        self.known_topics.insert(name.to_owned());
        Ok(())
    }

    fn create_or_update<R: Resource>(&mut self, existing: Option<R>, wanted: R) -> Result<Difference> {
        let name = wanted.name().to_owned();
        let mut difference = Difference { kind: R::KIND, name, is_new: existing.is_none(), fields: Vec::new() };
        let Some(existing) = existing else { return self.send(wanted).map(|_| difference) };

        // Another server may leave defaults out, or allow what we would not.
        let (is, should) = (existing.clone().with_defaults().unwrap_or(existing).fields(), wanted.fields());
        let mut paths = Vec::new();
        for field in json::descriptor::<R>().fields() {
            let (key, path) = (field.json_name(), field.name());
            // The service takes tags at creation, and never shows them.
            if is.get(key) == should.get(key) || key == "tags" {
                continue;
            }
            if !R::is_mutable(path) {
                return Err(immutable(R::KIND, key, is.get(key), should.get(key)));
            }
            difference.note(key);
            paths.push(path.to_owned());
        }
        if !paths.is_empty() {
            self.send(wanted.update(Some(FieldMask { paths })))?;
        }
        Ok(difference)
    }

    /// Adds the members that the resource's policy lacks, and removes none.
    fn grant(&mut self, difference: &mut Difference, bindings: &[iam::Binding]) -> Result<()> {
        if bindings.is_empty() || (difference.is_new && self.pass == Pass::Survey) {
            return Ok(());
        }
        let resource = difference.name.clone();
        let mut policy = self.session.call(iam::GetIamPolicyRequest { resource: resource.clone(), options: None })?;
        let granted = grants(&policy.bindings);
        if grants(bindings).is_subset(&granted) {
            return Ok(());
        }
        // The service merges the bindings of one role, and their repeated members.
        policy.bindings.extend_from_slice(bindings);
        self.send(iam::SetIamPolicyRequest { resource, policy: Some(policy), update_mask: None })?;
        difference.note("bindings");
        Ok(())
    }
}

impl Difference {
    fn note(&mut self, field: &str) {
        if !self.is_new {
            self.fields.push(field.to_owned());
        }
    }
}

/// Each role with each of its members, spelled as the service would store it.
fn grants(bindings: &[iam::Binding]) -> BTreeSet<(String, String)> {
    let stored = |member: &String| tidy_member(member.clone()).unwrap_or_else(|_| member.clone());
    bindings.iter().flat_map(|it| it.members.iter().map(|member| (it.role.clone(), stored(member)))).collect()
}

fn immutable(kind: Kind, field: &str, is: Option<&Value>, wanted: Option<&Value>) -> Error {
    let [is, wanted] = [is, wanted].map(|value| match value {
        Some(Value::String(text)) => format!("[{text}]"),
        Some(value) => value.to_string(),
        None => "not set".to_owned(),
    });
    Error::precondition(format!("{field} cannot be changed. It is {is} now, and {wanted} in the file."))
        .hint(format!("To replace the {}, delete it with all that it holds, and apply again.", kind.noun()))
}
