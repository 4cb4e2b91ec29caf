//! The pieces that several pages are made of.

use std::time::Duration;

use maud::{Markup, html};
use prost_types::Timestamp;

use super::context::{Context, url, url_of};
use super::forms::values::in_one_unit;
use crate::model::time::{describe_duration, from_api_duration};
use crate::model::{DELETED_TOPIC, Error, Kind, Name, Time, count_of, short_id, thousands};

/// Outlines on a grid of 16 by 16. A section's icon has the name of its page.
pub fn icon(name: &str) -> Markup {
    let path = match name {
        "" => "M1.5 6h4v4h-4zM10.5 1.5h4v4h-4zM10.5 10.5h4v4h-4zM5.5 8H8M10.5 3.5H8v9h2.5",
        "topics" => {
            "M8 7a1 1 0 100 2 1 1 0 000-2M5.2 5.2a4 4 0 000 5.6M10.8 5.2a4 4 0 010 5.6M3 3a7 7 0 000 10M13 3a7 7 0 010 10"
        }
        "subscriptions" => "M1.5 9l2-6h9l2 6v4h-13zM1.5 9H5l1 2h4l1-2h3.5",
        "snapshots" => "M4 2h8v12l-4-3-4 3z",
        "schemas" => "M6 2C3 2 5 8 2 8c3 0 1 6 4 6M10 2c3 0 1 6 4 6-3 0-1 6-4 6",
        "replay" => "M2.5 6A6 6 0 112.2 9.5M2 2v4h4",
        "clock" => "M8 2a6 6 0 100 12A6 6 0 008 2M8 5v3l2 1.5",
        "chaos" => "M9 1.5L3 9h4.5L7 14.5 13 7H8.5z",
        "calls" => "M1.5 8h3l2-5 3 10 2-5h3",
        "zone" => "M8 2a6 6 0 100 12A6 6 0 008 2M2 8h12M8 2c-3 3-3 9 0 12 3-3 3-9 0-12",
        "theme" => "M13.5 9.5A6 6 0 116.5 2.5a5 5 0 007 7",
        "switch" => "M5 6l3-3 3 3M5 10l3 3 3-3",
        "done" => "M3 8.5l3.5 3.5L13 4.5",
        "plus" => "M8 3v10M3 8h10",
        _ => "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1",
    };
    html! { svg.icon viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} } }
}

pub fn error(error: &Error) -> Markup {
    html! {
        div.banner.bad role="alert" {
            p { (icon("warning")) strong { (error.message) } }
            @if let Some(hint) = &error.hint { p { (hint) } }
        }
    }
}

/// Says what would be here, and what to do next.
pub fn empty(icon_name: &str, title: &str, advice: Markup) -> Markup {
    html! { div.empty { (icon(icon_name)) h2 { (title) } (advice) } }
}

pub fn title(text: &str, explanation: &str, actions: Markup) -> Markup {
    html! {
        header.page-head {
            div { h1 { (text) } @if !explanation.is_empty() { p.muted { (explanation) } } }
            div.actions { (actions) }
        }
    }
}

/// The top of each page about one resource. `tab` is the page that is open.
pub fn resource_head(cx: &Context, kind: Kind, name: &str, tab: &str) -> Markup {
    // Each has its page, its label, and whether it needs our own service.
    let tabs: &[(&str, &str, bool)] = match kind {
        Kind::Topic => &[
            ("topic", "Details", false),
            ("publish", "Publish", false),
            ("tail", "Tail", true),
            ("replay", "Replay", false),
            ("edit", "Edit", false),
        ],
        Kind::Subscription => &[
            ("subscription", "Details", false),
            ("messages", "Messages", true),
            ("history", "History", true),
            ("replay", "Replay", false),
            ("redrive", "Redrive", true),
            ("edit", "Edit", false),
        ],
        Kind::Snapshot => &[("snapshot", "Details", false), ("replay", "Replay", false), ("edit", "Edit", false)],
        Kind::Schema => &[("schema", "Revisions", false), ("edit", "New revision", false)],
    };
    html! {
        header.page-head.with-tabs {
            div {
                a.crumb href=(cx.url(kind.collection())) { (icon(kind.collection())) (kind.collection()) }
                h1 { (short_id(name)) }
            }
            div.actions { a.button.quiet-danger href=(url_of("delete", name)) { "Delete" } }
        }
        nav.tabs aria-label=(kind.noun()) {
            @for &(page, label, _) in tabs.iter().filter(|(.., needs_ours)| !needs_ours || cx.is_ours()) {
                a href=(url_of(page, name)) aria-current=[(page == tab).then_some("page")] { (label) }
            }
        }
    }
}

/// A link to the resource with this full name.
pub fn link(cx: &Context, name: &str) -> Markup {
    html! {
        @match Name::parse_any(name) {
            Ok(parsed) => a.name href=(url_of(parsed.kind.noun(), name)) { (cx.short_name(name)) },
            Err(_) if name == DELETED_TOPIC => span.badge.warn { "deleted topic" },
            Err(_) => (name),
        }
    }
}

/// Links to the first and next pages of a list. `params` choose the list.
pub fn pager(cx: &Context, page: &str, params: &[(&str, &str)], next_token: &str) -> Markup {
    html! {
        @if cx.params.has("page") || !next_token.is_empty() {
            nav.pager aria-label="Pages" {
                @if cx.params.has("page") { a.button href=(url(page, params)) { "First page" } }
                @if !next_token.is_empty() {
                    a.button rel="next" href=(url(page, &[params, &[("page", next_token)]].concat())) { "Next page" }
                }
            }
        }
    }
}

/// A table that scrolls sideways on a narrow screen. A heading that starts with `#` is over numbers.
pub fn table(label: &str, headings: &[&str], rows: Markup) -> Markup {
    html! {
        div.table role="region" aria-label=(label) tabindex="0" {
            table {
                thead { tr { @for heading in headings {
                    th.number[heading.starts_with('#')] scope="col" { (heading.trim_start_matches('#')) }
                } } }
                tbody { (rows) }
            }
        }
    }
}

pub fn tile(label: &str, value: &str, note: Markup) -> Markup {
    html! { div.tile { span.tile-label { (label) } strong { (value) } small { (note) } } }
}

pub fn time(cx: &Context, time: Time) -> Markup {
    let (local, zone) = (cx.zone.at(time), cx.zone.abbreviation(time).unwrap_or_default());
    html! { time datetime=(time) title=(time) { (local.format("%Y-%m-%d %H:%M:%S")) " " (zone) } }
}

pub fn timestamp(cx: &Context, stamp: Option<Timestamp>) -> Markup {
    stamp.and_then(Time::from_timestamp).map_or_else(none, |it| time(cx, it))
}

/// As in `3h 5m ago` or `in 6d 2h`.
pub fn relative(cx: &Context, stamp: Option<Timestamp>) -> Markup {
    let Some(time) = stamp.and_then(Time::from_timestamp) else { return none() };
    html! {
        time datetime=(time) title=(time) {
            @if time > cx.now { "in " (rough(time.since(cx.now))) } @else { (rough(cx.now.since(time))) " ago" }
        }
    }
}

pub fn duration(span: Option<prost_types::Duration>) -> Markup {
    span.map_or_else(none, |span| html! { (in_one_unit(from_api_duration(span))) })
}

/// The two largest units of a length of time.
pub fn rough(span: Duration) -> String {
    describe_duration(Duration::from_secs(span.as_secs())).split(' ').take(2).collect::<Vec<_>>().join(" ")
}

/// Stands where there is no value.
pub fn none() -> Markup {
    html! { span.muted { "–" } }
}

/// As in `1,200 messages`.
pub fn messages(count: u64) -> String {
    count_of(thousands(count), "message")
}

pub fn size(bytes: usize) -> String {
    match bytes {
        ..1000 => format!("{bytes} B"),
        1000..1_000_000 => format!("{:.1} kB", bytes as f64 / 1e3),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

/// Where a message stands, in that state's colour.
pub fn state(name: &str) -> Markup {
    html! { span class={ "badge state " (name) } { (name) } }
}
