//! Some of a puzzle's solutions, and how a bounded step of work cuts them into smaller pieces.
//!
//! Where solutions lie close together, plain search visits them fastest. Where it meets none, it
//! may be in a trap, so the solver is asked instead, with all its learning.

use crate::sudoku::solve::{Effort, GivenUp, Searcher, Verdict, Visit};

/// The dead ends that plain search gets in a piece of which nothing is known.
const SHORTEST_TURN: u64 = 128;
/// Each solution of a turn earns this many dead ends for the turns in what it leaves.
const TURN_PER_SOLUTION: u64 = 16;

/// What a step is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Counting,
    Listing,
}

impl Purpose {
    /// Taking up what a turn has left has a cost, but a list must hold a turn's solutions.
    fn longest_turn(self) -> u64 {
        if self == Self::Counting { 1 << 16 } else { 1 << 11 }
    }
}

/// The solutions in which every cell holds one of its candidates.
pub struct Piece {
    /// With bit 0 for the digit 1.
    pub candidates: Vec<u32>,
    turn: u64,
    /// One of its solutions, if any is known.
    known: Option<Vec<u8>>,
}

/// What a step found. Every other solution is in exactly one of the pieces.
pub struct Step {
    pub count: u64,
    /// Sure to be here only for a list.
    pub solutions: Vec<Vec<u8>>,
    /// Largest first.
    pub rest: Vec<Piece>,
}

impl Piece {
    pub fn new(candidates: Vec<u32>) -> Self {
        Self { candidates, turn: SHORTEST_TURN, known: None }
    }

    /// All the solutions of a puzzle, of which `first` is one.
    pub fn whole(givens: &[u8], first: &[u8]) -> Self {
        let all = (1 << givens.len().isqrt()) - 1;
        let candidates = givens.iter().map(|&given| if given == 0 { all } else { bit_of(given) });
        Self { known: Some(first.to_vec()), ..Self::new(candidates.collect()) }
    }

    pub fn step(
        &self,
        purpose: Purpose,
        searcher: &mut Searcher,
        effort: &mut Effort,
    ) -> Result<Step, GivenUp> {
        let Visit { count, solutions, rest } =
            searcher.visit(&self.candidates, self.turn, purpose == Purpose::Listing, effort)?;
        if count > 0 || rest.is_empty() {
            let turn = (count * TURN_PER_SOLUTION).clamp(SHORTEST_TURN, purpose.longest_turn());
            let rest = rest.into_iter().map(|candidates| Self { turn, ..Self::new(candidates) });
            return Ok(Step { count, solutions, rest: rest.collect() });
        }
        let (verdict, solution) = match &self.known {
            Some(known) => (Verdict::Multiple, &known[..]),
            None => (searcher.prove_among(&self.candidates, effort)?, searcher.solution()),
        };
        let solutions = Vec::from_iter(verdict.has_solution().then(|| solution.to_vec()));
        let rest = if verdict == Verdict::Multiple { self.without(solution) } else { Vec::new() };
        Ok(Step { count: solutions.len() as u64, solutions, rest })
    }

    /// Sorts the other solutions by the first cell in which they differ from this one. Those that
    /// differ late lie close to it, and so are easy to find.
    fn without(&self, solution: &[u8]) -> Vec<Self> {
        let mut agreeing = self.candidates.clone();
        let mut cells: Vec<usize> = (0..agreeing.len()).collect();
        cells.retain(|&cell| agreeing[cell].count_ones() > 1);
        cells.sort_by_key(|&cell| agreeing[cell].count_ones());
        let differing_at = |cell: usize| {
            let mut differing = agreeing.clone();
            agreeing[cell] = bit_of(solution[cell]);
            differing[cell] ^= agreeing[cell];
            Self::new(differing)
        };
        cells.into_iter().map(differing_at).collect()
    }
}

fn bit_of(number: u8) -> u32 {
    1 << (number - 1)
}
