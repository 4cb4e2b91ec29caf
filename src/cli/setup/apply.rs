use std::path::{Path, PathBuf};

use anyhow::Context as _;

use super::read;
use crate::cli::prelude::*;
use crate::model::count_of;

/// Create or update the schemas, topics and subscriptions that a file lists
///
/// The file is YAML or JSON, as `dump` writes it: lists named schemas, topics and subscriptions, whose entries have
/// the fields that `describe` shows. A field that an entry leaves out goes back to its default. All changes are one
/// transaction, applying twice changes nothing, and nothing is deleted. A file that would drop messages is refused.
#[derive(clap::Args)]
pub struct Args {
    /// The set-up, or - for standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,

    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Options {
    /// Say what would change, and change nothing
    #[arg(long)]
    pub dry_run: bool,

    /// Go ahead even if that drops messages: by a shorter retention, by no longer retaining acked ones, or by detaching
    #[arg(long)]
    pub allow_loss: bool,
}

impl Verb for Args {
    const EXAMPLE: &str = "echo 'topics: [refunds]' | pubsub apply - --dry-run";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let changes = apply_file(cx, &self.file, self.options)?;
        let record = |local::Change { action, kind, name, fields }| json!({ "action": action, "kind": kind, "name": name, "fields": fields });
        printer.many(changes.into_iter().map(record)).map(drop)
    }
}

/// Applies the set-up in the file at `path`, and says what changed.
pub fn apply_file(cx: &Context, path: &Path, Options { dry_run, allow_loss }: Options) -> Result<Vec<local::Change>> {
    let request = local::ApplyRequest { allow_loss, validate_only: dry_run, ..read::read(cx, path)? };
    let listed = count_of(request.schemas.len() + request.topics.len() + request.subscriptions.len(), "resource");
    let (changes, outcome) = cx.api.apply(request);
    for change in &changes {
        announce(cx, change, dry_run);
    }
    let extent = if changes.is_empty() { "Nothing in" } else { "Only part of" };
    if let Some(loss) = outcome.with_context(|| format!("{extent} [{}] was applied", path.display()))? {
        cx.ui.status(format_args!("{} {loss}.", if dry_run { "Would drop" } else { "Dropped" }));
    }
    if changes.is_empty() {
        cx.ui.status(format_args!("Nothing to change: checked {listed} in [{}].", path.display()));
    }
    Ok(changes)
}

fn announce(cx: &Context, change: &local::Change, dry_run: bool) {
    let verb = match (dry_run, change.is_new()) {
        (true, true) => "Would create",
        (true, false) => "Would update",
        (false, true) => "Created",
        (false, false) => "Updated",
    };
    let detail = if change.is_new() { String::new() } else { format!(": {}", change.fields.join(", ")) };
    cx.ui.status(format_args!("{verb} {} [{}]{detail}.", change.kind, change.name));
}
