//! Delivery beside a server: keeps a worker for each push and export subscription.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;

use super::Options;
use super::shared::{Mode, Shared};
use super::wakeups::Wakeups;
use super::worker;
use crate::broker::outbound::{self, Outbound};
use crate::broker::pull::Round;
use crate::engine::{Engine, Pool};
use crate::model::pb;

const DELAY_AFTER_FAILURE: Duration = Duration::from_secs(5);

/// Delivers until the engine stops, and then settles all that is on its way.
pub fn keep_delivering(engine: &Engine, options: Options) -> impl Future<Output = ()> + use<> {
    let shared = Shared::new(engine, options, Mode::Continuous);
    async move {
        let engine = &shared.engine;
        let (mut changes, mut workers) = (engine.changes_of_outbound(), Workers::default());
        while !engine.is_stopping() {
            let started = std::time::Instant::now();
            let pause = match engine.offload(Pool::Store, |engine| engine.read(|tx| outbound::list(tx))).await {
                Ok(listed) => {
                    workers.update(&shared, listed);
                    // However many subscriptions and commits there are, listing takes a small share of a core.
                    (started.elapsed() * 10).min(DELAY_AFTER_FAILURE / 10)
                }
                Err(error) => {
                    tracing::warn!("Pushes and exports have stalled: {}", error.message);
                    changes.mark_changed();
                    DELAY_AFTER_FAILURE
                }
            };
            tokio::select! {
                _ = async { tokio::time::sleep(pause).await; changes.changed().await } => {}
                () = engine.stopping() => {}
            }
        }
        workers.tasks.join_all().await;
    }
}

#[derive(Default)]
struct Workers {
    /// By the numbers of the subscription and its topic: the worker's settings, and what cancels it when dropped.
    running: HashMap<(u64, u64), (pb::Subscription, watch::Sender<()>)>,
    tasks: JoinSet<()>,
}

impl Workers {
    fn update(&mut self, shared: &Arc<Shared>, listed: Vec<Outbound>) {
        while self.tasks.try_join_next().is_some() {}
        let mut before = std::mem::take(&mut self.running);
        for Outbound { id, topic, settings } in listed {
            let running = before.remove(&(id, topic)).filter(|(started_with, _)| *started_with == settings);
            let running = running.unwrap_or_else(|| {
                let (cancel, cancellation) = watch::channel(());
                let changes = Some(shared.engine.changes_of_subscription(&settings.name, topic));
                let wakeups = Wakeups { engine: shared.engine.clone(), changes, cancellation };
                self.tasks.spawn(work_once_needed(Arc::clone(shared), settings.clone(), wakeups));
                (settings, cancel)
            });
            self.running.insert((id, topic), running);
        }
    }
}

/// A subscription that never has a message gets no client, and reports no trouble with its destination.
async fn work_once_needed(shared: Arc<Shared>, settings: pb::Subscription, mut wakeups: Wakeups) {
    while !wakeups.is_cancelled() {
        let name = settings.name.clone();
        if shared.engine.query(move |tx| outbound::is_pending(tx, &name)).await == Ok(true) {
            worker::run(shared, settings, Round::default(), wakeups).await;
            return;
        }
        wakeups.wait(None).await;
    }
}
