//! Reads flags by gcloud's rules and hands them to clap as `--name=value`, the spelling on which the two agree.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use clap::{Arg, ArgMatches, Args, Command, Id};

use super::{Invocation, Reach, usage_errors, values};
use crate::cli::failure::Failure;
use crate::cli::globals::Globals;

type Words = std::vec::IntoIter<OsString>;

pub struct Flags {
    /// The global flags, and later the command's own too.
    command: Command,
    rewritten: Vec<OsString>,
    /// The switches whose last mention was their `--no-` form.
    negated: Vec<Id>,
    /// The flags to which a flags file gave a list or a map.
    structured: BTreeSet<String>,
}

impl Flags {
    pub fn new(structured: BTreeSet<String>) -> Self {
        let command = Command::new("pubsub").no_binary_name(true).disable_help_flag(true).args_override_self(true);
        Self { command: Globals::augment_args(command), rewritten: Vec::new(), negated: Vec::new(), structured }
    }

    /// Reads the flag `word`, and its value from `rest` if it needs one.
    pub fn read(&mut self, word: &OsStr, rest: &mut Words, invocation: &Invocation) -> Result<(), Failure> {
        let (name, attached) = split_flag(word);
        let Some((flag, is_negated)) = find(&self.command, &name) else {
            return Err(usage_errors::unknown_flag(&name, &self.command, invocation));
        };
        Reach::of(flag).check(invocation, &name)?;
        if self.structured.contains(&name) && !values::takes_a_list(flag) {
            return Err(Failure::usage(format!(
                "argument {name}: expected one value, but its file has a list or a map"
            )));
        }
        let value = match attached {
            Some(value) if is_negated || !accepts_a_value(flag) => {
                return Err(usage_errors::valued_switch(flag, value));
            }
            Some(value) => Some(value.to_owned()),
            None if is_switch(flag) => None,
            None => Some(detached_value(flag, &name, rest.next())?),
        };
        let mut rewritten = OsString::from(format!("--{}", flag.get_long().unwrap_or_default()));
        if let Some(value) = value {
            rewritten.extend([OsStr::new("="), &value]);
        }
        self.rewritten.push(rewritten);
        self.negated.retain(|id| id != flag.get_id());
        self.negated.extend(is_negated.then(|| flag.get_id().clone()));
        Ok(())
    }

    /// Reads all that follows the command's name.
    pub fn finish(
        mut self,
        add_args: fn(Command) -> Command,
        mut words: Words,
        invocation: &Invocation,
    ) -> Result<ArgMatches, Failure> {
        self.command = add_args(self.command.next_help_heading(None));
        let mut positionals = self.read_up_to_dashes(&mut words, invocation)?;
        for positional in self.command.get_positionals().take(positionals.len() + words.len()) {
            let name = positional.get_value_names().and_then(<[_]>::first);
            Reach::of(positional).check(invocation, name.map_or("", |name| name.as_str()))?;
        }
        // `--` keeps clap from taking `-5` for a flag, except where it introduces a command to run.
        let takes_a_command = self.command.get_positionals().any(Arg::is_last_set);
        if takes_a_command && let Some(word) = positionals.get(self.command.get_positionals().count() - 1) {
            return Err(usage_errors::command_without_dashes(word));
        }
        positionals.insert(if takes_a_command { positionals.len() } else { 0 }, "--".into());

        let switch_off = |command: Command, id| command.mut_arg(id, |flag| flag.default_missing_value("false"));
        let mut command = self.negated.into_iter().fold(self.command, switch_off);
        let words = self.rewritten.into_iter().chain(positionals).chain(words);
        command.try_get_matches_from_mut(words).map_err(|error| usage_errors::from_clap(&error))
    }

    /// Reads the flags before any `--`, and returns the words among them.
    fn read_up_to_dashes(&mut self, words: &mut Words, invocation: &Invocation) -> Result<Vec<OsString>, Failure> {
        let mut positionals = Vec::new();
        let mut is_complete = false;
        while let Some(word) = words.next().filter(|word| word != "--") {
            if is_flag(&word) && !self.is_hyphenated_positional(&word) {
                self.read(&word, words, invocation)?;
                // In gcloud, a flag ends a run of names.
                is_complete = positionals.len() >= self.command.get_positionals().count();
            } else if is_complete {
                return Err(Failure::usage(format!("unrecognized arguments: {}", word.display())));
            } else {
                positionals.push(word);
            }
        }
        Ok(positionals)
    }

    fn is_hyphenated_positional(&self, word: &OsStr) -> bool {
        !word.as_bytes().starts_with(b"--")
            && self.command.get_positionals().any(Arg::is_allow_hyphen_values_set)
            && find(&self.command, &word.to_string_lossy()).is_none()
    }
}

/// As in gcloud, `-`, a negative number and text with a space before any `=` are values, though they start with `-`.
pub fn is_flag(word: &OsStr) -> bool {
    let Some(rest) = word.as_bytes().strip_prefix(b"-") else { return false };
    let is_number = rest.iter().all(|byte| byte.is_ascii_digit() || *byte == b'.');
    let has_space = rest.iter().take_while(|&&byte| byte != b'=' || !rest.starts_with(b"-")).any(|&byte| byte == b' ');
    !is_number && !has_space
}

fn split_flag(word: &OsStr) -> (String, Option<&OsStr>) {
    let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=');
    (String::from_utf8_lossy(parts.next().unwrap_or_default()).into_owned(), parts.next().map(OsStr::from_bytes))
}

/// The flag that `name` spells, and whether it spells its `--no-` form.
fn find<'a>(command: &'a Command, name: &str) -> Option<(&'a Arg, bool)> {
    let by_long = |long: &str| command.get_arguments().find(|flag| flag.get_long() == Some(long));
    let Some(long) = name.strip_prefix("--") else {
        let short = name.strip_prefix('-')?.parse().ok()?;
        return command.get_arguments().find(|flag| flag.get_short() == Some(short)).map(|flag| (flag, false));
    };
    let negated = || by_long(long.strip_prefix("no-")?).filter(|flag| is_switch(flag));
    by_long(long).map(|flag| (flag, false)).or_else(|| Some((negated()?, true)))
}

fn is_switch(flag: &Arg) -> bool {
    flag.get_num_args().map_or_else(|| !flag.get_action().takes_values(), |count| count.min_values() == 0)
}

fn accepts_a_value(flag: &Arg) -> bool {
    flag.get_num_args().map_or_else(|| flag.get_action().takes_values(), |count| count.takes_values())
}

fn detached_value(flag: &Arg, name: &str, next: Option<OsString>) -> Result<OsString, Failure> {
    let missing = || Failure::usage(format!("argument {name}: expected one argument"));
    match next {
        Some(value) if !is_flag(&value) || flag.is_allow_hyphen_values_set() => Ok(value),
        Some(value) => {
            Err(missing().hint(format!("A value that starts with - needs =, as in {name}={}", value.display())))
        }
        None => Err(missing()),
    }
}
