//! `pubsub snapshots`.

mod create;
mod delete;
mod describe;
mod list;

use serde_json::Value;

use super::prelude::*;

pub const GROUP: Node = Node::group(
    "snapshots",
    "Save a subscription's backlog, to seek back to it",
    &[
        Node::verb::<create::Args>("create"),
        Node::verb::<describe::Args>("describe"),
        Node::verb::<list::Args>("list"),
        Node::verb::<delete::Args>("delete"),
    ],
);

/// The shape in which gcloud shows a snapshot that it has made or deleted.
fn summary(snapshot: &pb::Snapshot) -> Value {
    let full = to_gcloud_value(snapshot);
    json!({ "snapshotId": full["name"], "topic": full["topic"], "expireTime": full["expireTime"] })
}
