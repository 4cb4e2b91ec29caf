//! gcloud's argument syntax, solved once for every command.
//!
//! The words are followed down the table of commands; then the flags are rewritten into the one spelling that clap
//! reads as gcloud would, and clap checks them against that command alone.

mod flags;
mod flags_file;
mod plain_scalar;
mod reach;
mod usage_errors;
pub mod values;

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::ArgMatches;

use super::failure::Failure;
use super::gcloud;
use super::tree::{Body, Node, Run};
use flags::{Flags, is_flag};
pub use reach::{Invocation, Marks, Reach};

/// What a command line asks for.
pub enum Action {
    Run(Run, ArgMatches),
    /// Print help or the version.
    Show(String),
    /// Say that a gcloud command of another service was left out.
    Skip(String),
}

#[derive(Clone, Copy)]
enum Help {
    Short,
    Long,
}

/// Reads the words after the program's name. `invocation` follows along, so that it names the command even on failure.
pub fn parse(invocation: &mut Invocation, words: Vec<OsString>) -> Result<Action> {
    let (mut words, from_files) = flags_file::expand(words).map_err(|error| Failure::usage(format!("{error:#}")))?;
    let mut help = take_help_flag(&mut words);
    let mut words = words.into_iter();
    let mut flags = Flags::new(from_files);
    let root = if invocation.is_gcloud() { &gcloud::ROOT } else { &super::ROOT };
    let mut node = root;
    loop {
        let children = match (&node.body, help) {
            (Body::Group { children, .. }, _) => *children,
            (Body::Verb { .. }, Some(help)) => return Ok(show_help(node, invocation, help)),
            (Body::Verb { add_args, run, .. }, None) => {
                return Ok(Action::Run(*run, flags.finish(*add_args, words, invocation)?));
            }
        };
        let Some(word) = words.next() else {
            return help.map(|help| show_help(node, invocation, help)).ok_or_else(|| no_command(children, invocation));
        };
        let at_root = node.name == root.name;
        match word.to_string_lossy().as_ref() {
            "--version" | "-v" | "-V" if at_root => return Ok(Action::Show(version(invocation))),
            "help" if at_root => help = Some(Help::Long),
            _ if is_flag(&word) => flags.read(&word, &mut words, invocation)?,
            track if at_root && invocation.enter_track(track) => {}
            name => match children.iter().find(|child| child.name == name) {
                Some(child) => node = enter(child, invocation)?,
                None if invocation.is_in_pubsub() => bail!(usage_errors::unknown_command(name, children, invocation)),
                None => return gcloud::other_command(name, invocation).map(Action::Skip),
            },
        }
    }
}

fn enter(node: &'static Node, invocation: &mut Invocation) -> Result<&'static Node> {
    node.reach.check(invocation, node.name)?;
    invocation.words.push(node.name);
    Ok(node)
}

fn no_command(children: &[Node], invocation: &Invocation) -> anyhow::Error {
    Failure::usage(format!("Command name argument expected.\n{}", usage_errors::choices(children, invocation))).into()
}

/// Removes `--help` and `-h`, which win over any mistake among the flags.
fn take_help_flag(words: &mut Vec<OsString>) -> Option<Help> {
    let own = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let last = words.extract_if(..own, |word| word == "--help" || word == "-h").last()?;
    Some(if last == "-h" { Help::Short } else { Help::Long })
}

fn show_help(node: &Node, invocation: &Invocation, help: Help) -> Action {
    let mut command = node.documented().bin_name(invocation.words.join(" "));
    if invocation.is_gcloud() {
        command = command.mut_args(|flag| if Reach::of(&flag) == Reach::Ours { flag.hide(true) } else { flag });
        if let Body::Group { children, .. } = node.body {
            for ours in children.iter().filter(|child| child.reach == Reach::Ours) {
                command = command.mut_subcommand(ours.name, |ours| ours.hide(true));
            }
        }
    }
    Action::Show(match help {
        Help::Short => command.render_help().to_string(),
        Help::Long => command.render_long_help().to_string(),
    })
}

fn version(invocation: &Invocation) -> String {
    if invocation.is_gcloud() { gcloud::version::text() } else { format!("pubsub {}", env!("CARGO_PKG_VERSION")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn examples(node: &Node) -> Vec<&'static str> {
        match node.body {
            Body::Group { children, .. } => children.iter().flat_map(examples).collect(),
            Body::Verb { example, .. } => vec![example],
        }
    }

    #[test]
    fn every_example_in_the_help_parses() {
        for example in [&crate::cli::ROOT, &gcloud::ROOT].into_iter().flat_map(examples) {
            let mut parsed = 0;
            for line in example.lines() {
                let words = shlex::split(line).unwrap_or_else(|| panic!("unbalanced quotes in {line}"));
                for command in words.split(|word| ["|", ">", ">>", "<", "&", "&&"].contains(&word.as_str())) {
                    let [program, words @ ..] = command else { continue };
                    if program == "pubsub" || program == "gcloud" {
                        let outcome =
                            parse(&mut Invocation::new(program.as_ref()), words.iter().map(Into::into).collect());
                        assert!(matches!(outcome, Ok(Action::Run(..))), "{line}: {:?}", outcome.err());
                        parsed += 1;
                    }
                }
            }
            assert!(parsed > 0, "no command in {example}");
        }
    }
}
