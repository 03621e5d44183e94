//! One seed's boards, whatever their size and rules.

use super::{Boards, Builder, Kind, Unbuilt};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Genre, Puzzle};

/// What fixes a sequence of completed boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub genre: Genre,
    /// Only classic boards come in kinds.
    pub kind: Kind,
    /// The digit in the top left cell of every board.
    pub corner: Option<u8>,
    pub seed: u64,
}

/// What makes the boards of a series.
pub enum Source {
    Classic(Boards),
    Any(Builder),
}

impl Source {
    /// The genre must have passed its check.
    pub fn of(series: &Series, control: &Control) -> Result<Self, Unbuilt> {
        let Series { genre, kind, corner, seed } = *series;
        Ok(match genre {
            Genre::CLASSIC => Self::Classic(Boards::new(kind, corner, seed)),
            _ => Self::Any(Builder::new(genre, corner, seed, control)?),
        })
    }

    /// Two boards can only be the same if their numbers are a multiple of this apart.
    pub fn lap(&self) -> u64 {
        match self {
            Self::Classic(boards) => boards.capacity(),
            Self::Any(builder) => builder.lap(),
        }
    }

    /// How many boards there are, if that is known to be fewer than `wanted`.
    pub fn fewer_than(&self, wanted: u64, control: &Control) -> Result<Option<u64>, Cancelled> {
        match self {
            Self::Classic(boards) => Ok(Some(boards.capacity()).filter(|&all| all < wanted)),
            Self::Any(builder) => builder.fewer_than(wanted, control),
        }
    }

    /// Board number `index`. Where that repeats one of an earlier lap, a later `draw` may not.
    pub fn board(&self, index: u64, draw: u64, control: &Control) -> Result<Puzzle, Unbuilt> {
        match self {
            Self::Classic(boards) => Ok(boards.get(index).into()),
            Self::Any(builder) => builder.board(index, draw, control),
        }
    }
}
