//! Sending a backlog on, most often dead letters back to where they came from.

use maud::{Markup, html};

use crate::console::Reply;
use crate::console::command::Command;
use crate::console::context::{Context, url_of};
use crate::console::forms::{Field, Form, Input, Refusal};
use crate::console::widgets::{self, icon, link, messages};
use crate::model::{Error, Kind, Result, local, pb, short_id};

const TOPIC: Field = Field::new("topic", "Send to topic", Input::Resource(Kind::Topic))
    .help("Empty sends each dead letter back to the topic that it came from.");
const TO_ALL: Field =
    Field::new("to-all", "Even if that topic's other subscriptions get them a second time", Input::Switch);
const FILTER: Field = Field::new("filter", "Only those that match", Input::Line)
    .help("In the language of gcloud's --filter. Empty for all.")
    .example("message.attributes.region=eu")
    .clues(&["filter"]);
const FIELDS: [Field; 3] = [TOPIC, FILTER, TO_ALL];

/// The first submission counts, and the second sends.
pub fn show(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Subscription)?;
    cx.api.call(pb::GetSubscriptionRequest { subscription: name.to_owned() })?;
    let typed = cx.get(TOPIC.name).trim();
    let topic = if typed.is_empty() { String::new() } else { cx.full_name(Kind::Topic, typed) };
    let to_all = cx.params.has(TO_ALL.name) && topic.is_empty();
    let filter = cx.get(FILTER.name).trim().to_owned();
    let command = Command::ours(Kind::Subscription, "redrive", name).flag("to-topic", typed).flag("filter", &filter);
    let commands = vec![command.flags(to_all.then(|| "--to-all".to_owned()))];
    // What was counted is what may be sent, so a field that has changed since means counting again.
    let choice = format!("{to_all} {topic} {filter}");
    let validate_only = cx.get("counted") != choice;
    let request =
        local::RedriveRequest { subscription: name.to_owned(), topic, to_all, validate_only, filter, max_messages: 0 };
    let (outcome, mut error) = match cx.is_submitted().then(|| cx.api.call(request)) {
        Some(Ok(done)) if !validate_only && done.failure.is_none() && done.left.is_empty() => {
            return Ok(cx.done(
                &url_of("subscription", name),
                format!("Sent {}.", messages(done.sent.values().sum())),
                commands,
            ));
        }
        Some(Ok(outcome)) => (Some(outcome), None),
        outcome => (None, outcome.and_then(Result::err)),
    };
    error = error.or_else(|| outcome.as_ref()?.failure.clone().map(Error::from));

    let sendable: u64 = outcome.iter().filter(|_| validate_only).flat_map(|it| it.sent.values()).sum();
    let form = Form::new(cx, &cx.params, &FIELDS, error.map(refusal));
    let contents = html! {
        div.card {
            p.muted { "Publishes the messages that are ready, and acks them here in the same step, so none is lost or sent twice." }
            div.fields { (form.fields(&FIELDS)) }
        }
        @if let Some(outcome) = &outcome { (report(cx, outcome, validate_only)) }
    };
    let buttons = html! {
        @if sendable > 0 { button.primary name="counted" value=(choice) { "Send " (messages(sendable)) } }
        button.primary[sendable == 0] { @if outcome.is_some() { "Count again" } @else { "Count what would be sent" } }
    };
    let body = html! { (widgets::resource_head(cx, Kind::Subscription, name, "redrive")) (form.around(contents, buttons, &commands)) };
    form.page("subscriptions", &format!("Redrive {}", short_id(name)), body).reply()
}

/// The service's hint names a flag, for which this form has a switch.
fn refusal(error: Error) -> Refusal {
    match error.hint.as_ref().is_some_and(|hint| hint.contains("--to-all")) {
        true => TO_ALL.refuse(error.hint("Tick this to send them anyway.")),
        false => error.into(),
    }
}

fn report(cx: &Context, outcome: &local::RedriveResponse, is_preview: bool) -> Markup {
    html! {
        div.card.prose role="status" {
            @for (topic, &count) in &outcome.sent {
                p { strong { (messages(count)) } @if is_preview { " would go to " } @else { " went to " } (link(cx, topic)) "." }
            }
            @for (reason, &count) in &outcome.left { p.warning { (icon("warning")) span { "Left here, " (messages(count)) ": " (reason) } } }
            @if outcome.sent.is_empty() && outcome.left.is_empty() { p { "No message is ready to be sent." } }
        }
    }
}
