//! Makes the service match a set-up, through ordinary calls, and makes none for what matches already.

use std::collections::{BTreeSet, HashMap, HashSet};

use prost_types::FieldMask;
use serde_json::Value;

use super::setup::Entry;
use super::{Resource, Schema, Service, Setup, refuse_loss};
use crate::broker::iam::tidy_member;
use crate::broker::loss;
use crate::model::local::Change;
use crate::model::{Error, Kind, Name, Result, iam, json, pb};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// Only reads. It finds the differences, and those that no update could remove.
    Survey,
    Change,
}

/// Tells `report` of each resource that differs, once it is dealt with. `refuses_risks` is for a caller that cannot
/// count messages: every change that could drop some then fails.
pub fn reconcile(
    service: &mut dyn Service,
    setup: &Setup,
    pass: Pass,
    refuses_risks: bool,
    report: &mut dyn FnMut(Change),
) -> Result<()> {
    let known_topics = setup.topics.iter().map(|entry| entry.settings.name.clone()).collect();
    let mut run = Run { service, pass, refuses_risks, report, known_topics, revision_ids: HashMap::new() };
    run.each(&setup.schemas, Run::schema)?;
    // A topic's retention is lowered last, or it would drop what a subscription's new, longer one is meant to keep.
    let mut lowered = Vec::new();
    for entry in &setup.topics {
        let existing = pb::Topic::find(run.service, &entry.settings.name).map_err(|error| entry.with_label(error))?;
        if existing.as_ref().is_some_and(|existing| loss::topic_risk(existing, &entry.settings).is_some()) {
            lowered.push((entry, existing));
        } else {
            run.settle(entry, |run, wanted| run.topic(existing, wanted))?;
        }
    }
    run.each(&setup.subscriptions, Run::subscription)?;
    lowered.into_iter().try_for_each(|(entry, existing)| run.settle(entry, |run, wanted| run.topic(existing, wanted)))
}

struct Run<'a> {
    service: &'a mut dyn Service,
    pass: Pass,
    refuses_risks: bool,
    report: &'a mut dyn FnMut(Change),
    /// Topics that exist, or will by the time subscriptions are made.
    known_topics: HashSet<String>,
    /// The service's ID for a schema's name and the file's ID.
    revision_ids: HashMap<(String, String), String>,
}

impl Run<'_> {
    fn each<T>(&mut self, entries: &[Entry<T>], settle: fn(&mut Self, &T) -> Result<Change>) -> Result<()> {
        entries.iter().try_for_each(|entry| self.settle(entry, settle))
    }

    fn settle<T>(&mut self, entry: &Entry<T>, settle: impl FnOnce(&mut Self, &T) -> Result<Change>) -> Result<()> {
        let mut change = settle(self, &entry.settings).map_err(|error| entry.with_label(error))?;
        let granted = self.grant(&mut change, &entry.bindings);
        if change.is_new() || !change.fields.is_empty() {
            (self.report)(change);
        }
        granted.map_err(|error| entry.with_label(error))
    }

    fn check_risk(&self, risk: Option<&str>) -> Result<()> {
        let Some(risk) = risk.filter(|_| self.refuses_risks) else { return Ok(()) };
        Err(refuse_loss(&format!("{risk}, which may drop messages that cannot be counted through an endpoint")))
    }

    fn send<T>(&mut self, call: impl FnOnce(&mut dyn Service) -> Result<T>) -> Result<Option<T>> {
        (self.pass == Pass::Change).then(|| call(self.service)).transpose()
    }

    fn schema(&mut self, wanted: &Schema) -> Result<Change> {
        let existing = Schema::find(self.service, &wanted.name)?;
        if let Some(existing) = existing.as_ref().filter(|existing| existing.kind != wanted.kind) {
            let [is, wanted] = [existing.kind, wanted.kind].map(|kind| Value::from(kind.as_str_name()));
            return Err(immutable(Kind::Schema, "type", Some(&is), Some(&wanted)));
        }
        let mut ids = existing.as_ref().map(|existing| wanted.ids_among(&existing.revisions)).unwrap_or_default();
        let missing = &wanted.revisions[ids.len()..];
        let Name { project, id, .. } = Name::parse(Kind::Schema, &wanted.name)?;
        for (index, revision) in missing.iter().enumerate() {
            let (name, schema) = (wanted.name.clone(), wanted.at(revision));
            let made = if index == 0 && existing.is_none() {
                let (parent, schema_id) = (format!("projects/{project}"), id.to_owned());
                self.send(|service| {
                    service.create_schema(pb::CreateSchemaRequest { parent, schema: Some(schema), schema_id })
                })?
            } else {
                let schema = Some(pb::Schema { name: name.clone(), ..schema });
                self.send(|service| service.commit_schema(pb::CommitSchemaRequest { name, schema }))?
            };
            ids.extend(made.map(|made| made.revision_id));
        }
        for (revision, id) in wanted.revisions.iter().zip(ids).filter(|(revision, _)| !revision.id.is_empty()) {
            self.revision_ids.insert((wanted.name.clone(), revision.id.clone()), id);
        }
        let mut change = change_to(Kind::Schema, &wanted.name, existing.is_none());
        if !missing.is_empty() {
            add_changed_field(&mut change, "revisions");
        }
        Ok(change)
    }

    fn topic(&mut self, existing: Option<pb::Topic>, wanted: &pb::Topic) -> Result<Change> {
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

    fn subscription(&mut self, wanted: &pb::Subscription) -> Result<Change> {
        let existing = pb::Subscription::find(self.service, &wanted.name)?;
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
        let mut change = self.create_or_update(existing, settings)?;
        if detaches {
            self.send(|service| service.detach(pb::DetachSubscriptionRequest { subscription: wanted.name.clone() }))?;
            add_changed_field(&mut change, "detached");
        }
        Ok(change)
    }

    fn require_topic(&mut self, field: &str, name: &str) -> Result<()> {
        if name.is_empty() {
            return Err(Error::invalid(format!("{field} is missing.")));
        }
        if !self.known_topics.contains(name) && pb::Topic::find(self.service, name)?.is_none() {
            let message = format!("{field} is [{name}], which does not exist and is not in the file.");
            return Err(Error { message, ..Error::not_found(name) });
        }
        self.known_topics.insert(name.to_owned());
        Ok(())
    }

    fn create_or_update<R: Resource>(&mut self, existing: Option<R>, wanted: R) -> Result<Change> {
        let mut change = change_to(R::KIND, wanted.name(), existing.is_none());
        let Some(existing) = existing else { return self.send(|service| wanted.create(service)).map(|_| change) };

        // Another server may leave defaults out, or allow what we would not.
        let existing = existing.clone().with_defaults().unwrap_or(existing);
        let (is, should) = (json::settable_fields(&existing), json::settable_fields(&wanted));
        let mut paths = Vec::new();
        for (key, path) in json::field_names::<R>() {
            // The service takes tags at creation, and never shows them.
            if is.get(key) == should.get(key) || key == "tags" {
                continue;
            }
            if !R::is_mutable(path) {
                return Err(immutable(R::KIND, key, is.get(key), should.get(key)));
            }
            add_changed_field(&mut change, key);
            paths.push(path.to_owned());
        }
        if !paths.is_empty() {
            self.send(|service| wanted.update(service, Some(FieldMask { paths })))?;
        }
        Ok(change)
    }

    /// Adds the members that the resource's policy lacks, and removes none.
    fn grant(&mut self, change: &mut Change, bindings: &[iam::Binding]) -> Result<()> {
        if bindings.is_empty() || (change.is_new() && self.pass == Pass::Survey) {
            return Ok(());
        }
        let resource = change.name.clone();
        let mut policy =
            self.service.get_policy(&iam::GetIamPolicyRequest { resource: resource.clone(), options: None })?;
        let granted = grants(&policy.bindings);
        if grants(bindings).is_subset(&granted) {
            return Ok(());
        }
        // The service merges the bindings of one role, and their repeated members.
        policy.bindings.extend_from_slice(bindings);
        let request = iam::SetIamPolicyRequest { resource, policy: Some(policy), update_mask: None };
        self.send(|service| service.set_policy(request))?;
        add_changed_field(change, "bindings");
        Ok(())
    }
}

fn change_to(kind: Kind, name: &str, is_new: bool) -> Change {
    let action = if is_new { Change::CREATE } else { Change::UPDATE };
    Change { action: action.to_owned(), kind: kind.noun().to_owned(), name: name.to_owned(), fields: Vec::new() }
}

fn add_changed_field(change: &mut Change, field: &str) {
    if !change.is_new() {
        change.fields.push(field.to_owned());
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
