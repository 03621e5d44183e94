//! Reading files and text.

use super::{Error, ErrorKind, Puzzle, Rules, english};
use crate::format::read::{self, Asked, Batch, Encoding, Reader};
use crate::job::Control;
use crate::sudoku::Grid;
use crate::sudoku::model::{self, Geometry};
use crate::text::{Worded, say};
use std::collections::VecDeque;
use std::fmt;
use std::iter::FusedIterator;
use std::path::Path;
use std::str::FromStr;

/// Few, since each jigsaw or killer gets a geometry of its own.
const READ_AHEAD: usize = 64;

/// A file or a text of puzzles, in any layout that the command line reads.
///
/// ```
/// use gridsmith::puzzle::{ErrorKind, Source};
///
/// let text = format!("Monday\n{:.<81}\n{:.<80}\n{:.<81}\n", "12", "34", "56");
/// let entries: Vec<_> = Source::text(text).read()?.collect();
/// let [Ok(_), Err(short), Ok(last)] = &entries[..] else { panic!("each keeps its place") };
/// assert_eq!((short.kind(), short.line()), (ErrorKind::Damaged, Some(3)));
/// assert_eq!(short.to_string(), "line 3 has 80 cells instead of 81");
/// assert_eq!((last.line, last.puzzle.digits()[0]), (4, 5));
/// # Ok::<(), gridsmith::puzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Source(read::Source);

impl Source {
    /// Its layout, sizes and encoding will be recognised.
    pub fn file(path: impl AsRef<Path>) -> Self {
        Self(read::Source::file(path.as_ref().into()))
    }

    /// Likewise, for text in memory.
    pub fn text(text: impl Into<String>) -> Self {
        Self(read::Source::text(text.into()))
    }

    /// Supplies the rules that the input does not state. One that contradicts them is refused.
    pub fn rules(self, Rules(genre): Rules) -> Self {
        let asked = Asked { side: None, boxes: Some(genre.boxes), variants: genre.variants };
        Self(self.0.with_asked(asked))
    }

    /// Names a file's encoding by a WHATWG label, such as `latin1`, `gbk` or `utf-16le`.
    pub fn encoding(self, label: &str) -> Result<Self, Error> {
        let unknown = || Error::invalid(say!(english(), "library-encoding", label = label));
        let encoding = Encoding::for_label(label).ok_or_else(unknown)?;
        Ok(Self(self.0.with_encoding(Some(encoding))))
    }

    /// Starts reading. It fails if the input cannot be opened, or holds no puzzle at all.
    pub fn read(&self) -> Result<Entries, Error> {
        let reader = Reader::open(&self.0, &Control::default()).map_err(Error::of_input)?;
        Ok(Entries { reader, ahead: VecDeque::new(), has_ended: false })
    }
}

/// A puzzle, and where it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: u64,
    /// With its own rules, and those that the [`Source`] supplied.
    pub puzzle: Puzzle,
}

/// An item for every puzzle of a [`Source`], in order, read as they are asked for.
///
/// A [damaged](ErrorKind::Damaged) puzzle is an error in its place. Any other error is the last item.
pub struct Entries {
    reader: Reader,
    ahead: VecDeque<Result<Entry, Error>>,
    has_ended: bool,
}

impl Entries {
    /// How the input has been read so far, for a person: its layout, the number of lines that held
    /// no puzzle, and any doubts.
    pub fn summary(&self) -> String {
        self.reader.summary().words(english())
    }

    fn read_ahead(&mut self) {
        let mut batch = Batch::default();
        let filled = self.reader.fill(&mut batch, READ_AHEAD);
        // What was read before a failure is handed out before it.
        for run in batch.puzzles.runs() {
            let geometry = Geometry::of(&run.rules);
            self.ahead.extend(run.puzzles.clone().map(|place| match batch.damage_at(place) {
                Some(damage) => Err(Error::of_damage(damage)),
                None => {
                    let puzzle = model::Puzzle::new(&geometry, batch.puzzles.at(place).numbers);
                    Ok(Entry { line: batch.lines[place], puzzle: Puzzle(puzzle) })
                }
            }));
        }
        self.has_ended = !matches!(filled, Ok(true));
        self.ahead.extend(filled.err().map(Error::of_input).map(Err));
    }
}

impl Iterator for Entries {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ahead.is_empty() && !self.has_ended {
            self.read_ahead();
        }
        self.ahead.pop_front()
    }
}

impl FusedIterator for Entries {}

impl fmt::Debug for Entries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entries").finish_non_exhaustive()
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // The usual case needs no reader, whose buffers cost more than solving does.
        if let Ok(grid) = text.parse::<Grid>() {
            return Ok(grid.into());
        }
        let mut entries = Source::text(text).read()?;
        match (entries.next().transpose()?, entries.next().transpose()?) {
            (Some(only), None) => Ok(only.puzzle),
            _ => Err(Error::new(ErrorKind::Input, say!(english(), "library-not-one-puzzle"))),
        }
    }
}
