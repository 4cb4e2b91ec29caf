//! One topic or subscription: its counts and its settings.

use maud::{Markup, html};
use serde_json::Value;

use super::lists;
use crate::console::context::{Context, url, url_of};
use crate::console::forms::settings::{self, Section};
use crate::console::forms::{SUBSCRIPTION, TOPIC};
use crate::console::layout::Page;
use crate::console::stats::{self, Stats};
use crate::console::widgets::{self, icon, relative, tile};
use crate::console::{Reply, command, listing};
use crate::model::json::to_value;
use crate::model::local::SubscriptionStats;
use crate::model::{Kind, Result, pb, short_id, thousands};

const SUBSCRIPTIONS: i32 = 10;
const SNAPSHOTS: i32 = 10;

pub fn topic(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Topic)?;
    let topic = cx.api.call(pb::GetTopicRequest { topic: name.to_owned() })?;
    let (subscriptions, next_token) = listing::subscriptions_of(cx, name, SUBSCRIPTIONS, cx.get("page"))?;
    let (snapshots, has_more_snapshots) = listing::snapshots_of(cx, name, SNAPSHOTS);
    let get = |snapshot: &String| cx.api.call(pb::GetSnapshotRequest { snapshot: snapshot.clone() }).ok();
    let snapshots: Vec<_> = snapshots.iter().filter_map(get).collect();
    let names = subscriptions.iter().map(|it| &it.name).chain(snapshots.iter().map(|it| &it.name));
    let stats = Stats::of(cx, names.chain([&topic.name]).cloned().collect())?;
    let subscribe = url("new-subscription", &[("project", cx.project()), ("topic", name)]);
    let body = html! {
        (widgets::resource_head(cx, Kind::Topic, name, "topic"))
        div #live data-live {
            @if let Some(stats) = stats.topic(name) {
                div.tiles {
                    (tile("Published", &thousands(stats.published), html! { "since it was created" }))
                    (tile("Retained", &thousands(stats.retained), html! {
                        @if stats.retention.is_some() { "for " (widgets::duration(stats.retention)) } @else { "it has no retention" }
                    }))
                }
            }
            div.section-head { h2 { "Subscriptions" } a.button href=(subscribe) { (icon("plus")) "Create subscription" } }
            @if subscriptions.is_empty() {
                p.card.muted { "None yet. A subscription gets the messages that are published after it is created." }
            } @else { (lists::subscriptions(cx, &subscriptions, &stats)) }
            (widgets::pager(cx, "topic", &[("name", name)], &next_token))
            @if !snapshots.is_empty() {
                div.section-head { h2 { "Snapshots" } @if has_more_snapshots { a href=(cx.url("snapshots")) { "All snapshots" } } }
                (lists::snapshots(cx, &snapshots, &stats))
            }
        }
        (summary(cx, Kind::Topic, TOPIC, &to_value(&topic)))
    };
    Page::new("topics", short_id(name), body).reply()
}

pub fn subscription(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Subscription)?;
    let subscription = cx.api.call(pb::GetSubscriptionRequest { subscription: name.to_owned() })?;
    let stats = Stats::of(cx, vec![name.to_owned()])?;
    let body = html! {
        (widgets::resource_head(cx, Kind::Subscription, name, "subscription"))
        div #live data-live[!cx.params.has("exact")] {
            @if let Some(stats) = stats.subscription(name) { (counts(cx, &subscription, stats)) }
        }
        @if !subscription.detached {
            div.actions {
                a.button href=(url("new-snapshot", &[("project", cx.project()), ("subscription", name)])) { "Create snapshot" }
                a.button href=(url("replay", &[("name", name), ("time", "now")])) { "Purge" }
                a.button href=(url_of("detach", name)) { "Detach" }
            }
        }
        (summary(cx, Kind::Subscription, SUBSCRIPTION, &to_value(&subscription)))
    };
    Page::new("subscriptions", short_id(name), body).reply()
}

fn counts(cx: &Context, subscription: &pb::Subscription, stats: &SubscriptionStats) -> Markup {
    let count = |count| stats::count(subscription, stats, count);
    let of_state = |state: &str, label: &str, number: u64, note: &str| {
        html! {
            a class={ "tile state " (state) } href=(url("messages", &[("name", &stats.name), ("state", state)])) {
                span.tile-label { (label) } strong { (count(number)) } small { (note) }
            }
        }
    };
    html! {
        @if !stats.problem.is_empty() { div.banner.warn { p { (icon("warning")) (stats.problem) } } }
        div.tiles {
            (tile("Backlog", &count(stats.backlog), stats::trend(cx, stats)))
            (of_state("ready", "Ready", stats.ready, "a pull gets these"))
            (of_state("leased", "Leased", stats.leased, "delivered, not acked"))
            (of_state("waiting", "Waiting", stats.waiting, "for a retry or a key"))
            (of_state("replayable", "Replayable", stats.replayable, "a seek brings them back"))
        }
        p.muted {
            @if stats.approximate {
                "These counts leave the filter and the ordering aside, as there are many messages to read. "
                a href=(url("subscription", &[("name", &stats.name), ("exact", "1")])) { "Count exactly" } ". "
            } @else if stats.oldest_publish_time.is_some() {
                "The oldest unacked message came " (relative(cx, stats.oldest_publish_time))
                ", and is dropped " (relative(cx, stats.oldest_expire_time)) ". "
            }
            @if stats.expire_time.is_some() { "Unless it is used, the subscription expires " (relative(cx, stats.expire_time)) "." }
        }
    }
}

fn summary(cx: &Context, kind: Kind, sections: &[Section], resource: &Value) -> Markup {
    html! {
        div.columns {
            section { h2 { "Settings" } div.card { (settings::summary(cx, sections, resource)) } }
            section {
                h2 { "To create one like it" }
                (command::panel(cx, &settings::commands(cx, kind, sections, None, resource)))
            }
        }
    }
}
