use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::Context as _;

use super::reconcile::{Difference, Pass, reconcile};
use super::{Setup, read};
use crate::api::{Access, Session};
use crate::broker::loss::{self, Loss};
use crate::cli::prelude::*;
use crate::model::{self, count_of};

const MAX_NAMED_RESOURCES: usize = 5;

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
        let differences = apply_file(cx, &self.file, self.options)?;
        let record = |Difference { kind, name, is_new, fields }| json!({ "action": if is_new { "create" } else { "update" }, "kind": kind.noun(), "name": name, "fields": fields });
        printer.many(differences.into_iter().map(record)).map(drop)
    }
}

/// Applies the set-up in the file at `path`, and says what changed.
pub fn apply_file(cx: &Context, path: &Path, Options { dry_run, allow_loss }: Options) -> Result<Vec<Difference>> {
    let setup = read::read(cx, path)?;
    let unchanged = || format!("Nothing in [{}] was applied", path.display());
    let run = |access| run_pass(cx, &setup, access, allow_loss);
    let (surveyed, outcome) = run(Access::Read);
    let no_loss = outcome.with_context(unchanged)?;
    let is_local = cx.api.engine().is_some();
    let (differences, outcome) = match dry_run {
        _ if surveyed.is_empty() => (surveyed, Ok(no_loss)),
        // A server cannot take a change back, so its dry run is the survey.
        true if !is_local => (surveyed, Ok(no_loss)),
        true => run(Access::DryRun),
        false => run(Access::Write),
    };
    if outcome.is_err() && (is_local || differences.is_empty()) {
        return outcome.map(|_| differences).with_context(unchanged);
    }

    for difference in &differences {
        announce(cx, difference, dry_run);
    }
    let loss = outcome.with_context(|| format!("Only part of [{}] was applied", path.display()))?;
    if loss.messages > 0 {
        cx.ui.status(format_args!("{} {}.", if dry_run { "Would drop" } else { "Dropped" }, describe(&loss)));
    }
    if differences.is_empty() {
        let listed = count_of(setup.schemas.len() + setup.topics.len() + setup.subscriptions.len(), "resource");
        cx.ui.status(format_args!("Nothing to change: checked {listed} in [{}].", path.display()));
    }
    Ok(differences)
}

/// The differences that it dealt with, even if it then failed.
fn run_pass(cx: &Context, setup: &Setup, access: Access, allow_loss: bool) -> (Vec<Difference>, model::Result<Loss>) {
    let pass = if access == Access::Read { Pass::Survey } else { Pass::Change };
    let refuses_risks = !allow_loss && cx.api.engine().is_none();
    let topics: Vec<_> = setup.topics.iter().map(|entry| entry.settings.name.as_str()).collect();
    let subscriptions: Vec<_> = setup.subscriptions.iter().map(|entry| entry.settings.name.as_str()).collect();
    let differences = RefCell::new(Vec::new());
    let run = |session: &mut Session| {
        let mut differences = differences.borrow_mut();
        differences.clear();
        reconcile(session, setup, pass, refuses_risks, &mut |difference| differences.push(difference))
    };
    let outcome = cx.api.session(access, |session| match session {
        Session::Transaction(tx) if pass == Pass::Change => {
            let loss = loss::of(tx, &topics, &subscriptions, |tx| run(&mut Session::Transaction(tx)))?;
            if loss.messages > 0 && !allow_loss {
                return Err(super::refuse_loss(&format!("It would drop {}", describe(&loss))));
            }
            Ok(loss)
        }
        _ => run(session).map(|()| Loss::default()),
    });
    (differences.into_inner(), outcome)
}

fn describe(Loss { messages, by_resource }: &Loss) -> String {
    let named = by_resource.iter().take(MAX_NAMED_RESOURCES);
    let mut parts: Vec<_> = named.map(|(name, count)| format!("{count} from [{name}]")).collect();
    if by_resource.len() > parts.len() {
        parts.push(format!("and some from {}", count_of(by_resource.len() - parts.len(), "other resource")));
    }
    format!("{}: {}", count_of(*messages, "message"), parts.join(", "))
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
