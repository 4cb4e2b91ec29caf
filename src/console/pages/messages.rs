//! Browsing, searching and exporting a subscription's messages. Looking leases nothing.

use std::time::{Duration, Instant};

use maud::{Markup, html};

use crate::console::command::{self, Command};
use crate::console::context::{Context, url, url_of};
use crate::console::layout::Page;
use crate::console::{Reply, data, widgets};
use crate::model::json::line;
use crate::model::local::Standing::{self, Filtered, Leased, Ready, Replayable, Waiting};
use crate::model::{Code, Error, Kind, MessageId, Name, Result, local, pb, short_id};

pub const HEADINGS: [&str; 5] = ["Message", "Published", "Data", "#Size", "State"];

const PAGE_SIZE: usize = 20;
const LARGEST_PEEK: u32 = 1000;
/// A search that takes longer shows what it has, and offers to go on.
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// Each choice's parameter, label and states.
const CHOICES: [(&str, &str, &[Standing]); 7] = [
    ("", "Backlog", &[Ready, Leased, Waiting]),
    ("ready", "Ready", &[Ready]),
    ("leased", "Leased", &[Leased]),
    ("waiting", "Waiting", &[Waiting]),
    ("replayable", "Replayable", &[Replayable]),
    ("filtered", "Filtered out", &[Filtered]),
    ("all", "All", &[Ready, Leased, Waiting, Replayable, Filtered]),
];

struct Search {
    request: local::PeekRequest,
    /// The key of an attribute that a match has, and its value if that matters.
    attribute: Option<(String, Option<String>)>,
}

impl Search {
    fn of(cx: &Context) -> Result<Self> {
        let (.., states) = CHOICES.iter().find(|(name, ..)| *name == cx.get("state")).unwrap_or(&CHOICES[0]);
        let request = local::PeekRequest {
            subscription: cx.name(Kind::Subscription)?.to_owned(),
            max_messages: LARGEST_PEEK,
            states: states.iter().map(|&state| state.into()).collect(),
            contains: cx.get("text").to_owned().into(),
            ..Default::default()
        };
        let attribute = Some(cx.get("attribute").trim()).filter(|typed| !typed.is_empty()).map(|typed| {
            typed
                .split_once('=')
                .map_or((typed.to_owned(), None), |(key, value)| (key.to_owned(), Some(value.to_owned())))
        });
        Ok(Self { request, attribute })
    }

    fn matches(&self, message: &pb::PubsubMessage) -> bool {
        self.attribute.as_ref().is_none_or(|(key, wanted)| {
            message.attributes.get(key).is_some_and(|value| wanted.as_ref().is_none_or(|wanted| wanted == value))
        })
    }

    fn command(&self, cx: &Context) -> Command {
        let states = Vec::from_iter(self.request.states().map(|state| state.as_str_name())).join(",");
        let filter = self.attribute.as_ref().map(|(key, value)| {
            let is_plain = key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            let key = if is_plain { key.clone() } else { serde_json::Value::from(&**key).to_string() };
            let test =
                value.as_ref().map_or(":*".to_owned(), |value| format!("={}", serde_json::Value::from(&**value)));
            format!("message.attributes.{key}{test}")
        });
        let command = Command::ours(Kind::Subscription, "peek", &self.request.subscription).flag("state", &states);
        command.flag("contains", cx.get("text")).flag("filter", &filter.unwrap_or_default())
    }
}

pub fn list(cx: &Context) -> Result<Reply> {
    let (mut search, name, started) = (Search::of(cx)?, cx.get("name"), Instant::now());
    (search.request.start_message_id, search.request.page_token) = (cx.get("from").into(), cx.get("resume").into());
    search.request.decode = true;
    // One more than the page holds tells where the next page starts.
    let mut found = Vec::new();
    while found.len() <= PAGE_SIZE && started.elapsed() < SEARCH_TIME {
        if search.attribute.is_none() {
            search.request.max_messages = (PAGE_SIZE + 1 - found.len()) as u32;
        }
        let page = cx.api.call(search.request.clone())?;
        let states = Vec::from_iter(page.states());
        let messages = page.received_messages.into_iter().filter_map(|received| received.message);
        let rows =
            messages.zip(states).filter(|(message, _)| search.matches(message)).take(PAGE_SIZE + 1 - found.len());
        // Only the rows are kept, as the messages may be large.
        found.extend(rows.map(|(message, state)| (row(cx, name, &message, Some(state)), message.message_id)));
        search.request.page_token = page.next_page_token;
        if search.request.page_token.is_empty() {
            break;
        }
    }
    let next = match found.get(PAGE_SIZE) {
        Some((_, id)) => Some(("from", id.as_str(), "Next page")),
        None => {
            Some(("resume", search.request.page_token.as_str(), "Search on")).filter(|(_, token, _)| !token.is_empty())
        }
    };

    let (state, text, attribute) = (cx.get("state"), cx.get("text"), cx.get("attribute"));
    let address = |page, state, place| {
        url(page, &[("name", name), ("state", state), ("text", text), ("attribute", attribute), place])
    };
    let (is_search, is_first_page) =
        (!text.is_empty() || !attribute.is_empty(), !cx.params.has("from") && !cx.params.has("resume"));
    let is_cheap = !is_search && !cx.params.has("resume") && started.elapsed() < SEARCH_TIME;
    let body = html! {
        (widgets::resource_head(cx, Kind::Subscription, name, "messages"))
        form.toolbar role="search" action="messages" {
            input type="hidden" name="name" value=(name);
            input type="hidden" name="state" value=(state);
            input type="search" name="text" value=(text) placeholder="Text in the data, or a message ID" aria-label="Text in the data";
            input type="search" name="attribute" value=(attribute) placeholder="Attribute, as key or key=value" aria-label="Attribute";
            button { "Search" }
            a.button.end href=(address("export", state, ("", ""))) { "Export JSON lines" }
        }
        nav.pills aria-label="States" {
            @for (choice, label, _) in CHOICES {
                a.pill href=(address("messages", choice, ("", ""))) aria-current=[(choice == state).then_some("true")] { (label) }
            }
        }
        @if text.trim().len() == 16 && text.trim().parse::<MessageId>().is_ok() {
            p { a href=(url("message", &[("name", name), ("id", text.trim())])) { "Open message " (text) } }
        }
        div #live data-live[is_cheap] {
            @if !found.is_empty() {
                (widgets::table("Messages, oldest first", &HEADINGS, html! { @for (row, _) in found.iter().take(PAGE_SIZE) { (row) } }))
            } @else if next.is_some() {
                (widgets::empty("subscriptions", "Nothing found so far", html! { p { "There are more messages to look through." } }))
            } @else {
                (nothing(cx, name, is_search || !state.is_empty(), &address("messages", "all", ("", "")))?)
            }
            @if next.is_some() || !is_first_page {
                nav.pager aria-label="Pages" {
                    @if !is_first_page { a.button href=(address("messages", state, ("", ""))) { "First page" } }
                    @if let Some((param, value, label)) = next { a.button rel="next" href=(address("messages", state, (param, value))) { (label) } }
                }
            }
        }
        h2 { "As a command" }
        (command::panel(cx, &[search.command(cx).flag("limit", &PAGE_SIZE.to_string())]))
    };
    Page::new("subscriptions", &format!("Messages of {}", short_id(name)), body).reply()
}

fn nothing(cx: &Context, name: &str, is_narrowed: bool, in_all_states: &str) -> Result<Markup> {
    let topic = cx.api.call(pb::GetSubscriptionRequest { subscription: name.to_owned() })?.topic;
    let advice = html! {
        p {
            "Looking here never leases a message. "
            @if cx.get("state") != "all" { a href=(in_all_states) { "Look in every state" } "." }
        }
        @if !is_narrowed && Name::parse_any(&topic).is_ok() { a.button.primary href=(url_of("publish", &topic)) { "Publish a message" } }
    };
    Ok(widgets::empty("subscriptions", if is_narrowed { "No such messages" } else { "The backlog is empty" }, advice))
}

/// All that a search finds, as the lines that `publish --jsonl` reads.
pub fn export(cx: &Context) -> Result<Reply> {
    let mut search = Search::of(cx)?;
    let file_name = format!("{}.jsonl", short_id(cx.get("name")));
    // The first page is read now, so that a refusal is a page and not a broken download.
    let mut first = Some(cx.api.call(search.request.clone())?);
    let parts = Box::new(move |api: &crate::api::Api| {
        let page = match first.take() {
            Some(page) => page,
            None if search.request.page_token.is_empty() => return Ok(None),
            None => api.call(search.request.clone())?,
        };
        let mut lines = Vec::new();
        for received in &page.received_messages {
            let Some(message) = received.message.as_ref().filter(|message| search.matches(message)) else { continue };
            let written = line::write(&mut lines, message, received.delivery_attempt);
            written.map_err(|error| Error::new(Code::Internal, error.to_string()))?;
            lines.push(b'\n');
        }
        search.request.page_token = page.next_page_token;
        Ok(Some(lines))
    });
    Ok(Reply::Download { file_name, parts })
}

/// `holder` is the topic or subscription in which the message was found. Its data has been decoded by its schema.
pub fn row(cx: &Context, holder: &str, message: &pb::PubsubMessage, state: Option<Standing>) -> Markup {
    html! {
        tr {
            td { a href=(address(holder, message)) { code { (message.message_id) } } }
            td { (widgets::timestamp(cx, message.publish_time)) }
            td.grow {
                (data::excerpt(&message.data))
                @if !message.ordering_key.is_empty() { span.chip title="Ordering key" { "key " (message.ordering_key) } }
                (data::chips(&message.attributes))
            }
            td.number.muted { @if data::has_binary_schema(message) { "decoded" } @else { (widgets::size(message.data.len())) } }
            @if let Some(state) = state { td { (widgets::state(state.as_str_name())) } }
        }
    }
}

pub fn address(holder: &str, message: &pb::PubsubMessage) -> String {
    url("message", &[("name", holder), ("id", &message.message_id)])
}
