//! What a server does to its store besides answering RPCs.

use crate::broker::{guards, reset};
use crate::engine::Engine;
use crate::model::Result;

/// Creates the store of a server that is starting, if there is none, and notes what a reset is to bring back.
pub fn prepare(engine: &Engine) -> Result<()> {
    engine.write(|tx| reset::keep_baseline(tx))
}

/// Stops the server that `engine` belongs to. It is no RPC, as it means nothing on the file.
pub async fn shut_down(engine: &Engine) -> Result<()> {
    engine.query(|tx| guards::require_throw_away(tx, "A shutdown")).await.map(|()| engine.stop())
}
