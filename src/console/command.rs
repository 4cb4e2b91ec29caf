//! The command that does what a page does, spelled so that it is safe to paste into a shell.

use std::fmt::Write;

use maud::{Markup, html};

use super::context::Context;
use crate::model::{Kind, Name};
use crate::shell::quote;

/// A command that is longer gets a line for each flag.
const WIDTH: usize = 100;
/// A word that is longer may not fit a narrow window.
const LONG_WORD: usize = 32;

#[derive(Clone)]
pub struct Command {
    /// How gcloud's spelling begins, if gcloud can do it.
    gcloud: Option<&'static str>,
    /// Shell text that comes first, already quoted.
    before: String,
    /// The group, the verb and the resource, already quoted.
    start: String,
    flags: Vec<String>,
    project: Option<String>,
    times: usize,
}

impl Command {
    /// As in `gcloud pubsub topics VERB ID`, for the resource with this full name.
    pub fn gcloud(kind: Kind, verb: &str, name: &str) -> Self {
        Self { gcloud: Some("gcloud pubsub"), ..Self::ours(kind, verb, name) }
    }

    /// One that only `pubsub` has.
    pub fn ours(kind: Kind, verb: &str, name: &str) -> Self {
        Self::of_store(&format!("{} {verb}", kind.collection())).about(name)
    }

    /// One of `pubsub` that names no resource.
    pub fn of_store(words: &str) -> Self {
        Self {
            gcloud: None,
            before: String::new(),
            start: words.to_owned(),
            flags: Vec::new(),
            project: None,
            times: 1,
        }
    }

    /// Adds the resource with this full name, and its project. A name that is not valid stays whole, so it is no flag.
    pub fn about(self, name: &str) -> Self {
        match Name::parse_any(name) {
            Ok(name) => Self { project: Some(name.project.to_owned()), ..self.word(name.id) },
            Err(_) => self.word(name),
        }
    }

    pub fn word(mut self, word: &str) -> Self {
        _ = write!(self.start, " {}", safely_quoted(word));
        self
    }

    /// Adds `--NAME=VALUE`, unless the value is empty.
    pub fn flag(self, name: &str, value: &str) -> Self {
        self.flags((!value.is_empty()).then(|| format!("--{name}={value}")))
    }

    pub fn flags(mut self, flags: impl IntoIterator<Item = String>) -> Self {
        self.flags.extend(flags);
        self
    }

    /// Adds a flag that names a file, which a line before the command writes.
    pub fn file(mut self, flag: &str, file_name: &str, contents: &str) -> Self {
        _ = writeln!(self.before, "printf %s {} > {file_name}", safely_quoted(contents));
        self.flag(flag, file_name)
    }

    /// Pipes these bytes in. Only `pubsub` reads them.
    pub fn reading_base64(mut self, encoded: &str) -> Self {
        _ = write!(self.before, "printf %s {} | base64 -d | ", safely_quoted(encoded));
        Self { gcloud: None, ..self }
    }

    pub fn repeated(self, times: usize) -> Self {
        Self { times, ..self }
    }

    pub fn in_beta_if(self, is_beta: bool) -> Self {
        Self { gcloud: if is_beta { Some("gcloud beta pubsub") } else { self.gcloud }, ..self }
    }

    fn spelled(&self, program: &str, store_flags: &[String]) -> String {
        let project = self.project.as_ref().map(|project| format!("--project={project}"));
        let flags = self.flags.iter().chain(&project).chain(store_flags).map(|flag| safely_quoted(flag));
        let words: Vec<_> = [format!("{program} {}", self.start)].into_iter().chain(flags).collect();
        let is_short = words.iter().map(|word| word.len() + 1).sum::<usize>() <= WIDTH;
        let once = self.before.clone() + &words.join(if is_short { " " } else { " \\\n  " });
        if self.times > 1 { format!("for _ in $(seq {}); do\n{once}\ndone", self.times) } else { once }
    }
}

/// Control characters are written as escapes, since a terminal would act on them as they are pasted.
fn safely_quoted(word: &str) -> String {
    if !word.contains(|c: char| c.is_control() && c != '\n') {
        return quote(word);
    }
    let mut quoted = "$'".to_owned();
    for c in word.chars() {
        match c {
            '\'' | '\\' | '!' => _ = write!(quoted, "\\{:03o}", c as u8),
            _ if c.is_control() => c.to_string().bytes().for_each(|byte| _ = write!(quoted, "\\{byte:03o}")),
            _ => quoted.push(c),
        }
    }
    quoted + "'"
}

/// The commands in both spellings, of which the style sheet shows the one that the reader chose.
pub fn panel(cx: &Context, commands: &[Command]) -> Markup {
    let lines = |spell: &dyn Fn(&Command) -> Option<String>| {
        commands.iter().map(spell).collect::<Option<Vec<_>>>().map(|lines| lines.join("\n"))
    };
    let gcloud = lines(&|command| Some(command.spelled(command.gcloud?, &[])));
    let pubsub = lines(&|command| Some(command.spelled("pubsub", &cx.console.options.flags)));
    html! {
        @if !commands.is_empty() {
            div.command.both[gcloud.is_some()] {
                div.command-bar {
                    @if gcloud.is_some() {
                        button type="button" data-program="gcloud" aria-pressed=(!cx.prefers_pubsub)
                            title="For Google Cloud" { "gcloud" }
                        button type="button" data-program="pubsub" aria-pressed=(cx.prefers_pubsub)
                            title="For this store" { "pubsub" }
                    } @else {
                        span { "pubsub" span.muted { " · gcloud has no such command" } }
                    }
                    button.copy type="button" data-copy { "Copy" }
                }
                @if let Some(gcloud) = gcloud { pre.as-gcloud tabindex="0" { (unbroken(&gcloud)) } }
                pre.as-pubsub tabindex="0" { (unbroken(&pubsub.unwrap_or_default())) }
            }
        }
    }
}

/// A browser would break a line after a flag's hyphens, so a short word is kept whole and a long one breaks anywhere.
fn unbroken(text: &str) -> Markup {
    html! {
        @for piece in text.split_inclusive([' ', '\n']) {
            @let (word, space) = piece.split_at(piece.trim_end_matches([' ', '\n']).len());
            @if word.len() > LONG_WORD { span.long { (word) } } @else if word.contains('-') { span { (word) } } @else { (word) }
            (space)
        }
    }
}
