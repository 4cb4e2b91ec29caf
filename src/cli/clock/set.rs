use crate::cli::prelude::*;

/// Set the clock
///
/// It cannot go back past the newest event in the store. It is refused wherever `advance` is.
#[derive(clap::Args)]
pub struct Args {
    /// The new time, in any spelling that `subscriptions seek --time` takes
    #[arg(allow_hyphen_values = true)]
    time: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db clock set 2030-01-01T00:00:00Z";

    fn run(self, cx: &Context) -> Result<()> {
        cx.api.call(local::SetClockRequest { time: Some(cx.time("TIME", &self.time)?.into()) })?;
        Ok(())
    }
}
