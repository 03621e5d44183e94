//! Random puzzles, and random harm to do to them.

use super::{STYLES, Style};
use crate::sudoku::Grid;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// One value, the same in every run, for a test that needs only some example.
pub fn example<T>(strategy: impl Strategy<Value = T>) -> T {
    strategy.new_tree(&mut TestRunner::deterministic()).unwrap().current()
}

pub fn style() -> impl Strategy<Value = Style> {
    select(&STYLES[..])
}

/// A valid board with its digits, bands and rows shuffled.
pub fn board() -> impl Strategy<Value = Grid> {
    let digits = Just([1, 2, 3, 4, 5, 6, 7, 8, 9]).prop_shuffle();
    (digits, 0..3usize, 0..3usize).prop_map(|(digits, band, step)| {
        Grid(std::array::from_fn(|cell| {
            let (row, column) = (cell / 9, cell % 9);
            digits[((row + step) % 3 * 3 + (row / 3 + band) % 3 + column) % 9]
        }))
    })
}

/// From 17 clues to 60, so that rows with no clue are common.
pub fn puzzle() -> impl Strategy<Value = Grid> {
    let cells = Just(Vec::from_iter(0..81)).prop_shuffle().no_shrink();
    (board(), cells, 17..60usize, 0..9usize).prop_map(|(board, cells, clues, row)| {
        let mut puzzle = Grid::EMPTY;
        // An empty first column could not be told from a spreadsheet's margin.
        for cell in cells.into_iter().take(clues).chain([9 * row]) {
            puzzle.0[cell] = board.0[cell];
        }
        puzzle
    })
}

pub fn puzzles(count: usize) -> impl Strategy<Value = Vec<Grid>> {
    proptest::collection::vec(puzzle(), count)
}

/// A slip in typing one cell.
#[derive(Clone, Debug)]
pub enum Slip {
    LeaveOut(Index),
    Add(Index),
    Mistype(Index, &'static str),
}

pub fn slip() -> impl Strategy<Value = Slip> {
    let stray = select(&["q", "O", "é", "@"][..]);
    prop_oneof![
        any::<Index>().prop_map(Slip::LeaveOut),
        any::<Index>().prop_map(Slip::Add),
        (any::<Index>(), stray).prop_map(|(place, stray)| Slip::Mistype(place, stray)),
    ]
}

pub fn symbols(digits: &[u8], blank: &str) -> Vec<String> {
    digits.iter().map(|&digit| if digit == 0 { blank.into() } else { digit.to_string() }).collect()
}

impl Slip {
    /// The symbols of `digits`, with this slip.
    pub fn cells(&self, digits: &[u8], blank: &str) -> Vec<String> {
        let mut cells = symbols(digits, blank);
        self.apply(&mut cells);
        cells
    }

    pub fn apply(&self, cells: &mut Vec<String>) {
        let count = cells.len();
        match *self {
            Self::LeaveOut(place) => drop(cells.remove(place.index(count))),
            Self::Add(place) => cells.insert(place.index(count), "7".into()),
            Self::Mistype(place, stray) => cells[place.index(count)] = stray.into(),
        }
    }

    pub fn row(&self, grid: &Grid, row: usize, style: &Style) -> String {
        let cells = self.cells(&grid.0[9 * row..][..9], style.blank);
        let around: Vec<&str> = style.row.split('#').collect();
        [around[0], &cells.join(around[1]), around[9]].concat()
    }
}

/// A change to a run of a file's bytes.
#[derive(Clone, Debug)]
pub struct Mutation {
    start: Index,
    length: usize,
    change: Change,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Drop,
    Repeat,
    Fill(u8),
    Insert(u8),
}

pub fn mutation() -> impl Strategy<Value = Mutation> {
    const TELLING: &[u8] = b"0123456789.-_*x ,;|\t\n\n\r#\"[]{}<>&+:/?a\xa0\xe2\xff\0";
    let byte = || prop_oneof![3 => select(TELLING), 1 => any::<u8>()];
    let length = prop_oneof![Just(1), 1..=3usize, 1..=40usize, 1..=200usize];
    let change = prop_oneof![
        Just(Change::Drop),
        Just(Change::Repeat),
        byte().prop_map(Change::Fill),
        byte().prop_map(Change::Insert),
    ];
    (any::<Index>(), length, change).prop_map(|(start, length, change)| Mutation {
        start,
        length,
        change,
    })
}

impl Mutation {
    pub fn apply(&self, bytes: &mut Vec<u8>) {
        let start = self.start.index(bytes.len() + 1);
        let end = bytes.len().min(start + self.length);
        match self.change {
            Change::Drop => drop(bytes.drain(start..end)),
            Change::Repeat => drop(bytes.splice(start..start, bytes[start..end].to_vec())),
            Change::Fill(byte) => bytes[start..end].fill(byte),
            Change::Insert(byte) => bytes.insert(start, byte),
        }
    }
}
