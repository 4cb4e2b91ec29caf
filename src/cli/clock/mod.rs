//! `pubsub clock`.

mod advance;
mod freeze;
mod now;
mod resume;
mod set;

use super::prelude::*;
use crate::engine::Engine;

pub const GROUP: Node = Node::group(
    "clock",
    "Read or move the store's clock, to test deadlines and retention without waiting",
    &[
        Node::verb::<now::Args>("now"),
        Node::verb::<advance::Args>("advance"),
        Node::verb::<set::Args>("set"),
        Node::verb::<freeze::Args>("freeze"),
        Node::verb::<resume::Args>("resume"),
    ],
);

/// Moving the clock expires things for good, and freezing it leaves it behind until it is moved. So both take a store
/// that was named on purpose.
fn movable(cx: &Context) -> Result<&Engine> {
    let engine = cx.engine()?;
    if cx.named_store.is_none() {
        bail!(
            Failure::new("The default store keeps the system's time, because a change to its clock cannot be undone.")
                .hint("Name a store with --db FILE or PUBSUB_DB.")
        );
    }
    Ok(engine)
}
