//! Every rule of the service, written once.
//!
//! An operation is a function from a [`Tx`] and a request to a response. It never opens a transaction: [`Broker::read`]
//! and [`Broker::write`] do, so operations compose. The few requests that take several steps are methods of [`Broker`].

mod ahead;
mod bulk;
mod cleanup;
pub mod clock;
mod compiled;
pub mod faults;
pub mod filter;
pub mod follow;
pub mod iam;
pub mod inspect;
pub mod leases;
pub mod loss;
mod ordering;
pub mod outbound;
mod paging;
mod picker;
pub mod publish;
pub mod pull;
mod received;
pub mod redelivery;
pub mod redrive;
pub mod reset;
mod retention;
mod runner;
pub mod schemas;
pub mod seek;
mod selection;
mod settings;
pub mod snapshots;
pub mod subscriptions;
mod timers;
pub mod topics;
pub mod transforms;

pub use ahead::CompileAhead;
pub use received::Received;
pub use runner::Broker;
pub use settings::subscription::check_ack_deadline;

pub use crate::store::{Tx, config};
