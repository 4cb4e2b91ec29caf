//! gcloud's properties, such as `core/project`, and where a value for one is looked for.

use anyhow::Result;

use crate::api::config;
use crate::engine::Engine;

pub const PROJECT_PROPERTY: &str = "core/project";

/// The value of a property's `flag`, else of its variable, else the one in `store`.
pub fn lookup(store: &Engine, key: &str, flag: Option<String>) -> Result<Option<String>> {
    match flag.or_else(|| std::env::var(variable_of(key)).ok().filter(|value| !value.is_empty())) {
        None => Ok(config::get(store, key)?),
        value => Ok(value),
    }
}

pub fn variable_of(key: &str) -> String {
    format!("CLOUDSDK_{}", key.replace('/', "_").to_uppercase())
}
