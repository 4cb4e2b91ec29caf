//! `pubsub clock`.

mod advance;
mod freeze;
mod now;
mod resume;
mod set;

use super::prelude::*;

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
