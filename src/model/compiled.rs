//! Keeps what is costly to compile, by its source, so that a process compiles each schema and function once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use super::locked;

/// Beyond this many, one chosen at random makes room.
const CAPACITY: usize = 256;

pub struct Compiled<T>(Mutex<BTreeMap<String, Arc<OnceLock<T>>>>);

impl<T: Clone> Compiled<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// Callers with the same source wait for one compilation; others do not.
    pub fn get(&self, source: &str, compile: impl FnOnce() -> T) -> T {
        self.slot(source).get_or_init(compile).clone()
    }

    fn slot(&self, source: &str) -> Arc<OnceLock<T>> {
        let mut slots = locked(&self.0);
        if let Some(slot) = slots.get(source) {
            return Arc::clone(slot);
        }
        if slots.len() >= CAPACITY {
            let evicted = slots.keys().nth(fastrand::usize(..CAPACITY)).cloned();
            slots.remove(&evicted.expect("the cache is full"));
        }
        Arc::clone(slots.entry(source.to_owned()).or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_is_compiled_once_and_the_cache_stays_bounded() {
        let cache = Compiled::new();
        assert_eq!([cache.get("a", || 1), cache.get("a", || 2), cache.get("b", || 3)], [1, 1, 3]);
        for number in 0..2 * CAPACITY {
            cache.get(&number.to_string(), || number);
        }
        assert_eq!(cache.0.lock().unwrap().len(), CAPACITY);
    }
}
