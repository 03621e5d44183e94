//! For tests: a naive solver that shares nothing with the real ones, and puzzles to try them on.

use super::Verdict;
use crate::random::Random;
use crate::sudoku::Grid;
use crate::sudoku::generate::{Boards, Kind};
use crate::sudoku::model::{Cell, Digit, Puzzle};

pub fn verdict(puzzle: &Puzzle, prove_unique: bool) -> Verdict {
    match (solutions(puzzle, 2), prove_unique) {
        (0, _) => Verdict::None,
        (_, false) => Verdict::Solved,
        (1, true) => Verdict::Unique,
        (_, true) => Verdict::Multiple,
    }
}

/// How many there are, up to `limit`.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> usize {
    let agree = puzzle.filled().all(|(cell, digit)| fits(puzzle, cell, digit));
    if agree { count(&mut puzzle.clone(), limit) } else { 0 }
}

fn fits(board: &Puzzle, cell: Cell, digit: Digit) -> bool {
    board.geometry().peers(cell).iter().all(|&peer| board.get(peer) != Some(digit))
}

fn count(board: &mut Puzzle, limit: usize) -> usize {
    if board.broken_cages().next().is_some() {
        return 0;
    }
    let digits = board.geometry().digits();
    let choices = |&cell: &Cell| digits.clone().filter(|&digit| fits(board, cell, digit)).count();
    let blanks = board.geometry().cells().filter(|&cell| board.get(cell).is_none());
    let Some(cell) = blanks.min_by_key(choices) else { return 1 };
    let mut found = 0;
    for digit in digits {
        if found < limit && fits(board, cell, digit) {
            board.set(cell, Some(digit));
            found += count(board, limit - found);
            board.set(cell, None);
        }
    }
    found
}

/// Puzzles of every verdict, with `least_clues` or more: parts of boards, some with a wrong digit.
pub fn assorted_puzzles(seed: u64, count: u64, least_clues: usize) -> Vec<Grid> {
    let (boards, mut random) = (Boards::new(Kind::Varied, None, seed), Random::new(seed));
    let puzzle = |index| {
        let mut puzzle = boards.get(index);
        let mut cells: Vec<usize> = (0..81).collect();
        random.shuffle(&mut cells);
        let spread = if index % 8 == 0 { 82 - least_clues } else { 12 };
        cells[least_clues + random.below(spread)..].iter().for_each(|&cell| puzzle.0[cell] = 0);
        if index % 3 == 0 {
            puzzle.0[cells[0]] = 1 + random.below(9) as u8;
        }
        puzzle
    };
    (0..count).map(puzzle).collect()
}

/// The same puzzle with its digits relabelled, its lines reordered and perhaps transposed.
pub fn disguised(puzzle: &Grid, random: &mut Random) -> Grid {
    let mut lines = || {
        let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        random.shuffle(&mut thirds);
        thirds.iter_mut().for_each(|third| random.shuffle(third));
        thirds.concat()
    };
    let (rows, columns) = (lines(), lines());
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut labels[1..]);
    let (down, across) = [(9, 1), (1, 9)][random.below(2)];
    let source = |cell: usize| rows[cell / 9] * down + columns[cell % 9] * across;
    Grid(std::array::from_fn(|cell| labels[usize::from(puzzle.0[source(cell)])]))
}
