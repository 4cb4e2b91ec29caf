use std::path::PathBuf;

use anyhow::Context as _;

use super::prelude::*;

/// Install a manual page for each command
///
/// `man pubsub-topics-publish` then works if FOLDER is the man1 folder of one on your MANPATH.
#[derive(clap::Args)]
pub struct Args {
    /// Where to write the pages, such as ~/.local/share/man/man1. It is created if it is missing
    #[arg(value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub man ~/.local/share/man/man1";

    fn run(self, cx: &Context) -> Result<()> {
        let folder = self.folder.display();
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(super::command(), &self.folder))
            .with_context(|| format!("Unable to write the manual pages to [{folder}]"))?;
        cx.ui.status(format_args!("Installed the manual pages in [{folder}]."));
        Ok(())
    }
}
