//! Output that appears whole or not at all.
//!
//! A file is written beside its target and renamed when it is whole. A device or a pipe is
//! written to directly.

mod draft;
mod error;
mod target;

pub use draft::discard_drafts;
pub use error::OutputError;

use crate::text::{Language, say};
use draft::{Draft, DraftName};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use target::Target;

/// Where results go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    StandardOutput,
    File(PathBuf),
}

impl Destination {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::StandardOutput => None,
        }
    }
}

/// An open output. Dropped before [`Output::finish`], it leaves the target as it was.
pub struct Output {
    sink: Sink,
    /// The name that the person gave, for messages.
    path: PathBuf,
}

enum Sink {
    StandardOutput,
    Stream(File),
    Draft(Draft),
}

impl Output {
    /// `size` is the number of bytes to come, where known. `inputs` are the files being read;
    /// a file on standard input always counts as one.
    pub fn create(
        to: &Destination,
        size: Option<u64>,
        inputs: &[&Path],
    ) -> Result<Self, OutputError> {
        let Destination::File(path) = to else {
            let path = PathBuf::from(say!(Language::english(), "standard-output"));
            target::check_standard_output(&path, size, inputs)?;
            return Ok(Self { sink: Sink::StandardOutput, path });
        };
        let sink = match Target::examine(path, size, inputs)? {
            Target::Stream => File::options().append(true).open(path).map(Sink::Stream),
            Target::File(real) => Draft::new(real, size).map(Sink::Draft),
        };
        Ok(Self { sink: sink.map_err(|cause| OutputError::of(path, cause))?, path: path.clone() })
    }

    /// Whether [`Self::create`] would refuse a file, for a task that writes only at its end.
    pub fn check(to: &Destination, inputs: &[&Path]) -> Result<(), OutputError> {
        match to {
            // Opening a pipe and closing it again would end its reader.
            Destination::File(path) if path.exists() && !path.is_file() && !path.is_dir() => Ok(()),
            _ => Self::create(to, None, inputs).map(drop),
        }
    }

    /// Makes room for about so many bytes, where the size was not known. A wrong guess is harmless.
    pub fn reserve(&self, bytes: u64) {
        if let Sink::Draft(draft) = &self.sink {
            draft.reserve(bytes);
        }
    }

    /// A device or a pipe is written to without buffering, so pass whole chunks.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), OutputError> {
        match &mut self.sink {
            Sink::StandardOutput => io::stdout().write_all(bytes),
            Sink::Stream(stream) => stream.write_all(bytes),
            Sink::Draft(draft) => draft.write(bytes),
        }
        .map_err(|cause| OutputError::of(&self.path, cause))
    }

    pub fn finish(self) -> Result<(), OutputError> {
        self.close()?.publish()
    }

    /// The first half of [`Self::finish`], for outputs that appear together.
    pub fn close(self) -> Result<Whole, OutputError> {
        let draft = match self.sink {
            Sink::StandardOutput => io::stdout().flush().map(|()| None),
            Sink::Stream(_) => Ok(None),
            Sink::Draft(draft) => draft.close().map(Some),
        };
        Ok(Whole {
            draft: draft.map_err(|cause| OutputError::of(&self.path, cause))?,
            path: self.path,
        })
    }
}

/// An output that is written, and has yet to take its target's place.
pub struct Whole {
    draft: Option<DraftName>,
    path: PathBuf,
}

impl Whole {
    pub fn publish(self) -> Result<(), OutputError> {
        let published = self.draft.map_or(Ok(()), DraftName::publish);
        published.map_err(|cause| OutputError::of(&self.path, cause))
    }
}

/// Writes a small output in one go.
pub fn write_whole(to: &Destination, bytes: &[u8]) -> Result<(), OutputError> {
    let mut output = Output::create(to, Some(bytes.len() as u64), &[])?;
    output.write(bytes)?;
    output.finish()
}

/// A path for a message, with no control codes for a terminal to act on. Bytes that are not
/// UTF-8 are spelled out, so that different names stay different.
pub fn printable(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks
        .map(|it| format!("{}{}", super::inert::text(it.valid()), it.invalid().escape_ascii()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn an_output_that_is_dropped_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        let to = Destination::File(path.clone());
        write_whole(&to, b"old").unwrap();
        let mut output = Output::create(&to, None, &[]).unwrap();
        output.write(b"new").unwrap();
        drop(output);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn reserved_space_that_was_not_used_is_given_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        let mut output =
            Output::create(&Destination::File(path.clone()), Some(1 << 23), &[]).unwrap();
        output.write(b"short").unwrap();
        output.finish().unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"short");
    }

    #[test]
    fn writes_of_any_lengths_arrive_in_order() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        let mut output = Output::create(&Destination::File(path.clone()), None, &[]).unwrap();
        let mut expected = Vec::new();
        for length in [1 << 17, 5, 0, (1 << 17) - 5, 83_968, 83_968, 1 << 19, 7] {
            let start = expected.len();
            expected.extend((start..start + length).map(|place| (place % 251) as u8));
            output.write(&expected[start..]).unwrap();
        }
        output.finish().unwrap();
        assert!(fs::read(&path).unwrap() == expected);
    }

    #[test]
    fn a_failed_rename_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        let output = Output::create(&Destination::File(path.clone()), None, &[]).unwrap();
        fs::create_dir(&path).unwrap();
        assert!(output.finish().is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn more_than_the_free_space_is_refused_at_once() {
        let folder = tempfile::tempdir().unwrap();
        let to = Destination::File(folder.path().join("out.txt"));
        let refusal = Output::create(&to, Some(u64::MAX), &[]).err();
        assert!(matches!(refusal, Some(OutputError::NoSpace { needed: u64::MAX, .. })));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
