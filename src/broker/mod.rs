//! Every rule of the service, written once, as plain functions.
//!
//! An operation is a function from a [`Tx`] and a request to a response. It never opens a transaction, takes a lock or
//! waits: the engine does, so operations compose. A request of several steps has a function for each.

pub mod apply;
pub mod backlog;
pub mod backup;
pub mod chaos;
pub mod cleanup;
pub mod clock;
pub mod failures;
pub mod filter;
pub mod follow;
pub mod guards;
pub mod hints;
pub mod history;
pub mod iam;
pub mod inspect;
pub mod leases;
pub mod loss;
pub mod outbound;
mod paging;
mod precompile;
pub mod publish;
pub mod pull;
mod received;
pub mod redrive;
pub mod reset;
pub mod retention;
pub mod schemas;
pub mod seek;
mod selection;
mod settings;
pub mod snapshots;
pub mod stream;
pub mod subscriptions;
pub mod timers;
pub mod topics;
pub mod transforms;

pub use precompile::Precompile;
pub use received::Received;
pub use settings::subscription::check_ack_deadline;

pub use crate::store::{Tx, config};
