//! The `console` blocks of the docs are what the commands print. `PUBSUB_BLESS=1` rewrites their output.

use std::fs;
use std::path::Path;

use crate::harness::Sandbox;

/// Plays a page's commands in one shell, and returns the page with what they printed.
fn played(page: &str) -> String {
    let mut in_console = false;
    let without_output = page.lines().filter_map(|line| {
        let is_fence = line.starts_with("```");
        in_console = if is_fence { line == "```console" } else { in_console };
        let command = line.strip_prefix("$ ").filter(|_| in_console);
        (is_fence || !in_console || command.is_some()).then_some((line, command))
    });
    let mut script = String::from("set -e; unset CLOUDSDK_CORE_PROJECT; exec 2>&1\n");
    for (line, command) in without_output {
        script += &format!("printf '%s\\n' {}\n{}\n", shlex::try_quote(line).unwrap(), command.unwrap_or_default());
    }
    Sandbox::without_a_store().bash(&script).ok()
}

fn check(name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    let page = fs::read_to_string(&path).unwrap();
    assert!(page.contains("```console\n$ "));
    let played = played(&page);
    if std::env::var_os("PUBSUB_BLESS").is_some() {
        return fs::write(path, played).unwrap();
    }
    for (number, (written, printed)) in page.lines().zip(played.lines()).enumerate() {
        assert_eq!(written, printed, "{name}, line {}", number + 1);
    }
    assert_eq!(page.lines().count(), played.lines().count());
}

#[test]
fn the_tutorial_shows_what_happens() {
    check("docs/seek-and-snapshots.md");
}

#[test]
fn the_guide_to_chaos_shows_what_happens() {
    check("docs/chaos.md");
}

#[test]
fn the_readme_shows_what_happens() {
    check("README.md");
}

#[test]
fn the_example_replays_its_message_and_leaves_no_store() {
    let sandbox = Sandbox::without_a_store();
    let example = shlex::try_quote(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/replay.sh")).unwrap();
    assert_eq!(sandbox.pubsub(&format!("exec -- {example}")).ok().matches("│ hello │").count(), 2);
    assert!(!sandbox.store().exists());
}
