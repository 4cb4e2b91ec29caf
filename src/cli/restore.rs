use std::path::PathBuf;

use super::prelude::*;
use crate::engine::Backup;

/// Make the store exactly what a backup is
///
/// All that the store has now is lost. This is one transaction, so it is safe after a crash and while a server runs,
/// which copying a file over the store is not. Ack IDs from before it ack nothing, and no message ID is used again.
#[derive(clap::Args)]
pub struct Args {
    /// The backup, which is only read
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub backup before-migration.db\n\
                           pubsub restore before-migration.db --quiet";

    fn run(self, cx: &Context) -> Result<()> {
        let engine = cx.engine()?;
        let backup = Backup::open(&self.file, engine.path())?;
        let (store, file) = (engine.path().display(), self.file.display());
        // The store may be too damaged to say whether questions are switched off.
        let situation = format!("Everything in the store [{store}] will be replaced by the backup [{file}].");
        match if cx.globals.quiet { Some(true) } else { cx.ui.ask(&situation, "Do you want to continue")? } {
            Some(true) => engine.restore(&backup)?,
            Some(false) => bail!("Aborted by user."),
            None => bail!(
                Failure::new("Nobody answered, so nothing was restored.").hint("To skip the question, add --quiet.")
            ),
        }
        cx.ui.status(format_args!("Restored the store from [{file}]."));
        Ok(())
    }
}
