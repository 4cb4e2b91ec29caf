//! Shell completion. The dynamic script calls back into the program, which can then offer the names in the store.

use std::ffi::OsString;

use clap::{Arg, Command};
use clap_complete::env::{self, EnvCompleter};
use clap_complete::{ArgValueCandidates, CompleteEnv, CompletionCandidate, aot};

use super::globals::Globals;
use super::prelude::*;
use super::syntax::Invocation;
use crate::model::short_id;

/// The dynamic script sets this variable to its shell's name when it calls back.
const VARIABLE: &str = "PUBSUB_COMPLETE";
const PROGRAM: &str = "pubsub";

/// Print a script that completes commands, flags and the names in your store
///
/// Load it when the shell starts, so that it always matches the installed version: `eval "$(pubsub completions bash)"`
/// in ~/.bashrc, the same with zsh in ~/.zshrc, or `pubsub completions fish | source` in config.fish.
#[derive(clap::Args)]
pub struct Args {
    /// The shell to write the script for
    shell: Shell,

    /// Print a script to save in a file. It never runs pubsub, and so completes no names
    #[arg(long = "static")]
    is_static: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shell {
    Bash,
    Zsh,
    Fish,
}

impl Verb for Args {
    const EXAMPLE: &str = "eval \"$(pubsub completions bash)\"\npubsub completions fish --static > pubsub.fish";

    fn run(self, cx: &Context) -> Result<()> {
        let (dynamic, fixed): (&dyn EnvCompleter, _) = match self.shell {
            Shell::Bash => (&env::Bash, aot::Shell::Bash),
            Shell::Zsh => (&env::Zsh, aot::Shell::Zsh),
            Shell::Fish => (&env::Fish, aot::Shell::Fish),
        };
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        if self.is_static {
            aot::generate(fixed, &mut super::command(), PROGRAM, &mut script);
        } else {
            dynamic.write_registration(VARIABLE, PROGRAM, PROGRAM, PROGRAM, &mut script)?;
        }
        cx.ui.write(|out| out.write_all(&script))
    }
}

/// Prints the candidates and returns true, if this process is the dynamic script's call.
pub fn answer_the_shell() -> Result<bool> {
    if std::env::var_os(VARIABLE).is_none() {
        return Ok(false);
    }
    let completer = CompleteEnv::with_factory(|| with_names(super::command())).var(VARIABLE);
    Ok(completer.try_complete(typed_words(), std::env::current_dir().ok().as_deref())?)
}

/// Offers the store's names wherever the help calls a value TOPIC, SUBSCRIPTION, SNAPSHOT or SCHEMA.
fn with_names(command: Command) -> Command {
    let names_new_resources = command.get_name() == "create";
    let offer = |arg: Arg| {
        let value_name = arg.get_value_names().and_then(<[_]>::first).map(|name| name.to_lowercase());
        match Kind::ALL.into_iter().find(|kind| Some(kind.noun()) == value_name.as_deref()) {
            Some(_) if names_new_resources && arg.is_positional() => arg,
            // A store that cannot be read offers nothing: an error would land in the middle of the user's line.
            Some(kind) => arg.add(ArgValueCandidates::new(move || candidates(kind).unwrap_or_default())),
            None => arg,
        }
    };
    command.mut_args(offer).mut_subcommands(with_names)
}

fn candidates(kind: Kind) -> Result<Vec<CompletionCandidate>> {
    let mut globals = Globals::default();
    globals.db = typed_value("--db").map(Into::into);
    globals.project = typed_value("--project");
    let cx = Context::new(Invocation::new(PROGRAM.as_ref()), globals)?;
    let (api, project) = (&cx.api, cx.parent()?);
    Ok(match kind {
        Kind::Topic => ids(&api.list(pb::ListTopicsRequest { project, ..Default::default() })?, |one| &one.name),
        Kind::Subscription => {
            ids(&api.list(pb::ListSubscriptionsRequest { project, ..Default::default() })?, |one| &one.name)
        }
        Kind::Snapshot => ids(&api.list(pb::ListSnapshotsRequest { project, ..Default::default() })?, |one| &one.name),
        Kind::Schema => {
            ids(&api.list(pb::ListSchemasRequest { parent: project, ..Default::default() })?, |one| &one.name)
        }
    })
}

fn ids<T>(resources: &[T], name: impl Fn(&T) -> &String) -> Vec<CompletionCandidate> {
    resources.iter().map(|resource| short_id(name(resource)).into()).collect()
}

/// The line so far. Bash splits `--flag=value` into three words, where clap expects two; a switch without effect takes
/// the place of the `=`, since the cursor is given as a word's index.
fn typed_words() -> Vec<OsString> {
    let mut words: Vec<_> = std::env::args_os().collect();
    for at in 1..words.len() {
        if words[at] == "=" && words[at - 1].as_encoded_bytes().starts_with(b"--") {
            words[at] = std::mem::replace(&mut words[at - 1], "--quiet".into());
        }
    }
    words
}

/// The last value of `flag` on the line so far.
fn typed_value(flag: &str) -> Option<String> {
    let words: Vec<_> = typed_words().into_iter().filter_map(|word| word.into_string().ok()).collect();
    words.iter().enumerate().rev().find_map(|(at, word)| match word.strip_prefix(flag)? {
        "" => words.get(at + 1).cloned(),
        rest => rest.strip_prefix('=').map(str::to_owned),
    })
}
