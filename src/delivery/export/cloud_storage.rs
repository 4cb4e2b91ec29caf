//! Gathers messages into files, by the service's limits and the store's clock. They stay leased until their file is in
//! the bucket.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::batch::{self, Failure};
use super::object::{self, Object};
use super::{Exporter, Step, avro, folders};
use crate::broker::leases;
use crate::broker::pull::MAX_BYTES;
use crate::broker::schemas::TopicSchema;
use crate::delivery::feed::{Feed, Lease, Outcomes};
use crate::model::avro::put_bytes;
use crate::model::destination::ObjectNames;
use crate::model::pb::cloud_storage_config::{AvroConfig, OutputFormat};
use crate::model::time::from_api_duration;
use crate::model::{AckId, DeliveryFailure, Result, Time, pb};

/// Each message of an open file costs memory for its ack ID.
const MAX_MESSAGES: usize = 250_000;

/// A batch fills at most about this many files, so that it is written before its leases end, however small the files.
const FILES_PER_BATCH: usize = 100;

/// How much longer a lease is than its file may stay open.
const LEASE_MARGIN: Duration = Duration::from_secs(30);

/// `deliver` waits for no more messages, so its leases can be short. If it is killed, its messages soon come again.
const DURATION_IN_ONE_ROUND: Duration = Duration::from_secs(10);

pub struct Files {
    root: PathBuf,
    names: ObjectNames,
    avro: Option<AvroConfig>,
    max_duration: Duration,
    max_bytes: usize,
    max_messages: usize,
    open: Option<OpenFile>,
    /// The messages of the files that this step has closed, or failed to.
    closed: Vec<(Vec<AckId>, Result<(), DeliveryFailure>)>,
}

struct OpenFile {
    object: Object,
    /// The revision of the topic's schema that its records follow, if any.
    revision: Option<String>,
    opened_at: Time,
    /// Counted from when its first message was published, so that it does not matter when a server noticed that.
    due_at: Time,
    ack_ids: Vec<AckId>,
}

impl Files {
    pub fn new(root: &Path, config: &pb::CloudStorageConfig, is_once: bool) -> Result<Self> {
        let limit = |given: i64| usize::try_from(given).ok().filter(|&given| given > 0).unwrap_or(usize::MAX);
        let max_duration = config.max_duration.map(from_api_duration).filter(|_| !is_once);
        object::sweep(root);
        Ok(Self {
            root: root.to_owned(),
            names: ObjectNames::of(config)?,
            avro: if let Some(OutputFormat::AvroConfig(avro)) = config.output_format { Some(avro) } else { None },
            max_duration: max_duration.unwrap_or(DURATION_IN_ONE_ROUND),
            max_bytes: limit(config.max_bytes),
            max_messages: limit(config.max_messages).min(MAX_MESSAGES),
            open: None,
            closed: Vec::new(),
        })
    }

    /// Throws the open file away if its messages are no longer ours, and returns the store's time. A seek, a jump of the
    /// clock and retention all take the first message if they take any.
    fn check_leases(&mut self, feed: &Feed, outcomes: &mut Outcomes) -> Result<Time> {
        let first = self.open.as_ref().and_then(|file| file.ack_ids.first()).copied();
        let (now, ended) = feed.read(|tx, _| Ok((tx.now(), leases::ended(tx, first.as_slice())?)))?;
        if let Some(file) = self.open.take_if(|_| !ended.is_empty()) {
            outcomes.unsent.extend(file.ack_ids);
        }
        Ok(now)
    }

    fn write(
        &mut self,
        feed: &Feed,
        leases: Vec<Lease>,
        now: Time,
        outcomes: &mut Outcomes,
    ) -> Result<(), DeliveryFailure> {
        let uses_schema = self.avro.is_some_and(|avro| avro.use_topic_schema) && !leases.is_empty();
        let schema = if uses_schema { batch::topic_schema(feed) } else { Ok(None) };
        let mut record = Vec::new();
        batch::write_each(feed, leases, outcomes, |lease| {
            let schema = schema.as_ref().map_err(DeliveryFailure::clone)?.as_ref();
            let revision = schema.map(|schema| schema.revision_of(&lease.message)).transpose()?;
            let revision_id = revision.map(|revision| &revision.revision_id);
            record.clear();
            self.encode(&mut record, &feed.settings.name, lease, schema)?;
            self.close_if(|files, file| {
                file.revision.as_ref() != revision_id || file.object.size_with(&record) > files.max_bytes
            });
            self.append(&record, lease, revision, now)?;
            self.close_if(|files, file| {
                file.ack_ids.len() >= files.max_messages || file.object.size_with(&[]) >= files.max_bytes
            });
            Ok(())
        })
    }

    fn encode(
        &self,
        out: &mut Vec<u8>,
        name: &str,
        lease: &Lease,
        schema: Option<&TopicSchema>,
    ) -> Result<(), Failure> {
        let Some(avro) = self.avro else {
            out.extend_from_slice(&lease.message.data);
            out.push(b'\n');
            return Ok(());
        };
        if let Some(schema) = schema {
            schema.avro_value(&lease.message)?.put(out);
        }
        if avro.write_metadata {
            avro::put_metadata(out, name, lease);
        }
        if schema.is_none() {
            put_bytes(out, &lease.message.data);
        }
        Ok(())
    }

    fn append(
        &mut self,
        record: &[u8],
        lease: &Lease,
        revision: Option<&pb::Schema>,
        now: Time,
    ) -> Result<(), DeliveryFailure> {
        // Messages must not get into the bucket ahead of earlier ones that could not.
        if let Some((_, Err(failure))) = self.closed.last() {
            return Err(failure.clone());
        }
        let mut file = match self.open.take() {
            Some(file) => file,
            None => self.begin(lease, revision, now)?,
        };
        if let Err(error) = file.object.append(record) {
            self.closed.push((file.ack_ids, Err(self.unwritable(&error))));
            return Err(self.unwritable(&error));
        }
        file.ack_ids.push(lease.ack_id);
        self.open = Some(file);
        Ok(())
    }

    fn begin(&self, first: &Lease, revision: Option<&pb::Schema>, now: Time) -> Result<OpenFile, DeliveryFailure> {
        let schema = self.avro.map(|avro| match revision {
            Some(revision) => avro::topic_schema(revision, avro.write_metadata),
            None => Ok(avro::own_schema(avro.write_metadata)),
        });
        let schema = schema.transpose()?;
        // A bucket that cannot be made should say so now, not when the file is due.
        let object =
            folders::create(&self.root, &self.bucket()).and_then(|()| Object::begin(&self.root, schema.as_deref()));
        Ok(OpenFile {
            object: object.map_err(|error| self.unwritable(&error))?,
            revision: revision.map(|revision| revision.revision_id.clone()),
            opened_at: now,
            due_at: first.published_at().min(now) + self.max_duration,
            ack_ids: Vec::new(),
        })
    }

    fn close_if(&mut self, condition: impl FnOnce(&Self, &OpenFile) -> bool) {
        let is_met = self.open.as_ref().is_some_and(|file| condition(self, file));
        let Some(OpenFile { object, opened_at, ack_ids, .. }) = self.open.take_if(|_| is_met) else { return };
        let unique: String = std::iter::repeat_with(fastrand::alphanumeric).take(6).collect();
        // Joined by segments, as a name that starts with a slash would otherwise replace the path.
        let mut path = self.bucket();
        path.extend(self.names.name(opened_at, &unique).split('/'));
        self.closed.push((ack_ids, object.publish(&self.root, &path).map_err(|error| self.unwritable(&error))));
    }

    /// Says whether every file that was closed got into the bucket.
    fn settle(&mut self, feed: &mut Feed, mut outcomes: Outcomes) -> Result<bool> {
        let all_arrived = self.closed.iter().all(|(_, outcome)| outcome.is_ok());
        for (ack_ids, outcome) in self.closed.drain(..) {
            match outcome {
                Ok(()) => outcomes.delivered.extend(ack_ids),
                Err(failure) => outcomes.fail(failure, ack_ids),
            }
        }
        batch::settle(feed, outcomes).map(|()| all_arrived)
    }

    fn bucket(&self) -> PathBuf {
        self.root.join("storage").join(self.names.bucket())
    }

    fn unwritable(&self, error: &io::Error) -> DeliveryFailure {
        folders::unwritable(&self.bucket(), error)
    }
}

impl Exporter for Files {
    fn step(&mut self, feed: &mut Feed) -> Result<Step> {
        let batch_bytes = self.max_bytes.saturating_mul(FILES_PER_BATCH).min(MAX_BYTES);
        let leases = batch::lease(feed, batch_bytes, self.max_duration + LEASE_MARGIN)?;
        let is_drained = leases.is_none();
        let mut outcomes = Outcomes::default();
        let now = self.check_leases(feed, &mut outcomes)?;
        let written = self.write(feed, leases.unwrap_or_default(), now, &mut outcomes);
        // A backlog that is overdue still fills its files, rather than making one of each batch.
        self.close_if(|files, file| {
            now >= file.opened_at + files.max_duration || is_drained && (feed.is_once() || now >= file.due_at)
        });
        let is_unchanged = is_drained && self.closed.is_empty() && outcomes.is_empty();
        let all_arrived = self.settle(feed, outcomes)?;
        Ok(match &self.open {
            _ if written.is_err() || !all_arrived => Step::Broken,
            Some(_) if is_unchanged => Step::Batching,
            None if is_unchanged => Step::Idle,
            _ => Step::Worked,
        })
    }

    fn finish(&mut self, feed: &mut Feed) -> Result<()> {
        let mut outcomes = Outcomes::default();
        self.check_leases(feed, &mut outcomes)?;
        self.close_if(|_, _| true);
        self.settle(feed, outcomes).map(drop)
    }
}
