//! The properties of `config set`. They belong to this machine's store, so they are no RPCs.

use crate::broker::config;
use crate::engine::Engine;
use crate::model::Result;

pub fn get(store: &Engine, key: &str) -> Result<Option<String>> {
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
