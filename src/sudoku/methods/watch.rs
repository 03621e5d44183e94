//! What a person who watches a method is shown: its steps, and the candidates that it chose from.

use super::trail::{Need, Step, Trail, Watcher};
use super::{Method, backtrack, cells, run};
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, Geometry, Position, Puzzle};
use std::ops::ControlFlow;
use std::sync::Arc;

/// By cell, the candidates that were left once a method had used the cages' sums. The board alone
/// does not tell them.
pub type Narrowed = Arc<[Digits]>;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub step: Step,
    /// Only if they changed since the step before. They hold until the digit before them is undone.
    pub narrowed: Option<Narrowed>,
}

struct Reporter<F> {
    on_report: F,
    narrowed: Option<Narrowed>,
}

impl<F: FnMut(Report) -> ControlFlow<()>> Watcher for Reporter<F> {
    fn step(&mut self, step: Step) -> ControlFlow<()> {
        (self.on_report)(Report { step, narrowed: self.narrowed.take() })
    }

    fn narrowed(&mut self, candidates: impl Iterator<Item = Digits>) {
        self.narrowed = Some(candidates.collect());
    }
}

/// Reports each step of [`Method::with_steps`] up to its first solution, or until `on_report` breaks.
pub fn watch(
    method: Method,
    puzzle: &Puzzle,
    seed: u64,
    on_report: impl FnMut(Report) -> ControlFlow<()>,
) {
    let _ = run(method, seed, &mut Trail::new(puzzle, 1, Reporter { on_report, narrowed: None }));
}

/// What a method may still write in each blank of a board.
pub struct Candidates {
    geometry: Arc<Geometry>,
    by_cell: Vec<Digits>,
}

impl Candidates {
    pub fn new(method: Method, board: &Puzzle, narrowed: Option<&Narrowed>) -> Self {
        let (geometry, position) = (board.geometry(), Position::new(board));
        let count = |digit| board.filled().filter(|&(_, held)| held == digit).count();
        let lowest = geometry.digits().find(|&digit| count(digit) < geometry.side());
        let of_cell = |cell: Cell| {
            let unseen = position.candidates(cell);
            match (method, lowest) {
                (Method::Cells, _) if !unseen.is_empty() => cells::digits_that_fit(cell, board),
                (Method::Backtrack, Some(lowest)) => {
                    let suits =
                        |&digit: &Digit| backtrack::suits_peers_and_sum(cell, digit, lowest, board);
                    unseen.iter().filter(suits).collect()
                }
                _ => unseen & narrowed.map_or(Digits::ANY, |left| left[cell.index()]),
            }
        };
        Self { geometry: geometry.clone(), by_cell: geometry.cells().map(of_cell).collect() }
    }

    pub fn of(&self, cell: Cell) -> Digits {
        self.by_cell[cell.index()]
    }

    /// Those that would meet a need. None meets a sum by itself.
    pub fn meeting(&self, need: Need) -> Vec<Candidate> {
        match need {
            Need::Cell(cell) => {
                self.of(cell).iter().map(|digit| Candidate { cell, digit }).collect()
            }
            Need::InHouse(digit, _) | Need::InCage(digit, _) => {
                self.among(need.cells(&self.geometry), digit)
            }
            Need::Sum(_) => Vec::new(),
        }
    }

    /// Those that a digit takes from its peers.
    pub fn ruled_out_by(&self, Candidate { cell, digit }: Candidate) -> Vec<Candidate> {
        self.among(self.geometry.peers(cell), digit)
    }

    fn among(&self, cells: &[Cell], digit: Digit) -> Vec<Candidate> {
        let places = cells.iter().filter(|&&cell| self.of(cell).contains(digit));
        places.map(|&cell| Candidate { cell, digit }).collect()
    }
}
