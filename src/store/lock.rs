//! Waiting for a store that another process has locked, and taking turns with those who wait.
//!
//! SQLite's own locks keep the file correct, and are only ever tried. So a process that is stopped while it waits holds
//! nothing that others need. It shows that it waits by a shared `flock` on the store's folder, and a busy writer that
//! sees this pauses for a moment.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::model::{Code, Error, Result};

const REPORT_AFTER: Duration = Duration::from_secs(2);
const GIVE_UP_AFTER: Duration = Duration::from_mins(1);
/// An interrupted process still waits this long, as it has leases to settle.
const GIVE_UP_INTERRUPTED_AFTER: Duration = Duration::from_secs(1);
/// The longest wait for a lock that only keeps things tidy.
const TIDY_LOCK_TIMEOUT: Duration = Duration::from_secs(1);

/// How long a process writes before it looks for others who wait.
const TURN: Duration = Duration::from_millis(2);
/// The longer turn after a pause in which nobody wrote: the waiting process may have been stopped.
const TURN_AFTER_UNUSED_PAUSE: Duration = Duration::from_millis(100);
/// Longer than a waiting process sleeps between its tries.
const LONGEST_PAUSE: Duration = Duration::from_millis(3);

/// Whether the failure passes by itself: the store is locked, or has just been replaced.
pub(super) fn is_busy(error: &Error) -> bool {
    error.code == Code::Unavailable
}

/// Calls `attempt` until the store at `path` is not busy.
pub(super) fn retry<T>(path: &Path, interrupted: &AtomicBool, mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
    let mut busy = match attempt() {
        Err(error) if is_busy(&error) => error,
        outcome => return outcome,
    };
    let _waiting = folder_of(path).filter(|folder| folder.try_lock_shared().is_ok());
    let (started, mut has_reported) = (Instant::now(), false);
    while started.elapsed() < GIVE_UP_AFTER {
        if started.elapsed() > GIVE_UP_INTERRUPTED_AFTER && interrupted.load(Ordering::Relaxed) {
            return Err(Error::new(Code::Cancelled, format!("Stopped waiting for the store {}.", path.display())));
        }
        if !has_reported && started.elapsed() > REPORT_AFTER {
            tracing::warn!("Waiting for the store {}, which another process has locked.", path.display());
            has_reported = true;
        }
        sleep_between_tries(started);
        match attempt() {
            Err(error) if is_busy(&error) => busy = error,
            outcome => return outcome,
        }
    }
    Err(busy.hint("It stayed so for a minute. A stopped process may hold its lock."))
}

/// Tries often at first, as most writes take well under a millisecond.
fn sleep_between_tries(started: Instant) {
    sleep(Duration::from_micros(if started.elapsed() < Duration::from_millis(5) { 50 } else { 1000 }));
}

/// Waits until `is_over`, but not for longer than `limit`.
pub(super) fn wait_at_most(limit: Duration, mut is_over: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_over() && started.elapsed() < limit {
        sleep_between_tries(started);
    }
}

/// Locks `file` until it is closed. It goes on without the lock if the file system has none, or its holder is stopped.
pub(super) fn for_tidiness(file: &File) {
    wait_at_most(TIDY_LOCK_TIMEOUT, || !is_held_elsewhere(file));
}

pub(super) fn on_folder_of(path: &Path) -> Option<File> {
    folder_of(path).inspect(for_tidiness)
}

/// Tries the lock, so if the answer is no, `file` has it.
fn is_held_elsewhere(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

fn folder_of(path: &Path) -> Option<File> {
    File::open(path.canonicalize().as_deref().unwrap_or(path).parent()?).ok()
}

/// Keeps a process that writes without a break from starving the others.
#[derive(Default)]
pub(super) struct Turn {
    /// It is unset before the first write, so that a short command never looks.
    ends_at: Option<Instant>,
    folder: Option<File>,
}

impl Turn {
    /// Whether this process should let another write first.
    pub fn is_over(&mut self, path: &Path) -> bool {
        let now = Instant::now();
        if now < *self.ends_at.get_or_insert(now + TURN) {
            return false;
        }
        let is_over = self.is_anybody_waiting(path);
        if !is_over {
            self.ends_at = Some(now + TURN);
        }
        is_over
    }

    pub fn let_others_write(&mut self, path: &Path) {
        wait_at_most(LONGEST_PAUSE, || !self.is_anybody_waiting(path));
        self.ends_at = Some(Instant::now() + TURN_AFTER_UNUSED_PAUSE);
    }

    /// Another process has written, so a pause was worth making.
    pub fn restart(&mut self) {
        self.ends_at = Some(Instant::now() + TURN);
    }

    fn is_anybody_waiting(&mut self, path: &Path) -> bool {
        self.folder = self.folder.take().or_else(|| folder_of(path));
        self.folder.as_ref().is_some_and(|folder| is_held_elsewhere(folder) || folder.unlock().is_err())
    }
}
