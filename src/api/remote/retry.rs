//! Which failures are worth another try, as Google's client libraries judge them, and for how long.

use std::time::{Duration, Instant};

use crate::model::{Code, Error};

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// How long a call is tried again.
pub const RETRY_TIME: Duration = Duration::from_secs(10);
/// The same, while nothing at the address has yet answered as a server does.
pub const FIRST_CONTACT_RETRY_TIME: Duration = Duration::from_millis(300);

pub fn is_transient(rpc_path: &str, error: &Error) -> bool {
    let method = rpc_path.rsplit('/').next().unwrap_or_default();
    match error.code {
        // A refusal that lists ack IDs is retried for some of them only, by `exactly_once`.
        code if matches!(method, "Acknowledge" | "ModifyAckDeadline") => {
            is_transient_for_acks(code) && error.refused_ack_ids().is_none()
        }
        // The first try may have been carried out. A second would move the clock again, or count only what was left.
        _ if matches!(method, "AdvanceClock" | "Redrive") => false,
        Code::Unavailable => true,
        Code::Aborted | Code::Unknown => ["Publish", "Pull", "Get", "List"].iter().any(|verb| method.starts_with(verb)),
        Code::Internal => matches!(method, "Publish" | "Pull"),
        Code::Cancelled | Code::DeadlineExceeded | Code::ResourceExhausted => method == "Publish",
        _ => false,
    }
}

pub fn is_transient_for_acks(code: Code) -> bool {
    matches!(
        code,
        Code::DeadlineExceeded | Code::ResourceExhausted | Code::Aborted | Code::Internal | Code::Unavailable
    )
}

pub struct Backoff {
    started: Instant,
    pause: Duration,
}

impl Backoff {
    pub fn since(started: Instant) -> Self {
        Self { started, pause: FIRST_PAUSE }
    }

    /// How long to pause before the next try, if there is time for one.
    pub fn next_pause(&mut self, retry_time: Duration) -> Option<Duration> {
        // Callers that failed together should not come back together.
        let pause = self.pause.mul_f64(0.5 + fastrand::f64() / 2.0);
        self.pause = LONGEST_PAUSE.min(self.pause * 2);
        (self.started.elapsed() + pause < retry_time).then_some(pause)
    }
}
