//! Holds the commands and flags to gcloud's, in both directions.

use std::collections::{BTreeMap, BTreeSet};

use clap::Arg;

use super::verbs;
use crate::harness::Sandbox;

const DOCS: &str = include_str!("../../docs/gcloud.md");

/// Each of gcloud's commands, with its track's word if any, and its arguments.
fn gclouds() -> BTreeMap<&'static str, (&'static str, BTreeSet<&'static str>)> {
    let mut commands = Vec::new();
    for line in include_str!("surface.txt").lines().filter(|line| !line.starts_with('#')) {
        if let Some(command) = line.strip_suffix(':') {
            let on_track = command.split_once(' ').filter(|(word, _)| ["alpha", "beta"].contains(word));
            let (track, name) = on_track.unwrap_or(("", command));
            commands.push((name, (track, BTreeSet::new())));
        } else if let Some((_, (_, arguments))) = commands.last_mut() {
            arguments.extend(line.split_whitespace());
        }
    }
    commands.into_iter().collect()
}

pub fn is_gclouds(command: &str) -> bool {
    gclouds().contains_key(command)
}

/// An argument as surface.txt spells it, unless it is marked as ours.
fn spelling(arg: &Arg, command_is_on_a_track: bool) -> Option<String> {
    let name = arg.get_long().map_or_else(|| arg.get_value_names().unwrap()[0].to_string(), |long| format!("--{long}"));
    match arg.get_help_heading() {
        Some("Additions to gcloud") => None,
        Some("Only after `beta` or `alpha`") if !command_is_on_a_track => Some(format!("+{name}")),
        // Its reach depends on whether it has a value, which `gcloud_name` tests. `--no-wait` is its negation.
        _ if name == "--wait" => Some("+--wait".to_owned()),
        _ => Some(name),
    }
    .filter(|name| name != "+--no-wait")
}

#[test]
fn every_flag_of_gcloud_is_taken_or_refused_by_name_and_every_other_is_marked_as_ours() {
    let (sandbox, verbs, gclouds) = (Sandbox::without_a_store(), BTreeMap::from_iter(verbs()), gclouds());
    assert_eq!(gclouds.values().filter(|(track, _)| track.is_empty()).count(), 42);
    for (name, (track, wanted)) in gclouds {
        let ours: BTreeSet<_> =
            verbs[name].get_arguments().filter_map(|arg| spelling(arg, !track.is_empty())).collect();
        for extra in ours.iter().filter(|ours| !wanted.contains(ours.as_str())) {
            assert_eq!(extra, "", "{name} takes what gcloud does not: mark it with `ours()`");
        }
        for missing in wanted.iter().filter(|wanted| !ours.contains(**wanted)) {
            let flag = missing.trim_start_matches('+');
            sandbox.pubsub(&format!("beta {name} {flag}=x")).fails(2, &format!("{flag} is not supported"));
            assert!(DOCS.contains(&format!("`{flag}`")), "docs/gcloud.md does not list {flag}");
        }
    }
}

#[test]
fn a_command_is_open_under_the_name_gcloud_exactly_where_gcloud_has_it() {
    let (sandbox, gclouds) = (Sandbox::without_a_store(), gclouds());
    for (name, _) in verbs() {
        let help = |track: &str| sandbox.gcloud(&format!("{track} pubsub {name} --help"));
        match gclouds.get(name.as_str()) {
            None => help("alpha").fails(2, "is not part of gcloud. Use: pubsub "),
            Some(("", _)) => assert!(help("").ok().contains(&format!("Usage: gcloud pubsub {name}"))),
            Some((track, _)) => {
                help("").fails(2, &format!("Use: gcloud {track} pubsub {name}"));
                help(track).ok();
            }
        }
    }
}
