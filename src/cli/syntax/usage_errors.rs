//! The wording of usage errors: gcloud's where scripts may match on it, and with the right spelling where there is one.

use std::error::Error as _;
use std::ffi::OsStr;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};

use super::{Invocation, Reach};
use crate::cli::failure::Failure;
use crate::cli::tree::{Body, Node};

const MAX_QUOTED_CHARS: usize = 200;

/// Flags of gcloud's `beta` and `alpha` tracks for settings that the public API cannot carry.
const UNSUPPORTED: &[(&str, &[&str])] = &[
    ("Bigtable key mapping", &["--bigtable-use-row-key-schema", "--bigtable-key-fields", "--bigtable-delimiter"]),
    (
        "export to another topic",
        &[
            "--pubsub-export-topic",
            "--pubsub-export-topic-project",
            "--pubsub-export-topic-region",
            "--clear-pubsub-export-config",
        ],
    ),
    ("compiled Protocol Buffer schemas", &["--definition-descriptor-file", "--root-message-name"]),
    ("replication policies", &["--enable-cross-region-replication"]),
    ("conditions on IAM bindings", &["--condition", "--condition-from-file"]),
];

pub fn unknown_flag(name: &str, command: &Command, invocation: &Invocation) -> Failure {
    if let Some((feature, _)) = UNSUPPORTED.iter().find(|(_, flags)| flags.contains(&name)) {
        return Failure::usage(format!("{name} is not supported: the public Pub/Sub API has no {feature}."));
    }
    let open = command.get_arguments().filter(|flag| Reach::of(flag).admits(invocation) && !flag.is_hide_set());
    let guess = closest(name.trim_start_matches('-'), open.filter_map(Arg::get_long));
    let guess = guess.map(|long| format!(" (did you mean '--{long}'?)")).unwrap_or_default();
    Failure::usage(format!("unrecognized arguments: {name}{guess}"))
}

pub fn unknown_command(name: &str, children: &[Node], invocation: &Invocation) -> Failure {
    let in_a_group = children.iter().find_map(|group| match group.body {
        Body::Group { children, .. } if group.reach.admits(invocation) => {
            open_commands(children, invocation).find(|verb| *verb == name).map(|verb| format!("{} {verb}", group.name))
        }
        _ => None,
    });
    let guess = closest(name, open_commands(children, invocation)).map(str::to_owned);
    let guess = in_a_group.or(guess).map(|name| format!(" Did you mean '{name}'?")).unwrap_or_default();
    Failure::usage(format!("Invalid choice: '{name}'.{guess}\n{}", choices(children, invocation)))
}

pub fn command_without_dashes(word: &OsStr) -> Failure {
    let word = word.display();
    Failure::usage(format!("unrecognized arguments: {word}"))
        .hint(format!("A command to run follows --, as in: -- {word}"))
}

pub fn choices(children: &[Node], invocation: &Invocation) -> String {
    format!("Available commands: {}", open_commands(children, invocation).collect::<Vec<_>>().join(", "))
}

fn open_commands(children: &[Node], invocation: &Invocation) -> impl Iterator<Item = &'static str> {
    children.iter().filter(|child| child.reach.admits(invocation)).map(|child| child.name)
}

/// Prefers a name of which `typed` is a part, as `filter` is of `message-filter`, to one that is merely spelled alike.
fn closest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const ALIKE: f64 = 0.8;
    const SHORTEST_PART: usize = 4;
    let score = |name: &str| match typed.len() >= SHORTEST_PART && name.contains(typed) {
        true => 1.0 + 1.0 / name.len() as f64,
        false => strsim::jaro(typed, name),
    };
    let scored = names.map(|name| (score(name), name)).filter(|&(score, _)| score > ALIKE);
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

pub fn valued_switch(flag: &Arg, value: &OsStr) -> Failure {
    let long = flag.get_long().unwrap_or_default();
    Failure::usage(format!(
        "argument --{long}: ignored explicit argument '{}'. Use --{long} or --no-{long}.",
        value.display()
    ))
}

pub fn from_clap(error: &clap::Error) -> Failure {
    let names = |kind| context(error, kind).iter().map(|usage| bare_names(usage)).collect::<Vec<_>>();
    let argument = names(ContextKind::InvalidArg).join(" ");
    let value: String = context(error, ContextKind::InvalidValue).concat().chars().take(MAX_QUOTED_CHARS).collect();
    let valid = context(error, ContextKind::ValidValue).join(", ");
    Failure::usage(match (error.kind(), error.source()) {
        (ErrorKind::MissingRequiredArgument, _) => format!("argument {argument}: Must be specified."),
        (ErrorKind::ArgumentConflict, _) => {
            let others = names(ContextKind::PriorArg).join(" ");
            format!("argument {argument}: At most one of {argument} | {others} can be specified.")
        }
        (ErrorKind::UnknownArgument, _) => {
            format!("unrecognized arguments: {}", context(error, ContextKind::InvalidArg).concat())
        }
        (ErrorKind::InvalidValue, _) if valid.is_empty() => format!("argument {argument}: expected one argument"),
        (ErrorKind::InvalidValue, _) => {
            format!("argument {argument}: Invalid choice: '{value}'. Valid choices are [{valid}].")
        }
        (_, Some(cause)) => {
            format!("argument {argument}: {}; received: {value}", cause.to_string().trim_end_matches('.'))
        }
        (ErrorKind::InvalidUtf8, _) => "Only --message and the names of files may be other than UTF-8 text.".to_owned(),
        _ => error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: ").to_owned(),
    })
}

fn context(error: &clap::Error, kind: ContextKind) -> &[String] {
    match error.get(kind) {
        Some(ContextValue::String(one)) => std::slice::from_ref(one),
        Some(ContextValue::Strings(many)) => many,
        _ => &[],
    }
}

/// Turns clap's `--topic <TOPIC>` into `--topic`, and its `<--time <TIME>|--snapshot <NAME>>` into `(--time | --snapshot)`.
fn bare_names(usage: &str) -> String {
    let names = usage.split('|').map(|one| {
        let name = one.trim_start_matches(['<', '[']);
        name.split([' ', '>', ']', '[', '=']).next().unwrap_or(name)
    });
    let names = names.collect::<Vec<_>>().join(" | ");
    if usage.contains('|') { format!("({names})") } else { names }
}
