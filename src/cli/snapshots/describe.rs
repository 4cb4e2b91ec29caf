use crate::cli::prelude::*;

/// Show a snapshot's topic, labels and expiry
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the snapshot
    snapshot: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub snapshots describe before-deploy --format='value(expireTime)'";

    fn run(self, cx: &Context) -> Result<()> {
        let snapshot = cx.name(Kind::Snapshot, &self.snapshot)?;
        cx.printer("default")?.message(&cx.api.call(pb::GetSnapshotRequest { snapshot })?)
    }
}
