use crate::cli::prelude::*;

/// Show the seed, how many faults of each kind were injected, and the aimed faults that are left
#[derive(clap::Args)]
pub struct Args;

impl Verb for Args {
    const EXAMPLE: &str = "pubsub chaos status --format='value(injected.duplicate)'";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        let chaos = cx.api.call(local::GetChaosRequest {})?;
        let mut record = to_gcloud_value(&chaos);
        record["enabled"] = chaos.enabled.into();
        printer.one(|| record)
    }
}
