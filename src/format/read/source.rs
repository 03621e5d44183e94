//! Where puzzles come from, and in which encoding.

use super::cells;
use super::context::Context;
use super::{Asked, Kept, LayoutWatch, Problem, ReadError, SourceName, Wanted, programs};
use crate::format::output::printable;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub type Stream = Box<dyn Read + Send>;

/// The most bytes that are kept of a pipe which is to be read more than once.
pub const MOST_HELD: u64 = 64_000_000;

/// A text encoding that a person has named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// The ones to offer.
    pub const USUAL: [Self; 7] = [
        Self(encoding_rs::UTF_8),
        Self(encoding_rs::WINDOWS_1252),
        Self(encoding_rs::GBK),
        Self(encoding_rs::BIG5),
        Self(encoding_rs::SHIFT_JIS),
        Self(encoding_rs::UTF_16LE),
        Self(encoding_rs::UTF_16BE),
    ];

    /// Takes the labels of the WHATWG Encoding Standard, and `latin-1` as people write it.
    pub fn for_label(label: &str) -> Option<Self> {
        let find = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        find(label).or_else(|| find(&label.replace('-', ""))).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    place: Place,
    pub(super) encoding: Option<Encoding>,
    pub asked: Asked,
    pub(super) kept: Kept,
    watch: Option<LayoutWatch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    File(PathBuf),
    StandardInput,
    Text(String),
    Held(SourceName, Arc<[u8]>),
}

impl Source {
    fn at(place: Place) -> Self {
        Self { place, encoding: None, asked: Asked::default(), kept: Kept::Nothing, watch: None }
    }

    pub fn file(path: PathBuf) -> Self {
        Self::at(Place::File(path))
    }

    pub fn text(text: String) -> Self {
        Self::at(Place::Text(text))
    }

    /// A file, `-` for standard input, or a puzzle itself where no file has that name.
    pub fn from_argument(argument: PathBuf) -> Self {
        match argument.to_str() {
            Some("-") => Self::at(Place::StandardInput),
            Some(text) if argument.symlink_metadata().is_err() && is_puzzle(text) => {
                Self::text(text.into())
            }
            _ => Self::file(argument),
        }
    }

    /// Text is decoded already, so it takes none.
    pub fn with_encoding(self, encoding: Option<Encoding>) -> Self {
        let is_text = matches!(self.place, Place::Text(_));
        Self { encoding: encoding.filter(|_| !is_text), ..self }
    }

    pub fn with_asked(self, asked: Asked) -> Self {
        Self { asked, ..self }
    }

    pub fn keeping(self, kept: Kept) -> Self {
        Self { kept, ..self }
    }

    pub fn with_watch(self, watch: Option<LayoutWatch>) -> Self {
        Self { watch, ..self }
    }

    /// Another file, to be read in the same way.
    pub fn for_file(&self, path: &Path) -> Self {
        Self { place: Place::File(path.into()), ..self.clone() }
    }

    /// Reads a pipe into memory, so that it can be opened again and again.
    pub fn hold(&mut self) -> Result<(), ReadError> {
        let refuse = |problem| ReadError::Refused { name: self.name(), problem };
        let (stream, None) = self.open().map_err(refuse)? else { return Ok(()) };
        let mut bytes = Vec::new();
        let length = stream.take(MOST_HELD + 1).read_to_end(&mut bytes);
        if length.map_err(Problem::Io).map_err(refuse)? as u64 > MOST_HELD {
            return Err(refuse(Problem::LongPipe));
        }
        self.place = Place::Held(self.name(), bytes.into());
        Ok(())
    }

    pub fn name(&self) -> SourceName {
        match &self.place {
            Place::File(path) => SourceName::File(printable(path)),
            Place::StandardInput => SourceName::StandardInput,
            Place::Text(_) => SourceName::Text,
            Place::Held(name, _) => name.clone(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::File(path) => Some(path),
            Place::StandardInput | Place::Text(_) | Place::Held(..) => None,
        }
    }

    pub fn is_standard_input(&self) -> bool {
        self.place == Place::StandardInput
    }

    /// Its bytes, and their number where known.
    pub(super) fn open(&self) -> Result<(Stream, Option<u64>), Problem> {
        let (stream, size): (Stream, _) = match &self.place {
            Place::StandardInput => (Box::new(io::stdin()), None),
            Place::Held(_, bytes) => {
                (Box::new(Cursor::new(bytes.clone())), Some(bytes.len() as u64))
            }
            Place::Text(text) => (Box::new(Cursor::new(text.clone())), Some(text.len() as u64)),
            Place::File(path) if path.is_dir() => return Err(Problem::Folder),
            Place::File(path) => {
                let file = File::open(path).map_err(|error| match error.kind() {
                    ErrorKind::NotFound => Problem::NotFound,
                    _ => Problem::Io(error),
                })?;
                let regular = file.metadata().ok().filter(|about| about.is_file());
                (Box::new(file), regular.map(|about| about.len()))
            }
        };
        match &self.watch {
            Some(watch) => Ok((watch.through(stream), size)),
            None => Ok((stream, size)),
        }
    }
}

/// A file's name may have a long number in it too, but then it has words or slashes as well.
fn is_puzzle(text: &str) -> bool {
    let is_name = text.contains(|c: char| c.is_lowercase() || c == '/' || c == '\\');
    let place = if is_name { cells::Place::Anywhere } else { cells::Place::Named };
    let found = cells::find(text, place, &Context::default());
    let is_whole = found.iter().any(|candidate| candidate.grid.is_ok());
    is_whole || (!found.is_empty() && !is_name) || programs::find(text, Wanted::Puzzles).is_some()
}
