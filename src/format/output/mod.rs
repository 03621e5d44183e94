//! Output that appears whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Where results go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    StandardOutput,
    File(PathBuf),
}

/// Why results could not be written.
#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    #[error("the reader closed the pipe")]
    ClosedPipe,
    #[error("cannot write {}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
}

/// An open output. Dropped before [`Output::finish`], it leaves the target as it was.
pub struct Output {
    file: Option<NamedTempFile>,
    path: PathBuf,
}

impl Output {
    /// `size` is the number of bytes to come, where known. `inputs` are the files being read.
    pub fn create(
        to: &Destination,
        _size: Option<u64>,
        _inputs: &[&Path],
    ) -> Result<Self, OutputError> {
        let Destination::File(path) = to else {
            return Ok(Self { file: None, path: "standard output".into() });
        };
        let folder = path.parent().unwrap_or(Path::new("."));
        let file = NamedTempFile::new_in(folder).map_err(|cause| failure(path, cause))?;
        Ok(Self { file: Some(file), path: path.clone() })
    }

    /// Writes without buffering, so pass whole chunks.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), OutputError> {
        match &mut self.file {
            Some(file) => file.write_all(bytes),
            None => io::stdout().write_all(bytes),
        }
        .map_err(|cause| failure(&self.path, cause))
    }

    pub fn finish(self) -> Result<(), OutputError> {
        match self.file {
            Some(file) => file.persist(&self.path).map(drop).map_err(|error| error.error),
            None => io::stdout().flush(),
        }
        .map_err(|cause| failure(&self.path, cause))
    }
}

/// Writes a small output in one go.
pub fn write_whole(to: &Destination, bytes: &[u8]) -> Result<(), OutputError> {
    let mut output = Output::create(to, Some(bytes.len() as u64), &[])?;
    output.write(bytes)?;
    output.finish()
}

fn failure(path: &Path, cause: io::Error) -> OutputError {
    match cause.kind() {
        io::ErrorKind::BrokenPipe => OutputError::ClosedPipe,
        _ => OutputError::Io { path: path.into(), cause },
    }
}

/// A path for a message, with no control codes for a terminal to act on.
pub fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}
