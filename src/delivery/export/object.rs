//! One file on its way into a bucket, where it appears whole or not at all.
//!
//! It is written in a staging folder beside the buckets and then renamed. Its writer holds a lock on it, which is how
//! another process tells it from what a killed one has left.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::NamedTempFile;

use super::{avro, folders};

const STAGING: &str = ".staging";
const PREFIX: &str = "object-";
const BLOCK_BYTES: usize = 64 << 10;

pub struct Object {
    file: NamedTempFile,
    /// The marker that ends each block of an Avro file. A text file has none.
    marker: Option<avro::Marker>,
    block: Vec<u8>,
    records_in_block: usize,
    bytes_written: usize,
}

impl Object {
    /// With a schema it is an Avro file.
    pub fn begin(root: &Path, avro_schema: Option<&str>) -> io::Result<Self> {
        let staging = root.join(STAGING);
        folders::create(root, &staging)?;
        let file =
            tempfile::Builder::new().prefix(PREFIX).permissions(Permissions::from_mode(0o666)).tempfile_in(staging)?;
        // Where there are no locks, `sweep` gets none either and removes nothing.
        _ = file.as_file().lock();
        let mut object = Self { file, marker: None, block: Vec::new(), records_in_block: 0, bytes_written: 0 };
        if let Some(schema) = avro_schema {
            let header = avro::header(schema, *object.marker.insert(fastrand::u128(..).to_le_bytes()));
            object.file.write_all(&header)?;
            object.bytes_written = header.len();
        }
        Ok(object)
    }

    /// How large the file would be with one more record.
    pub fn size_with(&self, record: &[u8]) -> usize {
        /// The room for a block's two counts and its marker.
        const BLOCK_FRAME_BYTES: usize = 24;
        self.bytes_written + self.block.len() + record.len() + self.marker.map_or(0, |_| BLOCK_FRAME_BYTES)
    }

    pub fn append(&mut self, record: &[u8]) -> io::Result<()> {
        if self.block.len() >= BLOCK_BYTES {
            self.write_block()?;
        }
        self.block.extend_from_slice(record);
        self.records_in_block += 1;
        Ok(())
    }

    /// Returns once the file is at `path` and on disk. It never replaces another.
    pub fn publish(mut self, root: &Path, path: &Path) -> io::Result<()> {
        self.write_block()?;
        self.file.as_file().sync_all()?;
        let folder = path.parent().unwrap_or(root);
        folders::create(root, folder)?;
        self.file.persist_noclobber(path)?;
        folders::sync(folder)
    }

    fn write_block(&mut self) -> io::Result<()> {
        let (records, count) = (std::mem::take(&mut self.block), std::mem::take(&mut self.records_in_block));
        let block = match self.marker {
            Some(marker) => avro::block(count, &records, marker),
            None => records,
        };
        self.bytes_written += block.len();
        self.file.write_all(&block)
    }
}

/// Removes what killed processes have left. An empty file stays, as its writer may be just about to lock it.
pub fn sweep(root: &Path) {
    for entry in fs::read_dir(root.join(STAGING)).into_iter().flatten().flatten() {
        let is_begun = entry.metadata().is_ok_and(|facts| facts.is_file() && facts.len() > 0);
        let is_ours = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes());
        if is_begun && is_ours && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            _ = fs::remove_file(entry.path());
        }
    }
}
