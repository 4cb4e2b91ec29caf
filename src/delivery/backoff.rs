//! A wait in real time that doubles each time it is started, over the range that the service gives for push. Moving
//! the store's clock past it ends it too, so that a test need not sit it out.

use std::time::{Duration, Instant};

use crate::broker::clock::Reading;

const FIRST: Duration = Duration::from_millis(100);
const LONGEST: Duration = Duration::from_mins(1);

#[derive(Debug, Default)]
pub struct Backoff {
    last: Duration,
    until: Option<Instant>,
    /// The store's clock just before what failed.
    started_at: Option<Reading>,
}

impl Backoff {
    /// Does nothing while a wait is running, so that failures which arrive together count as one.
    pub fn start(&mut self, clock: Option<Reading>) {
        if self.running_until().is_none() {
            self.last = (self.last * 2).clamp(FIRST, LONGEST);
            self.until = Some(Instant::now() + self.last);
            self.started_at = clock;
        }
    }

    pub fn end_if_moved_past(&mut self, clock: Option<Reading>) {
        if clock.zip(self.started_at).is_some_and(|(now, started_at)| now.is_moved_past(started_at, self.last)) {
            self.until = None;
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
    use crate::broker::clock;
    use crate::engine::Engine;

    #[test]
    fn moving_the_clock_past_a_wait_ends_it() {
        let folder = tempfile::tempdir().unwrap();
        let engine = Engine::create_throw_away(folder.path().join("store.db")).unwrap();
        let advance = |span| engine.write(|tx| clock::advance(tx, span).map(|()| Reading::of(tx))).ok();
        engine.write(clock::freeze).unwrap();
        let mut backoff = Backoff { last: LONGEST, ..Backoff::default() };
        backoff.start(advance(Duration::ZERO));
        backoff.end_if_moved_past(advance(LONGEST / 2));
        assert!(backoff.running_until().is_some());
        backoff.end_if_moved_past(advance(LONGEST / 2));
        assert_eq!(backoff.running_until(), None);
    }

    #[test]
    fn waits_double_from_a_tenth_of_a_second_to_a_minute() {
        let mut backoff = Backoff::default();
        let waits = [(); 12].map(|()| {
            backoff.until = None;
            backoff.start(None);
            backoff.last.as_millis()
        });
        assert_eq!(waits, [100, 200, 400, 800, 1600, 3200, 6400, 12_800, 25_600, 51_200, 60_000, 60_000]);
    }
}
