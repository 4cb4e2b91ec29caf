//! Holds on to pulled messages for as long as it takes to hand them over.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::api::Api;

/// Well inside the shortest ack deadline, which is 10 seconds.
const RENEW_EVERY: Duration = Duration::from_secs(3);
const RENEW_FOR_SECONDS: i32 = 30;

/// Runs `work`, which may block for any length of time, and until it returns renews the leases that `ack_ids` names.
pub fn keep_alive<T>(
    api: &Api,
    subscription: &str,
    ack_ids: impl Fn() -> Vec<String> + Send,
    work: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while done.recv_timeout(RENEW_EVERY) == Err(RecvTimeoutError::Timeout) {
                // A renewal that fails is tried again, and a lease that was lost shows when it is acked.
                let _ = api.set_deadlines(subscription, &ack_ids(), RENEW_FOR_SECONDS);
            }
        });
        work()
    })
}
