//! The SQLite file: its connections, its transactions, and a module for each table. It applies no rule of the service.

pub mod backlog;
pub mod backup;
pub mod baseline;
mod blob;
mod cache;
pub mod chaos;
mod chunk;
pub mod config;
mod connection;
mod event;
mod failure;
mod file;
pub mod followers;
mod format;
#[cfg(test)]
#[path = "../../tests/fuzz/chunks.rs"]
pub mod fuzz;
pub mod header;
pub mod held;
pub mod history;
mod lock;
pub mod log;
pub mod marks;
mod message;
pub mod policies;
mod pool;
pub mod projects;
pub mod receipts;
pub mod restore;
pub mod schemas;
mod seq_set;
pub mod snapshots;
pub mod space;
pub mod subscriptions;
pub mod temporary;
pub mod timers;
pub mod topics;
mod tx;
mod wal;

pub use chunk::{Chunk, Packed, RawAttributes};
pub use event::Event;
pub use message::StoredMessage;
pub use pool::Store;
pub use seq_set::{OPEN, SeqSet, Span};
pub use tx::{Access, Tx};
pub use wal::Checkpoint;

/// A slice of the names that start with a prefix, in order.
#[derive(Debug, Clone, Copy)]
pub struct NameRange<'a> {
    pub prefix: &'a str,
    /// Only names after this one.
    pub after: &'a str,
    pub limit: usize,
}

impl<'a> NameRange<'a> {
    pub const ALL: NameRange<'static> = NameRange::under("");

    pub const fn under(prefix: &'a str) -> Self {
        Self { prefix, after: "", limit: u32::MAX as usize }
    }

    /// The parameters of `name > ?1 AND name < ?2 … LIMIT ?3`. Names are ASCII, so DEL sorts after all of them.
    fn bounds(self) -> (&'a str, String, usize) {
        (self.prefix.max(self.after), format!("{}\u{7f}", self.prefix), self.limit)
    }
}
