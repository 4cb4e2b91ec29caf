use std::time::Duration;

use crate::broker::clock;
use crate::cli::prelude::*;

/// Move the clock forward
///
/// All that comes due on the way happens, and cannot be undone. The store must be named by --db or PUBSUB_DB.
#[derive(clap::Args)]
pub struct Args {
    /// How far, such as 90s, 1h30m or 7d
    #[arg(value_parser = values::duration)]
    duration: Duration,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db clock advance 1h30m";

    fn run(self, cx: &Context) -> Result<()> {
        Ok(super::movable(cx)?.write(|tx| clock::advance(tx, self.duration))?)
    }
}
