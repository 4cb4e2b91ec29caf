//! Creating and updating topics and subscriptions.

use maud::{Markup, html};
use prost_types::FieldMask;
use serde_json::{Value, json};

use crate::api::loss::{subscription_risk, topic_risk};
use crate::console::Reply;
use crate::console::context::{Context, Params, url_of};
use crate::console::forms::settings::{self, Section};
use crate::console::forms::{self, Form, ID, Refusal, SUBSCRIPTION, TOPIC, question};
use crate::console::widgets::{self, icon};
use crate::model::json::{from_value, to_value};
use crate::model::local::preview_update_request::Update;
use crate::model::{Kind, Result, local, pb, short_id};

fn sections(kind: Kind) -> &'static [Section] {
    if kind == Kind::Topic { TOPIC } else { SUBSCRIPTION }
}

pub fn create(cx: &Context, kind: Kind) -> Result<Reply> {
    let (sections, mut typed) = (sections(kind), cx.params.clone());
    typed.add("/topic", cx.short_name(cx.get("topic")));
    let name = kind.name(cx.project(), cx.get(ID.name).trim());
    let read = |name: &str| settings::read(cx, sections, &typed, None, &json!({ "name": name }));
    let commands = |new: &Value| settings::commands(cx, kind, sections, None, new);
    let submit = || -> Result<Reply, Refusal> {
        let new = read(&name)?;
        if kind == Kind::Topic {
            cx.api.call(from_value::<pb::Topic>(new.clone())?)?;
        } else {
            let mut subscription: pb::Subscription = from_value(new.clone())?;
            subscription.topic = cx.full_name(Kind::Topic, typed.get("/topic"));
            cx.api.call(subscription)?;
        }
        Ok(cx.done(
            &url_of(kind.noun(), &name),
            format!("Created {} {}.", kind.noun(), short_id(&name)),
            commands(&new),
        ))
    };
    let refusal = match cx.is_submitted().then(submit) {
        Some(Ok(reply)) => return Ok(reply),
        outcome => outcome.and_then(Result::err),
    };

    let fields = [vec![ID], settings::fields_in_effect(sections, &typed, false)].concat();
    let (form, title) = (Form::new(cx, &typed, &fields, refusal), format!("Create {}", kind.noun()));
    let mut so_far = read(&forms::name_so_far(cx, kind)).ok();
    if let Some(new) = so_far.as_mut().filter(|new| kind == Kind::Subscription && new.get("topic").is_none()) {
        new["topic"] = "TOPIC".into();
    }
    let commands = so_far.as_ref().map(commands).unwrap_or_default();
    let contents = settings::inputs(&form, sections, false);
    let buttons = html! { button.primary { "Create" } a.button href=(cx.url(kind.collection())) { "Cancel" } };
    let body = html! { (widgets::title(&title, "", html! {})) (form.around(contents, buttons, &commands)) };
    form.page(kind.collection(), &title, body).reply()
}

pub fn update(cx: &Context, kind: Kind) -> Result<Reply> {
    let (name, sections) = (cx.name(kind)?, sections(kind));
    let old = match kind {
        Kind::Topic => to_value(&cx.api.call(pb::GetTopicRequest { topic: name.to_owned() })?),
        _ => to_value(&cx.api.call(pb::GetSubscriptionRequest { subscription: name.to_owned() })?),
    };
    let was = match cx.is_post {
        true => Params::parse(&[cx.get("was").as_bytes()]),
        false => settings::write(cx, sections, &old),
    };
    let typed = if cx.is_post { &cx.params } else { &was };
    let new = settings::read(cx, sections, typed, Some(&was), &old);
    let commands = new.as_ref().map(|new| settings::commands(cx, kind, sections, Some(&old), new)).unwrap_or_default();

    let details = url_of(kind.noun(), name);
    let (warning, refusal) = match cx.is_submitted().then(|| save(cx, kind, &old, new?)) {
        Some(Ok(Saved::Done)) => {
            return Ok(cx.done(&details, format!("Updated {} {}.", kind.noun(), short_id(name)), commands));
        }
        Some(Ok(Saved::Unchanged)) => return Ok(cx.done(&details, "Nothing was changed.".to_owned(), Vec::new())),
        Some(Ok(Saved::NeedsConsent(warning))) => (Some(warning), None),
        outcome => (None, outcome.and_then(Result::err)),
    };

    let form = Form::new(cx, typed, &settings::fields_in_effect(sections, typed, true), refusal);
    let contents = html! {
        @if let Some(warning) = &warning { (question::banner(warning, "Save and drop")) }
        (settings::inputs(&form, sections, true))
        input type="hidden" name="was" value=(form_urlencoded::Serializer::new(String::new()).extend_pairs(&was.0).finish());
    };
    let buttons = html! { button.primary { "Save" } a.button href=(details) { "Cancel" } };
    let body = html! { (widgets::resource_head(cx, kind, name, "edit")) (form.around(contents, buttons, &commands)) };
    form.page(kind.collection(), &format!("Edit {}", short_id(name)), body).reply()
}

enum Saved {
    Done,
    Unchanged,
    /// With what would be dropped.
    NeedsConsent(Markup),
}

fn save(cx: &Context, kind: Kind, old: &Value, new: Value) -> Result<Saved, Refusal> {
    let paths = Vec::from_iter(settings::changed_fields(old, &new).iter().map(|key| in_snake_case(key)));
    if paths.is_empty() {
        return Ok(Saved::Unchanged);
    }
    let (update_mask, asks) = (Some(FieldMask { paths }), !cx.params.has("confirmed"));
    if kind == Kind::Topic {
        let topic = from_value(new)?;
        let risk = topic_risk(&from_value(old.clone())?, &topic).filter(|_| asks);
        let request = pb::UpdateTopicRequest { topic: Some(topic), update_mask };
        if let Some(warning) = loss(cx, risk, Update::Topic(request.clone()))? {
            return Ok(Saved::NeedsConsent(warning));
        }
        cx.api.call(request)?;
    } else {
        let subscription = from_value(new)?;
        let risk = subscription_risk(&from_value(old.clone())?, &subscription).filter(|_| asks);
        let request = pb::UpdateSubscriptionRequest { subscription: Some(subscription), update_mask };
        if let Some(warning) = loss(cx, risk, Update::Subscription(request.clone()))? {
            return Ok(Saved::NeedsConsent(warning));
        }
        cx.api.call(request)?;
    }
    Ok(Saved::Done)
}

fn in_snake_case(key: &str) -> String {
    key.chars().flat_map(|c| c.is_ascii_uppercase().then_some('_').into_iter().chain(c.to_lowercase())).collect()
}

/// Says what the update would drop, if anything. Of a server that is not ours, only the risk is known.
fn loss(cx: &Context, risk: Option<&str>, update: Update) -> Result<Option<Markup>> {
    let Some(risk) = risk else { return Ok(None) };
    if !cx.is_ours() {
        let warning = html! { p { (icon("warning")) strong { "This may drop messages: " (risk) "." } } };
        return Ok(Some(warning));
    }
    let loss = cx.api.call(local::PreviewUpdateRequest { update: Some(update) })?;
    // The real update gives the same warnings again.
    cx.api.take_warnings();
    Ok((loss.messages > 0).then(|| question::describe_loss(cx, &loss, risk)))
}
