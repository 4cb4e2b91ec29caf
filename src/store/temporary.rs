//! Private folders that are removed when dropped, or else by a later process if their owner was killed.
//!
//! The owner keeps a file in its folder locked, so a folder of the same kind whose lock is free has no owner. A lock on
//! the folder itself would say that somebody waits for the store in it.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use tempfile::TempDir;

pub struct TemporaryFolder {
    folder: TempDir,
    _lock: File,
}

impl TemporaryFolder {
    /// For a throw-away store, in the system's folder for temporary files.
    pub fn for_store() -> io::Result<Self> {
        Self::new(&std::env::temp_dir(), "pubsub-throw-away-")
    }

    /// For a file that is to be moved into `parent` once it is whole.
    pub(super) fn for_draft(parent: &Path) -> io::Result<Self> {
        Self::new(parent, ".pubsub-draft-")
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn new(parent: &Path, prefix: &str) -> io::Result<Self> {
        let parent = std::path::absolute(parent)?;
        let siblings = fs::read_dir(&parent).into_iter().flatten().flatten();
        for sibling in siblings.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes())) {
            _ = remove_if_abandoned(&sibling.path());
        }
        loop {
            let mut builder = tempfile::Builder::new();
            let folder = builder.prefix(prefix).permissions(fs::Permissions::from_mode(0o700)).tempdir_in(&parent)?;
            let lock = open_lock(folder.path()).inspect(|lock| _ = lock.lock());
            // Until it was locked, another process could take it for an abandoned one.
            if folder.path().exists() {
                return Ok(Self { folder, _lock: lock? });
            }
        }
    }
}

fn open_lock(folder: &Path) -> io::Result<File> {
    File::options().append(true).create(true).open(folder.join("lock"))
}

fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    let folder = fs::symlink_metadata(path)?;
    if folder.is_dir() && folder.uid() == rustix::process::geteuid().as_raw() {
        let lock = open_lock(path)?;
        lock.try_lock()?;
        fs::remove_dir_all(path)?;
    }
    Ok(())
}
