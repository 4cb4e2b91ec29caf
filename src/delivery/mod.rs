//! Push and export subscriptions: subscribers that lease, deliver outside any transaction, and then ack.
//!
//! Retries, ordering, dead letters and seeks are the broker's, as for any subscriber. Each subscription has a task of
//! its own, so one that fails or hangs holds up no other. [`keep_delivering`] runs them for as long as a server does, and
//! [`deliver_once`] until each has passed over its backlog.

mod backoff;
mod continuous;
pub(crate) mod export;
mod feed;
mod once;
mod push;
mod shared;
mod wakeups;
mod worker;

use std::path::{Path, PathBuf};

pub use continuous::keep_delivering;
pub use once::{Report, deliver_once};
pub use push::AllowedHost;

#[derive(Debug, Clone)]
pub struct Options {
    /// The folder under which every export is written. It is created when first needed.
    pub export_dir: PathBuf,
    /// The hosts beyond this machine that may be pushed to.
    pub allowed_hosts: Vec<AllowedHost>,
}

impl Options {
    /// Pushes stay on this machine, and the exports of `orders.db` go to `orders-exports` beside it.
    pub fn for_store(store: &Path) -> Self {
        let mut folder = store.file_stem().unwrap_or_default().to_owned();
        folder.push("-exports");
        Self { export_dir: store.with_file_name(folder), allowed_hosts: Vec::new() }
    }
}
