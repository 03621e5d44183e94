//! A pattern of clues: any puzzle, or a grid that people have marked.
//!
//! In a puzzle, `x` and `*` are blanks and `#` starts a comment. So a file is read as a puzzle
//! first. If it is none, it is read again with a 1 in the place of each mark.

use super::input::{Input, LONGEST_LINE};
use super::source::Stream;
use super::{Asked, Batch, Damage, Problem, ReadError, Reader, Size, Source};
use crate::job::Control;
use crate::sudoku::model::{Digits, LARGEST_SIDE, Puzzle, SMALLEST_SIDE};
use std::io::{Cursor, Read};

const MARKS: [char; 4] = ['x', 'X', '#', '*'];

/// The start of a file of patterns.
pub struct FirstPattern {
    /// Its givens stand where the clues are to be. Their digits mean nothing.
    pub puzzle: Result<Puzzle, Damage>,
    pub line: u64,
    /// The patterns seen, which need not be all of a long file's.
    pub count: usize,
}

pub fn read_pattern(source: &Source, control: &Control) -> Result<FirstPattern, ReadError> {
    let refuse = |problem| ReadError::Refused { name: source.name(), problem };
    let (mut rest, size) = source.open().map_err(refuse)?;
    // Standard input cannot be opened twice.
    let mut head = Vec::new();
    let taken = rest.by_ref().take(LONGEST_LINE as u64).read_to_end(&mut head);
    taken.map_err(|error| refuse(Problem::Io(error)))?;
    let read = |stream: Stream, asked, has_marks| {
        let input = Input::new(stream, size, source.encoding, source.name(), control)?;
        let mut batch = Batch::default();
        Reader::for_pattern(input, asked, has_marks)?.fill(&mut batch, LARGEST_SIDE + 1)?;
        let first = batch.iter().next().ok_or_else(|| refuse(Problem::NoPuzzle))?;
        let puzzle = first.map(|it| it.to_puzzle());
        Ok(FirstPattern { puzzle, line: batch.lines[0], count: batch.len() })
    };
    let start = || Box::new(Cursor::new(head.clone()));
    let plain = read(Box::new(start().chain(rest)), source.asked, false);
    if puzzle_in(&plain).is_some_and(is_true_puzzle) {
        return plain;
    }
    let marked = read(start(), source.asked, true);
    // The reader knows a large board by its digits. Without them it is a damaged 9×9 one, or its
    // sixteen rows pass for sixteen 4×4 ones.
    let cells = puzzle_in(&marked).map(|puzzle| puzzle.geometry().cell_count());
    let may_be_large = cells.is_none() || marked.as_ref().is_ok_and(|it| Some(it.count) == cells);
    if may_be_large && source.asked.any_side().is_none() {
        let at_side = |side| read(start(), Asked { side: Some(side), ..source.asked }, true);
        let mut larger = (Size::CLASSIC.side() + 1..=LARGEST_SIDE).map(at_side);
        if let Some(found) = larger.find(|it| puzzle_in(it).is_some()) {
            return found;
        }
    }
    let has_givens = puzzle_in(&plain).is_some_and(|puzzle| puzzle.clues() > 0);
    if has_givens && puzzle_in(&marked).is_none() { plain } else { marked }
}

fn puzzle_in(read: &Result<FirstPattern, ReadError>) -> Option<&Puzzle> {
    read.as_ref().ok()?.puzzle.as_ref().ok()
}

fn is_true_puzzle(puzzle: &Puzzle) -> bool {
    let digits: Digits = puzzle.filled().map(|(_, digit)| digit).collect();
    digits.len() > puzzle.geometry().side() / 2 || puzzle.geometry().rules().has_shapes()
}

/// A line with a 1 for each mark. Beside words, only a whole pattern is taken for one.
pub(super) fn with_marks_as_givens(line: &str) -> String {
    let is_letter = |c: char| c.is_alphabetic() && !MARKS.contains(&c);
    if !line.contains(is_letter) {
        return line.replace(MARKS, "1");
    }
    let is_pattern = |word: &&str| {
        word.len() >= SMALLEST_SIDE.pow(2) && word.contains(MARKS) && !word.contains(is_letter)
    };
    match line.split([' ', '\t', ',', ';']).find(is_pattern) {
        Some(word) => line.replace(word, &word.replace(MARKS, "1")),
        None => line.into(),
    }
}
