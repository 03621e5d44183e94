//! Why results could not be written.

use super::printable;
use crate::text::numbers::size;
use crate::text::{Language, Worded, say};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub enum OutputError {
    ClosedPipe,
    IsInput {
        path: PathBuf,
    },
    IsFolder {
        path: PathBuf,
    },
    ReadOnly {
        path: PathBuf,
    },
    NoFolder {
        path: PathBuf,
        folder: PathBuf,
    },
    NoSpace {
        path: PathBuf,
        needed: u64,
        free: u64,
    },
    DiskFull {
        path: PathBuf,
    },
    /// Past `ulimit -f`, or the largest file that the disk's format allows.
    TooLarge {
        path: PathBuf,
    },
    Io {
        path: PathBuf,
        cause: io::Error,
    },
}

impl OutputError {
    /// Names the causes that a person can do something about.
    pub fn of(path: &Path, cause: io::Error) -> Self {
        let path = path.into();
        match cause.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull { path },
            ErrorKind::FileTooLarge => Self::TooLarge { path },
            _ => Self::Io { path, cause },
        }
    }
}

impl Worded for OutputError {
    fn words(&self, language: Language) -> String {
        let (path, cause) = match self {
            Self::ClosedPipe => return say!(language, "write-closed-pipe"),
            Self::IsInput { path } => (path, say!(language, "write-is-input")),
            Self::IsFolder { path } => (path, say!(language, "write-is-folder")),
            Self::ReadOnly { path } => (path, say!(language, "write-read-only")),
            Self::NoFolder { path, folder } => {
                (path, say!(language, "write-no-folder", folder = printable(folder)))
            }
            Self::NoSpace { path, needed, free } => {
                (path, say!(language, "write-no-space", needed = size(*needed), free = size(*free)))
            }
            Self::DiskFull { path } => (path, say!(language, "write-disk-full")),
            Self::TooLarge { path } => (path, say!(language, "write-too-large")),
            Self::Io { path, cause } => (path, cause.to_string()),
        };
        say!(language, "cannot-write", path = printable(path), cause = cause)
    }
}
