//! The store's clock.

use maud::{Markup, html};

use crate::console::Reply;
use crate::console::command::{self, Command};
use crate::console::context::Context;
use crate::console::forms::values::{in_one_unit, read_duration};
use crate::console::forms::{Field, Form, Input, Refusal, question};
use crate::console::layout::Page;
use crate::console::widgets::{self, icon, rough};
use crate::model::local::preview_update_request::Update;
use crate::model::time::{MINUTE, to_api_duration};
use crate::model::{Error, Result, Time, local};

const BY: Field = Field::new("by", "Advance by", Input::Duration).example("such as 10m");
const TO: Field = Field::new("to", "Or set to", Input::Line).example("2030-01-01 12:00").clues(&["back"]);

pub fn show(cx: &Context) -> Result<Reply> {
    let clock = cx.api.call(local::GetClockRequest {})?;
    if clock.locked && !cx.is_post {
        return locked("clock", "Clock");
    }
    let (warning, refusal) = match cx.is_submitted().then(|| change(cx)) {
        Some(Ok(Changed::Done(text))) => return Ok(cx.done(&cx.url("clock"), text.to_owned(), command(cx))),
        Some(Ok(Changed::NeedsConsent(warning))) => (Some(warning), None),
        outcome => (None, outcome.and_then(Result::err)),
    };
    let form = Form::new(cx, &cx.params, &[TO], refusal);
    let (ahead, behind) = (cx.now.since(Time::system()), Time::system().since(cx.now));
    let switch = if clock.frozen { "resume" } else { "freeze" };
    let contents = html! {
        @if let Some(warning) = &warning { (question::banner(warning, "Move it and drop")) }
        div.card {
            div.fields { (form.fields(&[BY, TO])) }
            p.muted { "If messages, snapshots or idle subscriptions would expire on the way, you are asked first." }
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

enum Changed {
    Done(&'static str),
    /// With what would expire.
    NeedsConsent(Markup),
}

fn change(cx: &Context) -> Result<Changed, Refusal> {
    match cx.get("switch") {
        "freeze" => return Ok(cx.api.call(local::FreezeClockRequest {}).map(|_| Changed::Done("Froze the clock."))?),
        "resume" => {
            return Ok(cx.api.call(local::ResumeClockRequest {}).map(|_| Changed::Done("The clock runs again."))?);
        }
        _ => {}
    }
    let span =
        cx.params.has(BY.name).then(|| read_duration(cx.get(BY.name))).transpose().map_err(|error| BY.refuse(error))?;
    let time = match (span, cx.params.has(TO.name)) {
        (Some(span), false) => cx.now + span,
        (None, true) => cx.parse_time(cx.get(TO.name)).map_err(|error| TO.refuse(error))?,
        _ => return Err(BY.refuse(Error::invalid("Give either a duration or a time."))),
    };
    let setting = local::SetClockRequest { time: Some(time.into()) };
    if !cx.params.has("confirmed")
        && let Some(warning) = expiries(cx, setting)?
    {
        return Ok(Changed::NeedsConsent(warning));
    }
    match span {
        Some(span) => cx.api.call(local::AdvanceClockRequest { duration: Some(to_api_duration(span)) })?,
        None => cx.api.call(setting)?,
    };
    Ok(Changed::Done("Moved the clock."))
}

/// Says what setting the clock would take away, if anything.
fn expiries(cx: &Context, setting: local::SetClockRequest) -> Result<Option<Markup>> {
    let loss = cx.api.call(local::PreviewUpdateRequest { update: Some(Update::Clock(setting)) })?;
    // These name the snapshots and subscriptions that expire.
    let warnings = cx.api.take_warnings();
    Ok((loss.messages > 0 || !warnings.is_empty()).then(|| {
        html! {
            @if loss.messages > 0 { (question::describe_loss(cx, &loss, "they would expire or be dead-lettered")) }
            @if !warnings.is_empty() { p { "It would report: " (warnings.join(" ")) } }
        }
    }))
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
pub fn locked(section: &'static str, title: &str) -> Result<Reply> {
    let advice = html! {
        p { "Moving the clock and injecting faults are for tests, so your everyday store and a server that is open to other machines refuse them. Start one of these instead:" }
        pre.data { "pubsub console --db test.db\npubsub serve --ephemeral\npubsub serve --db test.db --allow-clock" }
    };
    let body = html! { (widgets::title(title, "", html! {})) (widgets::empty(section, "Not on this store", advice)) };
    Page::new(section, title, body).reply()
}
