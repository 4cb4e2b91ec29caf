//! `pubsub chaos`.

mod fail;
mod off;
mod on;
mod status;

use std::str::FromStr;

use super::prelude::*;
use crate::api::Rpc;
use crate::engine::Engine;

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

/// Switches on what `--chaos` asks for, which a reset then keeps.
pub fn start(engine: &Engine, Seed(seed): Seed) -> Result<()> {
    local::EnableChaosRequest { seed, kinds: Vec::new(), outlasts_reset: true }.serve(engine)?;
    Ok(())
}

/// The seed, if the random kinds are on.
pub fn seed_of(engine: &Engine) -> Result<Option<u64>> {
    Ok(local::GetChaosRequest {}.serve(engine)?.seed)
}

pub fn announce(cx: &Context, prefix: &str, seed: Option<u64>) {
    if let Some(seed) = seed {
        cx.ui.status(format_args!("{prefix}Chaos is on, with seed {seed}."));
    }
}
