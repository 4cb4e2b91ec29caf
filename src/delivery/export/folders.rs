//! Folders that survive a power cut, and the failure for a path that cannot be written.

use std::fmt::Display;
use std::fs::{DirBuilder, File};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;

use crate::model::{Cause, DeliveryFailure};

/// Creates `folder`, which lies under the export folder `root`. A new `root` is as private as the store.
pub fn create(root: &Path, folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else { return Ok(()) };
    create(root, parent)?;
    match DirBuilder::new().mode(if folder == root { 0o700 } else { 0o777 }).create(folder) {
        Err(error) if !folder.is_dir() => Err(error),
        _ => sync(parent),
    }
}

pub fn sync(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}

pub fn unwritable(path: &Path, why: impl Display) -> DeliveryFailure {
    DeliveryFailure::new(Cause::PermissionDenied, format_args!("Cannot write to {}: {why}.", path.display()))
}
