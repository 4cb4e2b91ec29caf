//! Replay: choosing a time or a snapshot, seeing what a seek to it would do, and doing it.

mod picture;

use maud::{Markup, html};

use super::messages;
use crate::console::command::{self, Command};
use crate::console::context::{Context, url, url_of};
use crate::console::forms::question::consent;
use crate::console::forms::{Field, Form, Input, Refusal};
use crate::console::layout::Page;
use crate::console::widgets::{self, icon, link};
use crate::console::{Reply, data, listing, stats};
use crate::model::local::preview_seek_request::Target;
use crate::model::local::seek_chart::{Band, Lane};
use crate::model::{Kind, Name, Result, Time, local, pb, short_id};

const SLICES: u32 = 48;
const OTHERS: u32 = 4;
const SAMPLES: u32 = 3;

const TIME: Field =
    Field::new("time", "Seek to a time", Input::Line).example("2030-01-01 12:00, now, or -PT1H for an hour ago");
const SNAPSHOT: Field = Field::new("snapshot", "Or to a snapshot", Input::Resource(Kind::Snapshot))
    .example("Snapshot ID")
    .clues(&["snapshot"]);

pub fn show(cx: &Context) -> Result<Reply> {
    match Name::parse_any(cx.get("name")) {
        Ok(name) if name.kind == Kind::Subscription => seek(cx, cx.get("name")),
        name => choose_subscription(cx, name.ok().map(|name| name.kind)),
    }
}

/// For a project, a topic or a snapshot. It goes straight on if there is only one.
fn choose_subscription(cx: &Context, kind: Option<Kind>) -> Result<Reply> {
    let (name, token) = (cx.get("name"), cx.get("page"));
    let snapshot = if kind == Some(Kind::Snapshot) { name } else { "" };
    let topic = match kind {
        Some(Kind::Snapshot) => cx.api.call(pb::GetSnapshotRequest { snapshot: name.to_owned() })?.topic,
        _ => name.to_owned(),
    };
    let (names, next_token) = match Name::parse(Kind::Topic, &topic) {
        Ok(_) => {
            let request = pb::ListTopicSubscriptionsRequest {
                topic: topic.clone(),
                page_size: listing::PAGE_SIZE,
                page_token: token.into(),
            };
            cx.api.call(request).map(|page| (page.subscriptions, page.next_page_token))?
        }
        Err(_) => listing::names(cx, Kind::Subscription, listing::PAGE_SIZE, token)?,
    };
    let address = |subscription: &str| url("replay", &[("name", subscription), ("snapshot", snapshot)]);
    if let ([only], "") = (&names[..], token) {
        return Ok(Reply::Redirect(address(only)));
    }
    let body = html! {
        @match kind {
            Some(kind) => (widgets::resource_head(cx, kind, name, "replay")),
            None => (widgets::title("Replay", "A seek brings acked messages back, or clears a backlog. You see what it will do first.", html! {})),
        }
        @if names.is_empty() {
            (widgets::empty("replay", "No subscription to seek", html! {
                p { "A seek changes the backlog of one subscription." }
                a.button.primary href=(url("new-subscription", &[("project", cx.project()), ("topic", &topic)])) { "Create subscription" }
            }))
        } @else {
            h2 { "Which subscription should seek?" }
            div.choices { @for name in &names { a.node href=(address(name)) { (icon("subscriptions")) span { (cx.short_name(name)) } } } }
            (widgets::pager(cx, "replay", &[("project", cx.project()), ("name", name)], &next_token))
        }
    };
    Page::new(kind.map_or("replay", Kind::collection), "Replay", body).reply()
}

fn target(cx: &Context) -> Result<Option<Target>, Refusal> {
    Ok(match (cx.get(SNAPSHOT.name).trim(), cx.get(TIME.name).trim()) {
        ("", "") => None,
        ("", "now") => Some(Target::Time(just_after(cx.now).into())),
        ("", typed) => Some(Target::Time(cx.parse_time(typed).map_err(|error| TIME.refuse(error))?.into())),
        (typed, _) => Some(Target::Snapshot(cx.full_name(Kind::Snapshot, typed))),
    })
}

/// A seek keeps the messages of its own microsecond, and under a frozen clock the newest were published in that one.
fn just_after(time: Time) -> Time {
    Time::from_micros(time.micros() + 1)
}

/// The target as a form's field, with a relative time made absolute, so that what is done is what was shown.
fn as_field(cx: &Context, target: &Target) -> (&'static str, String) {
    match target {
        Target::Time(time) => (TIME.name, Time::from_timestamp(*time).unwrap_or(Time::MIN).to_string()),
        Target::Snapshot(name) => (SNAPSHOT.name, cx.short_name(name).to_owned()),
    }
}

fn command(cx: &Context, subscription: &str, target: &Target) -> Vec<Command> {
    let (flag, value) = as_field(cx, target);
    vec![Command::gcloud(Kind::Subscription, "seek", subscription).flag(flag, &value)]
}

fn seek(cx: &Context, name: &str) -> Result<Reply> {
    let subscription = cx.api.call(pb::GetSubscriptionRequest { subscription: name.to_owned() })?;
    let chart_of = |target: Option<Target>| {
        let request = local::ChartSeekRequest {
            seek: Some(local::PreviewSeekRequest { subscription: name.to_owned(), target }),
            max_slices: SLICES,
            max_others: OTHERS,
            max_samples: SAMPLES,
            max_examined: stats::max_examined(cx),
        };
        cx.is_ours().then(|| cx.api.call(request)).transpose()
    };
    let (target, chart, mut refusal) = match target(cx).and_then(|target| Ok((chart_of(target.clone())?, target))) {
        Ok((chart, target)) => (target, chart, None),
        Err(refusal) => (None, chart_of(None)?, Some(refusal)),
    };
    let effect = chart.as_ref().and_then(|chart| chart.effect.as_ref());
    let is_safe = effect.is_some_and(|effect| total(effect, "lost") == 0);
    if let Some(target) = target.as_ref().filter(|_| cx.is_submitted() && (is_safe || cx.params.has("confirmed"))) {
        let request = pb::SeekRequest {
            subscription: name.to_owned(),
            target: Some(match target.clone() {
                Target::Time(time) => pb::seek_request::Target::Time(time),
                Target::Snapshot(name) => pb::seek_request::Target::Snapshot(name),
            }),
        };
        match cx.api.call(request) {
            Ok(_) => return Ok(cx.done(&url_of("replay", name), outcome(effect), command(cx, name, target))),
            Err(error) => refusal = Some(error.into()),
        }
    }

    let form = Form::new(cx, &cx.params, &[SNAPSHOT], refusal);
    let shortcut = |field: &str, value: &str, label: &str| {
        let is_chosen = cx.short_name(cx.get(field)) == value;
        html! { a.pill href=(url("replay", &[("name", name), (field, value)])) data-field=(field) data-value=(value)
        aria-current=[is_chosen.then_some("true")] { @if field == SNAPSHOT.name { (icon("snapshots")) } (label) } }
    };
    let oldest = chart.as_ref().and_then(|chart| Time::from_timestamp(chart.slices.first()?.publish_time?));
    let body = html! {
        (widgets::resource_head(cx, Kind::Subscription, name, "replay"))
        div #replay {
            (form.general_error())
            section.card aria-label="Timeline" {
                form #target action="replay" {
                    input type="hidden" name="name" value=(name);
                    (form.fields(&[TIME, SNAPSHOT]))
                    button { "Preview" }
                    div.pills {
                        @if let Some(oldest) = oldest { (shortcut(TIME.name, &cx.spell_time(oldest), "The beginning")) }
                        (shortcut(TIME.name, "-PT1H", "An hour ago"))
                        (shortcut(TIME.name, "-PT5M", "5 minutes ago"))
                        (shortcut(TIME.name, "now", "Now (purge)"))
                        @for snapshot in listing::snapshots_of(cx, &subscription.topic, OTHERS as i32).0 {
                            (shortcut(SNAPSHOT.name, cx.short_name(&snapshot), cx.short_name(&snapshot)))
                        }
                    }
                }
                @if let Some(chart) = &chart { (picture::draw(cx, chart, matches!(target, Some(Target::Time(_))))) }
            }
            @match &target {
                Some(target) => (preview(cx, &subscription, target, effect)),
                None => p.muted.prompt {
                    "Choose a time or a snapshot" @if oldest.is_some() { ", or click in the timeline," }
                    " to see what a seek would do. Nothing changes until you say so."
                },
            }
        }
    };
    form.page("replay", &format!("Replay {}", short_id(name)), body).reply()
}

fn band<'a>(lane: &'a Lane, state: &str) -> Option<&'a Band> {
    lane.bands.iter().find(|band| band.state == state)
}

fn total(lane: &Lane, state: &str) -> u64 {
    band(lane, state).map_or(0, |band| band.counts.iter().sum())
}

fn outcome(effect: Option<&Lane>) -> String {
    match effect.filter(|effect| !effect.approximate) {
        Some(effect) => {
            let (replayed, acked) = (total(effect, "replayed"), total(effect, "acked") + total(effect, "lost"));
            format!("The seek brought back {} and acked {}.", widgets::messages(replayed), widgets::messages(acked))
        }
        None => "The seek is done.".to_owned(),
    }
}

/// The oldest messages in a state, and a way to the rest.
fn samples(subscription: &str, effect: &Lane, state: &str) -> Markup {
    let samples = band(effect, state).map_or(&[][..], |band| &band.samples);
    html! {
        ul.samples { @for message in samples { li { a href=(messages::address(subscription, message)) { (data::excerpt(&message.data)) } } } }
        @if let Some(first) = samples.first().filter(|_| total(effect, state) > samples.len() as u64) {
            small { a href=(url("messages", &[("name", subscription), ("state", "all"), ("from", &first.message_id)])) { "Browse from the first" } }
        }
    }
}

/// `effect` is unknown at a server that is not ours.
fn preview(cx: &Context, subscription: &pb::Subscription, target: &Target, effect: Option<&Lane>) -> Markup {
    let (name, (field, value)) = (&subscription.name, as_field(cx, target));
    let lost = effect.map(|effect| total(effect, "lost"));
    let count = |effect: &Lane, states: &[&str]| {
        stats::at_most(effect.approximate, states.iter().map(|state| total(effect, state)).sum())
    };
    let keeps_nothing = !subscription.retain_acked_messages && subscription.topic_message_retention_duration.is_none();
    html! {
        @if let Some(effect) = effect {
            div.effects role="status" {
                @for (state, label, note) in [
                    ("replayed", "Come back", "They join the backlog, and are delivered."),
                    ("acked", "Are acked", "They leave the backlog. Another seek can bring them back."),
                    ("lost", "Are lost for good", "They leave the backlog, and nothing keeps them."),
                ] {
                    section class={ "tile state " (state) } data-empty[total(effect, state) == 0] {
                        h2.tile-label { (label) }
                        strong { (count(effect, &[state])) }
                        small { (note) }
                        (samples(name, effect, state))
                    }
                }
            }
        }
        div.columns {
            form.card.prose method="post" action=(url_of("replay", name)) {
                input type="hidden" name=(field) value=(value);
                p {
                    "Seek " strong { (short_id(name)) } " to "
                    @match target {
                        Target::Time(time) => (widgets::timestamp(cx, Some(*time))),
                        Target::Snapshot(snapshot) => { "snapshot " (link(cx, snapshot)) },
                    }
                    "."
                    @if let Some(effect) = effect {
                        " Its backlog goes from " strong { (count(effect, &["unchanged", "acked", "lost"])) }
                        " to " strong { (count(effect, &["unchanged", "replayed"])) } "."
                    }
                }
                @if effect.is_some_and(|effect| effect.approximate) {
                    p.muted {
                        "These counts leave the filter aside, as there are many messages to read. "
                        a href=(url("replay", &[("name", name), (field, &value), ("exact", "1")])) { "Count exactly" }
                    }
                }
                @if keeps_nothing && field == TIME.name {
                    p.muted {
                        "A time brings back no acked message here, as neither the topic nor the subscription retains them. "
                        a href=(url_of("edit", name)) { "Change that" }
                    }
                }
                @match lost {
                    Some(0) => {},
                    Some(_) => (consent("Lose the messages that nothing keeps. This cannot be undone.")),
                    None => (consent("This server cannot say what the seek will drop. Go ahead.")),
                }
                div.actions { button.primary[lost == Some(0)].danger[lost != Some(0)] { (icon("replay")) "Seek" } }
            }
            div { (command::panel(cx, &command(cx, name, target))) }
        }
    }
}
