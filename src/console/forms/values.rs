//! Between what a field holds as text and a setting's value in the API's JSON.

use std::time::Duration;

use serde_json::{Value, json};

use super::Input;
use crate::console::context::Context;
use crate::model::time::parse_duration;
use crate::model::yaml;
use crate::model::{Attributes, Error, Result};
use crate::output::to_yaml;
use crate::shell::flags::spell;

/// `None` for an empty field.
pub(super) fn read(cx: &Context, input: Input, typed: &str) -> Result<Option<Value>> {
    let line = typed.trim();
    let seconds = || read_duration(line).map(|span| format!("{}s", span.as_secs_f64()));
    Ok(Some(match input {
        _ if line.is_empty() => return Ok(None),
        Input::Line | Input::Id | Input::Method | Input::Choice(_) => line.into(),
        Input::Code => typed.into(),
        Input::Number => line.parse::<i64>().map_err(|_| Error::invalid("Write a whole number."))?.into(),
        Input::Duration => seconds()?.into(),
        Input::Expiration if line.eq_ignore_ascii_case("never") => json!({}),
        Input::Expiration => json!({ "ttl": seconds()? }),
        Input::List => line.split(',').map(str::trim).collect(),
        Input::Switch => true.into(),
        Input::Presence => json!({}),
        Input::Pairs => read_pairs(typed)?.into_iter().collect(),
        Input::Yaml => {
            yaml::parse(typed).map_err(|error| Error::invalid(format!("This is neither YAML nor JSON: {error}")))?
        }
        Input::Resource(kind) => cx.full_name(kind, line).into(),
    }))
}

/// What [`read`] turns into `value`.
pub(super) fn write(cx: &Context, input: Input, value: &Value) -> String {
    match input {
        Input::Duration => parse_duration(&spell(value)).map_or_else(|_| spell(value), in_one_unit),
        Input::Expiration => value.get("ttl").map_or_else(|| "never".to_owned(), |ttl| write(cx, Input::Duration, ttl)),
        Input::Switch | Input::Presence => "on".to_owned(),
        Input::Pairs => {
            write_pairs(&value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), spell(it))).collect())
        }
        Input::Yaml => to_yaml(value),
        Input::Resource(_) => cx.short_name(&spell(value)).to_owned(),
        _ => spell(value),
    }
}

/// Pages write `1d 12h` with a space, so that is read too.
pub fn read_duration(typed: &str) -> Result<Duration> {
    parse_duration(&typed.split_whitespace().collect::<String>())
}

/// As in `7d` or `90m`, which every duration flag of gcloud reads.
pub fn in_one_unit(span: Duration) -> String {
    let is_whole = |seconds: u64| span.subsec_nanos() == 0 && !span.is_zero() && span.as_secs().is_multiple_of(seconds);
    match [(86_400, 'd'), (3600, 'h'), (60, 'm')].into_iter().find(|&(seconds, _)| is_whole(seconds)) {
        Some((seconds, unit)) => format!("{}{unit}", span.as_secs() / seconds),
        None => format!("{}s", span.as_secs_f64()),
    }
}

/// Lines of `key=value`, or a JSON object for what lines cannot say.
pub fn read_pairs(typed: &str) -> Result<Attributes> {
    if typed.trim_start().starts_with('{') {
        let refuse = |error| Error::invalid(format!("This is not a JSON object of strings: {error}."));
        return serde_json::from_str(typed).map_err(refuse);
    }
    let pair = |line: &str| {
        let (key, value) =
            line.split_once('=').ok_or_else(|| Error::invalid(format!("Write [{line}] as key=value.")))?;
        Ok((key.trim().to_owned(), value.trim().to_owned()))
    };
    typed.lines().filter(|line| !line.trim().is_empty()).map(pair).collect()
}

pub fn write_pairs(pairs: &Attributes) -> String {
    let lines = Vec::from_iter(pairs.iter().map(|(key, value)| format!("{key}={value}"))).join("\n");
    let is_exact = !lines.contains(|c: char| c.is_control() && c != '\n') && read_pairs(&lines).as_ref() == Ok(pairs);
    if is_exact { lines } else { format!("{:#}", json!(pairs)) }
}
