use std::time::Duration;

use crate::cli::prelude::*;
use crate::model::time::to_api_duration;

/// Move the clock forward
///
/// All that comes due on the way happens, and cannot be undone. The default store refuses it, and so does a server
/// that is open to other machines, unless it was started with --allow-clock or --ephemeral.
#[derive(clap::Args)]
pub struct Args {
    /// How far, such as 90s, 1h30m or 7d
    #[arg(value_parser = values::duration)]
    duration: Duration,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db clock advance 1h30m";

    fn run(self, cx: &Context) -> Result<()> {
        cx.api.call(local::AdvanceClockRequest { duration: Some(to_api_duration(self.duration)) })?;
        Ok(())
    }
}
