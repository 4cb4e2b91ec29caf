//! How the commit task waits for work.
//!
//! Waking a thread can take as long as a small request. So between requests that follow each other closely, the thread
//! stays awake. On a busy machine it does not: there, a thread that gives way waits a whole time slice for its next
//! turn, while one that sleeps is woken at once.

use std::time::{Duration, Instant};

use tokio::sync::Notify;

/// After a request that came within this time of the last, the thread stays awake this long for the next.
const AWAKE_TIME: Duration = Duration::from_micros(150);
/// If giving way takes this long, another program is using the processor.
const TIME_SLICE: Duration = Duration::from_micros(750);
/// The thread then sleeps between requests for this many times what it lost.
const BACKOFF_FACTOR: u32 = 100;

#[derive(Default)]
pub(super) struct Idling {
    are_requests_close: bool,
    is_machine_busy_until: Option<Instant>,
}

impl Idling {
    /// While it is awake, the runtime's other tasks keep reading their sockets.
    pub async fn until(&mut self, has_work: impl Fn() -> bool, notify: &Notify) {
        let started = Instant::now();
        while !has_work() {
            let now = Instant::now();
            if self.stays_awake(started, now) {
                std::thread::yield_now();
                self.gave_way(now, now.elapsed());
                tokio::task::yield_now().await;
            } else {
                notify.notified().await;
            }
        }
        self.are_requests_close = started.elapsed() < AWAKE_TIME;
    }

    fn stays_awake(&self, idle_since: Instant, now: Instant) -> bool {
        self.are_requests_close
            && now < idle_since + AWAKE_TIME
            && self.is_machine_busy_until.is_none_or(|until| until <= now)
    }

    fn gave_way(&mut self, at: Instant, lost: Duration) {
        if lost >= TIME_SLICE {
            self.is_machine_busy_until = Some(at + lost * BACKOFF_FACTOR);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_losing_a_time_slice_it_sleeps_between_requests_for_a_while() {
        let (mut idling, start) = (Idling { are_requests_close: true, ..Idling::default() }, Instant::now());
        let is_awake_at = |idling: &Idling, millis| {
            let now = start + Duration::from_millis(millis);
            idling.stays_awake(now, now)
        };
        idling.gave_way(start, Duration::from_micros(40));
        assert!(is_awake_at(&idling, 1));
        idling.gave_way(start, Duration::from_millis(3));
        assert!(!is_awake_at(&idling, 299));
        assert!(is_awake_at(&idling, 300));
    }
}
