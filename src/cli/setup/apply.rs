use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::Context as _;

use super::reconcile::{Difference, Pass, reconcile};
use super::{Setup, read};
use crate::api::Access;
use crate::cli::prelude::*;
use crate::model::{self, count_of};

/// Create or update the schemas, topics and subscriptions that a file lists
///
/// The file is YAML or JSON, as `dump` writes it: lists named schemas, topics and subscriptions, whose entries have
/// the fields that `describe` shows. A field that an entry leaves out goes back to its default. All changes are one
/// transaction, applying twice changes nothing, and nothing is deleted.
#[derive(clap::Args)]
pub struct Args {
    /// The set-up, or - for standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,

    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

impl Verb for Args {
    const EXAMPLE: &str = "echo 'topics: [refunds]' | pubsub apply - --dry-run";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let differences = apply_file(cx, &self.file, self.dry_run)?;
        let record = |Difference { kind, name, is_new, fields }| json!({ "action": if is_new { "create" } else { "update" }, "kind": kind.noun(), "name": name, "fields": fields });
        printer.many(differences.into_iter().map(record)).map(drop)
    }
}

/// Applies the set-up in the file at `path`, and says what changed.
pub fn apply_file(cx: &Context, path: &Path, dry_run: bool) -> Result<Vec<Difference>> {
    let setup = read::read(cx, path)?;
    let unchanged = || format!("Nothing in [{}] was applied", path.display());
    let (surveyed, outcome) = run_pass(cx, &setup, Access::Read);
    outcome.with_context(unchanged)?;
    let is_local = cx.api.broker().is_some();
    let (differences, outcome) = match dry_run {
        _ if surveyed.is_empty() => (surveyed, Ok(())),
        // A server cannot take a change back, so its dry run is the survey.
        true if !is_local => (surveyed, Ok(())),
        true => run_pass(cx, &setup, Access::Rehearse),
        false => run_pass(cx, &setup, Access::Write),
    };
    if outcome.is_err() && (is_local || differences.is_empty()) {
        return outcome.map(|()| differences).with_context(unchanged);
    }

    for difference in &differences {
        announce(cx, difference, dry_run);
    }
    outcome.with_context(|| format!("Only part of [{}] was applied", path.display()))?;
    if differences.is_empty() {
        let listed = count_of(setup.schemas.len() + setup.topics.len() + setup.subscriptions.len(), "resource");
        cx.ui.status(format_args!("Nothing to change: checked {listed} in [{}].", path.display()));
    }
    Ok(differences)
}

/// The differences that it dealt with, even if it then failed.
fn run_pass(cx: &Context, setup: &Setup, access: Access) -> (Vec<Difference>, model::Result<()>) {
    let pass = if access == Access::Read { Pass::Survey } else { Pass::Change };
    let differences = RefCell::new(Vec::new());
    let outcome = cx.api.session(access, |session| {
        let mut differences = differences.borrow_mut();
        differences.clear();
        reconcile(session, setup, pass, &mut |difference| differences.push(difference))
    });
    (differences.into_inner(), outcome)
}

fn announce(cx: &Context, Difference { kind, name, is_new, fields }: &Difference, dry_run: bool) {
    let verb = match (dry_run, is_new) {
        (true, true) => "Would create",
        (true, false) => "Would update",
        (false, true) => "Created",
        (false, false) => "Updated",
    };
    let detail = if *is_new { String::new() } else { format!(": {}", fields.join(", ")) };
    cx.ui.status(format_args!("{verb} {} [{name}]{detail}.", kind.noun()));
}
