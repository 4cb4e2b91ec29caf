//! Creating and updating topics and subscriptions.

use maud::{Markup, html};
use prost_types::FieldMask;
use serde_json::{Value, json};

use crate::api::loss::{subscription_risk, topic_risk};
use crate::console::Reply;
use crate::console::context::{Context, Params, url_of};
use crate::console::forms::settings::{self, Section};
use crate::console::forms::{self, Form, ID, Refusal, SUBSCRIPTION, TOPIC};
use crate::console::widgets::{self, icon, link, messages};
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

    let (mut warning, details) = (None, url_of(kind.noun(), name));
    let submit = || -> Result<Option<Reply>, Refusal> {
        let Some(update) = request(kind, &old, new?)? else {
            return Ok(Some(cx.done(&details, "Nothing was changed.".to_owned(), Vec::new())));
        };
        if !cx.params.has("confirmed") {
            warning = loss(cx, &old, &update)?;
        }
        match update {
            _ if warning.is_some() => return Ok(None),
            Update::Topic(request) => drop(cx.api.call(request)?),
            Update::Subscription(request) => drop(cx.api.call(request)?),
        }
        Ok(Some(cx.done(&details, format!("Updated {} {}.", kind.noun(), short_id(name)), commands.clone())))
    };
    let refusal = match cx.is_submitted().then(submit) {
        Some(Ok(Some(reply))) => return Ok(reply),
        outcome => outcome.and_then(Result::err),
    };

    let form = Form::new(cx, typed, &settings::fields_in_effect(sections, typed, true), refusal);
    let contents = html! {
        @if let Some(warning) = &warning {
            div.banner.bad.loss { div role="alert" { (warning) } (forms::consent("Drop them. This cannot be undone.")) button.danger { "Save and drop" } }
        }
        (settings::inputs(&form, sections, true))
        input type="hidden" name="was" value=(form_urlencoded::Serializer::new(String::new()).extend_pairs(&was.0).finish());
    };
    let buttons = html! { button.primary { "Save" } a.button href=(details) { "Cancel" } };
    let body = html! { (widgets::resource_head(cx, kind, name, "edit")) (form.around(contents, buttons, &commands)) };
    form.page(kind.collection(), &format!("Edit {}", short_id(name)), body).reply()
}

/// `None` if nothing differs.
fn request(kind: Kind, old: &Value, new: Value) -> Result<Option<Update>> {
    let in_snake_case = |key: &String| {
        key.chars().flat_map(|c| c.is_ascii_uppercase().then_some('_').into_iter().chain(c.to_lowercase())).collect()
    };
    let paths: Vec<String> = settings::changed_fields(old, &new).iter().map(in_snake_case).collect();
    if paths.is_empty() {
        return Ok(None);
    }
    let update_mask = Some(FieldMask { paths });
    Ok(Some(match kind {
        Kind::Topic => Update::Topic(pb::UpdateTopicRequest { topic: Some(from_value(new)?), update_mask }),
        _ => Update::Subscription(pb::UpdateSubscriptionRequest { subscription: Some(from_value(new)?), update_mask }),
    }))
}

/// Says what the update would drop, if anything. Of a server that is not ours, only the risk is known.
fn loss(cx: &Context, old: &Value, update: &Update) -> Result<Option<Markup>> {
    let risk = match update.clone() {
        Update::Topic(request) => topic_risk(&from_value(old.clone())?, &request.topic.unwrap_or_default()),
        Update::Subscription(request) => {
            subscription_risk(&from_value(old.clone())?, &request.subscription.unwrap_or_default())
        }
    };
    let Some(risk) = risk else { return Ok(None) };
    if !cx.is_ours() {
        let warning = html! { p { (icon("warning")) strong { "This may drop messages: " (risk) "." } } };
        return Ok(Some(warning));
    }
    let loss = cx.api.call(local::PreviewUpdateRequest { update: Some(update.clone()) })?;
    // The real update gives the same warnings again.
    cx.api.take_warnings();
    const LISTED: usize = 5;
    Ok((loss.messages > 0).then(|| {
        html! {
            p { (icon("warning")) strong { "This drops " (messages(loss.messages)) ", as " (risk) "." } }
            ul {
                @for (name, &count) in loss.by_resource.iter().take(LISTED) { li { (messages(count)) " from " (link(cx, name)) } }
                @if loss.resources > LISTED as u64 { li { "and some from " (loss.resources - LISTED as u64) " more" } }
            }
        }
    }))
}
