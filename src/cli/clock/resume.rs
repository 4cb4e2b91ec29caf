use crate::cli::prelude::*;

/// Let a frozen clock run on from where it stands
#[derive(clap::Args)]
pub struct Args;

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db clock resume";

    fn run(self, cx: &Context) -> Result<()> {
        cx.api.call(local::ResumeClockRequest {})?;
        Ok(())
    }
}
