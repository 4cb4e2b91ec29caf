//! Stores to measure on, and the plain file that they are compared with.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use pubsub::api::Rpc;
use pubsub::broker::publish;
use pubsub::engine::Engine;
use pubsub::model::pb;
use tempfile::TempDir;

use crate::report::time;

pub const MILLION: usize = 1_000_000;
pub const BATCH: usize = 1000;
pub const TOPIC: &str = "projects/local/topics/orders";
pub const SUBSCRIPTION: &str = "projects/local/subscriptions/billing";

/// Beside the build, since the system's temporary folder may be in memory, where an fsync is free.
pub fn scratch_folder() -> Result<TempDir> {
    Ok(TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?)
}

pub fn ack_ids(pulled: Vec<pb::ReceivedMessage>) -> Vec<String> {
    pulled.into_iter().map(|received| received.ack_id).collect()
}

/// How long it takes to append `count` 100-byte messages to a file, with an fsync per batch.
pub fn plain_file(count: usize) -> Result<Duration> {
    let folder = scratch_folder()?;
    let (mut file, batch) = (File::create(folder.path().join("plain"))?, vec![b'x'; 100 * BATCH]);
    time(|| Ok((0..count / BATCH).try_for_each(|_| file.write_all(&batch).and_then(|()| file.sync_all()))?))
}

/// A store with [`TOPIC`] and [`SUBSCRIPTION`].
pub struct Store {
    pub engine: Engine,
    folder: TempDir,
}

/// A store that this process no longer has open, so that a command pays for opening and closing it.
pub struct Closed {
    pub path: PathBuf,
    _folder: TempDir,
}

impl Store {
    pub fn new(settings: pb::Subscription) -> Result<Self> {
        let folder = scratch_folder()?;
        Self::set_up(Engine::open(folder.path().join("store.db")), folder, settings)
    }

    /// Of the kind that `exec` makes.
    pub fn throw_away() -> Result<Self> {
        let folder = scratch_folder()?;
        Self::set_up(Engine::create_throw_away(folder.path().join("store.db"))?, folder, pb::Subscription::default())
    }

    fn set_up(engine: Engine, folder: TempDir, settings: pb::Subscription) -> Result<Self> {
        pb::Topic { name: TOPIC.into(), ..Default::default() }.serve(&engine)?;
        let (name, topic) = (SUBSCRIPTION.into(), TOPIC.into());
        pb::Subscription { name, topic, ack_deadline_seconds: 600, ..settings }.serve(&engine)?;
        Ok(Self { engine, folder })
    }

    /// Publishes `count` messages, `per_request` at a time, and in few transactions because this is not timed.
    pub fn fill(self, count: usize, per_request: usize, message: impl Fn(usize) -> pb::PubsubMessage) -> Result<Self> {
        for first in (0..count).step_by(10 * BATCH) {
            let stop = count.min(first + 10 * BATCH);
            self.engine.write(|tx| {
                let admission = publish::Admission::of(tx, TOPIC)?;
                (first..stop).step_by(per_request).try_for_each(|start| {
                    let messages = (start..stop.min(start + per_request)).map(&message).collect();
                    let request = pb::PublishRequest { topic: TOPIC.into(), messages };
                    publish::append(tx, &admission.prepare(TOPIC, vec![(&request).into()], &bytes::Bytes::new())?)
                        .map(drop)
                })
            })?;
        }
        Ok(self)
    }

    pub fn close(self) -> Closed {
        Closed { path: self.engine.path().to_owned(), _folder: self.folder }
    }

    pub fn publish(&self, messages: Vec<pb::PubsubMessage>) -> Result<()> {
        Ok(pb::PublishRequest { topic: TOPIC.into(), messages }.serve(&self.engine).map(drop)?)
    }

    pub fn pull(&self, max_messages: usize) -> Result<Vec<String>> {
        let max_messages = max_messages.try_into()?;
        let request = pb::PullRequest { subscription: SUBSCRIPTION.into(), max_messages, ..Default::default() };
        Ok(ack_ids(request.serve(&self.engine)?.received_messages))
    }

    pub fn ack(&self, ack_ids: Vec<String>) -> Result<()> {
        Ok(pb::AcknowledgeRequest { subscription: SUBSCRIPTION.into(), ack_ids }.serve(&self.engine)?)
    }

    pub fn nack(&self, ack_ids: Vec<String>) -> Result<()> {
        let request =
            pb::ModifyAckDeadlineRequest { subscription: SUBSCRIPTION.into(), ack_ids, ack_deadline_seconds: 0 };
        Ok(request.serve(&self.engine)?)
    }
}
