//! `pubsub schemas`.

use super::prelude::*;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Encoding {
    Json = pb::Encoding::Json as isize,
    Binary = pb::Encoding::Binary as isize,
}
