//! The SQLite file: its connections, its transactions, and a module for each table. It applies no rule of the service.

pub mod backlog;
mod backup;
mod blob;
mod chunk;
pub mod config;
mod failure;
mod file;
pub mod followers;
pub mod header;
pub mod held;
pub mod log;
mod message;
pub mod policies;
pub mod receipts;
pub mod schemas;
mod seq_set;
pub mod snapshots;
pub mod space;
pub mod subscriptions;
pub mod timers;
pub mod topics;
mod tx;

pub use chunk::{Chunk, Packed, RawAttributes};
pub use file::Store;
pub use message::StoredMessage;
pub use seq_set::{OPEN, SeqSet, Span};
pub use tx::Tx;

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
