use crate::broker::clock;
use crate::cli::prelude::*;

/// Set the clock
///
/// It cannot go back past the newest event in the store. The store must be named by --db or PUBSUB_DB.
#[derive(clap::Args)]
pub struct Args {
    /// The new time, in any spelling that `subscriptions seek --time` takes
    #[arg(allow_hyphen_values = true)]
    time: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db clock set 2030-01-01T00:00:00Z";

    fn run(self, cx: &Context) -> Result<()> {
        let (engine, time) = (super::movable(cx)?, cx.time("TIME", &self.time)?);
        Ok(engine.write(|tx| clock::set(tx, time))?)
    }
}
