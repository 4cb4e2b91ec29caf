//! The properties of `config set`. They belong to this machine's store, so they are no RPCs.

use crate::broker::config;
use crate::engine::Engine;
use crate::model::Result;

pub fn get(store: &Engine, key: &str) -> Result<Option<String>> {
    // A read would first make an empty store in memory, which takes as long as a whole call to an endpoint.
    if store.path().try_exists().is_ok_and(|exists| !exists) {
        return Ok(None);
    }
    store.read(|tx| config::get(tx, key))
}

pub fn set(store: &Engine, key: &str, value: &str) -> Result<()> {
    store.write(|tx| config::set(tx, key, value))
}

pub fn unset(store: &Engine, key: &str) -> Result<()> {
    store.write(|tx| config::unset(tx, key))
}

pub fn list(store: &Engine) -> Result<Vec<(String, String)>> {
    store.read(|tx| config::list(tx))
}
