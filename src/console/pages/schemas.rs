//! A schema and its revisions.

use maud::html;

use crate::console::command::Command;
use crate::console::context::{Context, Params, url, url_of};
use crate::console::forms::question::Question;
use crate::console::forms::{self, Field, Form, ID, Input};
use crate::console::layout::Page;
use crate::console::{Reply, data, widgets};
use crate::model::pb::schema::Type;
use crate::model::{Kind, Result, pb, short_id};

const REVISIONS: i32 = 5;

const TYPE: Field =
    Field::new("type", "Type", Input::Choice(&[("avro", "Avro"), ("protocol-buffer", "Protocol Buffers")]));
/// Whatever else the service says of a schema is about its definition.
const DEFINITION: Field = Field::new("definition", "Definition", Input::Code)
    .example(r#"{"type": "record", "name": "Order", "fields": [{"name": "id", "type": "long"}]}"#)
    .clues(&[""])
    .required();

pub fn type_label(schema: &pb::Schema) -> &'static str {
    if schema.r#type() == Type::Avro { "Avro" } else { "Protocol Buffers" }
}

pub fn show(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Schema)?;
    let (view, page_token) = (pb::SchemaView::Full.into(), cx.get("page").to_owned());
    let page = cx.api.call(pb::ListSchemaRevisionsRequest {
        name: name.to_owned(),
        view,
        page_size: REVISIONS,
        page_token,
    })?;
    let is_only_one = page.schemas.len() == 1 && !cx.params.has("page");
    let body = html! {
        (widgets::resource_head(cx, Kind::Schema, name, "schema"))
        @for (index, revision) in page.schemas.iter().enumerate() {
            @let is_newest = index == 0 && !cx.params.has("page");
            @let action = |page| url(page, &[("name", name), ("id", &revision.revision_id)]);
            section.card {
                div.section-head {
                    h2 { "Revision " code { (revision.revision_id) } " " @if is_newest { span.badge.good { "newest" } } }
                    div.actions {
                        @if !is_newest { a.button href=(action("rollback")) { "Roll back to it" } }
                        @if !is_only_one { a.button.quiet-danger href=(action("delete-revision")) { "Delete revision" } }
                    }
                }
                p.muted { (type_label(revision)) " · " (widgets::timestamp(cx, revision.revision_create_time)) }
                @if data::is_json(revision.definition.as_bytes()) { (data::json(&revision.definition)) }
                @else { (data::text(revision.definition.as_bytes())) }
            }
        }
        (widgets::pager(cx, "schema", &[("name", name)], &page.next_page_token))
    };
    Page::new("schemas", short_id(name), body).reply()
}

fn typed_schema(typed: &Params, name: &str) -> pb::Schema {
    let kind = if typed.get(TYPE.name) == "protocol-buffer" { Type::ProtocolBuffer } else { Type::Avro };
    let definition = typed.get(DEFINITION.name).to_owned();
    pb::Schema { name: name.to_owned(), r#type: kind.into(), definition, ..Default::default() }
}

fn type_flag(schema: &pb::Schema) -> &'static str {
    if schema.r#type() == Type::Avro { "avro" } else { "protocol-buffer" }
}

fn command(verb: &str, schema: &pb::Schema) -> Vec<Command> {
    let definition = if schema.definition.is_empty() { "DEFINITION" } else { &schema.definition };
    vec![
        Command::gcloud(Kind::Schema, verb, &schema.name)
            .flag("type", type_flag(schema))
            .flag("definition", definition),
    ]
}

pub fn create(cx: &Context) -> Result<Reply> {
    let commands = command("create", &typed_schema(&cx.params, &forms::name_so_far(cx, Kind::Schema)));
    let id = cx.get(ID.name).trim();
    let request = pb::CreateSchemaRequest {
        parent: cx.parent(),
        schema: Some(typed_schema(&cx.params, "")),
        schema_id: id.into(),
    };
    let error = match cx.is_submitted().then(|| cx.api.call(request)) {
        Some(Ok(schema)) => {
            return Ok(cx.done(
                &url_of("schema", &schema.name),
                format!("Created schema {}.", short_id(&schema.name)),
                commands,
            ));
        }
        outcome => outcome.and_then(Result::err),
    };
    let fields = [ID, TYPE, DEFINITION];
    let form = Form::new(cx, &cx.params, &fields, error.map(Into::into));
    let buttons = html! { button.primary { "Create" } a.button href=(cx.url("schemas")) { "Cancel" } };
    let body = html! {
        (widgets::title("Create schema", "", html! {}))
        (form.around(html! { div.card { div.fields { (form.fields(&fields)) } } }, buttons, &commands))
    };
    form.page("schemas", "Create schema", body).reply()
}

pub fn commit(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Schema)?;
    let newest = cx.api.call(pb::GetSchemaRequest { name: name.to_owned(), view: pb::SchemaView::Full.into() })?;
    let mut typed = if cx.is_post { cx.params.clone() } else { Params::default() };
    typed.add(TYPE.name, type_flag(&newest));
    typed.add(DEFINITION.name, newest.definition);
    let (schema, details) = (typed_schema(&typed, name), url_of("schema", name));
    let commands = command("commit", &schema);
    let request = pb::CommitSchemaRequest { name: name.to_owned(), schema: Some(schema) };
    let error = match cx.is_submitted().then(|| cx.api.call(request)) {
        Some(Ok(schema)) => {
            return Ok(cx.done(&details, format!("Committed revision {}.", schema.revision_id), commands));
        }
        outcome => outcome.and_then(Result::err),
    };
    let form = Form::new(cx, &typed, &[DEFINITION], error.map(Into::into));
    let buttons = html! { button.primary { "Commit" } a.button href=(details) { "Cancel" } };
    let body = html! {
        (widgets::resource_head(cx, Kind::Schema, name, "edit"))
        (form.around(html! { div.card { div.fields { (form.field(&DEFINITION)) } } }, buttons, &commands))
    };
    form.page("schemas", &format!("New revision of {}", short_id(name)), body).reply()
}

pub fn roll_back(cx: &Context) -> Result<Reply> {
    let (name, id) = (cx.name(Kind::Schema)?, cx.get("id"));
    let question = Question {
        section: "schemas",
        verb: "Roll back",
        what: format!("to revision {id} of {}", short_id(name)),
        consequences: html! { p { "This commits a new revision with the same definition." } },
        commands: vec![Command::gcloud(Kind::Schema, "rollback", name).flag("revision-id", id)],
        back: url_of("schema", name),
        next: url_of("schema", name),
        done: format!("Rolled back to revision {id}."),
    };
    question.ask(cx, || cx.api.call(pb::RollbackSchemaRequest { name: name.to_owned(), revision_id: id.to_owned() }))
}

pub fn delete_revision(cx: &Context) -> Result<Reply> {
    let (name, id) = (cx.name(Kind::Schema)?, cx.get("id"));
    let revision = format!("{name}@{id}");
    let question = Question {
        section: "schemas",
        verb: "Delete",
        what: format!("revision {id} of {}", short_id(name)),
        consequences: html! { p { "Topics stop taking the messages that fit only this revision." } },
        commands: vec![Command::gcloud(Kind::Schema, "delete-revision", &revision)],
        back: url_of("schema", name),
        next: url_of("schema", name),
        done: format!("Deleted revision {id}."),
    };
    question.ask(cx, || cx.api.call(pb::DeleteSchemaRevisionRequest { name: revision, ..Default::default() }))
}
