//! What has happened: to a subscription's messages, and at the server.

use maud::{Markup, html};

use crate::console::command::{self, Command};
use crate::console::context::{Context, url};
use crate::console::layout::Page;
use crate::console::{Reply, widgets};
use crate::model::time::from_api_duration;
use crate::model::{Kind, Result, local, short_id, thousands};

const ENTRIES: u32 = 20;
const MORE_ENTRIES: u32 = 1000;
const CALLS: usize = 50;

pub fn of_subscription(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Subscription)?;
    let newest = if cx.params.has("more") { MORE_ENTRIES } else { ENTRIES };
    let entries =
        cx.api.call(local::ListHistoryRequest { resource: name.to_owned(), newest, ..Default::default() })?.entries;
    let rows = html! {
        @for entry in entries.iter().rev() { tr {
            td { (widgets::timestamp(cx, entry.time)) }
            td { (event(entry)) }
            td { @if entry.count > 0 {
                a href=(url("message", &[("name", name), ("id", &entry.first_message_id)])) { code { (entry.first_message_id) } }
                @if entry.count > 1 { span.muted { " and " (thousands(entry.count - 1)) " more" } }
            } }
            (detail(entry))
        } }
    };
    let body = html! {
        (widgets::resource_head(cx, Kind::Subscription, name, "history"))
        div #live data-live[newest == ENTRIES] {
            @if entries.is_empty() {
                (widgets::empty("clock", "Nothing has happened yet", html! { p { "Deliveries, acks, dead letters and seeks appear here, with who caused them." } }))
            } @else { (widgets::table("History, newest first", &["Time", "Event", "Messages", "Detail"], rows)) }
            @if entries.len() == ENTRIES as usize && newest == ENTRIES {
                div.pager { a.button href=(url("history", &[("name", name), ("more", "1")])) { "Show older" } }
            }
        }
        h2 { "As a command" }
        (command::panel(cx, &[Command::ours(Kind::Subscription, "history", name)]))
    };
    Page::new("subscriptions", &format!("History of {}", short_id(name)), body).reply()
}

/// The latest of what happened to one message, oldest first.
pub fn of_message(cx: &Context, subscription: &str, id: &str) -> Markup {
    let request = local::ListHistoryRequest {
        resource: subscription.to_owned(),
        message_id: id.to_owned(),
        ..Default::default()
    };
    // Whatever keeps the history from being read is reported with the message's state.
    let entries = cx.api.call(request).unwrap_or_default().entries;
    let (earlier, latest) = entries.split_at(entries.len().saturating_sub(ENTRIES as usize));
    let rows = html! { @for entry in latest { tr { td { (widgets::timestamp(cx, entry.time)) } td { (event(entry)) } (detail(entry)) } } };
    html! {
        @if !earlier.is_empty() { p.muted { "Earlier entries are left out." } }
        @if !latest.is_empty() { (widgets::table(&format!("History in {subscription}"), &["Time", "Event", "Detail"], rows)) }
    }
}

fn event(entry: &local::HistoryEntry) -> Markup {
    let tone = match entry.event.as_str() {
        "acked" => "good",
        "nacked" | "expired" | "fault" => "warn",
        "dead-lettered" | "dropped" | "refused" => "bad",
        _ => "plain",
    };
    html! { span class={ "badge " (tone) } { (entry.event) } }
}

fn detail(entry: &local::HistoryEntry) -> Markup {
    html! { td.wraps { (entry.detail) @if !entry.client.is_empty() { " " span.muted { "by " (entry.client) } } } }
}

pub fn of_calls(cx: &Context) -> Result<Reply> {
    let only_failed = cx.params.has("failed");
    let mut calls = cx.api.call(local::ListCallsRequest {})?.calls;
    calls.retain(|call| !only_failed || call.status != "OK");
    let rows = html! {
        @for call in calls.iter().rev().take(CALLS) { tr {
            td { (widgets::timestamp(cx, call.time)) }
            td { (call.method) }
            td { @if call.status == "NOT_FOUND" { (call.resource) } @else { (widgets::link(cx, &call.resource)) } }
            td.wraps {
                span.badge.good[call.status == "OK"].bad[call.status != "OK"] { (call.status) } (call.error)
                " " span.muted { "for " (call.client) }
            }
            td.number { (format_args!("{:.1} ms", call.duration.map(from_api_duration).unwrap_or_default().as_secs_f64() * 1e3)) }
        } }
    };
    let body = html! {
        (widgets::title("Calls", "What clients have asked the server lately, and what it answered.", html! {}))
        nav.pills aria-label="Which calls" {
            a.pill href=(cx.url("calls")) aria-current=[(!only_failed).then_some("true")] { "All" }
            a.pill href={ (cx.url("calls")) "&failed=1" } aria-current=[only_failed.then_some("true")] { "Failed" }
        }
        div #live data-live {
            @if calls.is_empty() {
                (widgets::empty("calls", if only_failed { "No recent call failed" } else { "No calls yet" }, html! {
                    p { "To point a client at " code { "pubsub serve" } ", run " code { "eval \"$(pubsub env)\"" } " in its shell." }
                }))
            } @else { (widgets::table("Calls, newest first", &["Time", "Method", "Resource", "Answer", "#Took"], rows)) }
        }
    };
    Page::new("calls", "Calls", body).reply()
}
