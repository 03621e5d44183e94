//! Cuts a count into units, and each unit into steps.
//!
//! Parts share out the units, and a checkpoint says how many units and steps are done. So the
//! units, their order and their steps are part of the stored format: a change to any of them
//! needs a new version of it, with this plan kept for the old one.

use crate::queens::board::{Board, Line, ones};
use crate::queens::prefixes::branches;
use crate::queens::symmetry::Symmetry;
use crate::queens::{Problem, Square};

/// A step leaves at most this many queens to search for, which takes well under a second.
const STEP_QUEENS: usize = 17;
/// Smaller boards are one unit, and their symmetric solutions another.
const LEAST_QUEENS: usize = 6;
/// Rows filled to make a unit where there is no symmetry to start from.
const UNIT_ROWS: usize = 4;
/// From this size on, a count without pins starts from the queens on the border.
const BORDERS_FROM: usize = 6;

/// A unit or a step.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// The completions of a board, each standing for `weight` solutions.
    Search { board: Board, weight: u64 },
    /// What the symmetric completions of a board add to a count of distinct solutions.
    SelfImages(Board),
}

pub type Works = Box<dyn Iterator<Item = Work> + Send>;

pub fn units(problem: &Problem) -> Works {
    let board = problem.board();
    let split =
        move || branches(board, board.queens_missing().saturating_sub(LEAST_QUEENS).min(UNIT_ROWS));
    let solutions: Works = if problem.pins.is_empty() && problem.size >= BORDERS_FROM {
        Box::new(borders(problem.size).flat_map(|(border, weight)| {
            branches(border, 1).map(move |board| Work::Search { board, weight })
        }))
    } else {
        Box::new(split().map(|board| Work::Search { board, weight: 1 }))
    };
    if problem.unique {
        Box::new(solutions.chain(split().map(Work::SelfImages)))
    } else {
        solutions
    }
}

pub fn steps(unit: Work) -> Works {
    match unit {
        Work::Search { board, weight } => {
            let rows = board.queens_missing().saturating_sub(STEP_QUEENS);
            Box::new(branches(board, rows).map(move |board| Work::Search { board, weight }))
        }
        Work::SelfImages(board) => {
            // Each queen brings her opposite with her.
            let unpaired = (2 * board.queens_missing()).saturating_sub(board.size);
            let rows = unpaired.saturating_sub(STEP_QUEENS) / 2;
            Box::new(branches(board, rows).map(Work::SelfImages))
        }
    }
}

/// The ways to give each edge its queen, one of each set of images, with the size of that set.
fn borders(size: usize) -> impl Iterator<Item = (Board, u64)> + Send {
    let edges = [Line::Row(0), Line::Row(size - 1), Line::Column(0), Line::Column(size - 1)];
    let fill = move |edge: usize| {
        let line = edges[edge];
        move |board: Board| ones(board.choices(line)).map(move |at| board.with(line.square(at)))
    };
    let boards = fill(0)(Board::empty(size)).flat_map(fill(1)).flat_map(fill(2)).flat_map(fill(3));
    boards.filter_map(move |board| {
        let queens = edges.map(|line| line.square(board.choices(line).trailing_zeros() as usize));
        let image = |symmetry: Symmetry| {
            let mut image: [Square; 4] = queens.map(|queen| symmetry.image(size, queen));
            image.sort_unstable();
            image
        };
        let own = image(Symmetry::all().next()?);
        let smallest = Symmetry::all().map(image).all(|other| own <= other);
        let same = || Symmetry::all().map(image).filter(|other| *other == own).count() as u64;
        smallest.then(|| (board, 8 / same()))
    })
}
