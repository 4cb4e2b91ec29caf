use crate::cli::changes::Change;
use crate::cli::prelude::*;

/// Delete snapshots
///
/// Messages that a seek has brought back from them stay.
#[derive(clap::Args)]
pub struct Args {
    /// IDs or full names of the snapshots
    #[arg(value_name = "SNAPSHOT", required = true)]
    snapshots: Vec<String>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub snapshots delete before-deploy";

    fn run(self, cx: &Context) -> Result<()> {
        let delete = |name: String| {
            cx.api.call(pb::DeleteSnapshotRequest { snapshot: name.clone() })?;
            Ok(pb::Snapshot { name, ..Default::default() })
        };
        Change::Delete.each(cx, Kind::Snapshot, &self.snapshots, delete, super::summary)
    }
}
