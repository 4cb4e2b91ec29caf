//! The process's limit on open files. Each connection is one, and a shell allows as few as 256 unless asked.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// The most that macOS grants without being configured.
const WANTED: u64 = 10_240;

pub fn allow_many() {
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = maximum.map_or(WANTED, |maximum| maximum.min(WANTED));
    if current.is_some_and(|current| current < wanted) {
        _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    }
}
