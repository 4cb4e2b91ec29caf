//! The task that delivers for one subscription. It is started again if it panics.

use std::sync::Arc;
use std::time::Duration;

use super::feed::{Feed, Tally};
use super::shared::{Mode, Shared};
use super::wakeups::Wakeups;
use super::{export, push};
use crate::broker::pull::Round;
use crate::model::{Delivery, Result, pb};

/// How long a worker that has failed waits before it is started again.
const RESTART_DELAY: Duration = Duration::from_secs(1);
const BUG: &str = "A bug in pubsub stopped the delivery.";

/// Delivers until it is cancelled, or until the end of `round` if that is to be the only one.
pub async fn run(shared: Arc<Shared>, settings: pb::Subscription, round: Round, wakeups: Wakeups) -> Tally {
    let start = || {
        let (feed, wakeups) = (Feed::new(Arc::clone(&shared), settings.clone(), round), wakeups.clone());
        async move {
            match Delivery::of(&feed.settings) {
                Delivery::Push => push::run(feed, wakeups).await,
                _ => export::run(feed, wakeups).await,
            }
        }
    };
    let may_restart = || shared.mode == Mode::Continuous && !wakeups.is_cancelled();
    restart_after_panics(&settings.name, start, may_restart).await
}

/// A task fails, as opposed to reporting trouble in its tally, only if one of its parts has panicked.
async fn restart_after_panics<F>(name: &str, start: impl Fn() -> F, may_restart: impl Fn() -> bool) -> Tally
where
    F: Future<Output = Result<Tally>> + Send + 'static,
{
    loop {
        if let Ok(Ok(tally)) = tokio::spawn(start()).await {
            return tally;
        }
        if !may_restart() {
            return Tally { trouble: Some(BUG.to_owned()), ..Tally::default() };
        }
        tracing::error!("{name}: {BUG} It starts again.");
        tokio::time::sleep(RESTART_DELAY).await;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering};

    use super::*;

    fn tally_of_a_task_that_panics_once(may_restart: bool) -> Tally {
        let starts = AtomicU64::new(0);
        let start = || {
            let delivered = starts.fetch_add(1, Ordering::Relaxed);
            async move {
                assert!(delivered > 0, "the first start fails");
                Ok(Tally { delivered, ..Tally::default() })
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        runtime.block_on(restart_after_panics("billing", start, || may_restart))
    }

    #[test]
    fn a_worker_that_panics_is_started_again_or_else_reports_the_bug() {
        assert_eq!(tally_of_a_task_that_panics_once(true).delivered, 1);
        assert_eq!(tally_of_a_task_that_panics_once(false).trouble.as_deref(), Some(BUG));
    }
}
