//! Which spellings are open to which caller. What the real gcloud would refuse is refused under its name and on its
//! tracks, or a script would pass here and fail in production.

use std::ffi::OsStr;
use std::path::Path;

use clap::Arg;

use crate::cli::failure::Failure;

// A flag's heading in the help is also its mark, so the help cannot disagree with what is enforced.
const OURS: &str = "Additions to gcloud";
const BETA: &str = "Only after `beta` or `alpha`";

/// How the program was called.
#[derive(Clone)]
pub struct Invocation {
    /// The program, the release track if any, and the command as far as it has been read.
    pub words: Vec<&'static str>,
}

impl Invocation {
    pub fn new(program: &OsStr) -> Self {
        let is_gcloud = Path::new(program).file_name().is_some_and(|name| name == "gcloud");
        Self { words: vec![if is_gcloud { "gcloud" } else { "pubsub" }] }
    }

    pub fn is_gcloud(&self) -> bool {
        self.words[0] == "gcloud"
    }

    pub(super) fn is_in_pubsub(&self) -> bool {
        self.words.contains(&"pubsub")
    }

    /// Takes `word` as the release track, if it is one and none is chosen yet.
    pub(super) fn enter_track(&mut self, word: &str) -> bool {
        let track = ["alpha", "beta"].into_iter().find(|&track| track == word && self.track().is_none());
        self.words.extend(track);
        track.is_some()
    }

    pub fn track(&self) -> Option<&'static str> {
        self.words.get(1).copied().filter(|word| ["alpha", "beta"].contains(word))
    }

    /// The words after the program and the track.
    pub fn command(&self) -> &[&'static str] {
        &self.words[1 + usize::from(self.track().is_some())..]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Everywhere,
    /// Not under the name `gcloud`.
    Ours,
    /// On the `beta` and `alpha` tracks.
    Beta,
    Alpha,
}

impl Reach {
    pub(super) fn of(arg: &Arg) -> Self {
        match arg.get_help_heading() {
            Some(OURS) => Self::Ours,
            Some(BETA) => Self::Beta,
            _ => Self::Everywhere,
        }
    }

    pub fn track_word(self) -> Option<&'static str> {
        match self {
            Self::Everywhere | Self::Ours => None,
            Self::Beta => Some("beta"),
            Self::Alpha => Some("alpha"),
        }
    }

    pub fn admits(self, invocation: &Invocation) -> bool {
        match self {
            Self::Everywhere => true,
            Self::Ours => !invocation.is_gcloud(),
            Self::Beta => invocation.track().is_some(),
            Self::Alpha => invocation.track() == Some("alpha"),
        }
    }

    /// Refuses the flag or command `spelling` if it is out of reach, and names the command line that has it.
    pub fn check(self, invocation: &Invocation, spelling: &str) -> Result<(), Failure> {
        if self.admits(invocation) {
            return Ok(());
        }
        let command = invocation.command();
        let (reason, front, command) = match self.track_word() {
            Some(track) => (format!("is only on the {track} track"), [invocation.words[0], track].join(" "), command),
            None => {
                ("is not part of gcloud".into(), "pubsub".into(), command.strip_prefix(&["pubsub"]).unwrap_or(command))
            }
        };
        let line = [&[front.as_str()], command, &[spelling]].concat().join(" ");
        Err(Failure::usage(format!("{spelling} {reason}. Use: {line}")))
    }
}

/// Marks for a flag, written as in `#[arg(long, ours())]`.
pub trait Marks {
    /// gcloud lacks this flag, so it is refused under that name.
    fn ours(self) -> Self;

    /// gcloud has this flag or argument only on its `beta` and `alpha` tracks.
    fn beta(self) -> Self;

    /// A switch in an `Option<bool>`, for when its `--no-` form means something else than leaving it out.
    fn on_or_off(self) -> Self;
}

impl Marks for Arg {
    fn ours(self) -> Self {
        self.help_heading(OURS)
    }

    fn beta(self) -> Self {
        self.help_heading(BETA)
    }

    fn on_or_off(self) -> Self {
        self.num_args(0).default_missing_value("true")
    }
}
