//! What the reader says about a whole file: how it read it, or why it could not.

use super::detail::harmless;
use super::kept::Gaps;
use super::source::MOST_HELD;
use super::{Conflict, Encoding, Size};
use crate::format::game::GameError;
use crate::job::Cancelled;
use crate::text::numbers::size;
use crate::text::{Language, Worded, say};
use std::io;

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

/// A format with a structure of its own, other than CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Json,
    Xml,
    Html,
    Workbook,
    Game,
}

/// A line that held no puzzle. Its text is bounded, and has no control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedLine {
    pub line: u64,
    pub text: String,
}

/// The names of two fields of a record, which both hold what was wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    taken: String,
    left: String,
}

impl Choice {
    pub(super) fn new(taken: &str, left: &str) -> Self {
        Self { taken: harmless(taken), left: harmless(left) }
    }
}

/// How the input has been read so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadSummary {
    pub layout: Layout,
    /// That of the same puzzle.
    pub size: Size,
    pub container: Option<Container>,
    /// Whether any puzzle has been more than plain givens, or variants were asked for.
    pub has_rules: bool,
    /// Titles, comments and other text. Empty lines and rules are not counted.
    pub skipped_lines: u64,
    /// The first few hundred of them.
    pub skipped: Vec<SkippedLine>,
    /// How many of the puzzles had no blank.
    pub complete: u64,
    /// The first line at which a puzzle is unreadable because its encoding is in doubt.
    pub ambiguous: Option<u64>,
    /// The line of the first long block of rows that does not divide into grids.
    pub shifted: Option<u64>,
    pub choice: Option<Choice>,
    pub gaps: Gaps,
}

impl ReadSummary {
    /// Whether a file of `total` puzzles, of which `several` have more than one solution, looks
    /// like a variant's givens that were read without its rules.
    pub fn may_lack_rules(&self, several: u64, total: u64) -> bool {
        !self.has_rules && several == total
    }

    /// Whether its words include a warning.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn warns(&self) -> bool {
        self.ambiguous.is_some() || self.shifted.is_some() || self.choice.is_some()
    }
}

impl Worded for ReadSummary {
    fn words(&self, language: Language) -> String {
        let mut reading = match (self.container, self.layout) {
            (Some(Container::Json), _) => say!(language, "read-as-format", format = "JSON"),
            (Some(Container::Xml), _) => say!(language, "read-as-format", format = "XML"),
            (Some(Container::Html), _) => say!(language, "read-as-format", format = "HTML"),
            (Some(Container::Workbook), _) => say!(language, "read-as-workbook"),
            (Some(Container::Game), _) => say!(language, "read-as-game"),
            (None, Layout::Grid) if self.size != Size::CLASSIC => {
                say!(language, "read-as-other-grids", side = self.size.side())
            }
            (None, Layout::Grid) => say!(language, "read-as-grids"),
            (None, Layout::PencilMarks) => say!(language, "read-as-pencil-marks"),
            (None, Layout::Line) => say!(language, "read-as-lines"),
            (None, Layout::Table) => say!(language, "read-as-table"),
        };
        if self.skipped_lines > 0 {
            reading =
                say!(language, "read-skipping", reading = reading, count = self.skipped_lines);
        }
        if self.complete > 0 {
            reading = say!(language, "read-complete", reading = reading, count = self.complete);
        }
        if let Some(line) = self.ambiguous {
            reading = say!(language, "read-ambiguous", reading = reading, line = line.to_string());
        }
        if let Some(line) = self.shifted {
            let (line, side) = (line.to_string(), self.size.side());
            reading = say!(language, "read-shifted", reading = reading, line = line, side = side);
        }
        if let Some(Choice { taken, left }) = &self.choice {
            reading = say!(language, "read-choice", reading = reading, taken = taken, left = left);
        }
        if let Some((line, name)) = &self.gaps.left_out {
            let line = line.to_string();
            reading = say!(language, "read-left-out", reading = reading, line = line, name = name);
        }
        if let Some((line, count)) = self.gaps.bare {
            let line = line.to_string();
            reading = say!(language, "read-bare", reading = reading, line = line, count = count);
        }
        if let Some(line) = self.gaps.guessed {
            reading = say!(language, "read-guessed", reading = reading, line = line.to_string());
        }
        reading
    }
}

/// Why a file could not be read at all.
#[derive(Debug)]
pub enum ReadError {
    Cancelled(Cancelled),
    Refused { name: SourceName, problem: Problem },
}

impl From<Cancelled> for ReadError {
    fn from(cancelled: Cancelled) -> Self {
        Self::Cancelled(cancelled)
    }
}

impl Worded for ReadError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Cancelled(cancelled) => cancelled.words(language),
            Self::Refused { name, problem } => {
                say!(
                    language,
                    "cannot-read",
                    name = name.words(language),
                    cause = problem.words(language)
                )
            }
        }
    }
}

/// What to call the input in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SourceName {
    /// The path, without control codes.
    File(String),
    StandardInput,
    Text,
}

impl Worded for SourceName {
    fn words(&self, language: Language) -> String {
        match self {
            Self::File(path) => path.clone(),
            Self::StandardInput => say!(language, "source-standard-input"),
            Self::Text => say!(language, "source-text"),
        }
    }
}

#[derive(Debug)]
pub enum Problem {
    NotFound,
    Folder,
    NoFiles,
    LinkToFolder,
    /// A pipe, a socket or a device, among other files.
    NotAFile,
    LongPipe,
    /// The reader or a solver panicked on it.
    Unforeseen,
    Io(io::Error),
    Empty,
    EmptyListing,
    NoPuzzle,
    /// No queens solution of this size.
    NoListing(usize),
    /// No puzzle, or no text, in the encoding that was named.
    NoPuzzleIn(Encoding),
    /// The puzzle at this line is not what was asked for.
    Contradiction(u64, Conflict),
    Document,
    DamagedWorkbook,
    LockedWorkbook,
    LargeWorkbook,
    Picture,
    Archive,
    NotText,
    /// The number of the line.
    LongLine(u64),
    /// The line of a record that is nested past the limit.
    DeepRecord(u64),
    Game(GameError),
}

impl Worded for Problem {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NotFound => say!(language, "read-not-found"),
            Self::Folder => say!(language, "read-folder"),
            Self::NoFiles => say!(language, "read-no-files"),
            Self::LinkToFolder => say!(language, "read-link-to-folder"),
            Self::NotAFile => say!(language, "read-not-a-file"),
            Self::LongPipe => say!(language, "read-long-pipe", most = size(MOST_HELD)),
            Self::Unforeseen => say!(language, "read-unforeseen"),
            Self::NoListing(size) => say!(language, "read-no-listing", size = *size),
            Self::Io(cause) => cause.to_string(),
            Self::Empty => say!(language, "read-empty"),
            Self::EmptyListing => say!(language, "grade-empty"),
            Self::NoPuzzle => say!(language, "read-no-puzzle"),
            Self::NoPuzzleIn(encoding) => {
                say!(language, "read-no-puzzle-in", encoding = encoding.name())
            }
            Self::Contradiction(line, conflict) => {
                let (line, conflict) = (line.to_string(), conflict.words(language));
                say!(language, "read-contradiction", line = line, conflict = conflict)
            }
            Self::Document => say!(language, "read-document"),
            Self::DamagedWorkbook => say!(language, "read-damaged-workbook"),
            Self::LockedWorkbook => say!(language, "read-locked-workbook"),
            Self::LargeWorkbook => say!(language, "read-large-workbook"),
            Self::DeepRecord(line) => say!(language, "read-deep-record", line = line.to_string()),
            Self::Game(error) => error.words(language),
            Self::Picture => say!(language, "read-picture"),
            Self::Archive => say!(language, "read-archive"),
            Self::NotText => say!(language, "read-not-text"),
            Self::LongLine(line) => say!(language, "read-long-line", line = line.to_string()),
        }
    }
}
