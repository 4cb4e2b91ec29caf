//! One message: its data, and where it stands in each subscription.

use bytes::Bytes;
use maud::{Markup, html};

use super::history;
use crate::console::context::{Context, url};
use crate::console::layout::Page;
use crate::console::stats::Stats;
use crate::console::widgets::{self, icon, link};
use crate::console::{Reply, data, listing};
use crate::model::local::Standing::{Filtered, Gone, Leased, Ready, Replayable, Waiting};
use crate::model::{Error, Kind, Name, Result, Time, local, pb};

const SUBSCRIPTIONS: i32 = 4;

/// The message as it is stored. Once nothing holds it, it has only its ID.
pub fn fetch(cx: &Context, subscription: &str, id: &str) -> Result<pb::PubsubMessage> {
    let states = [Ready, Leased, Waiting, Replayable, Filtered, Gone].map(Into::into).into();
    let mut request = local::PeekRequest {
        subscription: subscription.into(),
        states,
        start_message_id: id.into(),
        ..Default::default()
    };
    loop {
        let mut page = cx.api.call(request.clone())?;
        match page.received_messages.pop().and_then(|received| received.message) {
            Some(message) if !id.is_empty() => return Ok(message),
            None if !page.next_page_token.is_empty() => request.page_token = page.next_page_token,
            _ => return Err(Error::not_found(id)),
        }
    }
}

/// The data as JSON, if it is binary and its schema reads it.
pub fn decoded(cx: &Context, subscription: &str, message: &pb::PubsubMessage) -> Option<Bytes> {
    let request =
        || local::DecodeMessagesRequest { subscription: subscription.to_owned(), messages: vec![message.clone()] };
    let converted = data::has_binary_schema(message).then(|| cx.api.call(request()).ok()).flatten();
    converted?.data.pop().filter(|data| *data != message.data)
}

/// The subscription through which the page's message is read. Any of a topic's will do.
fn reader(cx: &Context) -> Result<pb::Subscription> {
    let name = cx.get("name");
    if Name::parse_any(name)?.kind != Kind::Topic {
        return cx.api.call(pb::GetSubscriptionRequest { subscription: name.to_owned() });
    }
    let refusal = Error::precondition("A message is read through a subscription, and this topic has none.");
    listing::subscriptions_of(cx, name, 1, "")?
        .0
        .pop()
        .ok_or_else(|| refusal.hint("Create one. It can then read all that the topic keeps."))
}

pub fn download(cx: &Context) -> Result<Reply> {
    let message = fetch(cx, &reader(cx)?.name, cx.get("id"))?;
    if message.publish_time.is_none() {
        return Err(Error::not_found(&message.message_id));
    }
    let mut data = Some(message.data.to_vec());
    Ok(Reply::Download { file_name: format!("{}.bin", message.message_id), parts: Box::new(move |_| Ok(data.take())) })
}

pub fn show(cx: &Context) -> Result<Reply> {
    let (own, holder) = (reader(cx)?, cx.get("name"));
    let message = fetch(cx, &own.name, cx.get("id"))?;
    let (id, is_kept, has_topic) =
        (&message.message_id, message.publish_time.is_some(), Name::parse_any(&own.topic).is_ok());
    let (mut subscriptions, next_token) = if has_topic {
        listing::subscriptions_of(cx, &own.topic, SUBSCRIPTIONS, cx.get("page"))?
    } else {
        Default::default()
    };
    subscriptions.retain(|other| other.name != own.name);
    subscriptions.splice(..0, (!cx.params.has("page")).then(|| own.clone()));
    let stats = Stats::of(cx, subscriptions.iter().map(|it| it.name.clone()).collect())?;

    let resend = |topic: &str| url("publish", &[("name", topic), ("from", &own.name), ("id", id)]);
    let section = if holder == own.name { "subscriptions" } else { "topics" };
    let body = html! {
        header.page-head {
            div {
                a.crumb.name href=(url(if holder == own.name { "messages" } else { "topic" }, &[("name", holder)])) {
                    (icon(section)) (cx.short_name(holder))
                }
                h1 { "Message " (id) }
            }
            @if is_kept { div.actions {
                a.button href=(url("data", &[("name", holder), ("id", id)])) { "Download the data" }
                @if let Some(topic) = source_topic(cx, &message) {
                    a.button.primary href=(resend(&topic)) { "Edit and send back to " (cx.short_name(&topic)) }
                } @else if has_topic {
                    a.button.primary href=(resend(&own.topic)) { "Edit and send again" }
                }
            } }
        }
        @if is_kept { div.split { (contents(cx, &own, &message)) (properties(cx, &own, &message)) } }
        @else { p.card.muted { "Nothing keeps this message any more, so only its history is known." } }
        h2 { "In each subscription" }
        div #live data-live[!cx.params.has("exact")] {
            @for subscription in &subscriptions {
                (standing(cx, &subscription.name, id, stats.subscription(&subscription.name).is_some_and(|it| it.approximate)))
            }
        }
        (widgets::pager(cx, "message", &[("name", holder), ("id", id)], &next_token))
    };
    Page::new(section, &format!("Message {id}"), body).reply()
}

/// The topic that a dead letter was first published to.
fn source_topic(cx: &Context, message: &pb::PubsubMessage) -> Option<String> {
    let attribute = |name| message.attributes.get(&format!("{}{name}", data::DEAD_LETTER_PREFIX));
    let subscription = Kind::Subscription.name(attribute("SubscriptionProject")?, attribute("Subscription")?);
    let topic = cx.api.call(pb::GetSubscriptionRequest { subscription }).ok()?.topic;
    Name::parse_any(&topic).is_ok().then_some(topic)
}

fn contents(cx: &Context, own: &pb::Subscription, message: &pb::PubsubMessage) -> Markup {
    let (stored, decoded) = (&message.data, decoded(cx, &own.name, message));
    let is_text = data::as_text(stored).is_some();
    let views = [
        ("decoded", "Decoded", decoded.is_some()),
        ("json", "JSON", is_text && data::is_json(stored)),
        ("text", "Text", is_text),
        ("hex", "Hex", true),
    ];
    let views = Vec::from_iter(views.into_iter().filter(|(.., is_possible)| *is_possible));
    let (view, ..) = *views.iter().find(|(view, ..)| *view == cx.get("view")).unwrap_or(&views[0]);
    html! {
        section.card {
            div.section-head {
                h2 { "Data" }
                nav.pills aria-label="Views of the data" {
                    @for &(choice, label, _) in &views {
                        a.pill href=(url("message", &[("name", cx.get("name")), ("id", &message.message_id), ("view", choice)]))
                            aria-current=[(choice == view).then_some("true")] { (label) }
                    }
                }
            }
            @match view {
                _ if stored.is_empty() && view != "decoded" => p.muted { "It has no data." },
                "decoded" | "json" => (data::json(&String::from_utf8_lossy(decoded.as_ref().filter(|_| view != "json").unwrap_or(stored)))),
                "text" => (data::text(stored)),
                _ => (data::hex(stored)),
            }
            @if decoded.is_none() && data::has_binary_schema(message) { p.muted { "Its schema could not decode it." } }
        }
    }
}

fn properties(cx: &Context, own: &pb::Subscription, message: &pb::PubsubMessage) -> Markup {
    html! {
        div.card { dl.settings {
            div { dt { "Topic" } dd { (link(cx, &own.topic)) } }
            div { dt { "Published" } dd { (widgets::timestamp(cx, message.publish_time)) } }
            div { dt { "Size" } dd { (widgets::size(message.data.len())) } }
            @if !message.ordering_key.is_empty() { div { dt { "Ordering key" } dd { code { (message.ordering_key) } } } }
            @for (key, value) in &message.attributes { div.attribute { dt { code { (key) } } dd { code { (value) } } } }
        } }
    }
}

/// To explain a message in a long backlog with a filter is to read that backlog, so there it waits to be asked.
fn standing(cx: &Context, subscription: &str, id: &str, is_costly: bool) -> Markup {
    let request = local::ExplainMessageRequest { subscription: subscription.to_owned(), message_id: id.to_owned() };
    let explained = (!is_costly).then(|| cx.api.call(request));
    html! {
        section.card.prose {
            div.section-head {
                h3 { (link(cx, subscription)) " " @if let Some(Ok(it)) = &explained { (widgets::state(it.state().as_str_name())) } }
                @if let Some(seek) = explained.iter().flatten().find_map(|it| it.seek.as_ref()?.target.as_ref()) {
                    @let target = match seek {
                        pb::seek_request::Target::Time(time) => ("time", Time::from_timestamp(*time).unwrap_or(Time::MIN).to_string()),
                        pb::seek_request::Target::Snapshot(name) => ("snapshot", name.clone()),
                    };
                    a.button href=(url("replay", &[("name", subscription), (target.0, &target.1)])) { (icon("replay")) "Bring it back" }
                }
            }
            @match &explained {
                Some(Ok(it)) => p { (it.explanation) },
                Some(Err(error)) => p.muted { (error.message) },
                None => p { a href=(url("message", &[("name", subscription), ("id", id), ("exact", "1")])) { "Find where it stands" } },
            }
            (history::of_message(cx, subscription, id))
        }
    }
}
