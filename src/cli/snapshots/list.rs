use crate::cli::prelude::*;
use crate::model::short_id;

const FORMAT: &str =
    "table[box](projectId:label=PROJECT, snapshotId:label=SNAPSHOT, topicId:label=TOPIC, expireTime:label=EXPIRE_TIME)";

/// List the project's snapshots
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    list: ResourceListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub snapshots list --sort-by=expireTime";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.list_printer(FORMAT, self.list)?;
        let project = cx.project()?;
        let snapshots = cx.api.list(pb::ListSnapshotsRequest { project: cx.parent()?, ..Default::default() })?;
        let records = snapshots.iter().map(|snapshot| {
            let mut record = to_gcloud_value(snapshot);
            record["projectId"] = project.into();
            record["snapshotId"] = short_id(&snapshot.name).into();
            record["topicId"] = short_id(&snapshot.topic).into();
            record
        });
        printer.many(records).map(drop)
    }
}
