use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks `mutex` even if a thread has panicked with it, so that one bug does not fail every later request.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
