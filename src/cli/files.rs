//! The one place that reads the files that flags name: messages, schemas, policies, transforms and flags.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde::de::DeserializeOwned;

use crate::model::json::{self, Json};
use crate::model::yaml;

const MAX_MIB: u64 = 16;

/// `-` is standard input.
pub fn open(path: &Path) -> Result<File> {
    let file = if path == "-" { io::stdin().as_fd().try_clone_to_owned().map(File::from) } else { File::open(path) };
    file.with_context(|| unreadable(path))
}

/// Reads a whole file, and stops as soon as it proves too large.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes).with_context(|| unreadable(path))?;
    ensure!(bytes.len() as u64 <= MAX_MIB << 20, "{}: it is larger than {MAX_MIB} MiB", unreadable(path));
    Ok(bytes)
}

/// Reads UTF-8 text, without a byte order mark and with `\n` for line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read_bytes(path)?;
    refuse_utf_16(&bytes).with_context(|| unreadable(path))?;
    let text = String::from_utf8(bytes).with_context(|| format!("{}: it is not UTF-8 text", unreadable(path)))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Windows PowerShell writes UTF-16 unless told otherwise, and starts it with a byte order mark.
pub fn refuse_utf_16(start: &[u8]) -> Result<()> {
    ensure!(!matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]), "it is UTF-16 text. Save it as UTF-8.");
    Ok(())
}

fn unreadable(path: &Path) -> String {
    format!("Unable to read file [{}]", path.display())
}

/// Reads a YAML or JSON document. An error is reported with the path to its value.
pub fn read_document<T: DeserializeOwned>(path: &Path) -> Result<T> {
    parse_document(&read_text(path)?, path, yaml::parse)
}

/// Like [`read_document`], for the `text` that was read from `path`.
pub fn parse_document<T>(text: &str, path: &Path, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<T> {
    ensure!(!text.trim().is_empty(), "The file [{}] is empty.", path.display());
    parse(text).map_err(|why| anyhow::anyhow!("Unable to parse [{}] as YAML or JSON: {why}", path.display()))
}

/// Turns a part of the document at `path` into one of the API's messages.
pub fn to_message<M: Json>(value: serde_json::Value, path: &Path) -> Result<M> {
    json::from_value(value).map_err(|error| anyhow::anyhow!("Unable to use [{}]: {}", path.display(), error.message))
}
