//! The ten operations of the schema service.

use super::definition::Definition;
use super::topic;
use crate::broker::paging::Page;
use crate::broker::settings;
use crate::model::pb::validate_message_request::SchemaSpec;
use crate::model::pb::{self, Encoding, Schema, SchemaView};
use crate::model::{Code, Error, Kind, Name, Result, project_id};
use crate::store::schemas::{self, Revision};
use crate::store::{NameRange, Tx, policies};

const MAX_PER_PROJECT: usize = 10_000;
const MAX_REVISIONS: usize = 20;
const SEE_SCHEMAS: &str = "Refer to https://cloud.google.com/pubsub/docs/schemas for more information.";

pub fn create(tx: &mut Tx, request: pb::CreateSchemaRequest) -> Result<Schema> {
    let project = project_id(&request.parent)?;
    let name = Kind::Schema.name(project, &request.schema_id);
    Name::parse(Kind::Schema, &name)?;
    compile(request.schema.as_ref())?;
    if !schemas::revisions(tx, &name)?.is_empty() {
        // Unlike the other resources', a schema's errors give its full name.
        let message = format!("Resource already exists in the project (resource={name}).");
        return Err(Error::new(Code::AlreadyExists, message));
    }
    let in_project = || schemas::count(tx, NameRange::under(&Kind::Schema.name(project, "")));
    settings::check_quota("schemas per project", MAX_PER_PROJECT, schemas::next_id(tx)?, in_project)?;
    add_revision(tx, Schema { name, ..request.schema.unwrap_or_default() }, &[])
}

pub fn get(tx: &mut Tx, request: &pb::GetSchemaRequest) -> Result<Schema> {
    let schema = Schema { name: request.name.clone(), ..find(tx, &request.name)? };
    Ok(if request.view() == SchemaView::Basic { without_definition(schema) } else { schema })
}

pub fn list(tx: &mut Tx, request: &pb::ListSchemasRequest) -> Result<pb::ListSchemasResponse> {
    let page = Page::in_project(Kind::Schema, &request.parent, request.page_size, &request.page_token)?;
    let found = schemas::list(tx, page.names())?.into_iter().map(|schema| listed(schema, request.view()));
    let (schemas, next_page_token) = page.finish(found, |schema| &schema.name);
    Ok(pb::ListSchemasResponse { schemas, next_page_token })
}

pub fn list_revisions(
    tx: &mut Tx,
    request: &pb::ListSchemaRevisionsRequest,
) -> Result<pb::ListSchemaRevisionsResponse> {
    let page = Page::new(request.page_size, &request.page_token)?;
    let revisions = require(tx, &request.name)?;
    let start = match page.names().after {
        "" => 0,
        last => {
            revisions.iter().position(|each| revision_name(&each.schema) == last).map_or(revisions.len(), |at| at + 1)
        }
    };
    let found = undeleted(&revisions[start..]).map(|schema| listed(with_revision_name(schema.clone()), request.view()));
    let (schemas, next_page_token) = page.finish(found, |schema| &schema.name);
    Ok(pb::ListSchemaRevisionsResponse { schemas, next_page_token })
}

pub fn commit(tx: &mut Tx, request: pb::CommitSchemaRequest) -> Result<Schema> {
    let name = request.name;
    let revisions = require(tx, &name)?;
    let previous = newest(tx, &revisions)?;
    compile(request.schema.as_ref())?.check_follows(&Definition::compile(previous)?).map_err(|why| {
        // The service never closes the quote of the reason.
        Error::precondition(format!(
            "Compatibility checking failed to commit a schema revision for (schema=\"{name}\"). (reason=\"Revision is \
             incompatible with previous revision: {}. Failed with error: {why}). {SEE_SCHEMAS}",
            previous.revision_id
        ))
    })?;
    add_revision(tx, Schema { name, ..request.schema.unwrap_or_default() }, &revisions).map(with_revision_name)
}

/// Whether a commit of `next` after `previous` would fail as incompatible. A rollback or a deletion can still leave
/// the two side by side.
pub fn is_refused_after(previous: &Schema, next: &Schema) -> bool {
    let compiled = Definition::compile(previous).ok().zip(Definition::compile(next).ok());
    compiled.is_some_and(|(previous, next)| next.check_follows(&previous).is_err())
}

pub fn rollback(tx: &mut Tx, request: pb::RollbackSchemaRequest) -> Result<Schema> {
    let name = &request.name;
    let revisions = require(tx, name)?;
    let wanted = find(tx, &format!("{name}@{}", request.revision_id))?;
    if wanted.revision_id == newest(tx, &revisions)?.revision_id {
        let message = format!("Cannot rollback to the latest revision: (schema=\"{name}\"). {SEE_SCHEMAS}");
        return Err(Error::precondition(message));
    }
    add_revision(tx, wanted, &revisions).map(with_revision_name)
}

pub fn delete_revision(tx: &mut Tx, request: pb::DeleteSchemaRevisionRequest) -> Result<Schema> {
    let name = request.name;
    if !name.contains('@') {
        return Err(Error::invalid(format!("The name of a revision must end in @REVISION_ID (name={name}).")));
    }
    let revision = find(tx, &name)?;
    if undeleted(&require(tx, &revision.name)?).count() == 1 {
        return Err(Error::precondition(format!(
            "This schema contains only one revision, which can only be deleted by deleting the parent schema: \
             (schema=\"{name}\"). {SEE_SCHEMAS}"
        )));
    }
    schemas::mark_deleted(tx, &revision.name, &revision.revision_id)?;
    Ok(with_revision_name(revision))
}

pub fn delete(tx: &mut Tx, request: pb::DeleteSchemaRequest) -> Result<()> {
    require(tx, &request.name)?;
    schemas::remove(tx, &request.name)?;
    topic::orphan_users_of(tx, &request.name)?;
    policies::delete(tx, &request.name)
}

pub fn validate(request: pb::ValidateSchemaRequest) -> Result<pb::ValidateSchemaResponse> {
    project_id(&request.parent)?;
    compile(request.schema.as_ref()).map(|_| pb::ValidateSchemaResponse {})
}

/// The schema that a request for [`validate_message`] gives or names.
pub fn find_source(tx: &Tx, request: &pb::ValidateMessageRequest) -> Result<Schema> {
    project_id(&request.parent)?;
    match &request.schema_spec {
        Some(SchemaSpec::Name(name)) => find(tx, name),
        Some(SchemaSpec::Schema(schema)) => Ok(schema.clone()),
        None => Err(Error::invalid("Either a schema or a schema's name must be specified.")),
    }
}

pub fn validate_message(schema: Schema, request: pb::ValidateMessageRequest) -> Result<pb::ValidateMessageResponse> {
    let definition = Definition::compile(&schema)?;
    let encoding = request.encoding();
    if encoding == Encoding::Unspecified {
        return Err(Error::invalid("The message's encoding must be specified."));
    }
    definition.check(&request.message, encoding).map_err(|mismatch| {
        let error = Error::invalid(format!("Invalid data in message: {}.", mismatch.why()))
            .info(&definition.refusal_reason(encoding), [("message".to_owned(), mismatch.to_string())]);
        Error { hint: mismatch.field().map(|field| format!("The fault is in field {field}.")), ..error }
    })?;
    Ok(pb::ValidateMessageResponse {})
}

pub fn compile(schema: Option<&Schema>) -> Result<Definition> {
    Definition::compile(schema.unwrap_or(&Schema::default()))
}

/// The revisions of a schema that exists, newest first.
pub fn require(tx: &Tx, name: &str) -> Result<Vec<Revision>> {
    Name::parse(Kind::Schema, name)?;
    Some(schemas::revisions(tx, name)?).filter(|revisions| !revisions.is_empty()).ok_or_else(|| not_found(name))
}

/// The revision that `SCHEMA@REVISION` names, or the newest of a plain `SCHEMA`.
pub(super) fn find(tx: &Tx, asked: &str) -> Result<Schema> {
    let (name, id) = asked.split_once('@').map_or((asked, None), |(name, id)| (name, Some(id)));
    Name::parse(Kind::Schema, name)?;
    let revisions = schemas::revisions(tx, name)?;
    undeleted(&revisions)
        .find(|each| id.is_none_or(|id| each.revision_id == id))
        .cloned()
        .ok_or_else(|| not_found(asked))
}

fn add_revision(tx: &Tx, schema: Schema, earlier: &[Revision]) -> Result<Schema> {
    if undeleted(earlier).count() >= MAX_REVISIONS {
        let message = format!(
            "You have exceeded your revisions per schema quota (schema=\"{}\"). Refer to \
             https://cloud.google.com/pubsub/quotas for more information.",
            schema.name
        );
        return Err(Error::new(Code::ResourceExhausted, message));
    }
    let revision_id = std::iter::repeat_with(|| format!("{:08x}", fastrand::u32(..)))
        .find(|id| earlier.iter().all(|each| each.schema.revision_id != *id))
        .expect("the IDs never run out");
    let schema = Schema { revision_id, revision_create_time: Some(tx.now().into()), ..schema };
    schemas::add_revision(tx, &schema).map(|()| schema)
}

pub(super) fn undeleted(revisions: &[Revision]) -> impl Iterator<Item = &Schema> {
    revisions.iter().filter(|revision| !revision.deleted).map(|revision| &revision.schema)
}

fn newest<'a>(tx: &Tx, revisions: &'a [Revision]) -> Result<&'a Schema> {
    undeleted(revisions).next().ok_or_else(|| tx.damaged("a schema has no revision"))
}

fn not_found(name: &str) -> Error {
    Error::new(Code::NotFound, format!("Resource not found (resource={name})."))
}

fn revision_name(schema: &Schema) -> String {
    format!("{}@{}", schema.name, schema.revision_id)
}

fn with_revision_name(schema: Schema) -> Schema {
    Schema { name: revision_name(&schema), ..schema }
}

/// A list leaves definitions out unless asked, where a get has them unless asked.
fn listed(schema: Schema, view: SchemaView) -> Schema {
    if view == SchemaView::Full { schema } else { without_definition(schema) }
}

fn without_definition(schema: Schema) -> Schema {
    Schema { definition: String::new(), ..schema }
}
