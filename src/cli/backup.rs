use std::ops::ControlFlow;
use std::path::PathBuf;

use super::prelude::*;
use super::progress::Progress;
use super::signals::{self, Interrupts};

/// Copy the store to a file, even while it is in use
///
/// The copy is the store at one moment, without the messages that nothing holds any more. Bring it back with `restore`,
/// or use it as a store with --db. Only you can read it, and it appears whole or not at all.
#[derive(clap::Args)]
pub struct Args {
    /// Where to write the copy
    #[arg(value_name = "FILE")]
    file: PathBuf,

    /// Replace FILE if it exists
    #[arg(long)]
    force: bool,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub backup before-migration.db";

    fn run(self, cx: &Context) -> Result<()> {
        if self.file == *"-" {
            bail!(Failure::usage("argument FILE: a backup cannot go to standard output"));
        }
        let interrupts = Interrupts::catch(cx)?;
        interrupts.also_catch(signals::hang_up_unless_ignored().as_slice())?;
        let mut progress = Progress::new(cx.ui);
        cx.engine()?.back_up(&self.file, self.force, move |copied, total| {
            progress.show(copied, Some(total), || "Copying".to_owned());
            if interrupts.received() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        cx.ui.status(format_args!("Backed up the store to [{}].", self.file.display()));
        Ok(())
    }
}
