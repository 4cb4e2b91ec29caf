//! How a command ends badly, and the one place that turns that into text and an exit status.

use std::fmt;
use std::io::ErrorKind;

use super::syntax::Invocation;
use super::ui::{OutputError, Ui};
use crate::model::{self, ErrorInfo};
use crate::output::to_gcloud_yaml;

const FAILED: u8 = 1;
const MISUSED: u8 = 2;

/// An error with a chosen exit status or a hint. Any other error exits 1.
#[derive(Debug)]
pub struct Failure {
    status: u8,
    message: String,
    hint: Option<String>,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::exit(FAILED) }
    }

    /// The command line itself is wrong.
    pub fn usage(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::exit(MISUSED) }
    }

    /// Ends with `status` and says nothing.
    pub fn exit(status: u8) -> Self {
        Self { status, message: String::new(), hint: None }
    }

    #[must_use]
    pub fn status(self, status: u8) -> Self {
        Self { status, ..self }
    }

    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}

/// Shows `error` and returns the exit status.
pub fn report(error: &anyhow::Error, invocation: &Invocation, ui: Ui) -> u8 {
    if error.downcast_ref().is_some_and(|OutputError(cause)| cause.kind() == ErrorKind::BrokenPipe) {
        return 0;
    }
    let failure = error.downcast_ref::<Failure>();
    let status = failure.map_or(FAILED, |failure| failure.status);
    let message = format!("{error:#}");
    if message.is_empty() {
        return status;
    }
    let refusal = error.downcast_ref::<model::Error>();
    let details = refusal.and_then(details).unwrap_or_default();
    ui.fatal(format_args!("({}) {message}{details}", invocation.words.join(".")));
    let hint = failure.map(|failure| &failure.hint).or(refusal.map(|refusal| &refusal.hint));
    match hint {
        Some(Some(hint)) => ui.hint(hint),
        _ if status == MISUSED => ui.hint(format_args!("For usage, run: {} --help", invocation.words.join(" "))),
        _ => {}
    }
    status
}

/// As in gcloud, what the service adds for programs follows its message, in YAML.
fn details(error: &model::Error) -> Option<String> {
    let info = error.info.as_ref().filter(|info| info.reason != ErrorInfo::STORE_UNUSABLE)?;
    Some(format!("\n{}", to_gcloud_yaml(info.to_details()).trim_end()))
}
