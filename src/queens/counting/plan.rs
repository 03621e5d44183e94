//! Cuts a count into units, and each unit into steps.
//!
//! Parts share out the units, and a checkpoint says how many units and steps are done. So the
//! units, their order and their steps are part of the stored format: a change to any of them
//! needs a new version of it, with this plan kept for the old one.

use crate::queens::board::{Board, Line, ones};
use crate::queens::halves::{self, ColumnSet};
use crate::queens::prefixes::branches;
use crate::queens::symmetry::Symmetry;
use crate::queens::{Problem, Square};

/// A step leaves at most this many queens to search for, which takes well under a second.
const STEP_QUEENS: usize = 17;
/// A unit is never cut so small that it leaves fewer queens than this.
const LEAST_QUEENS: usize = 6;
/// Rows filled to make a unit where there is no symmetry to start from.
const UNIT_ROWS: usize = 4;

/// A unit or a step.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    Halves(ColumnSet),
    /// The completions of a board, each standing for `weight` solutions.
    Search {
        board: Board,
        weight: u64,
    },
    /// What the symmetric completions of a board add to a count of distinct solutions.
    SelfImages(Board),
}

pub type Works = Box<dyn Iterator<Item = Work> + Send>;

pub fn joins_halves(problem: &Problem) -> bool {
    problem.pins.is_empty() && (halves::MIN_SIZE..=halves::MAX_SIZE).contains(&problem.size)
}

pub fn units(problem: &Problem) -> Works {
    let board = problem.board();
    let solutions: Works = if joins_halves(problem) {
        Box::new(halves::column_sets(problem.size).map(Work::Halves))
    } else if problem.pins.is_empty() && problem.size > halves::MAX_SIZE {
        Box::new(borders(problem.size).flat_map(|(border, weight)| {
            branches(border, 1).map(move |board| Work::Search { board, weight })
        }))
    } else {
        Box::new(split(board).map(|board| Work::Search { board, weight: 1 }))
    };
    if problem.unique {
        Box::new(solutions.chain(split(board).map(Work::SelfImages)))
    } else {
        solutions
    }
}

pub fn steps(size: usize, unit: Work) -> Works {
    match unit {
        Work::Halves(set) => Box::new(set.slices(size).map(Work::Halves)),
        Work::Search { board, weight } => {
            let rows = board.queens_missing().saturating_sub(STEP_QUEENS);
            Box::new(branches(board, rows).map(move |board| Work::Search { board, weight }))
        }
        Work::SelfImages(board) => {
            // Each queen brings her opposite with her.
            let unpaired = (2 * board.queens_missing()).saturating_sub(size);
            let rows = unpaired.saturating_sub(STEP_QUEENS) / 2;
            Box::new(branches(board, rows).map(Work::SelfImages))
        }
    }
}

/// Cuts up a board that has no symmetry to start from.
fn split(board: Board) -> impl Iterator<Item = Board> + Send {
    branches(board, board.queens_missing().saturating_sub(LEAST_QUEENS).min(UNIT_ROWS))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::Control;
    use crate::queens::batched::Counter;
    use crate::queens::oracle;
    use crate::random::mix;

    #[test]
    fn weighted_borders_count_every_solution_once() {
        for size in 4..=10 {
            let count = |(board, weight): (Board, u64)| {
                weight * Counter::default().completions(&board, &Control::default()).unwrap()
            };
            let expected = oracle::solutions(&Problem::plain(size)).len() as u64;
            assert_eq!(borders(size).map(count).sum::<u64>(), expected);
        }
    }

    /// Fixtures cover small boards. These are too large to count, so their plans are pinned.
    #[test]
    fn the_plans_of_large_boards_never_change() {
        let numbers = |work: Work| match work {
            Work::Halves(set) => set.numbers().to_vec(),
            Work::Search { board, weight } => {
                board.safe[..board.size].iter().map(|&safe| safe.into()).chain([weight]).collect()
            }
            Work::SelfImages(board) => board.first_columns().into_iter().map(u64::from).collect(),
        };
        let digest = |(size, works): (usize, Works)| {
            let works = works.step_by(97).take(200).flat_map(|unit| steps(size, unit).take(20));
            works.flat_map(numbers).fold(1, |digest, number| mix(digest ^ number)) as u32
        };
        let pinned = Problem { pins: vec![Square::new(20, 3)], ..Problem::plain(32) };
        let [a, b, c, d] = [24, 25, 26, 32].map(|size| (size, units(&Problem::plain(size))));
        let symmetric: Works = Box::new(split(Board::empty(32)).map(Work::SelfImages));
        let digests = [a, b, c, d, (32, units(&pinned)), (32, symmetric)].map(digest);
        assert_eq!(
            digests,
            [0xb66e_3f83, 0x25da_1fd2, 0xc419_61d2, 0x2aad_f0d6, 0xda7f_add3, 0x3fe1_187b]
        );
    }
}
