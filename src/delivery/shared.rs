//! What the workers of one process have in common.

use std::sync::Arc;

use super::{Options, push};
use crate::broker::clock::Reading;
use crate::engine::Engine;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Continuous,
    /// One round, with no waiting.
    Once,
}

pub struct Shared {
    pub engine: Engine,
    pub options: Options,
    pub mode: Mode,
    pub push: push::Resources,
}

impl Shared {
    pub fn new(engine: &Engine, options: Options, mode: Mode) -> Arc<Self> {
        let export_dir = std::path::absolute(&options.export_dir).unwrap_or(options.export_dir);
        let options = Options { export_dir, ..options };
        Arc::new(Self { engine: engine.detached(), options, mode, push: push::Resources::new() })
    }

    /// `None` if the store cannot be read, which the next lease reports.
    pub async fn clock(&self) -> Option<Reading> {
        self.engine.query(|tx| Ok(Reading::of(tx))).await.ok()
    }
}
