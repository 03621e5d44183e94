//! Tests of the whole reader, and what they share.

mod accounting;
mod damage;
mod exact;
mod games;
mod layouts;
mod loose;
mod mangled;
mod pairs;
mod programs;
mod properties;
mod records;
mod refusals;
mod rules;
mod sizes;
mod strategies;
mod workbooks;

use super::input::Input;
use super::*;
use crate::job::Control;
use crate::sudoku::Grid;
use crate::sudoku::model::{PuzzleRef, Rules};
use crate::text::{Language, Worded};
use std::io::Cursor;
use strategies::{board, example, puzzles};

const PUZZLE: &str =
    "..4.7..1.9..2....6.3...87..5......4...81.63...2......9..74...6.1....5..3.6..9.8..";
const OTHER: &str =
    "7...3..........59..2.8....4..6..41..3.......8..92..7..8....1.2..45..........6...3";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn reader(bytes: &[u8], wanted: Wanted) -> Result<Reader, ReadError> {
    let (stream, size) = (Box::new(Cursor::new(bytes.to_vec())), Some(bytes.len() as u64));
    start(Input::new(stream, size, None, SourceName::Text, &Control::default())?, wanted)
}

fn start(input: Input, wanted: Wanted) -> Result<Reader, ReadError> {
    Reader::start(input, wanted, Asked::default(), Kept::Nothing)
}

/// A puzzle of any size.
type Found = (Rules, Vec<u8>);

fn puzzles_in(batch: &Batch) -> Vec<Result<Found, Damage>> {
    let owned = |it: PuzzleRef| (Rules::clone(it.rules), it.numbers.to_vec());
    batch.iter().map(|result| result.map(owned)).collect()
}

/// Each puzzle, or the cause of its damage.
#[track_caller]
fn read_any(text: impl AsRef<[u8]>) -> Vec<Result<Found, Cause>> {
    match read_all(text.as_ref(), Wanted::Puzzles) {
        Ok((batch, _)) => {
            puzzles_in(&batch).into_iter().map(|it| it.map_err(|it| it.cause)).collect()
        }
        Err(error) => panic!("{error:?}:\n{}", String::from_utf8_lossy(text.as_ref())),
    }
}

/// Each puzzle of a batch, or what is wrong with it.
fn results(batch: &Batch) -> Vec<Result<Grid, Damage>> {
    batch.iter().map(|result| result.map(|puzzle| puzzle.to_grid().unwrap())).collect()
}

fn read_all(bytes: &[u8], wanted: Wanted) -> Result<(Batch, ReadSummary), ReadError> {
    let (mut reader, mut batch) = (reader(bytes, wanted)?, Batch::default());
    reader.fill(&mut batch, usize::MAX)?;
    Ok((batch, reader.summary()))
}

#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Vec<Result<Grid, Damage>> {
    match read_all(text.as_ref(), Wanted::Puzzles) {
        Ok((batch, _)) => results(&batch),
        Err(error) => panic!("{error:?}:\n{}", String::from_utf8_lossy(text.as_ref())),
    }
}

fn summary(text: &str) -> ReadSummary {
    read_all(text.as_bytes(), Wanted::Puzzles).unwrap().1
}

/// The nine rows of `grid`, each drawn by filling in the `#` of `pattern`.
fn rows(grid: &Grid, pattern: &str, blank: &str) -> Vec<String> {
    let draw = |row: &[u8]| {
        let cell = |&digit: &u8| if digit == 0 { blank.into() } else { digit.to_string() };
        let cells = row.iter().map(cell).chain([String::new()]);
        pattern.split('#').zip(cells).map(|(before, cell)| format!("{before}{cell}")).collect()
    };
    grid.0.chunks(9).map(draw).collect()
}

/// A way to write a file of grids.
#[derive(Clone, Copy, Debug)]
struct Style {
    row: &'static str,
    blank: &'static str,
    before: &'static str,
    between_rows: &'static str,
    between_bands: &'static str,
    after: &'static str,
}

const PLAIN: Style = Style {
    row: "# # # # # # # # #",
    blank: "0",
    before: "",
    between_rows: "",
    between_bands: "",
    after: "\n",
};
const PACKED: Style = Style { row: "#########", blank: ".", ..PLAIN };
const SHEET: Style = Style { row: "#,#,#,#,#,#,#,#,#", blank: "", ..PLAIN };
const BARRED: Style = Style { row: " # # # | # # # | # # #", blank: ".", ..PLAIN };

/// Styles that show where each grid ends.
const STYLES: [Style; 24] = [
    PLAIN,
    PACKED,
    SHEET,
    Style { blank: "-", ..PACKED },
    Style { blank: "*", ..PACKED },
    Style { blank: "_", ..PLAIN },
    Style { blank: "X", after: "=========\n", ..PLAIN },
    Style { before: "Grid 07\n", after: "", blank: "0", ..PACKED },
    Style { before: "# no. 12\n", after: "", blank: "?", ..PLAIN },
    Style { before: "Puzzle 3 of 20, set on 2031-04-05\n\n", blank: "$", ..PACKED },
    Style { between_bands: "\n", row: "### ### ###", ..PACKED },
    Style { between_bands: "\n", after: "-----\n", ..PLAIN },
    Style { between_rows: "\n", between_bands: "\n", after: "\n\n\n", ..PLAIN },
    Style { between_bands: "-------+-------+------\n", ..BARRED },
    Style { between_bands: "---------\n", ..PACKED },
    Style { between_bands: "---------\n", blank: "-", ..PLAIN },
    Style { between_bands: "---!---!---\n", row: "###!###!###", ..PACKED },
    Style {
        row: "║ # │ # │ # ║ # │ # │ # ║ # │ # │ # ║",
        blank: " ",
        before: "╔═══╤═══╗\n",
        between_rows: "╟───┼───╢\n",
        between_bands: "╠═══╪═══╣\n",
        after: "╚═══╧═══╝\n",
    },
    Style { row: "#\t#\t#\t#\t#\t#\t#\t#\t#", ..SHEET },
    Style { row: "#\t#\t#\t#\t#\t#\t#\t#\t#\t", blank: "-1", ..PLAIN },
    Style { row: "\"#\";\"#\";\"#\";\"#\";\"#\";\"#\";\"#\";\"#\";\"#\"", ..SHEET },
    Style { row: "#,#,#,#,#,#,#,#,#,,", before: "Puzzle,Easy,,,,,,,,,\n", after: "", ..SHEET },
    Style {
        row: "  [#, #, #, #, #, #, #, #, #],",
        blank: "null",
        before: "[\n",
        after: "],\n",
        ..PLAIN
    },
    Style { row: "    \"#########\",", before: "board = [\n", after: "]\n", ..PACKED },
];

impl Style {
    /// Writes a grid's rows. A row that is `None` is left out, but its band stays a band.
    fn write_rows(&self, rows: &[Option<String>]) -> String {
        let band = |rows: &[Option<String>]| {
            let lines: Vec<_> = rows.iter().flatten().map(|row| format!("{row}\n")).collect();
            lines.join(self.between_rows)
        };
        let bands: Vec<_> = rows.chunks(3).map(band).collect();
        [self.before, &bands.join(self.between_bands), self.after].concat()
    }

    fn rows(&self, grid: &Grid) -> Vec<Option<String>> {
        rows(grid, self.row, self.blank).into_iter().map(Some).collect()
    }

    fn write(&self, grids: &[Grid]) -> String {
        grids.iter().map(|grid| self.write_rows(&self.rows(grid))).collect()
    }
}

fn all_read(grids: &[Grid]) -> Vec<Result<Grid, Damage>> {
    grids.iter().copied().map(Ok).collect()
}
