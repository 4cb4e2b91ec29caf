use std::path::{Path, PathBuf};
use std::{fs, io};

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
        let mut root = super::command();
        root.build();
        fs::create_dir_all(&self.folder)
            .and_then(|()| write_pages(&root, &self.folder))
            .with_context(|| format!("Unable to write the manual pages to [{folder}]"))?;
        cx.ui.status(format_args!("Installed the manual pages in [{folder}]."));
        Ok(())
    }
}

fn write_pages(command: &clap::Command, folder: &Path) -> io::Result<()> {
    let page = clap_mangen::Man::new(command.clone()).source("pubsub").manual("pubsub manual");
    let mut roff = Vec::new();
    page.render(&mut roff)?;
    // The generator has no section for examples, and would fill their lines like prose.
    let roff = String::from_utf8_lossy(&roff).replace(".SH EXTRA\nExample:\n", ".SH EXAMPLE\n.nf\n");
    fs::write(folder.join(page.get_filename()), roff)?;
    command.get_subcommands().try_for_each(|child| write_pages(child, folder))
}
