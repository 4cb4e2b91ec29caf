//! Topics and subscriptions from the settings of the community's emulator images: `PUBSUB_PROJECT1` and so on, or the
//! file that `PUBSUBC_CONFIG` names.
//!
//! Seeding only creates. What a durable store has already is left as it is.

use std::collections::{HashMap, HashSet};
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::api::Api;
use crate::api::setup::unless;
use crate::cli::files;
use crate::cli::prelude::*;
use crate::model::local::apply_request::{SubscriptionEntry, TopicEntry};
use crate::model::{Code, local};

const GRAMMAR: &str = "Expected PROJECT,TOPIC[:SUBSCRIPTION...][,TOPIC...]";

#[derive(Debug, PartialEq)]
struct Seed {
    /// The variable or file that asks for it.
    source: String,
    topic: String,
    subscriptions: Vec<pb::Subscription>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfiguredTopic {
    project: String,
    topic: String,
    #[serde(default)]
    subscriptions: Vec<ConfiguredSubscription>,
}

#[derive(Deserialize)]
struct ConfiguredSubscription {
    name: String,
    #[serde(flatten)]
    settings: Map<String, Value>,
}

/// Creates all that is missing, or nothing.
pub fn create_missing(cx: &Context, store: &Path) -> Result<()> {
    let file = env::var_os("PUBSUBC_CONFIG").map(PathBuf::from).filter(|file| file.exists());
    let seeds = file.map_or_else(of_variables, |file| of_file(&file))?;
    if seeds.is_empty() {
        return Ok(());
    }
    let api = cx.on_store(store)?.api;
    let mut missing = Missing::default();
    for seed in seeds {
        let source = seed.source.clone();
        missing.add(&api, seed).context(source)?;
    }
    Ok(api.call(missing.request).map(drop)?)
}

#[derive(Default)]
struct Missing {
    request: local::ApplyRequest,
    seen_topics: HashSet<String>,
    /// The topic of each subscription that has been seen.
    topic_of: HashMap<String, String>,
}

impl Missing {
    fn add(&mut self, api: &Api, Seed { source, topic, subscriptions }: Seed) -> Result<()> {
        let existing = unless(Code::NotFound, api.call(pb::GetTopicRequest { topic: topic.clone() }))?;
        if self.seen_topics.insert(topic.clone()) && existing.is_none() {
            let topic = Some(pb::Topic { name: topic.clone(), ..Default::default() });
            self.request.topics.push(TopicEntry { topic, label: source.clone(), ..Default::default() });
        }
        for wanted in subscriptions {
            let name = wanted.name.clone();
            let existing = unless(Code::NotFound, api.call(pb::GetSubscriptionRequest { subscription: name.clone() }))?;
            match self.topic_of.insert(name.clone(), topic.clone()).or(existing.map(|existing| existing.topic)) {
                Some(other) => ensure!(other == topic, "[{name}] is a subscription of [{other}] already."),
                None => self.request.subscriptions.push(SubscriptionEntry {
                    subscription: Some(wanted),
                    label: format!("{source} ({name})"),
                    ..Default::default()
                }),
            }
        }
        Ok(())
    }
}

/// The numbers run from 1 to the first that is unset or empty.
fn of_variables() -> Result<Vec<Seed>> {
    let mut seeds = Vec::new();
    for variable in (1..).map(|number: u32| format!("PUBSUB_PROJECT{number}")) {
        let Some(text) = env::var_os(&variable).filter(|text| !text.is_empty()) else { break };
        let parsed = text.to_str().context("It is not UTF-8 text").and_then(|text| parse(&variable, text));
        seeds.extend(parsed.map_err(|cause| Failure::usage(format!("{variable} is not valid. {cause}.")))?);
    }
    Ok(seeds)
}

fn parse(source: &str, text: &str) -> Result<Vec<Seed>> {
    let (project, topics) = text.split_once(',').context(GRAMMAR)?;
    let project = project.trim();
    let seed = |entry: &str| {
        let mut parts = entry.split(':').map(str::trim);
        let topic = Kind::Topic.name(project, parts.next().filter(|id| !id.is_empty()).context(GRAMMAR)?);
        let subscriptions = parts.map(|part| subscription(project, &topic, part)).collect::<Result<_>>()?;
        Ok(Seed { source: source.to_owned(), topic, subscriptions })
    };
    topics.split(',').map(seed).collect()
}

/// Reads `ID[~ACK_SECONDS][+ENDPOINT]`. A colon would end the subscription, so the endpoint has `|` in its place.
fn subscription(project: &str, topic: &str, text: &str) -> Result<pb::Subscription> {
    let (head, endpoint) = text.split_once('+').unwrap_or((text, ""));
    let (id, seconds) = head.split_once('~').unwrap_or((head, "0"));
    ensure!(!id.is_empty(), GRAMMAR);
    let push_config = (!endpoint.is_empty()).then(|| {
        let address = endpoint.replacen('|', ":", 2);
        let has_scheme = address.starts_with("http://") || address.starts_with("https://");
        let push_endpoint = if has_scheme { address } else { format!("http://{address}") };
        pb::PushConfig { push_endpoint, ..Default::default() }
    });
    Ok(pb::Subscription {
        name: Kind::Subscription.name(project, id),
        topic: topic.to_owned(),
        ack_deadline_seconds: seconds.parse().with_context(|| format!("Expected seconds after the ~ of [{head}]"))?,
        push_config,
        ..Default::default()
    })
}

fn of_file(path: &Path) -> Result<Vec<Seed>> {
    let seed = |ConfiguredTopic { project, topic, subscriptions }| {
        let topic = Kind::Topic.name(&project, &topic);
        let subscriptions = subscriptions.into_iter().map(|ConfiguredSubscription { name, settings }| {
            let name = Kind::Subscription.name(&project, &name);
            Ok(pb::Subscription { name, topic: topic.clone(), ..files::to_message(settings.into(), path)? })
        });
        Ok(Seed { source: path.display().to_string(), subscriptions: subscriptions.collect::<Result<_>>()?, topic })
    };
    let text = files::read_text(path)?;
    let topics: Vec<ConfiguredTopic> =
        serde_json::from_str(&text).with_context(|| format!("Unable to parse [{}] as JSON", path.display()))?;
    topics.into_iter().map(seed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subscription_may_have_a_deadline_and_an_endpoint() {
        for (text, seconds, endpoint) in [
            ("sub", 0, None),
            ("sub+", 0, None),
            ("sub~120", 120, None),
            ("sub~120+app|8080/push", 120, Some("http://app:8080/push")),
            ("sub+https|//app|8443/a|b+c~d", 0, Some("https://app:8443/a|b+c~d")),
            ("sub+httpd/push", 0, Some("http://httpd/push")),
        ] {
            let read = subscription("demo", "topic", text).unwrap();
            assert_eq!((read.name.as_str(), read.ack_deadline_seconds), ("projects/demo/subscriptions/sub", seconds));
            assert_eq!(read.push_config.map(|push| push.push_endpoint).as_deref(), endpoint);
        }
    }

    #[test]
    fn spaces_and_line_ends_do_not_count() {
        assert_eq!(parse("", " demo, one , two: a :b\r\n").unwrap(), parse("", "demo,one,two:a:b").unwrap());
    }

    #[test]
    fn a_missing_part_is_refused() {
        for text in ["demo", "demo,", "demo,:sub", "demo,orders:", "demo,orders:sub~", "demo,orders:sub~soon"] {
            assert!(parse("", text).is_err(), "{text}");
        }
    }
}
