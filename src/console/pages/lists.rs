//! A project's resources of one kind, a page at a time.

use maud::{Markup, html};

use crate::console::Reply;
use crate::console::context::{Context, url, url_of};
use crate::console::forms::values::in_one_unit;
use crate::console::layout::Page;
use crate::console::stats::{self, Stats};
use crate::console::widgets::{self, icon, link, none, table};
use crate::model::time::from_api_duration;
use crate::model::{Delivery, Kind, Result, pb, short_id, thousands};

pub const PAGE_SIZE: i32 = 20;
const SEARCH_PAGE_SIZE: i32 = 1000;

/// A page of any of the four lists. Three of the vectors are empty.
#[derive(Default)]
struct Listed {
    topics: Vec<pb::Topic>,
    subscriptions: Vec<pb::Subscription>,
    snapshots: Vec<pb::Snapshot>,
    schemas: Vec<pb::Schema>,
    next_token: String,
}

impl Listed {
    fn fetch(cx: &Context, kind: Kind, page_size: i32, token: &str) -> Result<Self> {
        let (project, page_token, mut listed) = (cx.parent(), token.to_owned(), Self::default());
        match kind {
            Kind::Topic => {
                let page = cx.api.call(pb::ListTopicsRequest { project, page_size, page_token })?;
                (listed.topics, listed.next_token) = (page.topics, page.next_page_token);
            }
            Kind::Subscription => {
                let page = cx.api.call(pb::ListSubscriptionsRequest { project, page_size, page_token })?;
                (listed.subscriptions, listed.next_token) = (page.subscriptions, page.next_page_token);
            }
            Kind::Snapshot => {
                let page = cx.api.call(pb::ListSnapshotsRequest { project, page_size, page_token })?;
                (listed.snapshots, listed.next_token) = (page.snapshots, page.next_page_token);
            }
            Kind::Schema => {
                let view = pb::SchemaView::Basic.into();
                let page = cx.api.call(pb::ListSchemasRequest { parent: project, page_size, page_token, view })?;
                (listed.schemas, listed.next_token) = (page.schemas, page.next_page_token);
            }
        }
        Ok(listed)
    }

    /// The first page of those whose IDs contain `text`, and whether that is all of them.
    fn search(cx: &Context, kind: Kind, text: &str) -> Result<(Self, bool)> {
        let (text, mut found, mut matches) = (text.to_lowercase(), Self::default(), 0);
        loop {
            let page = Self::fetch(cx, kind, SEARCH_PAGE_SIZE, &found.next_token)?;
            let mut takes = |name: &str| {
                let is_match = short_id(name).to_lowercase().contains(&text);
                matches += i32::from(is_match);
                is_match && matches <= PAGE_SIZE
            };
            found.topics.extend(page.topics.into_iter().filter(|it| takes(&it.name)));
            found.subscriptions.extend(page.subscriptions.into_iter().filter(|it| takes(&it.name)));
            found.snapshots.extend(page.snapshots.into_iter().filter(|it| takes(&it.name)));
            found.schemas.extend(page.schemas.into_iter().filter(|it| takes(&it.name)));
            if page.next_token.is_empty() || matches > PAGE_SIZE {
                return Ok((Self { next_token: String::new(), ..found }, matches <= PAGE_SIZE));
            }
            found.next_token = page.next_token;
        }
    }

    fn names(&self) -> Vec<String> {
        let (topics, schemas) = (self.topics.iter().map(|it| &it.name), self.schemas.iter().map(|it| &it.name));
        let others = self.subscriptions.iter().map(|it| &it.name).chain(self.snapshots.iter().map(|it| &it.name));
        topics.chain(schemas).chain(others).cloned().collect()
    }
}

/// One page of full names, and the next page's token.
pub fn names(cx: &Context, kind: Kind, page_size: i32, token: &str) -> Result<(Vec<String>, String)> {
    Listed::fetch(cx, kind, page_size, token).map(|listed| (listed.names(), listed.next_token))
}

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
                (widgets::empty(page, &format!("No {page} in {}", cx.project()), html! { p { (explanation) } (create) }))
            } @else {
                (widgets::empty(page, "Nothing found", html! { p { "No ID contains that. " a href=(cx.url(page)) { "Show all " (page) } } }))
            }
            @if !is_whole { p.muted { "These are the first " (PAGE_SIZE) ". Type more of the ID to find the rest." } }
            (widgets::pager(cx, page, &[("project", cx.project())], &listed.next_token))
        }
    };
    Page::new(page, title, body).reply()
}

pub fn duration(span: Option<prost_types::Duration>) -> Markup {
    span.map_or_else(none, |span| html! { (in_one_unit(from_api_duration(span))) })
}

fn topics(cx: &Context, topics: &[pb::Topic], stats: &Stats) -> Markup {
    let rows = html! {
        @for topic in topics { tr {
            td { (link(cx, &topic.name)) }
            td { (duration(topic.message_retention_duration)) }
            td { (topic.schema_settings.as_ref().map_or_else(none, |settings| link(cx, &settings.schema))) }
            @if let Some(stats) = stats.topic(&topic.name) {
                td.number { (thousands(stats.published)) } td.number { (thousands(stats.retained)) }
            }
        } }
    };
    table(
        "Topics",
        &["Topic", "Retention", "Schema", "#Published", "#Retained"][..if cx.is_ours() { 5 } else { 3 }],
        rows,
    )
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
            td { (link(cx, &subscription.topic)) }
            td { (traits(subscription)) }
            @if let Some(stats) = counted {
                td.number { a href=(url_of("messages", &stats.name)) { (stats::count(subscription, stats, stats.backlog)) } }
                td { (stats::trend(cx, stats)) }
                td { (widgets::relative(cx, stats.oldest_publish_time)) }
            }
        } }
    };
    let headings = ["Subscription", "Topic", "Delivery", "#Backlog", "Trend", "Oldest"];
    table("Subscriptions", &headings[..if cx.is_ours() { 6 } else { 3 }], rows)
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
            td { (link(cx, &snapshot.topic)) }
            td { (widgets::relative(cx, snapshot.expire_time)) }
            td { a href=(url("replay", &[("name", &snapshot.name)])) { "Seek to it" } }
            @if let Some(stats) = stats.snapshot(&snapshot.name) { td.number { (thousands(stats.retained)) } }
        } }
    };
    table(
        "Snapshots",
        &["Snapshot", "Topic", "Expires", "Replay", "#Messages"][..if cx.is_ours() { 5 } else { 4 }],
        rows,
    )
}

fn schemas(cx: &Context, schemas: &[pb::Schema]) -> Markup {
    let rows = html! {
        @for schema in schemas { tr { td { (link(cx, &schema.name)) } td { (super::schemas::type_label(schema)) } } }
    };
    table("Schemas", &["Schema", "Type"], rows)
}

/// A page of a topic's subscriptions, with their settings. One that is deleted meanwhile, or may not be read, is left out.
pub fn of_topic(cx: &Context, topic: &str, page_size: i32, token: &str) -> Result<(Vec<pb::Subscription>, String)> {
    let request =
        pb::ListTopicSubscriptionsRequest { topic: topic.to_owned(), page_size, page_token: token.to_owned() };
    let page = cx.api.call(request)?;
    let get = |subscription| cx.api.call(pb::GetSubscriptionRequest { subscription }).ok();
    Ok((page.subscriptions.into_iter().filter_map(get).collect(), page.next_page_token))
}
