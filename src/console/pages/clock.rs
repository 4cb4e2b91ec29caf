//! The store's clock.

use maud::html;

use crate::console::Reply;
use crate::console::command::{self, Command};
use crate::console::context::Context;
use crate::console::forms::values::{in_one_unit, read_duration};
use crate::console::forms::{Field, Form, Input, Refusal};
use crate::console::layout::Page;
use crate::console::widgets::{self, icon, rough};
use crate::model::time::{MINUTE, to_api_duration};
use crate::model::{Error, Result, Time, local};

const BY: Field = Field::new("by", "Advance by", Input::Duration).example("10m");
const TO: Field = Field::new("to", "Or set to", Input::Line).example("2030-01-01 12:00").clues(&["back"]);

pub fn show(cx: &Context) -> Result<Reply> {
    let clock = cx.api.call(local::GetClockRequest {})?;
    let refusal = match cx.is_submitted().then(|| change(cx)) {
        Some(Ok(done)) => return Ok(cx.done(&cx.url("clock"), done.to_owned(), command(cx))),
        outcome => outcome.and_then(Result::err),
    };
    let form = Form::new(cx, &cx.params, &[TO], refusal);
    let (ahead, behind) = (cx.now.since(Time::system()), Time::system().since(cx.now));
    let switch = if clock.frozen { "resume" } else { "freeze" };
    let contents = html! {
        div.card {
            div.fields { (form.fields(&[BY, TO])) }
            p.warning { (icon("warning")) "What expires on the way is gone for good: old messages, snapshots and idle subscriptions." }
        }
    };
    let body = html! {
        (widgets::title("Clock", "Every rule reads this clock. Move it to skip a lease, a backoff or a week of retention.", html! {}))
        div.split {
            div.card.clock {
                div #live data-live {
                    strong { (widgets::time(cx, cx.now)) }
                    p.muted {
                        @if clock.frozen { "Frozen" } @else { "Running" }
                        @if ahead > MINUTE { ", " (rough(ahead)) " ahead of the system's" }
                        @if behind > MINUTE { ", " (rough(behind)) " behind the system's" }
                    }
                }
                form method="post" { button name="switch" value=(switch) { (icon("clock")) @if clock.frozen { "Resume" } @else { "Freeze" } } }
            }
            div { (command::panel(cx, &[Command::of_store("clock").word(switch)])) }
        }
        (form.around(contents, html! { button.primary { "Move the clock" } }, &command(cx)))
    };
    form.page("clock", "Clock", body).reply()
}

fn change(cx: &Context) -> Result<&'static str, Refusal> {
    match cx.get("switch") {
        "freeze" => return Ok(cx.api.call(local::FreezeClockRequest {}).map(|_| "Froze the clock.")?),
        "resume" => return Ok(cx.api.call(local::ResumeClockRequest {}).map(|_| "The clock runs again.")?),
        _ => {}
    }
    if cx.params.has(TO.name) && !cx.params.has(BY.name) {
        let time = cx.parse_time(cx.get(TO.name)).map_err(|error| TO.refuse(error))?;
        return Ok(cx.api.call(local::SetClockRequest { time: Some(time.into()) }).map(|_| "Set the clock.")?);
    }
    if cx.params.has(TO.name) {
        return Err(TO.refuse(Error::invalid("Give either a duration or a time.")));
    }
    let duration = Some(to_api_duration(read_duration(cx.get(BY.name)).map_err(|error| BY.refuse(error))?));
    Ok(cx.api.call(local::AdvanceClockRequest { duration }).map(|_| "Advanced the clock.")?)
}

fn command(cx: &Context) -> Vec<Command> {
    let clock = Command::of_store("clock");
    vec![match (cx.get("switch"), read_duration(cx.get(BY.name)), cx.parse_time(cx.get(TO.name))) {
        (switch @ ("freeze" | "resume"), ..) => clock.word(switch),
        (_, Ok(span), _) => clock.word("advance").word(&in_one_unit(span)),
        (_, _, Ok(time)) if cx.params.has(TO.name) => clock.word("set").word(&time.to_string()),
        _ => clock.word("advance").word("DURATION"),
    }]
}

/// Takes the place of the page about the clock or chaos, if the store allows neither.
pub fn locked(cx: &Context, section: &'static str, title: &str) -> Option<Result<Reply>> {
    let advice = html! {
        p { "Moving the clock and injecting faults are for tests, so your everyday store and a server that is open to other machines refuse them. Start one of these instead:" }
        pre.data { "pubsub console --db test.db\npubsub serve --ephemeral\npubsub serve --db test.db --allow-clock" }
    };
    let body = html! { (widgets::title(title, "", html! {})) (widgets::empty(section, "Not on this store", advice)) };
    (cx.clock?.locked && !cx.is_post).then(|| Page::new(section, title, body).reply())
}
