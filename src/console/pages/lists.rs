//! A project's resources of one kind, a page at a time.

use maud::{Markup, html};

use crate::console::Reply;
use crate::console::context::{Context, url, url_of};
use crate::console::layout::Page;
use crate::console::listing::{Listed, PAGE_SIZE};
use crate::console::stats::{self, Stats};
use crate::console::widgets::{self, duration, icon, link, none, table};
use crate::model::{Delivery, Kind, Result, pb, thousands};

pub fn show(cx: &Context, kind: Kind) -> Result<Reply> {
    let (title, explanation) = match kind {
        Kind::Topic => ("Topics", "Publishers send messages to a topic."),
        Kind::Subscription => {
            ("Subscriptions", "Each gets its own copy of a topic's messages, and keeps it until it is acked.")
        }
        Kind::Snapshot => {
            ("Snapshots", "A snapshot keeps a subscription's backlog and all later messages, to seek back to.")
        }
        Kind::Schema => ("Schemas", "A topic with a schema refuses the messages that do not fit it."),
    };
    let (page, text) = (kind.collection(), cx.get("find").trim());
    let (listed, is_whole) = match text {
        "" => (Listed::fetch(cx, kind, PAGE_SIZE, cx.get("page"))?, true),
        text => Listed::search(cx, kind, text)?,
    };
    let names = listed.names();
    let is_empty = names.is_empty();
    let stats = Stats::of(cx, if kind == Kind::Schema { Vec::new() } else { names })?;
    let create = html! { a.button.primary href=(cx.url(&format!("new-{}", kind.noun()))) { (icon("plus")) "Create " (kind.noun()) } };
    let body = html! {
        (widgets::title(title, explanation, create.clone()))
        @if !is_empty || !text.is_empty() {
            form.toolbar role="search" action=(page) {
                input type="hidden" name="project" value=(cx.project());
                input type="search" name="find" value=(text) placeholder="Find by ID" aria-label="Find by ID";
                button { "Find" }
            }
        }
        div #live data-live[text.is_empty()] {
            @if !is_empty {
                @match kind {
                    Kind::Topic => (topics(cx, &listed.topics, &stats)),
                    Kind::Subscription => (subscriptions(cx, &listed.subscriptions, &stats)),
                    Kind::Snapshot => (snapshots(cx, &listed.snapshots, &stats)),
                    Kind::Schema => (schemas(cx, &listed.schemas)),
                }
            } @else if text.is_empty() {
                (widgets::empty(page, &format!("No {page} in {}", cx.project()), html! { p { (first_step(kind)) } (create) }))
            } @else {
                (widgets::empty(page, "Nothing found", html! { p { "No ID contains that. " a href=(cx.url(page)) { "Show all " (page) } } }))
            }
            @if !is_whole { p.muted { "These are the first " (PAGE_SIZE) ". Type more of the ID to find the rest." } }
            (widgets::pager(cx, page, &[("project", cx.project())], &listed.next_token))
        }
    };
    Page::new(page, title, body).reply()
}

fn first_step(kind: Kind) -> &'static str {
    match kind {
        Kind::Topic => "Create one here, or point a client at this store and let it create its own.",
        Kind::Subscription => "Create one before you publish, as it gets only the messages that come after it.",
        Kind::Snapshot => "Create one before a risky release, so that you can replay what that release acks.",
        Kind::Schema => "Create one in Avro or Protocol Buffers, and then name it in a topic's settings.",
    }
}

/// The counts follow the name, so a narrow window shows them. Only our own server has any.
fn headings<'a>(cx: &Context, name: &'a str, counts: &[&'a str], settings: &[&'a str]) -> Vec<&'a str> {
    [&[name][..], if cx.is_ours() { counts } else { &[] }, settings].concat()
}

fn topics(cx: &Context, topics: &[pb::Topic], stats: &Stats) -> Markup {
    let rows = html! {
        @for topic in topics { tr {
            td { (link(cx, &topic.name)) }
            @if let Some(stats) = stats.topic(&topic.name) {
                td.number { (thousands(stats.published)) } td.number { (thousands(stats.retained)) }
            }
            td { (duration(topic.message_retention_duration)) }
            td { (topic.schema_settings.as_ref().map_or_else(none, |settings| link(cx, &settings.schema))) }
        } }
    };
    table("Topics", &headings(cx, "Topic", &["#Published", "#Retained"], &["Retention", "Schema"]), rows)
}

pub fn subscriptions(cx: &Context, subscriptions: &[pb::Subscription], stats: &Stats) -> Markup {
    let rows = html! {
        @for subscription in subscriptions { tr {
            @let counted = stats.subscription(&subscription.name);
            td {
                (link(cx, &subscription.name))
                @if let Some(stats) = counted.filter(|stats| !stats.problem.is_empty()) {
                    " " span.badge.bad title=(stats.problem) { @if subscription.detached { "detached" } @else { "failing" } }
                }
            }
            @if let Some(stats) = counted {
                td.number { a href=(url_of("messages", &stats.name)) { (stats::count(subscription, stats, stats.backlog)) } }
                td { (stats::trend(cx, stats)) }
                td { (widgets::relative(cx, stats.oldest_publish_time)) }
            }
            td { (link(cx, &subscription.topic)) }
            td { (traits(subscription)) }
        } }
    };
    table(
        "Subscriptions",
        &headings(cx, "Subscription", &["#Backlog", "Trend", "Oldest"], &["Topic", "Delivery"]),
        rows,
    )
}

/// How a subscription delivers, in a few words.
pub fn traits(subscription: &pb::Subscription) -> Markup {
    let delivery = match Delivery::of(subscription) {
        Delivery::Pull => "pull",
        Delivery::Push => "push",
        Delivery::Export => "export",
    };
    html! {
        span.badge { (delivery) }
        @if !subscription.filter.is_empty() { span.badge title=(subscription.filter) { "filter" } }
        @if subscription.enable_message_ordering { span.badge { "ordered" } }
        @if subscription.enable_exactly_once_delivery { span.badge { "exactly once" } }
    }
}

pub fn snapshots(cx: &Context, snapshots: &[pb::Snapshot], stats: &Stats) -> Markup {
    let rows = html! {
        @for snapshot in snapshots { tr {
            td { (link(cx, &snapshot.name)) }
            @if let Some(stats) = stats.snapshot(&snapshot.name) { td.number { (thousands(stats.retained)) } }
            td { (link(cx, &snapshot.topic)) }
            td { (widgets::relative(cx, snapshot.expire_time)) }
            td { a href=(url("replay", &[("name", &snapshot.name)])) { "Seek to it" } }
        } }
    };
    table("Snapshots", &headings(cx, "Snapshot", &["#Messages"], &["Topic", "Expires", "Replay"]), rows)
}

fn schemas(cx: &Context, schemas: &[pb::Schema]) -> Markup {
    let rows = html! {
        @for schema in schemas { tr { td { (link(cx, &schema.name)) } td { (super::schemas::type_label(schema)) } } }
    };
    table("Schemas", &["Schema", "Type"], rows)
}
