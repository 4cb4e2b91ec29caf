//! The command line: it reads gcloud's syntax, calls the API and prints what gcloud would.
//!
//! A command is a file with one [`tree::Verb`] and a line in its group's table. It returns its failure and never
//! ends the process itself, so that the store is always closed.

mod backup;
mod changes;
mod chaos;
mod clock;
mod completions;
mod config;
mod context;
mod deliver;
mod endpoint_override;
mod exec;
mod failure;
mod files;
#[cfg(test)]
#[path = "../../tests/fuzz/command_line.rs"]
pub mod fuzz;
mod gcloud;
mod globals;
mod grid;
mod history;
mod iam;
mod identity;
mod labels;
mod lines;
mod log;
mod man;
mod message;
mod message_transforms;
mod names;
mod open_files;
mod prelude;
mod printing;
mod progress;
mod projects;
mod properties;
mod reset;
mod restore;
mod schemas;
mod serving;
mod setup;
mod signals;
mod snapshots;
mod stats;
mod stopping;
mod subscriptions;
mod syntax;
mod topics;
mod tree;
mod ui;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use signal_hook::consts::SIGXFSZ;

use crate::shell;
use context::Context;
use syntax::{Action, Invocation};
use tree::Node;
use ui::Ui;

/// What follows `pubsub`, or `gcloud pubsub`.
const COMMANDS: &[Node] = &[
    topics::GROUP,
    subscriptions::GROUP,
    snapshots::GROUP,
    schemas::GROUP,
    message_transforms::GROUP,
    Node::verb::<stats::Args>("stats").ours(),
    projects::GROUP.ours(),
    Node::verb::<deliver::Args>("deliver").ours(),
    config::GROUP.ours(),
    clock::GROUP.ours(),
    chaos::GROUP.ours(),
    Node::verb::<serving::serve::Args>("serve").ours(),
    Node::verb::<serving::console::Args>("console").ours(),
    Node::verb::<serving::env::Args>("env").ours(),
    Node::verb::<setup::apply::Args>("apply").ours(),
    Node::verb::<setup::dump::Args>("dump").ours(),
    Node::verb::<exec::Args>("exec").ours(),
    Node::verb::<reset::Args>("reset").ours(),
    Node::verb::<backup::Args>("backup").ours(),
    Node::verb::<restore::Args>("restore").ours(),
    Node::verb::<completions::Args>("completions").ours(),
    Node::verb::<man::Args>("man").ours(),
];

const ROOT: Node =
    Node::group("pubsub", "Cloud Pub/Sub in one SQLite file, behind the commands of `gcloud pubsub`", COMMANDS);

/// Every command and flag of `pubsub`, for manuals, completion and tests. Running a command builds only its own part.
pub fn command() -> clap::Command {
    ROOT.documented().version(env!("CARGO_PKG_VERSION"))
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let mut words = std::env::args_os();
    let mut invocation = Invocation::new(&words.next().unwrap_or_default());
    let mut ui = Ui::default();
    let outcome = run(&mut invocation, &mut ui, words.collect());
    ExitCode::from(outcome.map_or_else(|error| failure::report(&error, &invocation, ui), |()| 0))
}

fn run(invocation: &mut Invocation, ui: &mut Ui, words: Vec<OsString>) -> anyhow::Result<()> {
    // With a handler, a write past the file size limit is an error to report and not the end of the process.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    if completions::answer_the_shell()? {
        return Ok(());
    }
    match syntax::parse(invocation, words)? {
        Action::Show(text) => ui.line(text.trim_end()),
        Action::Skip(notice) => {
            ui.warning(notice);
            Ok(())
        }
        Action::Run(run, mut matches) => {
            let globals: globals::Globals = clap::FromArgMatches::from_arg_matches_mut(&mut matches)?;
            *ui = globals.ui();
            log::start(*ui);
            let cx = Context::new(invocation.clone(), globals)?;
            cx.globals.project.iter().try_for_each(|project| cx.check_project(project))?;
            let outcome = run(&mut matches, &cx);
            cx.report_warnings();
            outcome
        }
    }
}
