//! A running server's address, in a file beside its store, so that `env` can tell it.
//!
//! The server keeps the file locked. So one that a killed server left behind is known to be stale.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use super::host_port::HostPort;

/// Removes the file when dropped.
pub struct AddressFile {
    path: PathBuf,
    _locked: File,
}

impl AddressFile {
    /// Fails if another server on this store has left its own.
    pub fn write(store: &Path, address: &HostPort) -> io::Result<Self> {
        let path = path_beside(store);
        if let Some(folder) = path.parent() {
            fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
        }
        if read(store).is_some() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        _ = fs::remove_file(&path);
        let mut file = File::options().write(true).create_new(true).mode(0o600).open(&path)?;
        file.write_all(format!("{address}\n").as_bytes())?;
        file.lock()?;
        Ok(Self { path, _locked: file })
    }
}

impl Drop for AddressFile {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

pub fn read(store: &Path) -> Option<HostPort> {
    let file = File::open(path_beside(store)).ok()?;
    let is_current = matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    io::read_to_string(file).ok().filter(|_| is_current)?.trim().parse().ok()
}

fn path_beside(store: &Path) -> PathBuf {
    let mut path = store.as_os_str().to_owned();
    path.push("-server");
    path.into()
}
