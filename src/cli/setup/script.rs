//! Writes a dumped set-up as a POSIX shell script of gcloud commands. Every value is one quoted word, and none is ever
//! put in a comment.
//!
//! The script only adds. It never updates or detaches what it finds, because that could drop messages.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, ensure};
use serde_json::Value;

use super::entries;
use super::portable::{Variables, is_local_url};
use crate::model::Kind;
use crate::output::to_yaml;
use crate::shell::flags::{self, spell, take};
use crate::shell::quote;

const PREAMBLE: &str = "#!/bin/sh
# Creates a Pub/Sub set-up in gcloud's current project. To choose another, set CLOUDSDK_CORE_PROJECT.
# Resources that exist keep their settings, so the script can be run again.
# Values are in single quotes so that they are not expanded.
# shellcheck disable=SC2016
set -eu
";
const SCRATCH_FILE: &str = "scratch=$(mktemp)\ntrap 'rm -f \"$scratch\"' EXIT\n";

const IS_MISSING: &str = r#"
# usage: is_missing COLLECTION NAME
is_missing() {
  gcloud pubsub "$1" describe "$2" >/dev/null 2>&1 || return 0
  echo "[$2] exists, and keeps its settings." >&2
  return 1
}
"#;

/// gcloud exits with 0 after a refused commit, so the function looks for the new revision.
const REVISION: &str = r#"
# usage: revision_id SCHEMA N, where the oldest revision is number 1
revision_id() {
  ids=$(gcloud pubsub schemas list-revisions "$1" --format='value(revisionId)') || exit
  echo "$ids" | awk -v n="$2" '{ id[NR] = $0 } END { print id[NR - n + 1] }'
}

# usage: revision SCHEMA N TYPE
# Makes the definition in $scratch revision N, unless it is already, and leaves that revision's ID in $id.
revision() {
  gcloud pubsub schemas describe "$1" >/dev/null 2>&1 ||
    gcloud pubsub schemas create "$1" --type="$3" --definition-file="$scratch"
  id=$(revision_id "$1" "$2")
  if [ -z "$id" ]; then
    gcloud pubsub schemas commit "$1" --type="$3" --definition-file="$scratch" >/dev/null
    id=$(revision_id "$1" "$2")
    [ -n "$id" ] || exit 1
  fi
  found=$(gcloud pubsub schemas describe "$1@$id" --format='value(definition)')
  if [ "$(printf %s "$found" | tr -d ' \t\r\n')" != "$(tr -d ' \t\r\n' <"$scratch")" ]; then
    echo "Revision $2 of schema [$1] exists, with another definition." >&2
    exit 1
  fi
}
"#;

const WIDTH: usize = 100;

/// `document` is a dump of `project`. Adds to `warnings` what gcloud has no way to say.
pub fn write(document: &Value, project: &str, warnings: &mut Vec<String>) -> Result<String> {
    let mut script = Script {
        body: String::new(),
        indent: "",
        uses_scratch: false,
        revisions: HashMap::new(),
        variables: Variables::new(document, project)?,
        granted: BTreeSet::new(),
        warnings,
    };
    let [schemas, topics, subscriptions] = super::KINDS.map(|kind| entries(document, kind));
    for topic in topics {
        for pin in flags::REVISIONS.iter().filter_map(|(pointer, _)| topic.pointer(pointer)) {
            let variable = format!("revision{}", script.revisions.len() + 1);
            script.revisions.entry((spell(&topic["schemaSettings"]["schema"]), spell(pin))).or_insert(variable);
        }
    }
    schemas.iter().for_each(|entry| script.schema(entry));
    topics.iter().for_each(|entry| script.topic(entry.clone()));
    subscriptions.iter().for_each(|entry| script.subscription(entry.clone()));
    ensure!(!script.body.contains('\0'), "A setting contains a NUL character, which no shell script can pass on.");

    let helpers = [
        (script.uses_scratch, SCRATCH_FILE),
        (!topics.is_empty() || !subscriptions.is_empty(), IS_MISSING),
        (!schemas.is_empty(), REVISION),
    ];
    let helpers: String = helpers.into_iter().filter_map(|(is_used, text)| is_used.then_some(text)).collect();
    Ok([PREAMBLE, &script.variables.definitions(), &helpers, &script.body].concat())
}

struct Script<'a> {
    body: String,
    indent: &'static str,
    uses_scratch: bool,
    /// The shell variable for the real ID of each revision that a topic is pinned to, by schema and label.
    revisions: HashMap<(String, String), String>,
    variables: Variables,
    /// The collection, name, role and member of each grant so far.
    granted: BTreeSet<[String; 4]>,
    warnings: &'a mut Vec<String>,
}

impl Script<'_> {
    fn schema(&mut self, entry: &Value) {
        let name = spell(&entry["name"]);
        let kind = spell(&entry["type"]).to_lowercase().replace('_', "-");
        self.body.push('\n');
        for (number, revision) in (1..).zip(entry["revisions"].as_array().into_iter().flatten()) {
            self.fill_scratch(spell(&revision["definition"]).trim_start_matches('\u{feff}'));
            self.command("revision", &name, &[format!("{number}"), kind.clone()]);
            if let Some(variable) = self.revisions.get(&(name.clone(), spell(&revision["id"]))) {
                self.body += &format!("{variable}=$id\n");
            }
        }
        if entry.get("bindings").is_some() {
            self.cannot_say(&name, "bindings");
        }
    }

    fn topic(&mut self, mut entry: Value) {
        let schema = spell(&entry["schemaSettings"]["schema"]);
        let mut words: Vec<_> = flags::of_topic(&mut entry).iter().map(|flag| self.variables.word(flag)).collect();
        for (pointer, flag) in flags::REVISIONS {
            let variable = take(&mut entry, pointer).and_then(|pin| self.revisions.get(&(schema.clone(), spell(&pin))));
            words.extend(variable.map(|variable| format!("--{flag}=\"${variable}\"")));
        }
        self.create("gcloud", Kind::Topic, entry, words);
    }

    fn subscription(&mut self, mut entry: Value) {
        let name = spell(&entry["name"]);
        let gcloud = if entry.get("bigtableConfig").is_some() { "gcloud beta" } else { "gcloud" };
        let dead_letter_topic = entry.pointer("/deadLetterPolicy/deadLetterTopic").map(spell);
        let push = self.local_push_flags(&name, &mut entry);
        let words = flags::of_subscription(&mut entry).into_iter().map(|flag| self.variables.word(&flag));
        let words = words.chain(push).collect();
        self.create(gcloud, Kind::Subscription, entry, words);
        if let Some(topic) = dead_letter_topic {
            self.body += "# Dead letters are forwarded only once the project's service agent has these roles.\n";
            let agent = self.variables.service_agent();
            self.grant(Kind::Topic, &topic, "roles/pubsub.publisher", &agent);
            self.grant(Kind::Subscription, &name, "roles/pubsub.subscriber", &agent);
        }
    }

    /// Takes a local push URL out of `entry`, with a token's audience that is one too, and reads them from a variable.
    fn local_push_flags(&mut self, name: &str, entry: &mut Value) -> Vec<String> {
        let mut take_local = |pointer| {
            entry.pointer(pointer).and_then(Value::as_str).is_some_and(is_local_url) && take(entry, pointer).is_some()
        };
        if !take_local("/pushConfig/pushEndpoint") {
            return Vec::new();
        }
        let audience = take_local("/pushConfig/oidcToken/audience").then_some("push-auth-token-audience");
        let variable = self.variables.push_endpoint(name);
        ["push-endpoint"].into_iter().chain(audience).map(|flag| format!("--{flag}=\"${variable}\"")).collect()
    }

    /// `entry` has the fields that are not among `words` yet.
    fn create(&mut self, gcloud: &str, kind: Kind, mut entry: Value, mut words: Vec<String>) {
        let (name, collection) = (spell(&take(&mut entry, "/name").unwrap_or_default()), kind.collection());
        self.body += &format!("\nif is_missing {collection} {}; then\n", quote(&name));
        self.indent = "  ";
        if let Some(transforms) = take(&mut entry, "/messageTransforms") {
            self.fill_scratch(&to_yaml(&transforms));
            words.push(r#"--message-transforms-file="$scratch""#.to_owned());
        }
        self.command(&format!("{gcloud} pubsub {collection} create"), &name, &words);
        if take(&mut entry, "/detached").is_some() {
            self.command("gcloud pubsub topics detach-subscription", &name, &[]);
        }
        self.indent = "";
        self.body += "fi\n";
        for binding in take(&mut entry, "/bindings").unwrap_or_default().as_array().into_iter().flatten() {
            for member in binding["members"].as_array().into_iter().flatten() {
                self.grant(kind, &name, &spell(&binding["role"]), &spell(member));
            }
        }
        for field in leaves(&entry) {
            self.cannot_say(&name, &field);
        }
    }

    fn grant(&mut self, kind: Kind, name: &str, role: &str, member: &str) {
        if !self.granted.insert([kind.collection(), name, role, member].map(str::to_owned)) {
            return;
        }
        if self.variables.is_unknown_agent(member) {
            self.warnings
                .push(format!("The script gives {role} on [{name}] to {member}, whichever project it runs in."));
        }
        let words = [quote(&format!("--role={role}")), self.variables.word(&format!("--member={member}"))];
        self.command(&format!("gcloud pubsub {} add-iam-policy-binding", kind.collection()), name, &words);
    }

    fn fill_scratch(&mut self, contents: &str) {
        self.uses_scratch = true;
        self.body += &format!("{}printf %s {} >\"$scratch\"\n", self.indent, quote(contents));
    }

    fn command(&mut self, command: &str, name: &str, words: &[String]) {
        let start = format!("{}{command} {}", self.indent, quote(name));
        let is_short = words.iter().map(|word| word.len() + 1).sum::<usize>() + start.len() <= WIDTH;
        let separator = if is_short { " ".to_owned() } else { format!(" \\\n{}  ", self.indent) };
        self.body += &[&[start], words].concat().join(&separator);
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
