//! The one place that reads the files that flags name: messages, schemas, policies, transforms and flags.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde::de::DeserializeOwned;

use crate::model::json::{self, Json};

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
    parse_document(&read_text(path)?, path, serde_saphyr::options! { with_snippet: false })
}

/// Like [`read_document`], for the `text` that was read from `path`.
pub fn parse_document<T: DeserializeOwned>(text: &str, path: &Path, options: serde_saphyr::Options) -> Result<T> {
    ensure!(!text.trim().is_empty(), "The file [{}] is empty.", path.display());
    let mut track = serde_path_to_error::Track::new();
    let document = serde_saphyr::with_deserializer_from_str_with_options(text, options, |input| {
        T::deserialize(serde_path_to_error::Deserializer::new(input, &mut track))
    });
    document.map_err(|error| {
        let place = track.path().to_string();
        let place = Some(place.trim_end_matches(['.', '?'])).filter(|place| !place.is_empty());
        let place = place.map(|place| format!("{place}: ")).unwrap_or_default();
        let why = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
        anyhow::anyhow!("Unable to parse [{}] as YAML or JSON: {place}{why}", path.display())
    })
}

/// Turns a part of the document at `path` into one of the API's messages.
pub fn to_message<M: Json>(value: serde_json::Value, path: &Path) -> Result<M> {
    json::from_value(value).map_err(|error| anyhow::anyhow!("Unable to use [{}]: {}", path.display(), error.message))
}
