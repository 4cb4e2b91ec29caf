//! Replays the `.t` files beside this one against the binary. README.md describes their format.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::harness::Sandbox;
use crate::server::process::Process;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    ToTheFile,
    ThroughAServer,
}

macro_rules! folders {
    ($($folder:ident)*) => {
        $(#[test]
        fn $folder() {
            replay_folder(stringify!($folder), Way::ToTheFile);
        })*

        mod through_an_endpoint {
            $(#[test]
            fn $folder() {
                super::replay_folder(stringify!($folder), super::Way::ThroughAServer);
            })*
        }

        #[test]
        fn every_folder_has_its_test() {
            for folder in entries(ROOT.as_ref()).iter().filter(|path| path.is_dir()) {
                assert!([$(stringify!($folder)),*].iter().any(|name| folder.ends_with(name)), "{}", folder.display());
            }
        }
    };
}

folders!(core delivery gcloud served);

struct Step {
    command: String,
    expected: String,
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn replay_folder(name: &str, way: Way) {
    let files = entries(&Path::new(ROOT).join(name));
    assert!(!files.is_empty());
    let differences: Vec<_> = files.iter().flat_map(|file| replay(file, way)).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

/// Describes each step that printed something else than it should.
fn replay(file: &Path, way: Way) -> Vec<String> {
    let steps = parse(&fs::read_to_string(file).unwrap());
    assert!(!steps.is_empty(), "{} has no steps", file.display());
    let sandbox = Sandbox::new();
    let server = (way == Way::ThroughAServer).then(|| Process::serve(&sandbox, ""));
    let prelude = server.as_ref().map(use_endpoint);
    let script = steps.iter().enumerate().map(|(n, Step { command, .. })| {
        format!("{{ {command}\n}} >\"$HOME/{n}.out\" 2>\"$HOME/{n}.err\"; echo $? >\"$HOME/{n}.status\"\n")
    });
    sandbox.bash(&prelude.into_iter().chain(script).collect::<String>()).ok();
    let outcomes = steps.iter().enumerate().map(|(n, step)| (step, printed(&sandbox, n)));
    let wrong = outcomes.filter(|(step, actual)| !matches(&step.expected, actual));
    let describe = |(Step { command, expected }, actual): (&Step, String)| {
        format!("{}: $ {command}\nexpected:\n{expected}actual:\n{actual}", file.display())
    };
    wrong.map(describe).collect()
}

/// A command that went to the file all the same would find a new store.
fn use_endpoint(server: &Process) -> String {
    format!("export PUBSUB_CLI_ENDPOINT={} PUBSUB_DB=$HOME/settings.db\n", server.address)
}

fn parse(text: &str) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for line in text.split('\n') {
        let rest = line.get(2..).unwrap_or_default();
        match (line.chars().next(), steps.last_mut()) {
            (Some('$'), _) => steps.push(Step { command: rest.to_owned(), expected: String::new() }),
            (Some('>'), Some(step)) => step.command += &format!("\n{rest}"),
            (Some('|' | '!' | '?'), Some(step)) => step.expected += &format!("{line}\n"),
            _ => {}
        }
    }
    steps
}

/// What step `n` printed, in the transcript's own notation.
fn printed(sandbox: &Sandbox, n: usize) -> String {
    let read =
        |part: &str| String::from_utf8_lossy(&fs::read(sandbox.in_home(&format!("{n}.{part}"))).unwrap()).into_owned();
    let status = Some(read("status")).filter(|status| status != "0\n").unwrap_or_default();
    let lines = [tagged('|', &read("out")), tagged('!', &read("err")), tagged('?', &status)].concat();
    lines.into_iter().filter(|line| !line.starts_with("! WARNING: ") && !line.starts_with("! Hint: ")).collect()
}

fn tagged(tag: char, text: &str) -> Vec<String> {
    let spell = |line: &str| match line.replace('\r', "<cr>") {
        line if line == "\n" => format!("{tag}\n"),
        line if line.ends_with('\n') => format!("{tag} {line}"),
        line => format!("{tag} {line}<no newline>\n"),
    };
    text.split_inclusive('\n').map(spell).collect()
}

fn matches(expected: &str, actual: &str) -> bool {
    if expected == actual {
        return true;
    }
    // A token's length is free, and so then are the widths of a table's columns.
    let has_free_widths = expected.contains("<token>") && expected.contains('│');
    let squeeze = |text: &str| {
        let mut chars: Vec<char> = text.chars().collect();
        chars.dedup_by(|next, last| has_free_widths && next == last && " ─".contains(*last));
        String::from_iter(chars)
    };
    let wildcards = [
        ("! ...\n", r"(?:!.*\n)*"),
        ("################", "[0-9]{16}"),
        ("<token>", "[0-9A-Za-z_+/=-]+"),
        ("<...>", ".*"),
    ];
    let expand =
        |pattern: String, (wildcard, meaning): &(&str, &str)| pattern.replace(&regex::escape(wildcard), meaning);
    let pattern = wildcards.iter().fold(regex::escape(&squeeze(expected)), expand);
    Regex::new(&format!(r"\A{pattern}\z")).unwrap().is_match(&squeeze(actual))
}

#[test]
fn wildcards_stand_for_no_more_than_they_say() {
    assert!(matches(
        "| ################ <token>\n! a <...>\n! ...\n? 2\n",
        "| 1234567890123456 x-1\n! a b\n! c\n? 2\n"
    ));
    assert!(!matches("| ################\n", "| 123\n"));
    assert!(!matches("! <...>\n", "! a\n! b\n"));
    assert!(!matches("! ...\n", "! a\n? 1\n"));
    assert!(!matches("| a  b\n", "| a b\n"));
}
