//! The tasks that deliver, one for each subscription, and the runtime that they share.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::{self, Runtime};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinHandle;

use super::feed::{Feed, Tally};
use super::{Options, export, push};
use crate::broker::Broker;
use crate::broker::outbound::Round;
use crate::model::{Code, Delivery, Error, Result, pb};

/// How long a shutdown waits for the answers to requests that are on their way.
const PATIENCE_AT_SHUTDOWN: Duration = Duration::from_secs(3);

/// How many exports hold a batch in memory at once.
const EXPORTS_AT_ONCE: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Continuous,
    /// One round, with no waiting.
    Once,
}

/// What all the tasks have in common.
pub struct Shared {
    pub broker: Arc<Broker>,
    pub options: Options,
    pub mode: Mode,
    pub log: Box<dyn Fn(&str) + Send + Sync>,
    pub export_turns: Semaphore,
    /// Turns true when requests that are still unanswered are to be given up.
    pub out_of_patience: watch::Sender<bool>,
}

pub struct Crew {
    shared: Arc<Shared>,
    /// Started with the first task.
    runtime: Option<Runtime>,
    tasks: Vec<JoinHandle<Tally>>,
}

/// Tells a task that there may be new messages. Dropping it tells the task to settle what it has and end.
pub struct Bell(watch::Sender<()>);

impl Bell {
    pub fn ring(&self) {
        self.0.send_replace(());
    }
}

/// A task's end of its [`Bell`].
pub struct Ear(watch::Receiver<()>);

impl Ear {
    pub fn is_dismissed(&self) -> bool {
        self.0.has_changed().is_err()
    }

    /// Returns at the bell, at `limit`, or at once if dismissed.
    pub async fn listen(&mut self, limit: Option<Instant>) {
        match limit {
            Some(limit) => _ = tokio::time::timeout_at(limit.into(), self.0.changed()).await,
            None => _ = self.0.changed().await,
        }
    }
}

impl Crew {
    pub fn new(broker: Arc<Broker>, options: Options, mode: Mode, log: impl Fn(&str) + Send + Sync + 'static) -> Self {
        let export_dir = std::path::absolute(&options.export_dir).unwrap_or(options.export_dir);
        let options = Options { export_dir, ..options };
        let (export_turns, out_of_patience) = (Semaphore::new(EXPORTS_AT_ONCE), watch::Sender::new(false));
        let shared = Shared { broker, options, mode, log: Box::new(log), export_turns, out_of_patience };
        Self { shared: Arc::new(shared), runtime: None, tasks: Vec::new() }
    }

    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    /// Starts delivering for a subscription, for as long as it has exactly these settings.
    pub fn hire(&mut self, settings: pb::Subscription, round: Round) -> Result<Bell> {
        let runtime = match &mut self.runtime {
            Some(runtime) => runtime,
            none => none.insert(start_runtime()?),
        };
        let (bell, ear) = watch::channel(());
        let (delivery, feed) = (Delivery::of(&settings), Feed::new(Arc::clone(&self.shared), settings, round));
        self.tasks.push(match delivery {
            Delivery::Push => runtime.spawn(push::run(feed, Ear(ear))),
            _ => runtime.spawn(export::run(feed, Ear(ear))),
        });
        Ok(Bell(bell))
    }

    pub fn forget_finished(&mut self) {
        self.tasks.retain(|task| !task.is_finished());
    }

    pub fn is_finished(&self) -> bool {
        self.tasks.iter().all(JoinHandle::is_finished)
    }

    /// Waits for the tasks, whose bells must have been dropped. Returns what each did, in order of hiring.
    pub fn finish(self) -> Vec<Tally> {
        let Self { shared, runtime: Some(runtime), tasks } = self else { return Vec::new() };
        runtime.spawn(async move {
            tokio::time::sleep(PATIENCE_AT_SHUTDOWN).await;
            shared.out_of_patience.send_replace(true);
        });
        let crashed =
            |_| Tally { trouble: Some("A bug in pubsub stopped the delivery.".to_owned()), ..Tally::default() };
        let tallies = tasks.into_iter().map(|task| runtime.block_on(task).unwrap_or_else(crashed)).collect();
        // Only the look-up of a host name can still be running, and nothing is lost by leaving it.
        runtime.shutdown_timeout(Duration::from_millis(200));
        tallies
    }
}

fn start_runtime() -> Result<Runtime> {
    let built = runtime::Builder::new_multi_thread().thread_name("delivery").enable_all().build();
    built.map_err(|error| Error::new(Code::ResourceExhausted, format!("Cannot start delivering: {error}.")))
}
