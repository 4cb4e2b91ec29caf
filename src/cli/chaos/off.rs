use crate::cli::prelude::*;

/// Stop injecting faults, and remove the aimed ones
#[derive(clap::Args)]
pub struct Args;

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db chaos off";

    fn run(self, cx: &Context) -> Result<()> {
        cx.api.call(local::DisableChaosRequest {})?;
        cx.ui.status("Chaos is off.");
        Ok(())
    }
}
