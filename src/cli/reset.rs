use super::prelude::*;

/// Put a throw-away store back as it was when its server became ready
///
/// Every message and resource goes, what the server set up at its start is made again, and the clock is the system's.
/// It works under `exec`, and through --endpoint on `serve --ephemeral`. POST /reset does the same.
#[derive(clap::Args)]
pub struct Args {}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub exec -- pubsub reset";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        cx.api.call(local::ResetRequest {})?;
        printer.nothing()
    }
}
