//! Chaos: the random faults, and those aimed at one method.

use maud::{Markup, html};

use super::clock;
use crate::console::Reply;
use crate::console::command::Command;
use crate::console::context::Context;
use crate::console::forms::values::read_duration;
use crate::console::forms::{Field, Form, Input, Refusal};
use crate::console::widgets::{self, table, tile};
use crate::model::chaos::{Method, Target};
use crate::model::time::to_api_duration;
use crate::model::{Error, Result, local, thousands};

const SEED: Field = Field::new("seed", "Seed", Input::Number)
    .help("With one seed, the same calls meet the same faults. Empty for a random one.");

/// Each is named after its kind. With none ticked, the store chooses.
const KINDS: [Field; 9] = [
    Field::new("shuffle", "shuffle", Input::Switch).help("Messages come out of order."),
    Field::new("duplicate", "duplicate", Input::Switch).help("A message comes again."),
    Field::new("short-pull", "short-pull", Input::Switch).help("A pull returns fewer than are ready."),
    Field::new("slow-seek", "slow-seek", Input::Switch).help("A seek takes a moment to show."),
    Field::new("slow-create", "slow-create", Input::Switch).help("A new subscription cannot be snapshot yet."),
    Field::new("stream-reset", "stream-reset", Input::Switch).help("A stream ends with UNAVAILABLE."),
    Field::new("errors", "errors", Input::Switch).help("A network call fails, undone."),
    Field::new("lost-reply", "lost-reply", Input::Switch).help("A publish succeeds and reports failure."),
    Field::new("grants", "grants", Input::Switch).help("Dead letters need the service agent's roles."),
];

const METHOD: Field =
    Field::new("method", "Method", Input::Method).example("such as Publish").clues(&["method"]).required();
const RESOURCE: Field =
    Field::new("resource", "Resource", Input::Line).help("An ID or a full name. Empty for any.").clues(&["resource"]);
const CODE: Field = Field::new("code", "Status", Input::Line).example("UNAVAILABLE").clues(&["code", "status"]);
const COUNT: Field = Field::new("count", "Calls to fail", Input::Number).example("1");
const AFTER: Field = Field::new("after", "Calls to let through first", Input::Number).example("0");
const DELAY: Field = Field::new("delay", "Delay", Input::Duration)
    .help("With a delay and no status, the call is only late.")
    .clues(&["delay"]);

pub fn show(cx: &Context) -> Result<Reply> {
    if cx.clock.is_some_and(|clock| clock.locked) && !cx.is_post {
        return clock::locked("chaos", "Chaos");
    }
    let (is_aiming, is_stopping) = (cx.get("tab") == "aim", cx.params.has("off"));
    let kinds = Vec::from_iter(KINDS.iter().filter(|kind| cx.params.has(kind.name)).map(|kind| kind.name.to_owned()));
    let chaos = Command::of_store("chaos");
    let command = match (is_stopping, is_aiming) {
        (true, _) => chaos.word("off"),
        (_, true) => fail_command(cx, chaos),
        _ => chaos.word("on").flag("seed", cx.get(SEED.name).trim()).flag("only", &kinds.join(",")),
    };
    let submit = || -> Result<&str, Refusal> {
        Ok(match (is_stopping, is_aiming) {
            (true, _) => cx.api.call(local::DisableChaosRequest {}).map(|_| "Chaos is off.")?,
            (_, true) => {
                cx.api.call(local::AimFaultRequest { fault: Some(fault(cx)?) }).map(|_| "The fault is aimed.")?
            }
            _ => {
                let request = local::EnableChaosRequest { seed: number(cx, &SEED)?, kinds, outlasts_reset: false };
                cx.api.call(request).map(|_| "Chaos is on.")?
            }
        })
    };
    let refusal = match cx.is_submitted().then(submit) {
        Some(Ok(done)) => return Ok(cx.done(&cx.url("chaos"), done.to_owned(), vec![command])),
        outcome => outcome.and_then(Result::err),
    };

    let status = cx.api.call(local::GetChaosRequest {})?;
    let aimed = [METHOD, RESOURCE, CODE, DELAY, COUNT, AFTER];
    let form = Form::new(cx, &cx.params, if is_aiming { &aimed } else { &[] }, refusal);
    let contents = html! {
        div.card {
            @if is_aiming { div.fields { (form.fields(&aimed)) } } @else {
                div.fields { (form.field(&SEED)) }
                p.muted { "Tick the kinds to use. With none ticked, all but grants are used." }
                div.fields { (form.fields(&KINDS)) }
            }
        }
    };
    let off = html! { @if status.enabled || !status.aimed.is_empty() { form method="post" { button name="off" value="1" { "Switch chaos off" } } } };
    let body = html! {
        (widgets::title("Chaos", "Makes the store do what Cloud Pub/Sub is allowed to do and seldom does. No message is lost.", off))
        div #live data-live { (summary(cx, &status)) }
        nav.tabs aria-label="Faults" {
            a href=(cx.url("chaos")) aria-current=[(!is_aiming).then_some("page")] { "Random faults" }
            a href={ (cx.url("chaos")) "&tab=aim" } aria-current=[is_aiming.then_some("page")] { "Aim a fault" }
        }
        (form.around(contents, html! { button.primary { @if is_aiming { "Aim it" } @else { "Switch chaos on" } } }, &[command]))
    };
    form.page("chaos", "Chaos", body).reply()
}

fn number(cx: &Context, field: &Field) -> Result<Option<u64>, Refusal> {
    let typed = Some(cx.get(field.name).trim()).filter(|typed| !typed.is_empty());
    typed.map(str::parse).transpose().map_err(|_| field.refuse(Error::invalid("Write a whole number.")))
}

fn resource(cx: &Context) -> String {
    match (cx.get(RESOURCE.name).trim(), cx.get(METHOD.name).trim().parse::<Method>().map(|method| method.target)) {
        ("", _) => String::new(),
        (typed, Ok(Target::Resource(kind))) => cx.full_name(kind, typed),
        (typed, Ok(Target::Project)) if !typed.contains('/') => format!("projects/{typed}"),
        (typed, _) => typed.to_owned(),
    }
}

fn fault(cx: &Context) -> Result<local::AimedFault, Refusal> {
    let delay = cx.params.has(DELAY.name).then(|| read_duration(cx.get(DELAY.name))).transpose();
    Ok(local::AimedFault {
        method: cx.get(METHOD.name).trim().to_owned(),
        resource: resource(cx),
        code: cx.get(CODE.name).trim().to_owned(),
        count: number(cx, &COUNT)?.unwrap_or(0),
        after: number(cx, &AFTER)?.unwrap_or(0),
        delay: delay.map_err(|error| DELAY.refuse(error))?.map(to_api_duration),
    })
}

fn fail_command(cx: &Context, chaos: Command) -> Command {
    let method = cx.get(METHOD.name).trim().parse::<Method>().map_or("METHOD", |method| method.name);
    let resource = Some(resource(cx)).filter(|name| name.starts_with("projects/"));
    let command = resource.iter().fold(chaos.word("fail").word(method), |command, name| command.word(name));
    [CODE, DELAY, COUNT, AFTER]
        .iter()
        .fold(command, |command, field| command.flag(field.name, cx.get(field.name).trim()))
}

fn summary(cx: &Context, status: &local::Chaos) -> Markup {
    let rows = html! {
        @for fault in &status.aimed { tr {
            td { (fault.method) }
            td { @if fault.resource.is_empty() { "any" } @else { (widgets::link(cx, &fault.resource)) } }
            td { code { (fault.code) } }
            td { (widgets::duration(fault.delay)) }
            td.number { (fault.after) } td.number { (fault.count) }
        } }
    };
    let counted = status.injected.keys().filter(|kind| !status.kinds.contains(kind));
    html! {
        div.tiles {
            (tile("Random faults", if status.enabled { "On" } else { "Off" }, html! { @if let Some(seed) = status.seed { "seed " (seed) } }))
            @for kind in status.kinds.iter().chain(counted) {
                (tile(kind, &thousands(status.injected.get(kind).copied().unwrap_or(0)), html! { "injected" }))
            }
        }
        @if !status.aimed.is_empty() { (table("Aimed faults", &["Method", "Resource", "Status", "Delay", "#After", "#Left"], rows)) }
    }
}
