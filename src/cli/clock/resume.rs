use crate::broker::clock;
use crate::cli::prelude::*;

/// Let a frozen clock run on from where it stands
#[derive(clap::Args)]
pub struct Args;

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db clock resume";

    fn run(self, cx: &Context) -> Result<()> {
        Ok(cx.engine()?.write(clock::resume)?)
    }
}
