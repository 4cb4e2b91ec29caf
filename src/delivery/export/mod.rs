//! Exports one subscription's messages. A message is acked only once its write is on disk.
//!
//! A message that does not fit fails alone. A destination that takes no writes fails the whole batch, and pauses the
//! subscription.

mod avro;
mod batch;
mod bigquery;
mod bigtable;
mod cloud_storage;
mod database;
mod folders;
mod metadata;
mod object;

use std::time::{Duration, Instant};

use tokio::task::block_in_place;

use super::backoff::Backoff;
use super::crew::Ear;
use super::feed::{Feed, Tally};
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

pub async fn run(mut feed: Feed, ear: Ear) -> Tally {
    let outcome = match exporter_for(&feed) {
        Ok(mut exporter) => {
            keep_exporting(&mut *exporter, &mut feed, ear).await;
            block_in_place(|| exporter.finish(&mut feed))
        }
        Err(error) => Err(error),
    };
    outcome.unwrap_or_else(|error| feed.report_error(&error));
    feed.tally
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

async fn keep_exporting(exporter: &mut dyn Exporter, feed: &mut Feed, mut ear: Ear) {
    let shared = feed.shared.clone();
    let mut pause = Backoff::default();
    while !ear.is_dismissed() {
        if let Some(until) = pause.running_until() {
            ear.listen(Some(until)).await;
            continue;
        }
        let delivered_before = feed.tally.delivered;
        let turn = shared.export_turns.acquire().await;
        let step = block_in_place(|| exporter.step(feed)).unwrap_or_else(|error| {
            feed.report_error(&error);
            Step::Broken
        });
        drop(turn);
        // Taking messages into an open file proves nothing about the bucket.
        if feed.tally.delivered > delivered_before {
            pause.reset();
        }
        match step {
            Step::Worked => {}
            _ if feed.is_once() => return,
            Step::Idle => ear.listen(feed.retry_at()).await,
            Step::Batching => ear.listen(Some(Instant::now() + CLOCK_INTERVAL)).await,
            Step::Broken => pause.start(),
        }
    }
}
