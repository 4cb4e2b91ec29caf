use std::path::{Path, PathBuf};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::cli::open_files;
use crate::cli::prelude::*;
use crate::delivery::{self, AllowedHost, Report};
use crate::engine::Engine;
use crate::model::{Delivery, count_of};

/// Push and export what is pending, then exit
///
/// Each message that is deliverable now gets one attempt, and Cloud Storage files are closed at the end. The exit
/// status is 1 if a message failed or is held. `pubsub serve` delivers continuously.
#[derive(clap::Args)]
pub struct Args {
    /// IDs or full names of push or export subscriptions [default: all, in every project]
    #[arg(value_name = "SUBSCRIPTION")]
    subscriptions: Vec<String>,

    #[command(flatten)]
    delivery: Flags,
}

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Push and exports")]
pub struct Flags {
    /// The folder that exports are written to [default: NAME-exports, beside the store NAME.db]
    #[arg(long, value_name = "FOLDER")]
    export_dir: Option<PathBuf>,

    /// Also push to this host, where otherwise only this machine is pushed to. May be repeated
    #[arg(long, value_name = "HOST", value_delimiter = ',')]
    allow_push_to: Vec<AllowedHost>,
}

impl Flags {
    pub fn into_options(self, store: &Path) -> delivery::Options {
        let export_dir = self.export_dir.unwrap_or_else(|| delivery::Options::for_store(store).export_dir);
        delivery::Options { export_dir, allowed_hosts: self.allow_push_to }
    }
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions create archive --topic=orders --cloud-storage-bucket=orders\n\
                           pubsub topics publish orders --message=hello\n\
                           pubsub deliver --export-dir=exports";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let names = self.subscriptions.iter().map(|text| cx.name(Kind::Subscription, text));
        let names = names.collect::<Result<Vec<_>>>()?;
        let engine = Engine::open(cx.engine()?.path());
        let options = self.delivery.into_options(engine.path());
        open_files::allow_many();
        // Not `Interrupts`, which would end the process before the requests on their way have had their time.
        let (mut signals, stopped) = (Signals::new([SIGINT, SIGTERM])?, engine.detached());
        std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| stopped.stop()))?;

        let reports = delivery::deliver_once(&engine, options.clone(), &names)?;
        if reports.iter().all(|report| report.delivered == 0 && report.trouble.is_none()) {
            cx.ui.status("Nothing to push or export.");
        }
        for report in &reports {
            tell(cx, report, &options.export_dir);
        }
        printer.many(reports.iter().map(record))?;
        if engine.is_stopping() {
            bail!("Interrupted. What was not delivered is still in the backlog.");
        }
        if reports.iter().any(|report| report.trouble.is_some()) {
            bail!(Failure::exit(1));
        }
        Ok(())
    }
}

fn tell(cx: &Context, Report { subscription, delivered, failed, waiting, trouble }: &Report, export_dir: &Path) {
    let of = |count: &u64| format!("{} of [{}]", count_of(count, "message"), subscription.name);
    match Delivery::of(subscription) {
        _ if *delivered == 0 => {}
        Delivery::Push => cx.ui.status(format_args!("Pushed {}.", of(delivered))),
        _ => cx.ui.status(format_args!("Exported {} to [{}].", of(delivered), export_dir.display())),
    }
    if *waiting > 0 {
        cx.ui.status(format_args!("Left {} waiting for a lease or a retry delay to end.", of(waiting)));
    }
    match trouble {
        Some(why) if *failed > 0 => cx.ui.error(format_args!("Failed to deliver {}: {why}", of(failed))),
        Some(why) => cx.ui.error(format_args!("Failed to deliver for [{}]: {why}", subscription.name)),
        None => {}
    }
}

fn record(Report { subscription, delivered, failed, waiting, trouble }: &Report) -> serde_json::Value {
    json!({"subscription": subscription.name, "delivered": delivered, "failed": failed, "waiting": waiting, "error": trouble})
}
