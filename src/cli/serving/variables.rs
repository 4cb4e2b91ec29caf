//! The environment variable of each setting: `PUBSUB_` and the flag's name.
//!
//! A variable is turned into its flag and checked by the flag's own parser, so a new flag needs no code here.

use std::error::Error as _;
use std::ffi::{OsStr, OsString};
use std::marker::PhantomData;

use clap::builder::{BoolishValueParser, TypedValueParser};
use clap::error::ContextKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::cli::prelude::*;

/// The flags of `T`, each of which may also come from its variable.
pub struct WithVariables<T> {
    typed: ArgMatches,
    settings: PhantomData<T>,
}

impl<T: Args> WithVariables<T> {
    /// For a command that lacks the flags.
    pub fn none_typed() -> Self {
        Self { typed: ArgMatches::default(), settings: PhantomData }
    }

    /// A flag overrules its variable, except that a list takes the items of both.
    pub fn read(&self) -> Result<T> {
        let command = T::augment_args(Command::new("pubsub").no_binary_name(true).disable_help_flag(true));
        let mut words = Vec::new();
        for flag in command.get_arguments() {
            let typed = self.typed_values(flag);
            if typed.as_ref().is_some_and(Vec::is_empty) {
                words.push(spelling_of(flag));
            }
            let is_open = typed.is_none() || matches!(flag.get_action(), ArgAction::Append);
            let inherited = std::env::var_os(variable_of(flag)).filter(|value| is_open && !value.is_empty());
            for value in typed.into_iter().flatten().chain(inherited.as_deref()) {
                words.extend(word(&command, flag, value)?);
            }
        }
        let matches = command.clone().try_get_matches_from(words).map_err(|error| refusal(&command, &error))?;
        Ok(T::from_arg_matches(&matches)?)
    }

    /// The list is empty for a flag that was typed without its optional value.
    fn typed_values(&self, flag: &Arg) -> Option<Vec<&OsStr>> {
        let id = flag.get_id();
        let is_typed = self.typed.ids().any(|typed| typed == id)
            && self.typed.value_source(id.as_str()) == Some(ValueSource::CommandLine);
        is_typed.then(|| self.typed.get_raw(id.as_str()).into_iter().flatten().collect())
    }
}

impl<T: Args> Args for WithVariables<T> {
    fn augment_args(command: Command) -> Command {
        let own = T::augment_args(Command::new("pubsub"));
        T::augment_args(command).mut_args(|flag| {
            if own.get_arguments().all(|own| own.get_id() != flag.get_id()) {
                return flag;
            }
            let note = format!(" [env: {}]", variable_of(&flag));
            let long_help = flag.get_long_help().map(|help| format!("{help}{note}"));
            let help = format!("{}{note}", flag.get_help().cloned().unwrap_or_default());
            long_help.into_iter().fold(flag.help(help), Arg::long_help)
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T> FromArgMatches for WithVariables<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self { typed: matches.clone(), settings: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.typed = matches.clone();
        Ok(())
    }
}

fn variable_of(flag: &Arg) -> String {
    format!("PUBSUB_{}", flag.get_long().unwrap_or_default().replace('-', "_").to_uppercase())
}

fn spelling_of(flag: &Arg) -> OsString {
    format!("--{}", flag.get_long().unwrap_or_default()).into()
}

/// The flag with its value, as it would be typed. A switch that is off is left out.
fn word(command: &Command, flag: &Arg, value: &OsStr) -> Result<Option<OsString>, Failure> {
    let mut word = spelling_of(flag);
    if flag.get_action().takes_values() {
        word.extend([OsStr::new("="), value]);
        return Ok(Some(word));
    }
    let is_on = BoolishValueParser::new().parse_ref(command, None, value);
    Ok(is_on.map_err(|_| invalid(flag, "Expected true or false"))?.then_some(word))
}

/// What was typed has been checked already, so the mistake is in a variable.
fn refusal(command: &Command, error: &clap::Error) -> Failure {
    let usage = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let long = usage.trim_start_matches('-').split([' ', '[', '=']).next();
    let text = error.to_string();
    let summary = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    match (command.get_arguments().find(|flag| flag.get_long() == long), error.source()) {
        (Some(flag), Some(cause)) => invalid(flag, &cause.to_string()),
        _ => Failure::usage(format!("The PUBSUB_ variables, read as flags, are not valid: {summary}")),
    }
}

fn invalid(flag: &Arg, cause: &str) -> Failure {
    Failure::usage(format!("{} is not valid. {}.", variable_of(flag), cause.trim_end_matches('.')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(clap::Args, Debug, PartialEq)]
    struct Sample {
        #[arg(long)]
        sample_switch: bool,

        #[arg(long, require_equals = true)]
        sample_level: Option<Option<u8>>,

        #[arg(long, value_delimiter = ',', default_value = "0")]
        sample_list: Vec<u8>,
    }

    #[test]
    fn what_was_typed_reads_as_it_would_without_variables() {
        for line in ["", "--sample-switch --sample-level", "--sample-level=3 --sample-list=1,2 --sample-list=3"] {
            let command = WithVariables::<Sample>::augment_args(Command::new("pubsub").no_binary_name(true));
            let typed = command.try_get_matches_from(line.split_whitespace()).unwrap();
            let read = WithVariables::<Sample>::from_arg_matches(&typed).unwrap().read().unwrap();
            assert_eq!(read, Sample::from_arg_matches(&typed).unwrap(), "{line}");
        }
    }
}
