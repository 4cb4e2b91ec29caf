use crate::cli::prelude::*;

/// Print the store's time, in RFC 3339
#[derive(clap::Args)]
pub struct Args;

impl Verb for Args {
    const EXAMPLE: &str = "pubsub clock now";

    fn run(self, cx: &Context) -> Result<()> {
        cx.ui.line(cx.engine()?.read(|tx| Ok(tx.now()))?)
    }
}
