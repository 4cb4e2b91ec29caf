//! Chaos: what Cloud Pub/Sub is allowed to do and seldom does. The rest of the broker asks at these points:
//!
//! | Point | Kinds |
//! |---|---|
//! | [`before_call`] | `errors`, and the aimed faults |
//! | [`after_publish`] | `lost-reply` |
//! | [`lease`] | `shuffle`, `short-pull`, `stream-reset`, `duplicate`, `slow-seek` |
//! | [`before_ack`] | `duplicate` |
//! | [`before_seek`] | `slow-seek` |
//! | [`after_subscribing`], [`before_snapshot`] | `slow-create` |
//! | [`blocks_dead_letters`] | `grants` |
//!
//! While chaos is off, each reads one field of the header and nothing else. Every choice is a hash of the seed, the
//! kind, the resource's name, and a message's sequence or a count that the store keeps. So it does not depend on the
//! process, or on the traffic of other resources.

mod calls;
mod dice;
mod duplicates;
mod grants;
mod lag;
mod pulls;
mod setting;

pub use calls::{Request, Verdict, after_publish, before_call};
pub(super) use duplicates::before_ack;
pub(super) use grants::{blocks_dead_letters, lacks_grants};
pub use lag::before_snapshot;
pub(super) use lag::{after_subscribing, before_seek, has_purged};
pub(super) use pulls::lease;
pub use setting::{aim, disable, enable, reset, status};

use super::history::{self, Entry, Kind, Resource};
use crate::model::Result;
use crate::model::chaos::Fault;
use crate::store::subscriptions::Subscription;
use crate::store::{SeqSet, Span, Tx, chaos as rows};

/// The counts by kind are kept under this name, which no resource has.
const TOTALS: &str = "*";

/// Whether any random kind is on, or any aimed fault is left.
pub fn is_on(tx: &Tx) -> bool {
    !tx.header().chaos.kinds.is_empty()
}

fn has(tx: &Tx, kind: Fault) -> bool {
    tx.header().chaos.kinds.contains(kind)
}

/// Forgets a subscription that is deleted or detached, so that a new one of its name meets the same faults.
pub(super) fn forget(tx: &Tx, subscription: &Subscription) -> Result<()> {
    if is_on(tx) { rows::forget(tx, &subscription.settings.name) } else { Ok(()) }
}

/// Counts one fault, and puts it in the history of `resource` with an entry for each span of `touched`.
fn record(tx: &Tx, kind: Fault, resource: Option<Resource>, touched: &[Span], mut entry: Entry) -> Result<()> {
    rows::add(tx, TOTALS, kind.name(), 1)?;
    let Some(resource) = resource else { return Ok(()) };
    entry.detail = format!("{kind}: {}", entry.detail);
    if touched.is_empty() {
        return history::record(tx, resource, &entry);
    }
    touched.iter().try_for_each(|seqs| history::record(tx, resource, &Entry { seqs: seqs.clone(), ..entry.clone() }))
}

/// The same for a fault that a subscription's caller meets now.
fn record_on(tx: &Tx, subscription: &Subscription, kind: Fault, touched: &SeqSet, what: &str) -> Result<()> {
    record(tx, kind, Some(Resource::Subscription(subscription.id)), touched.spans(), entry(tx, what))
}

fn entry(tx: &Tx, what: &str) -> Entry {
    Entry::new(tx, Kind::Fault, 0..0).because(what)
}
