use anyhow::Context as _;

use crate::cli::prelude::*;
use crate::model::Time;

/// Print the store's time, in RFC 3339
#[derive(clap::Args)]
pub struct Args;

impl Verb for Args {
    const EXAMPLE: &str = "pubsub clock now";

    fn run(self, cx: &Context) -> Result<()> {
        let time = cx.api.call(local::GetClockRequest {})?.time.and_then(Time::from_timestamp);
        cx.ui.line(time.context("The answer has no time.")?)
    }
}
