//! Showing, creating and relabelling a snapshot.

use std::time::Duration;

use maud::html;
use prost_types::FieldMask;

use crate::console::Reply;
use crate::console::command::Command;
use crate::console::context::{Context, Params, url_of};
use crate::console::forms::values::{read_pairs, write_pairs};
use crate::console::forms::{self, Field, Form, ID, Input, LABELS, Refusal};
use crate::console::layout::Page;
use crate::console::stats::Stats;
use crate::console::widgets::{self, link, relative, tile};
use crate::model::{Attributes, Kind, Result, pb, short_id, thousands};
use crate::shell::flags::spell;

const SOURCE: Field = Field::new("subscription", "Subscription", Input::Resource(Kind::Subscription))
    .help("The snapshot keeps what this has not acked yet, and all that is published later.")
    .clues(&["/subscriptions/)", "unacked", "attached", "detached"])
    .required();

pub fn show(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Snapshot)?;
    let snapshot = cx.api.call(pb::GetSnapshotRequest { snapshot: name.to_owned() })?;
    let stats = Stats::of(cx, vec![name.to_owned()])?;
    let body = html! {
        (widgets::resource_head(cx, Kind::Snapshot, name, "snapshot"))
        div #live .tiles data-live {
            @if let Some(stats) = stats.snapshot(name) {
                (tile("Messages", &thousands(stats.retained), html! { "a seek to it makes these the backlog" }))
                @if let Some(age) = stats.oldest_age_seconds {
                    (tile("Oldest message", &widgets::rough(Duration::from_secs(age)), html! { "since it was published" }))
                }
            }
        }
        div.actions { a.button.primary href=(url_of("replay", name)) { "Seek to it" } }
        h2 { "Settings" }
        div.card { dl.settings {
            div { dt { "Topic" } dd { (link(cx, &snapshot.topic)) } }
            div { dt { "Expires" } dd { (widgets::timestamp(cx, snapshot.expire_time)) " " span.muted { (relative(cx, snapshot.expire_time)) } } }
            @if !snapshot.labels.is_empty() {
                div { dt { "Labels" } dd { @for (key, value) in &snapshot.labels { span.chip { (key) "=" (value) } } } }
            }
        } }
    };
    Page::new("snapshots", short_id(name), body).reply()
}

fn labels(cx: &Context) -> Result<Attributes, Refusal> {
    read_pairs(cx.get(LABELS.name)).map_err(|error| LABELS.refuse(error))
}

pub fn create(cx: &Context) -> Result<Reply> {
    let (name, subscription) = (Kind::Snapshot.name(cx.project(), cx.get(ID.name).trim()), cx.get(SOURCE.name));
    let subscription = cx.full_name(Kind::Subscription, subscription);
    let commands = vec![
        Command::gcloud(Kind::Snapshot, "create", &forms::name_so_far(cx, Kind::Snapshot))
            .flag(
                "subscription",
                if cx.params.has(SOURCE.name) { cx.short_name(&subscription) } else { "SUBSCRIPTION" },
            )
            .flag("labels", &spell(&labels(cx).unwrap_or_default().into_iter().collect())),
    ];
    let submit = || -> Result<_, Refusal> {
        let (name, subscription) = (name.clone(), subscription.clone());
        Ok(cx.api.call(pb::CreateSnapshotRequest { name, subscription, labels: labels(cx)?, ..Default::default() })?)
    };
    let refusal = match cx.is_submitted().then(submit) {
        Some(Ok(_)) => {
            return Ok(cx.done(&url_of("snapshot", &name), format!("Created snapshot {}.", short_id(&name)), commands));
        }
        outcome => outcome.and_then(Result::err),
    };
    let (fields, mut typed) = ([ID, SOURCE, LABELS], cx.params.clone());
    typed.0.insert(0, (SOURCE.name.to_owned(), cx.short_name(cx.get(SOURCE.name)).to_owned()));
    let form = Form::new(cx, &typed, &fields, refusal);
    let buttons = html! { button.primary { "Create" } a.button href=(cx.url("snapshots")) { "Cancel" } };
    let body = html! {
        (widgets::title("Create snapshot", "", html! {}))
        (form.around(html! { div.card { div.fields { (form.fields(&fields)) } } }, buttons, &commands))
    };
    form.page("snapshots", "Create snapshot", body).reply()
}

pub fn edit(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Snapshot)?;
    let old = cx.api.call(pb::GetSnapshotRequest { snapshot: name.to_owned() })?;
    let submit = || -> Result<_, Refusal> {
        let snapshot = Some(pb::Snapshot { name: name.to_owned(), labels: labels(cx)?, ..Default::default() });
        let update_mask = Some(FieldMask { paths: vec!["labels".to_owned()] });
        Ok(cx.api.call(pb::UpdateSnapshotRequest { snapshot, update_mask })?)
    };
    let details = url_of("snapshot", name);
    let refusal = match cx.is_submitted().then(submit) {
        Some(Ok(_)) => return Ok(cx.done(&details, format!("Updated snapshot {}.", short_id(name)), Vec::new())),
        outcome => outcome.and_then(Result::err),
    };
    let was = Params(vec![(LABELS.name.to_owned(), write_pairs(&old.labels))]);
    let fields = [LABELS.help("Only the API can change these. gcloud has no command for it.")];
    let form = Form::new(cx, if cx.is_post { &cx.params } else { &was }, &fields, refusal);
    let buttons = html! { button.primary { "Save" } a.button href=(details) { "Cancel" } };
    let body = html! {
        (widgets::resource_head(cx, Kind::Snapshot, name, "edit"))
        (form.around(html! { div.card { div.fields { (form.fields(&fields)) } } }, buttons, &[]))
    };
    form.page("snapshots", &format!("Edit {}", short_id(name)), body).reply()
}
