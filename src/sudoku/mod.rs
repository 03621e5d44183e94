//! Sudoku on the 9×9 grid. For other sizes and rules, and for all but solving, see
//! [`puzzle`](crate::puzzle).

pub(crate) mod canonical;
pub(crate) mod count;
pub(crate) mod generate;
pub(crate) mod grid;
pub(crate) mod logic;
pub(crate) mod methods;
pub(crate) mod model;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
pub(crate) mod play;
#[cfg(feature = "gui")]
pub(crate) mod review;
pub(crate) mod setter;
pub(crate) mod solve;

pub use grid::{Grid, ParseGridError};

use crate::job::Control;
use generate::{Boards, Kind};
use solve::{Solver, Verdict};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None, whether or not two givens clash outright.
    None,
    /// Exactly this one.
    Unique(Grid),
    /// Two or more, of which this is one.
    Multiple(Grid),
}

/// Solves a puzzle. For many puzzles, [`solve_all`] is several times as fast.
///
/// ```
/// use gridsmith::sudoku::{Grid, Solutions, solve};
///
/// let Solutions::Multiple(board) = solve(&Grid::EMPTY) else { panic!("it has many") };
/// assert!(board.solves(&Grid::EMPTY));
/// assert_eq!(solve(&board), Solutions::Unique(board));
/// ```
pub fn solve(puzzle: &Grid) -> Solutions {
    solve_all(std::slice::from_ref(puzzle))[0]
}

/// Solves each puzzle, on the calling thread. The answers are those of [`solve()`].
///
/// ```
/// use gridsmith::sudoku::{Grid, Solutions, solve_all};
///
/// let two_ones: Grid = format!("11{}", ".".repeat(79)).parse()?;
/// let answers = solve_all(&[two_ones, Grid::EMPTY]);
/// assert!(matches!(answers[..], [Solutions::None, Solutions::Multiple(_)]));
/// # Ok::<(), gridsmith::sudoku::ParseGridError>(())
/// ```
pub fn solve_all(puzzles: &[Grid]) -> Vec<Solutions> {
    let (mut solver, control) = (Solver::default(), Control::default());
    let mut answers = Vec::with_capacity(puzzles.len());
    for batch in puzzles.chunks(solve::BATCH) {
        let proved = solver.prove_grids(batch.iter().copied(), &control);
        let (verdicts, solutions) = proved.expect("nobody else has the control, so nobody cancels");
        answers.extend(solutions.into_iter().zip(verdicts).map(|(found, verdict)| match verdict {
            Verdict::Unique => Solutions::Unique(Grid(found)),
            Verdict::Multiple => Solutions::Multiple(Grid(found)),
            _ => Solutions::None,
        }));
    }
    answers
}

/// Completed boards, no two alike: those that `gridsmith-cli generate` writes for this seed.
/// There are 948,109,639,680 of them.
///
/// ```
/// use gridsmith::sudoku::{Grid, boards};
///
/// let three: Vec<Grid> = boards(7).take(3).collect();
/// assert!(three.iter().all(|board| board.solves(&Grid::EMPTY)));
/// assert_ne!(three[0], three[1]);
/// ```
pub fn boards(seed: u64) -> impl Iterator<Item = Grid> {
    let boards = Boards::new(Kind::Varied, None, seed);
    (0..boards.capacity()).map(move |index| boards.get(index))
}
