use crate::broker::clock;
use crate::cli::prelude::*;

/// Stop the clock, so that only `advance` and `set` move it
///
/// The store must be named by --db or PUBSUB_DB.
#[derive(clap::Args)]
pub struct Args;

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db clock freeze";

    fn run(self, cx: &Context) -> Result<()> {
        Ok(super::movable(cx)?.write(clock::freeze)?)
    }
}
