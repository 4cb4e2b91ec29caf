use crate::cli::prelude::*;

/// Stop the clock, so that only `advance` and `set` move it
///
/// It is refused wherever `advance` is.
#[derive(clap::Args)]
pub struct Args;

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db clock freeze";

    fn run(self, cx: &Context) -> Result<()> {
        cx.api.call(local::FreezeClockRequest {})?;
        Ok(())
    }
}
