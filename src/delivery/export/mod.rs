//! Exports one subscription's messages. A message is acked only once its write is on disk.
//!
//! A message that does not fit fails alone. A destination that takes no writes fails the whole batch, and pauses the
//! subscription.

mod avro;
mod batch;
pub mod bigquery;
mod bigtable;
mod cloud_storage;
mod database;
mod folders;
mod metadata;
mod object;

use std::time::{Duration, Instant};

use super::backoff::Backoff;
use super::feed::{Feed, Tally};
use super::wakeups::Wakeups;
use crate::engine::Pool;
use crate::model::{Error, Result};

/// How often an open file looks at the store's clock.
const CLOCK_INTERVAL: Duration = Duration::from_millis(250);

trait Exporter: Send {
    /// Leases one batch, writes it and settles it.
    fn step(&mut self, feed: &mut Feed) -> Result<Step>;

    /// Completes whatever is still open.
    fn finish(&mut self, _: &mut Feed) -> Result<()> {
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Step {
    Worked,
    Idle,
    /// There is nothing to lease, and a file waits for its time.
    Batching,
    Broken,
}

/// An exporter and its feed, which go to another thread for each step, as that blocks.
struct Export {
    exporter: Box<dyn Exporter>,
    feed: Feed,
}

pub async fn run(mut feed: Feed, mut wakeups: Wakeups) -> Result<Tally> {
    let mut export = match exporter_for(&feed) {
        Ok(exporter) => Export { exporter, feed },
        Err(error) => {
            feed.report_error(&error);
            return Ok(feed.tally);
        }
    };
    let mut pause = Backoff::default();
    while !wakeups.is_cancelled() {
        if let Some(until) = pause.running_until() {
            wakeups.wait(Some(until)).await;
            pause.end_if_moved_past(export.feed.shared.clock().await);
            continue;
        }
        let step;
        let delivered_before = export.feed.tally.delivered;
        (export, step) = export.call(|exporter, feed| exporter.step(feed)).await?;
        // Taking messages into an open file proves nothing about the bucket.
        if export.feed.tally.delivered > delivered_before {
            pause.reset();
        }
        match step {
            Step::Worked => {}
            _ if export.feed.is_once() => break,
            Step::Idle => wakeups.wait(export.feed.retry_at()).await,
            Step::Batching => wakeups.wait(Some(Instant::now() + CLOCK_INTERVAL)).await,
            Step::Broken => pause.start(export.feed.clock),
        }
    }
    let (export, _) = export.call(|exporter, feed| exporter.finish(feed).map(|()| Step::Idle)).await?;
    Ok(export.feed.tally)
}

impl Export {
    async fn call(mut self, method: fn(&mut dyn Exporter, &mut Feed) -> Result<Step>) -> Result<(Self, Step)> {
        let engine = self.feed.shared.engine.clone();
        let call = move |_: &_| {
            let step = method(&mut *self.exporter, &mut self.feed).inspect_err(|error| self.feed.report_error(error));
            Ok((self, step.unwrap_or(Step::Broken)))
        };
        engine.offload(Pool::Exports, call).await
    }
}

fn exporter_for(feed: &Feed) -> Result<Box<dyn Exporter>> {
    let (settings, root) = (&feed.settings, &feed.shared.options.export_dir);
    if let Some(config) = &settings.cloud_storage_config {
        Ok(Box::new(cloud_storage::Files::new(root, config, feed.is_once())?))
    } else if let Some(config) = &settings.bigquery_config {
        Ok(Box::new(bigquery::exporter(root, config)?))
    } else if let Some(config) = &settings.bigtable_config {
        Ok(Box::new(bigtable::exporter(root, config)?))
    } else {
        Err(Error::precondition("The subscription has nowhere to export to."))
    }
}
