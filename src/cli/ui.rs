//! All printing. Results go to standard output exactly; status lines and diagnostics go to standard error with their
//! control characters escaped, since they quote the user's text.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::os::fd::AsFd;

use anyhow::{Result, ensure};

use crate::model::abridged;
use crate::output::{Screen, escape_controls};

const BUFFER_BYTES: usize = 64 * 1024;
/// For all the answers to one question, so that endless input ends it too.
const MAX_ANSWER_BYTES: u64 = 1024;
const MAX_DIAGNOSTIC_BYTES: usize = 8000;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Verbosity {
    Debug,
    Info,
    #[default]
    Warning,
    Error,
    Critical,
    None,
}

#[derive(Clone, Copy, Default)]
pub struct Ui {
    verbosity: Verbosity,
    muted: bool,
}

/// Standard output could not be written. If that is because its reader left, the command ends quietly.
#[derive(Debug)]
pub struct OutputError(pub io::Error);

impl Display for OutputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Could not write to standard output: {}", self.0)
    }
}

impl std::error::Error for OutputError {}

impl Ui {
    pub fn new(verbosity: Verbosity, user_output_enabled: bool) -> Self {
        Self { verbosity, muted: !user_output_enabled }
    }

    pub fn is_muted(self) -> bool {
        self.muted
    }

    /// Lends a buffered standard output. On success, all that was written has left the process.
    pub fn write<T>(self, print: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
        if self.muted {
            return Ok(print(&mut io::sink())?);
        }
        // `Stdout` reports success on a descriptor that is not open for writing, and messages would then be acked.
        let file = io::stdout().as_fd().try_clone_to_owned().map_err(OutputError)?;
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, File::from(file));
        let printed = print(&mut out).and_then(|value| out.flush().map(|()| value));
        Ok(printed.map_err(OutputError)?)
    }

    /// Prints one line of result.
    pub fn line(self, text: impl Display) -> Result<()> {
        self.write(|out| writeln!(out, "{text}"))
    }

    pub fn screen(self) -> Screen {
        Screen { is_terminal: io::stdout().is_terminal(), width: self.screen_size().0 }
    }

    /// Columns and lines: those that `COLUMNS` and `LINES` give, else those of a terminal on standard output.
    pub fn screen_size(self) -> (Option<usize>, Option<usize>) {
        let given = |name| std::env::var(name).ok()?.trim().parse::<u16>().ok().filter(|&count| count > 0);
        let (width, height) = terminal_size::terminal_size_of(io::stdout()).map(|(x, y)| (x.0, y.0)).unzip();
        (given("COLUMNS").or(width).map(usize::from), given("LINES").or(height).map(usize::from))
    }

    /// Whether a person is watching standard error, and wants more than results.
    pub fn shows_progress(self) -> bool {
        !self.muted && io::stderr().is_terminal()
    }

    /// Says what was done, as in `Created topic [...]`.
    pub fn status(self, text: impl Display) {
        if !self.muted {
            to_stderr(&format!("{text}\n"));
        }
    }

    pub fn is_verbose(self) -> bool {
        self.verbosity <= Verbosity::Info
    }

    pub fn info(self, text: impl Display) {
        self.diagnose(Verbosity::Info, "INFO: ", text);
    }

    pub fn warning(self, text: impl Display) {
        self.diagnose(Verbosity::Warning, "WARNING: ", text);
    }

    pub fn error(self, text: impl Display) {
        self.diagnose(Verbosity::Error, "ERROR: ", text);
    }

    /// The error that ends the command, which no verbosity hides.
    pub fn fatal(self, text: impl Display) {
        self.diagnose(Verbosity::None, "ERROR: ", text);
    }

    /// Offers a cure for the error just shown.
    pub fn hint(self, text: impl Display) {
        self.diagnose(Verbosity::Error, "Hint: ", text);
    }

    fn diagnose(self, level: Verbosity, heading: &str, text: impl Display) {
        if level >= self.verbosity {
            to_stderr(&abridged(format!("{heading}{text}\n"), MAX_DIAGNOSTIC_BYTES));
        }
    }

    /// Asks as gcloud does: an empty line means yes. `None` if the input ends first.
    pub fn ask(self, situation: &str, question: &str) -> Result<Option<bool>> {
        to_stderr(&format!("{situation}\n\n{question} (Y/n)?  "));
        let mut input = io::stdin().lock().take(MAX_ANSWER_BYTES + 1);
        let agreed = loop {
            let answer = (&mut input).lines().next().transpose()?;
            ensure!(input.limit() > 0, "There is no answer in the first {MAX_ANSWER_BYTES} bytes of standard input.");
            let Some(answer) = answer else { break None };
            match answer.trim().to_lowercase().as_str() {
                "" | "y" | "yes" => break Some(true),
                "n" | "no" => break Some(false),
                _ => to_stderr("Please enter 'y' or 'n':  "),
            }
        };
        to_stderr("\n");
        Ok(agreed)
    }
}

/// One write, so that lines of concurrent processes do not mix. A failure has nowhere left to be reported.
fn to_stderr(text: &str) {
    let _ = io::stderr().write_all(escape_controls(text).as_bytes());
}
