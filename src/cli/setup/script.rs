//! Writes a dumped set-up as a POSIX shell script of gcloud commands. Every value is one quoted word, and none is ever
//! put in a comment.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use serde_json::Value;

use super::entries;
use super::flags::{self, spell, take};
use crate::cli::shell::quote;
use crate::model::Kind;
use crate::output::to_yaml;

const PREAMBLE: &str = "#!/bin/sh
# Creates a Pub/Sub set-up in gcloud's current project. To choose another, set CLOUDSDK_CORE_PROJECT.
# Values are in single quotes so that they are not expanded.
# shellcheck disable=SC2016
set -eu
";
const SCRATCH_FILE: &str = "scratch=$(mktemp)\ntrap 'rm -f \"$scratch\"' EXIT\n";
const SERVICE_AGENT_NOTE: &str = "\
# On Cloud Pub/Sub, dead letters are forwarded only once the project's Pub/Sub service agent has
# roles/pubsub.publisher on the dead-letter topic and roles/pubsub.subscriber on the subscription.
";

/// gcloud exits with 0 after a refused commit, so the script looks for the new revision's ID.
const MUST_COMMIT: &str = "--format='value(revisionId)' | grep -q .";

/// Linux takes at most 128 KiB in one argument.
const MAX_ARGUMENT_BYTES: usize = 100_000;
const WIDTH: usize = 100;

const PINS: [(&str, &str); 2] =
    [("/schemaSettings/firstRevisionId", "first-revision-id"), ("/schemaSettings/lastRevisionId", "last-revision-id")];

/// Adds to `warnings` what gcloud has no way to say.
pub fn write(document: &Value, warnings: &mut Vec<String>) -> Result<String> {
    let mut script = Script { body: String::new(), uses_scratch: false, variables: HashMap::new(), warnings };
    for topic in entries(document, Kind::Topic) {
        for pin in PINS.iter().filter_map(|(pointer, _)| topic.pointer(pointer)) {
            let variable = format!("revision{}", script.variables.len() + 1);
            script.variables.entry((spell(&topic["schemaSettings"]["schema"]), spell(pin))).or_insert(variable);
        }
    }
    entries(document, Kind::Schema).iter().for_each(|entry| script.schema(entry));
    entries(document, Kind::Topic).iter().for_each(|entry| script.topic(entry.clone()));
    entries(document, Kind::Subscription).iter().for_each(|entry| script.subscription(entry.clone()));
    ensure!(!script.body.contains('\0'), "A setting contains a NUL character, which no shell script can pass on.");

    let has_dead_letters = entries(document, Kind::Subscription).iter().any(|it| it.get("deadLetterPolicy").is_some());
    let scratch = if script.uses_scratch { SCRATCH_FILE } else { "" };
    let note = if has_dead_letters { ["\n", SERVICE_AGENT_NOTE].concat() } else { String::new() };
    Ok([PREAMBLE, scratch, &script.body, &note].concat())
}

struct Script<'a> {
    body: String,
    uses_scratch: bool,
    /// The shell variable for the real ID of each revision that a topic is pinned to, by schema and label.
    variables: HashMap<(String, String), String>,
    warnings: &'a mut Vec<String>,
}

impl Script<'_> {
    fn schema(&mut self, entry: &Value) {
        let name = spell(&entry["name"]);
        let kind = format!("--type={}", spell(&entry["type"]).to_lowercase().replace('_', "-"));
        self.body.push('\n');
        for (index, revision) in entry["revisions"].as_array().into_iter().flatten().enumerate() {
            let definition = match spell(&revision["definition"]) {
                long if long.len() > MAX_ARGUMENT_BYTES => self.file_flag("definition-file", &long),
                short => quote(&format!("--definition={short}")),
            };
            if index == 0 {
                self.command("gcloud pubsub schemas create", &name, &[kind.clone(), definition]);
            } else {
                self.command("gcloud pubsub schemas commit", &name, &[kind.clone(), definition, MUST_COMMIT.into()]);
            }
            if let Some(variable) = self.variables.get(&(name.clone(), spell(&revision["id"]))) {
                let describe = format!("gcloud pubsub schemas describe {} --format='value(revisionId)'", quote(&name));
                self.body += &format!("{variable}=$({describe})\n");
            }
        }
        if entry.get("bindings").is_some() {
            self.cannot_say(&name, "bindings");
        }
    }

    fn topic(&mut self, mut entry: Value) {
        let schema = spell(&entry["schemaSettings"]["schema"]);
        let mut words: Vec<_> = flags::of_topic(&mut entry).iter().map(|flag| quote(flag)).collect();
        for (pointer, flag) in PINS {
            let variable = take(&mut entry, pointer).and_then(|pin| self.variables.get(&(schema.clone(), spell(&pin))));
            words.extend(variable.map(|variable| format!("--{flag}=\"${variable}\"")));
        }
        self.create("gcloud pubsub topics", entry, words);
    }

    fn subscription(&mut self, mut entry: Value) {
        let name = spell(&entry["name"]);
        let group = if entry.get("bigtableConfig").is_some() {
            "gcloud beta pubsub subscriptions"
        } else {
            "gcloud pubsub subscriptions"
        };
        let is_detached = take(&mut entry, "/detached").is_some();
        let words = flags::of_subscription(&mut entry).iter().map(|flag| quote(flag)).collect();
        self.create(group, entry, words);
        if is_detached {
            self.command("gcloud pubsub topics detach-subscription", &name, &[]);
        }
    }

    /// `entry` has the fields that are not among `words` yet.
    fn create(&mut self, group: &str, mut entry: Value, mut words: Vec<String>) {
        let name = spell(&take(&mut entry, "/name").unwrap_or_default());
        self.body.push('\n');
        if let Some(transforms) = take(&mut entry, "/messageTransforms") {
            words.push(self.file_flag("message-transforms-file", &to_yaml(&transforms)));
        }
        self.command(&format!("{group} create"), &name, &words);
        for binding in take(&mut entry, "/bindings").unwrap_or_default().as_array().into_iter().flatten() {
            for member in binding["members"].as_array().into_iter().flatten() {
                let words = [("role", &binding["role"]), ("member", member)];
                let words = words.map(|(flag, value)| quote(&format!("--{flag}={}", spell(value))));
                self.command(&format!("{group} add-iam-policy-binding"), &name, &words);
            }
        }
        for field in leaves(&entry) {
            self.cannot_say(&name, &field);
        }
    }

    /// Writes `contents` to the scratch file, and returns the flag that names it.
    fn file_flag(&mut self, flag: &str, contents: &str) -> String {
        self.uses_scratch = true;
        self.body += &format!("printf %s {} > \"$scratch\"\n", quote(contents));
        format!("--{flag}=\"$scratch\"")
    }

    fn command(&mut self, command: &str, name: &str, words: &[String]) {
        let start = format!("{command} {}", quote(name));
        let is_short = words.iter().map(|word| word.len() + 1).sum::<usize>() + start.len() <= WIDTH;
        self.body += &[&[start], words].concat().join(if is_short { " " } else { " \\\n  " });
        self.body.push('\n');
    }

    fn cannot_say(&mut self, name: &str, field: &str) {
        self.warnings.push(format!("gcloud has no way to set {field} of [{name}], so the script leaves it out."));
    }
}

/// The dotted paths of the values that are left in an entry.
fn leaves(value: &Value) -> Vec<String> {
    let below = |(key, value): (&String, &Value)| match value {
        Value::Object(_) => leaves(value).iter().map(|path| format!("{key}.{path}")).collect(),
        _ => vec![key.clone()],
    };
    value.as_object().into_iter().flatten().flat_map(below).collect()
}
