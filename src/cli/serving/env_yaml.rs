//! `env.yaml`, from which `env-init` and test fixtures learn the emulator's address. As with gcloud, it outlives the
//! server.

use std::fs::{DirBuilder, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::Path;

use anyhow::{Context as _, anyhow};
use serde_json::Value;

use super::host_port::HostPort;
use crate::cli::files;
use crate::cli::prelude::*;
use crate::output::to_gcloud_yaml;

const NAME: &str = "env.yaml";
pub const KEY: &str = "PUBSUB_EMULATOR_HOST";

/// A reader that waits for the file never sees half of it.
pub fn write(folder: &Path, address: &HostPort) -> Result<()> {
    let path = folder.join(NAME);
    let replace = || -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
        let mut draft = tempfile::Builder::new().permissions(Permissions::from_mode(0o644)).tempfile_in(folder)?;
        draft.write_all(to_gcloud_yaml(json!({ KEY: address.to_string() })).as_bytes())?;
        Ok(draft.persist(&path).map(drop)?)
    };
    replace().with_context(|| format!("Cannot write [{}]", path.display()))
}

pub fn read(folder: &Path) -> Result<Option<HostPort>> {
    let path = folder.join(NAME);
    if !path.exists() {
        return Ok(None);
    }
    let document: Value = files::read_document(&path)?;
    let text = document[KEY].as_str().with_context(|| format!("[{}] has no {KEY}.", path.display()))?;
    // gcloud writes an IPv6 address without its brackets.
    let bracketed = text.rsplit_once(':').and_then(|(host, port)| format!("[{host}]:{port}").parse().ok());
    let address = bracketed.map_or_else(|| text.parse(), Ok);
    address.map(Some).map_err(|expected| anyhow!("{KEY} in [{}] is not valid. {expected}.", path.display()))
}
