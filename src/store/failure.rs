//! Turns what SQLite or the system reports into an error that names the file and the cause.

use std::path::Path;
use std::{fmt, io};

use rusqlite::ErrorCode;

use crate::model::{Code, Error, ErrorInfo};

pub(super) fn from_sqlite(path: &Path, error: &rusqlite::Error) -> Error {
    let cannot = |code, cause: &str| unusable(path, code, cause);
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase) => foreign(path),
        // Without a code, a row held something that this program never writes.
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::ConstraintViolation) | None => damaged(path, error),
        Some(ErrorCode::DiskFull) => cannot(Code::ResourceExhausted, "the disk is full"),
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            cannot(Code::PermissionDenied, "it or its folder is read-only")
        }
        Some(ErrorCode::CannotOpen) if path.is_dir() => cannot(Code::FailedPrecondition, "it is a folder"),
        Some(ErrorCode::CannotOpen) => cannot(Code::PermissionDenied, "it is unreadable, or its folder is read-only"),
        Some(ErrorCode::DatabaseBusy | ErrorCode::FileLockingProtocolFailed) => {
            cannot(Code::Unavailable, "another process has locked it")
        }
        Some(ErrorCode::SystemIoFailure) => {
            cannot(Code::Internal, "the disk refused a read or write; it may be full, or the file at a size limit")
        }
        Some(_) => cannot(Code::Internal, &error.to_string()),
    }
}

pub(super) fn from_system(path: &Path, error: &io::Error) -> Error {
    let code = match error.kind() {
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Code::PermissionDenied,
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Code::ResourceExhausted,
        _ => Code::FailedPrecondition,
    };
    unusable(path, code, error)
}

pub(super) fn damaged(path: &Path, detail: impl fmt::Display) -> Error {
    unusable(path, Code::DataLoss, format_args!("it is damaged ({detail})"))
        .hint("Bring back a backup with `pubsub restore`, or name another file with --db.")
}

pub(super) fn foreign(path: &Path) -> Error {
    unusable(path, Code::FailedPrecondition, "it is not a pubsub store").hint("Name another file with --db.")
}

pub(super) fn newer(path: &Path, format: usize) -> Error {
    unusable(path, Code::FailedPrecondition, format_args!("a newer pubsub wrote it, in format {format}"))
        .hint("Upgrade pubsub.")
}

pub(super) fn replaced(path: &Path) -> Error {
    unusable(path, Code::Unavailable, "it has just been removed or replaced")
}

pub(super) fn nearly_full(path: &Path) -> Error {
    unusable(path, Code::ResourceExhausted, "the disk is too full for more messages")
        .hint("Consume, purge or delete a backlog, which still works, or make room on the disk.")
}

fn unusable(path: &Path, code: Code, cause: impl fmt::Display) -> Error {
    Error::new(code, format!("Cannot use the store {}: {cause}.", path.display())).info(ErrorInfo::STORE_UNUSABLE, [])
}
