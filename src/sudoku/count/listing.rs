//! Solutions one at a time, in an order that depends on the puzzle alone.

use super::as_cancel;
use super::piece::{Piece, Purpose};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Puzzle, PuzzleRef};
use crate::sudoku::solve::{Effort, GivenUp, Searcher, Verdict, prove};

/// The solutions of a puzzle, other than one that is known. Its memory does not grow with their
/// number.
pub struct Others {
    first: Vec<u8>,
    found: std::vec::IntoIter<Vec<u8>>,
    /// The last is next.
    pieces: Vec<Piece>,
}

impl Others {
    pub fn new(puzzle: PuzzleRef, first: &[u8]) -> Self {
        let pieces = vec![Piece::whole(puzzle.numbers, first)];
        Self { first: first.to_vec(), found: Default::default(), pieces }
    }

    /// The searcher must be under the puzzle's rules.
    pub fn next(
        &mut self,
        searcher: &mut Searcher,
        effort: &mut Effort,
    ) -> Result<Option<Vec<u8>>, GivenUp> {
        loop {
            if let Some(solution) = self.found.find(|solution| *solution != self.first) {
                return Ok(Some(solution));
            }
            let Some(piece) = self.pieces.last() else { return Ok(None) };
            let step = piece.step(Purpose::Listing, searcher, effort)?;
            self.pieces.pop();
            self.pieces.extend(step.rest);
            self.found = step.solutions.into_iter();
        }
    }
}

/// The iterator that [`solutions`](super::solutions) returns.
pub struct Solutions {
    puzzle: Puzzle,
    control: Control,
    state: State,
}

enum State {
    Unsolved,
    Listing(Box<(Others, Searcher)>),
    Ended,
}

impl Solutions {
    pub(super) fn new(puzzle: &Puzzle, control: &Control) -> Self {
        Self { puzzle: puzzle.clone(), control: control.clone(), state: State::Unsolved }
    }

    fn find(&mut self) -> Result<Option<Puzzle>, Cancelled> {
        let Self { puzzle, control, state } = self;
        match std::mem::replace(state, State::Ended) {
            State::Unsolved => {
                let answer = prove(puzzle, control)?;
                if let (Some(first), Verdict::Multiple) = (&answer.solution, answer.verdict) {
                    let others = Others::new((&*puzzle).into(), first.numbers());
                    let searcher = Searcher::new(puzzle.geometry().rules());
                    *state = State::Listing(Box::new((others, searcher)));
                }
                Ok(answer.solution)
            }
            State::Listing(mut listing) => {
                control.check()?;
                let (others, searcher) = &mut *listing;
                let next = others.next(searcher, &mut Effort::new(control)).map_err(as_cancel)?;
                *state = State::Listing(listing);
                Ok(next.map(|numbers| Puzzle::new(puzzle.geometry(), &numbers)))
            }
            State::Ended => Ok(None),
        }
    }
}

impl Iterator for Solutions {
    type Item = Result<Puzzle, Cancelled>;

    fn next(&mut self) -> Option<Self::Item> {
        self.find().transpose()
    }
}
