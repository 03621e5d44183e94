//! For tests: a naive solver that shares nothing with the real ones, and puzzles to try them on.

use super::Status;
use crate::random::Random;
use crate::sudoku::Grid;
use crate::sudoku::generate::{Boards, Kind};

pub fn status(puzzle: &Grid, prove_unique: bool) -> Status {
    let mut cells = puzzle.0;
    if (0..81).any(|cell| cells[cell] != 0 && !fits(&cells, cell, cells[cell])) {
        return Status::Clash;
    }
    match (count(&mut cells, 2), prove_unique) {
        (0, _) => Status::None,
        (_, false) => Status::Solved,
        (1, true) => Status::Unique,
        (_, true) => Status::Multiple,
    }
}

fn fits(cells: &[u8; 81], cell: usize, digit: u8) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    (0..9).all(|i| {
        let in_box = (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3;
        [row * 9 + i, i * 9 + column, in_box].iter().all(|&c| c == cell || cells[c] != digit)
    })
}

fn count(cells: &mut [u8; 81], limit: usize) -> usize {
    let choices = |cell| (1..=9).filter(|&digit| fits(cells, cell, digit)).count();
    let Some(cell) = (0..81).filter(|&cell| cells[cell] == 0).min_by_key(|&cell| choices(cell))
    else {
        return 1;
    };
    let mut found = 0;
    for digit in 1..=9 {
        if found < limit && fits(cells, cell, digit) {
            cells[cell] = digit;
            found += count(cells, limit - found);
            cells[cell] = 0;
        }
    }
    found
}

/// Puzzles of every status, with `least_clues` or more: parts of boards, some with a wrong digit.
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
