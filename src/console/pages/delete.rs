//! Deleting and detaching. Each says what goes with it, and asks.

use maud::{Markup, html};

use crate::console::Reply;
use crate::console::command::Command;
use crate::console::context::{Context, url_of};
use crate::console::forms::question::Question;
use crate::console::stats::Stats;
use crate::console::widgets::{icon, messages};
use crate::model::{Error, Kind, Name, Result, pb, short_id};

pub fn resource(cx: &Context) -> Result<Reply> {
    let name = cx.get("name");
    let kind = Name::parse_any(name)?.kind;
    let what = format!("{} {}", kind.noun(), short_id(name));
    let rest = match kind {
        Kind::Topic => "Its subscriptions stay, with their backlogs, but get no new messages.",
        Kind::Subscription => "A new subscription of the same name starts empty.",
        Kind::Snapshot => "No subscription can seek to it afterwards.",
        Kind::Schema => "All its revisions go, and the topics that use it refuse every message.",
    };
    let question = Question {
        section: kind.collection(),
        verb: "Delete",
        consequences: html! { (holdings(cx, kind, name)?) p { (rest) } },
        commands: vec![Command::gcloud(kind, "delete", name)],
        back: url_of(kind.noun(), name),
        next: cx.url(kind.collection()),
        done: format!("Deleted {what}."),
        what,
    };
    question.ask(cx, || delete(cx, kind, name))
}

pub fn delete(cx: &Context, kind: Kind, name: &str) -> Result<()> {
    let name = name.to_owned();
    match kind {
        Kind::Topic => cx.api.call(pb::DeleteTopicRequest { topic: name }),
        Kind::Subscription => cx.api.call(pb::DeleteSubscriptionRequest { subscription: name }),
        Kind::Snapshot => cx.api.call(pb::DeleteSnapshotRequest { snapshot: name }),
        Kind::Schema => cx.api.call(pb::DeleteSchemaRequest { name }),
    }
}

pub fn detach(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Subscription)?;
    let what = format!("subscription {}", short_id(name));
    let question = Question {
        section: "subscriptions",
        verb: "Detach",
        consequences: html! { (holdings(cx, Kind::Subscription, name)?) p { "It cannot be attached again." } },
        commands: vec![Command::gcloud(Kind::Topic, "detach-subscription", name)],
        back: url_of("subscription", name),
        next: url_of("subscription", name),
        done: format!("Detached {what}."),
        what,
    };
    question.ask(cx, || cx.api.call(pb::DetachSubscriptionRequest { subscription: name.to_owned() }))
}

/// How many messages go with the resource.
fn holdings(cx: &Context, kind: Kind, name: &str) -> Result<Markup> {
    if kind == Kind::Schema {
        cx.api.call(pb::GetSchemaRequest { name: name.to_owned(), ..Default::default() })?;
        return Ok(html! {});
    }
    let stats = Stats::of(cx, vec![name.to_owned()])?;
    let retained = stats.topic(name).map(|it| it.retained).or(stats.snapshot(name).map(|it| it.retained));
    let sentence = match (retained, stats.subscription(name)) {
        (Some(0), _) => return Ok(html! { p { "It keeps no messages." } }),
        (Some(count), _) => format!("It keeps {} for replay, and stops doing so.", messages(count)),
        (_, Some(stats)) if stats.backlog + stats.replayable == 0 => {
            return Ok(html! { p { "It holds no messages." } });
        }
        (_, Some(stats)) => {
            let bound = if stats.approximate { "up to " } else { "" };
            let replayable = format!(", and can no longer replay {bound}{}", messages(stats.replayable));
            let replayable = if stats.replayable > 0 { &replayable } else { "" };
            format!("It drops its backlog of {bound}{}{replayable}.", messages(stats.backlog))
        }
        _ if cx.is_ours() => return Err(Error::not_found(name)),
        _ => "It drops the messages that it holds. This server cannot count them.".to_owned(),
    };
    Ok(html! { p.error { (icon("warning")) strong { (sentence) } } })
}
