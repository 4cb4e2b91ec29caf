//! `pubsub chaos`.

mod fail;
mod off;
mod on;
mod status;

use std::str::FromStr;

use super::prelude::*;

pub const GROUP: Node = Node::group(
    "chaos",
    "Shuffle, repeat, delay and fail as Cloud Pub/Sub may, the same way for each seed",
    &[
        Node::verb::<on::Args>("on"),
        Node::verb::<off::Args>("off"),
        Node::verb::<status::Args>("status"),
        Node::verb::<fail::Args>("fail"),
    ],
);

/// A number, or `random` to have the store choose one.
#[derive(Clone, Copy)]
pub struct Seed(pub Option<u64>);

impl FromStr for Seed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "random" => Ok(Self(None)),
            _ => text.parse().map(|seed| Self(Some(seed))).map_err(|_| "Expected a whole number from 0, or `random`"),
        }
    }
}

/// Says that the random kinds are on, if they are.
pub fn announce(cx: &Context, chaos: &local::Chaos) {
    if let Some(seed) = chaos.seed {
        cx.ui.status(format_args!("Chaos is on, with seed {seed}."));
    }
}
