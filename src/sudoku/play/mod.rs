//! A person's work on a puzzle: a game that is played, or a draft that is set.
//!
//! Both are plain values. A [`History`] of them gives undo and redo.

mod draft;
mod game;
mod history;
#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use game::{Game, Mistake};
pub use history::History;

use super::model::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    Game(Game),
    Draft(Draft),
}

impl Work {
    /// The givens of a game, or a draft as it stands.
    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Game(game) => game.givens(),
            Self::Draft(draft) => draft.puzzle(),
        }
    }

    /// Every digit on the board.
    pub fn board(&self) -> &Puzzle {
        match self {
            Self::Game(game) => game.board(),
            Self::Draft(draft) => draft.puzzle(),
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub fn draft(&self) -> Option<&Draft> {
        if let Self::Draft(draft) = self { Some(draft) } else { None }
    }

    /// Whether there is nothing to [`clear`](Self::clear).
    pub fn is_bare(&self) -> bool {
        match self {
            Self::Game(game) => game.is_bare(),
            Self::Draft(draft) => draft.is_bare(),
        }
    }

    /// Takes away all that a person has written or drawn.
    pub fn clear(&mut self) {
        match self {
            Self::Game(game) => *game = Game::new(game.givens()),
            Self::Draft(draft) => draft.clear(),
        }
    }

    /// Whether there is anything to go on with. A game that was restarted still has its puzzle.
    pub fn is_in_progress(&self) -> bool {
        match self {
            Self::Game(game) => !game.is_won(),
            Self::Draft(draft) => !draft.is_bare(),
        }
    }
}
