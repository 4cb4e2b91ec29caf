//! Which stores allow the operations that cannot be undone and are meant for tests. They hold for every caller.

use crate::model::{Code, Error, Origin, Result, Via};
use crate::store::Tx;

/// Moving the clock expires things for good, and freezing it leaves it behind until it is moved.
pub fn require_movable_clock(tx: &Tx) -> Result<()> {
    require_test_store(
        tx,
        "The default store keeps the system's time, because a change to its clock cannot be undone.",
        "This server is open to other machines, so its callers cannot change its clock.",
    )
}

/// Chaos meets everybody who uses the store, until it is switched off.
pub fn require_chaos_allowed(tx: &Tx) -> Result<()> {
    require_test_store(
        tx,
        "The default store allows no chaos, because its faults would meet every later command.",
        "This server is open to other machines, so its callers cannot change its chaos.",
    )
}

/// Takes a store that is throw-away, or was named on purpose and is not open to a whole network.
fn require_test_store(tx: &Tx, if_default: &str, if_shared: &str) -> Result<()> {
    let refuse = |message: &str, hint: &str| Err(Error::new(Code::PermissionDenied, message).hint(hint));
    match tx.origin {
        _ if tx.is_throw_away() => Ok(()),
        Origin { is_default_store: true, via } => refuse(
            if_default,
            match via {
                Via::File => "Name a store with --db FILE or PUBSUB_DB.",
                _ => {
                    "Start the server with PUBSUB_EPHEMERAL=true (--ephemeral), or name its store with PUBSUB_DB (--db)."
                }
            },
        ),
        Origin { via: Via::SharedServer, .. } => refuse(
            if_shared,
            "Start it with --allow-clock (PUBSUB_ALLOW_CLOCK=true), or run the command on its file with --db.",
        ),
        _ => Ok(()),
    }
}

/// `what` begins the error's sentence.
pub fn require_throw_away(tx: &Tx, what: &str) -> Result<()> {
    if tx.is_throw_away() {
        return Ok(());
    }
    let message =
        format!("{what} works only on a throw-away store. Start the server with PUBSUB_EPHEMERAL=true (--ephemeral).");
    Err(Error::new(Code::PermissionDenied, message))
}
