//! A resource's settings as a form, as a list to read, and as gcloud's flags. They are handled as the API's JSON.

use maud::{Markup, html};
use serde_json::{Value, json};

use super::{Field, Form, ID, Input, Refusal, Role, values};
use crate::console::command::Command;
use crate::console::context::{Context, Params};
use crate::console::widgets;
use crate::model::{Error, Kind};
use crate::output::to_yaml;
use crate::shell::flags::{self, spell, take};

/// It is no setting. It chooses which of the sections of a delivery counts.
pub const DELIVERY: Field = Field::new(
    "delivery",
    "Delivery type",
    Input::Choice(&[
        ("", "Pull"),
        ("pushConfig", "Push"),
        ("bigqueryConfig", "BigQuery"),
        ("cloudStorageConfig", "Cloud Storage"),
        ("bigtableConfig", "Bigtable"),
    ]),
);

/// The flag by which an update removes a setting.
const CLEARED: [(&str, &str); 11] = [
    ("messageRetentionDuration", "--clear-message-retention-duration"),
    ("schemaSettings", "--clear-schema-settings"),
    ("messageStoragePolicy", "--recompute-message-storage-policy"),
    ("ingestionDataSourceSettings", "--clear-ingestion-data-source-settings"),
    ("messageTransforms", "--clear-message-transforms"),
    ("labels", "--clear-labels"),
    ("retainAckedMessages", "--no-retain-acked-messages"),
    ("enableExactlyOnceDelivery", "--no-enable-exactly-once-delivery"),
    ("deadLetterPolicy", "--clear-dead-letter-policy"),
    ("retryPolicy", "--clear-retry-policy"),
    ("pushConfig", "--push-endpoint="),
];

/// gcloud takes none of these beside the flags of another export.
const CLEARED_EXPORTS: [(&str, &str); 3] = [
    ("bigqueryConfig", "--clear-bigquery-config"),
    ("cloudStorageConfig", "--clear-cloud-storage-config"),
    ("bigtableConfig", "--clear-bigtable-config"),
];

pub struct Section {
    title: &'static str,
    /// The value of [`DELIVERY`] under which it counts, or empty for all.
    delivery: &'static str,
    is_folded: bool,
    fields: &'static [Field],
}

impl Section {
    pub const fn open(title: &'static str, fields: &'static [Field]) -> Self {
        Self { title, delivery: "", is_folded: false, fields }
    }

    pub const fn folded(title: &'static str, fields: &'static [Field]) -> Self {
        Self { is_folded: true, ..Self::open(title, fields) }
    }

    /// The first field is the destination.
    pub const fn of_delivery(title: &'static str, delivery: &'static str, fields: &'static [Field]) -> Self {
        Self { delivery, ..Self::open(title, fields) }
    }

    fn counts_in(&self, values: &Params) -> bool {
        self.delivery.is_empty() || self.delivery == values.get(DELIVERY.name)
    }

    fn settings(&self) -> impl Iterator<Item = &'static Field> {
        self.fields.iter().filter(|field| field.name != DELIVERY.name)
    }
}

/// The fields that an error about these `values` can be blamed on.
pub fn fields_in_effect(sections: &[Section], values: &Params, exists: bool) -> Vec<Field> {
    let fields = sections.iter().filter(|section| section.counts_in(values)).flat_map(|section| section.fields);
    fields.filter(|field| !exists || field.role != Role::Fixed).copied().collect()
}

/// The form's values for a resource.
pub fn write(cx: &Context, sections: &[Section], resource: &Value) -> Params {
    let mut params = Params::default();
    for section in sections {
        if !section.delivery.is_empty() && resource.pointer(section.fields[0].name).is_some() {
            params.add(DELIVERY.name, section.delivery);
        }
        for field in section.settings() {
            resource.pointer(field.name).inspect(|value| params.add(field.name, values::write(cx, field.input, value)));
        }
    }
    params
}

/// `resource` with what was typed. `was` has the values that the form began with, if the resource exists. Only the
/// fields that differ from those are taken, so a change that somebody else made meanwhile stays.
pub fn read(
    cx: &Context,
    sections: &[Section],
    typed: &Params,
    was: Option<&Params>,
    resource: &Value,
) -> Result<Value, Refusal> {
    let mut new = resource.clone();
    for section in sections {
        let text_of = |field: &Field| if section.counts_in(typed) { typed.get(field.name) } else { "" };
        let is_changed = |field: &Field| match was {
            Some(was) => field.role != Role::Fixed && was.get(field.name) != text_of(field),
            None => !text_of(field).is_empty(),
        };
        let is_empty = |field: &Field| text_of(field).trim().is_empty();
        // What was typed beside a field that switches their message off would be lost.
        let has_dependants = |switch: &Field| {
            let mut beside = section.settings().filter(|other| parent(other.name) == parent(switch.name));
            beside.any(|other| is_changed(other) && !is_empty(other) && !matches!(other.input, Input::Choice(_)))
        };
        let is_needed = |field: &Field| match field.role {
            // Google's emulator leaves some defaults out.
            Role::Defaulted => was.is_some_and(|was| was.has(field.name)),
            Role::Switches if section.delivery.is_empty() => has_dependants(field),
            Role::Switches => section.counts_in(typed),
            _ => false,
        };
        for field in section.settings() {
            if is_needed(field) && is_empty(field) {
                return Err(field.refuse(Error::invalid("This cannot be empty.")));
            }
            if is_changed(field) && field.input != Input::Presence {
                let value = values::read(cx, field.input, text_of(field)).map_err(|error| field.refuse(error))?;
                set(&mut new, field.name, value);
            }
        }
        // These decide whether a message is there at all, so they come after the fields inside it.
        for field in section.settings() {
            match (field.input, field.role) {
                (Input::Presence, _) if is_changed(field) && is_empty(field) => set(&mut new, field.name, None),
                (Input::Presence, _) if !is_empty(field) && new.pointer(field.name).is_none() => {
                    set(&mut new, field.name, Some(json!({})));
                }
                (_, Role::Switches) if new.pointer(field.name).is_none() => set(&mut new, parent(field.name), None),
                _ => {}
            }
        }
    }
    if new.pointer("/cloudStorageConfig/avroConfig").is_some() {
        take(&mut new, "/cloudStorageConfig/textConfig");
    }
    Ok(new)
}

fn parent(pointer: &str) -> &str {
    pointer.rsplit_once('/').map_or("", |(parent, _)| parent)
}

/// Removing a message's last field removes the message.
fn set(resource: &mut Value, pointer: &str, value: Option<Value>) {
    if let Some(value) = value {
        *pointer.split('/').skip(1).fold(resource, |message, key| &mut message[key]) = value;
    } else if take(resource, pointer).is_some() && resource.pointer(parent(pointer)) == Some(&json!({})) {
        set(resource, parent(pointer), None);
    }
}

/// The outermost fields in which two versions of a resource differ.
pub fn changed_fields(old: &Value, new: &Value) -> Vec<String> {
    // A pull subscription is shown with an empty `pushConfig`.
    let of =
        |resource: &Value, key: &str| resource.get(key).filter(|it| key != "pushConfig" || **it != json!({})).cloned();
    let mut keys = Vec::from_iter([old, new].into_iter().flat_map(Value::as_object).flat_map(|it| it.keys().cloned()));
    keys.sort();
    keys.dedup();
    keys.retain(|key| of(old, key) != of(new, key));
    keys
}

/// The commands that create the resource `new`, or that turn `old` into it.
pub fn commands(cx: &Context, kind: Kind, sections: &[Section], old: Option<&Value>, new: &Value) -> Vec<Command> {
    let start = || Command::gcloud(kind, if old.is_some() { "update" } else { "create" }, &spell(&new["name"]));
    let changed = changed_fields(old.unwrap_or(&Value::Null), new);
    let mut given = Value::from_iter(changed.iter().filter_map(|key| Some((key, new.get(key)?.clone()))));
    let cleared = |table: &[(&str, &str)]| {
        let rows = table.iter().filter(|(key, _)| changed.iter().any(|it| it == key) && new.get(key).is_none());
        Vec::from_iter(rows.map(|(_, flag)| (*flag).to_owned()))
    };
    for field in sections.iter().flat_map(Section::settings) {
        let Some(value) = given.pointer_mut(field.name) else { continue };
        match field.input {
            Input::Duration | Input::Resource(_) => *value = values::write(cx, field.input, value).into(),
            Input::Expiration => *value = json!({ "ttl": values::write(cx, field.input, value) }),
            _ => {}
        }
    }

    let mut words = cleared(&CLEARED);
    if old.is_some()
        && let Some(labels) = take(&mut given, "/labels")
    {
        words.extend(["--clear-labels".to_owned(), format!("--update-labels={}", spell(&labels))]);
    }
    let is_beta = given.get("bigtableConfig").is_some();
    words.extend(if kind == Kind::Topic { flags::of_topic(&mut given) } else { flags::of_subscription(&mut given) });
    for (pointer, flag) in flags::REVISIONS {
        words.extend(take(&mut given, pointer).map(|id| format!("--{flag}={}", spell(&id))));
    }
    let transforms = given.get("messageTransforms").map(to_yaml);
    let is_needed = old.is_none() || !words.is_empty() || transforms.is_some();
    let mut main = start().in_beta_if(is_beta).flags(words);
    if let Some(transforms) = transforms {
        main = main.file("message-transforms-file", "transforms.yaml", &transforms);
    }
    let clearing =
        cleared(&CLEARED_EXPORTS).into_iter().map(|flag| start().in_beta_if(flag.contains("bigtable")).flags([flag]));
    clearing.chain(is_needed.then_some(main)).collect()
}

/// The fields, without those that cannot change if the resource `exists`. A section with no title goes beside the ID.
pub fn inputs(form: &Form, sections: &[Section], exists: bool) -> Markup {
    let (untitled, titled): (Vec<_>, Vec<_>) = sections.iter().partition(|section| section.title.is_empty());
    html! {
        @if !exists { div.card { div.fields { (form.field(&ID)) @for section in untitled { (form.fields(section.fields)) } } } }
        @for section in titled {
            @let fields = Vec::from_iter(section.fields.iter().filter(|field| !exists || field.role != Role::Fixed).copied());
            @let is_filled = |field: &Field| form.values.has(field.name) && !matches!(field.input, Input::Choice(_));
            @if section.is_folded {
                details.card open[fields.iter().any(|field| is_filled(field) || form.is_refused_at(field))] {
                    summary { (section.title) }
                    div.fields { (form.fields(&fields)) }
                }
            } @else if !fields.is_empty() {
                section.card data-delivery=[Some(section.delivery).filter(|it| !it.is_empty())] {
                    h2 { (section.title) }
                    div.fields { (form.fields(&fields)) }
                }
            }
        }
    }
}

/// The settings that a resource has, to read. Those of open sections are listed even if they are off.
pub fn summary(cx: &Context, sections: &[Section], resource: &Value) -> Markup {
    let values = write(cx, sections, resource);
    html! {
        dl.settings {
            @for section in sections.iter().filter(|section| section.counts_in(&values)) {
                @let shows_all = !section.is_folded && section.delivery.is_empty();
                @for field in section.fields.iter().filter(|field| shows_all || values.has(field.name)) {
                    @let text = values.get(field.name);
                    div {
                        dt { (field.label) }
                        dd {
                            @match field.input {
                                Input::Choice(choices) => (choices.iter().find(|(it, _)| *it == text).map_or(text, |(_, label)| label)),
                                Input::Switch | Input::Presence => @if text.is_empty() { span.muted { "No" } } @else { "Yes" },
                                _ if text.is_empty() => span.muted { "None" },
                                Input::Resource(_) => (widgets::link(cx, &resource.pointer(field.name).map(spell).unwrap_or_default())),
                                Input::Pairs => @for pair in text.lines() { span.chip { (pair) } },
                                Input::Yaml => pre.data tabindex="0" { (text) },
                                Input::Line => code { (text) },
                                _ => (text),
                            }
                        }
                    }
                }
            }
        }
    }
}
