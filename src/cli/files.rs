//! The one place that reads the files that flags name: schemas, policies, transforms and flags.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde::de::DeserializeOwned;

use crate::model::json::{self, Json};

const MAX_MIB: u64 = 16;

/// Reads UTF-8 text, without a byte order mark and with `\n` for line ends. `-` is standard input.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || {
        let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_MIB << 20, "it is larger than {MAX_MIB} MiB");
        String::from_utf8(bytes).context("it is not UTF-8 text")
    };
    let text = read().with_context(|| format!("Unable to read file [{}]", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Reads a YAML or JSON document.
pub fn read_document<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = read_text(path)?;
    ensure!(!text.trim().is_empty(), "The file [{}] is empty.", path.display());
    let options = serde_saphyr::options! { with_snippet: false };
    serde_saphyr::from_str_with_options(&text, options)
        .map_err(|error| anyhow::anyhow!("Unable to parse [{}] as YAML or JSON: {error}", path.display()))
}

/// Turns a part of the document at `path` into one of the API's messages.
pub fn to_message<M: Json>(value: serde_json::Value, path: &Path) -> Result<M> {
    json::from_value(value).map_err(|error| anyhow::anyhow!("Unable to use [{}]: {}", path.display(), error.message))
}
