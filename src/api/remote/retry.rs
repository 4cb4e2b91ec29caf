//! Which failures are worth another try, as Google's client libraries judge them, and for how long.

use std::time::{Duration, Instant};

use crate::model::Code;

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// How long a call is tried again.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// The same, for something that has never answered as a server does.
pub const PATIENCE_WITH_A_STRANGER: Duration = Duration::from_millis(300);

pub fn is_transient(rpc_path: &str, code: Code) -> bool {
    let method = rpc_path.rsplit('/').next().unwrap_or_default();
    match code {
        Code::Unavailable => true,
        Code::Aborted | Code::Unknown => ["Publish", "Pull", "Get", "List"].iter().any(|verb| method.starts_with(verb)),
        Code::Internal => matches!(method, "Publish" | "Pull"),
        Code::Cancelled | Code::DeadlineExceeded | Code::ResourceExhausted => method == "Publish",
        _ => false,
    }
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
    pub fn next_pause(&mut self, patience: Duration) -> Option<Duration> {
        // Callers that failed together should not come back together.
        let pause = self.pause.mul_f64(0.5 + fastrand::f64() / 2.0);
        self.pause = LONGEST_PAUSE.min(self.pause * 2);
        (self.started.elapsed() + pause < patience).then_some(pause)
    }
}
