//! What a transaction has changed, as far as somebody may be waiting for it.

use super::Span;
use super::history::Resource;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Event {
    /// The topic with this number has new messages, or was deleted.
    Topic(u64),
    /// The subscription may have something new to deliver, or its settings have changed.
    Subscription(String),
    /// These messages of the subscription are no longer leased.
    LeasesEnded { subscription: String, seqs: Span },
    /// This history has a new entry, or was deleted.
    History(Resource),
    /// A push or export subscription was made, changed or deleted.
    Outbound,
    /// Anything may have changed: the clock was set, or the store restored.
    Everything,
}
