//! The table of commands. It is constant data, so finding a command costs nothing and only that one's flags are built.

use anyhow::Result;
use clap::{ArgMatches, Args, Command};

use super::context::Context;
use super::globals::Globals;
use super::syntax::Reach;

/// A display order after that of any command's own flags.
const LAST_IN_HELP: usize = 500;

/// A command. The doc comments of the type and of its fields are its help.
pub trait Verb: Args {
    /// Shell commands for the help, one a line. They may assume the topic `orders` and its subscription `billing`.
    const EXAMPLE: &str;

    fn run(self, cx: &Context) -> Result<()>;
}

pub type Run = fn(&mut ArgMatches, &Context) -> Result<()>;

/// One word of a command's name.
pub struct Node {
    pub name: &'static str,
    pub reach: Reach,
    pub body: Body,
}

pub enum Body {
    Group { about: &'static str, children: &'static [Node] },
    Verb { add_args: fn(Command) -> Command, example: &'static str, run: Run },
}

impl Node {
    pub const fn group(name: &'static str, about: &'static str, children: &'static [Self]) -> Self {
        Self { name, reach: Reach::Everywhere, body: Body::Group { about, children } }
    }

    pub const fn verb<V: Verb>(name: &'static str) -> Self {
        let run: Run = |matches, cx| V::from_arg_matches_mut(matches)?.run(cx);
        Self {
            name,
            reach: Reach::Everywhere,
            body: Body::Verb { add_args: V::augment_args, example: V::EXAMPLE, run },
        }
    }

    /// Marks a command that gcloud lacks, and that is therefore refused under its name.
    pub const fn ours(self) -> Self {
        self.only(Reach::Ours)
    }

    pub const fn only(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    /// This command and all below it, with the global flags.
    pub fn documented(&self) -> Command {
        let own = self.command();
        let globals = Globals::augment_args(Command::new(self.name));
        own.args(
            globals
                .get_arguments()
                .zip(LAST_IN_HELP..)
                .map(|(flag, place)| flag.clone().global(true).display_order(place)),
        )
    }

    fn command(&self) -> Command {
        let command = Command::new(self.name).disable_help_subcommand(true).max_term_width(120);
        let command = match self.body {
            Body::Group { about, children } => {
                command.about(about).subcommand_required(true).subcommands(children.iter().map(Self::command))
            }
            Body::Verb { add_args, example, .. } => {
                add_args(command).after_help(format!("Example:\n  {}", example.replace('\n', "\n  ")))
            }
        };
        match (self.reach.track_word(), command.get_about()) {
            (Some(track), Some(about)) => {
                let about = format!("{about} (only after `{track}`)");
                command.about(about)
            }
            _ => command,
        }
    }
}
