//! A wait in real time that doubles each time it is started, over the range that the service gives for push.

use std::time::{Duration, Instant};

const FIRST: Duration = Duration::from_millis(100);
const LONGEST: Duration = Duration::from_mins(1);

#[derive(Debug, Default)]
pub struct Backoff {
    last: Duration,
    until: Option<Instant>,
}

impl Backoff {
    /// Does nothing while a wait is running, so that failures which arrive together count as one.
    pub fn start(&mut self) {
        if self.running_until().is_none() {
            self.last = (self.last * 2).clamp(FIRST, LONGEST);
            self.until = Some(Instant::now() + self.last);
        }
    }

    pub fn reset(&mut self) {
        *self = Self::default();
    }

    pub fn running_until(&self) -> Option<Instant> {
        self.until.filter(|&until| Instant::now() < until)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_from_a_tenth_of_a_second_to_a_minute() {
        let mut backoff = Backoff::default();
        let waits = [(); 12].map(|()| {
            backoff.until = None;
            backoff.start();
            backoff.last.as_millis()
        });
        assert_eq!(waits, [100, 200, 400, 800, 1600, 3200, 6400, 12_800, 25_600, 51_200, 60_000, 60_000]);
    }
}
