//! A topic's messages as they are published. A cursor holds messages, so the script starts and moves it by POST.

use maud::{Markup, html};

use super::messages;
use crate::console::command::{self, Command};
use crate::console::context::{Context, url_of};
use crate::console::layout::Page;
use crate::console::{Reply, widgets};
use crate::model::{Kind, Result, local, pb, short_id};

/// The most rows for one call. The page cannot keep up with more, and would only hold them in the store.
const MAX_ROWS: usize = 200;
/// All but the state, which only a subscription gives a message.
const COLUMNS: usize = 4;

pub fn show(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Topic)?;
    if cx.is_submitted() {
        return advance(cx, name).map(Reply::Fragment);
    }
    cx.api.call(pb::GetTopicRequest { topic: name.to_owned() })?;
    let body = html! {
        (widgets::resource_head(cx, Kind::Topic, name, "tail"))
        div #tail {
            div.toolbar {
                button #pause type="button" { "Pause" }
                span #tail-status .muted role="status" { "Starting" }
            }
            (widgets::table("New messages, newest first", &messages::HEADINGS[..COLUMNS], html! {}))
            (widgets::empty("topics", "Waiting for messages", html! {
                p { "What is published from now on appears here. It needs no subscription, and takes nothing from one." }
                a.button href=(url_of("publish", name)) target="_blank" { "Publish in a new tab" }
            }))
        }
        h2 { "As a command" }
        (command::panel(cx, &[Command::ours(Kind::Topic, "tail", name)]))
    };
    Page::new("topics", &format!("Tail {}", short_id(name)), body).reply()
}

fn advance(cx: &Context, topic: &str) -> Result<Markup> {
    let read = |cursor: &str| {
        cx.api.call(local::TailRequest {
            topic: topic.into(),
            cursor: cursor.into(),
            decode: true,
            ..Default::default()
        })
    };
    let stop = |cursor: &str| cx.api.call(local::StopTailRequest { topic: topic.into(), cursor: cursor.into() });
    if cx.params.has("stop") {
        return stop(cx.get("cursor")).map(|()| html! {});
    }
    let local::TailResponse { mut messages, mut cursor } = read(cx.get("cursor"))?;
    let has_missed = cx.api.take_warnings().iter().any(|warning| warning.contains("missed"));
    let is_behind = messages.len() > MAX_ROWS;
    if is_behind {
        messages.truncate(MAX_ROWS);
        stop(&cursor)?;
        cursor = read("")?.cursor;
    }
    let gap =
        html! { tr.gap { td colspan=(COLUMNS) { "Some messages are left out here, as the page could not keep up." } } };
    Ok(html! {
        table data-cursor=(cursor) { tbody {
            @if is_behind { (gap) }
            @for message in messages.iter().rev() { (messages::row(cx, topic, message, None)) }
            @if has_missed { (gap) }
        } }
    })
}
