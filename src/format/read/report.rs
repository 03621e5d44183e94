//! What the reader says about a whole file: how it read it, or why it could not.

use crate::job::Cancelled;
use crate::text::numbers::counted;
use crate::text::{Language, Worded, say};
use std::{fmt, io};

/// How a file's first readable puzzle is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Grid,
    PencilMarks,
    Line,
    /// One puzzle a line, in a column with a heading.
    Table,
}

impl Layout {
    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Table)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Grid => "nine-line grids",
            Self::PencilMarks => "pencil-mark grids",
            Self::Line => "one puzzle a line",
            Self::Table => "a table with one puzzle a row",
        })
    }
}

/// How the input has been read so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadSummary {
    pub layout: Layout,
    /// Titles, comments and other text. Empty lines and rules are not counted.
    pub skipped_lines: u64,
    /// The line of the first long block of rows that does not divide by nine.
    pub shifted: Option<u64>,
}

impl fmt::Display for ReadSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "read as {}", self.layout)?;
        if self.skipped_lines > 0 {
            write!(f, ", {} skipped", counted(self.skipped_lines, "other line"))?;
        }
        if let Some(line) = self.shifted {
            write!(f, "; warning: the rows from line {line} on do not divide by nine, ")?;
            write!(f, "so their puzzles may be shifted")?;
        }
        Ok(())
    }
}

/// Why a file could not be read at all.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("cannot read {name}: {problem}")]
    Refused { name: SourceName, problem: Problem },
}

/// What to call the input in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SourceName {
    /// The path, without control codes.
    File(String),
    StandardInput,
    Text,
}

impl fmt::Display for SourceName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::File(path) => path,
            Self::StandardInput => "standard input",
            Self::Text => "the text",
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("there is no such file; check the name and the folder")]
    NotFound,
    #[error("it is a folder; choose a file in it")]
    Folder,
    #[error(transparent)]
    Io(io::Error),
    #[error("it is empty; give a file with a puzzle as nine rows of nine digits, 0 for a blank")]
    Empty,
    #[error("it holds no puzzle; write one as nine rows of nine digits, or 81 on a line")]
    NoPuzzle,
    /// The side of the boards in the file.
    #[error("it holds {0}×{0} puzzles, and only 9×9 can be read; give a file of 9×9 puzzles")]
    OtherSize(u8),
    #[error("it is a workbook or a document; save it as CSV or plain text first")]
    Workbook,
    #[error("it is a picture or a PDF; type the puzzle in, or save it as plain text")]
    Picture,
    #[error("it is a compressed archive; unpack it first")]
    Archive,
    #[error("it is not text; save the puzzles as plain text or CSV")]
    NotText,
    /// The number of the line.
    #[error("line {0} is longer than the limit of 1 MiB; put each puzzle on a line of its own")]
    LongLine(u64),
}

impl Worded for Layout {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Grid => say!(language, "layout-grid"),
            Self::PencilMarks => say!(language, "layout-pencil-marks"),
            Self::Line => say!(language, "layout-line"),
            Self::Table => say!(language, "layout-table"),
        }
    }
}
