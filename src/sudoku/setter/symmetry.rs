//! Symmetries of the pattern of clues.

use crate::sudoku::model::Cell;
use serde::{Deserialize, Serialize};

/// A cell and its image, which are blanked together. They may be the same cell.
pub(super) type Orbit = [Cell; 2];

/// A movement of the grid that takes clues to clues and blanks to blanks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symmetry {
    /// Clues anywhere
    #[default]
    None,
    /// The same upside down, as in newspapers
    HalfTurn,
    /// Left mirrors right
    Mirror,
    /// Mirrored in the diagonal from the top left
    Diagonal,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [Self::None, Self::HalfTurn, Self::Mirror, Self::Diagonal];

    /// Whether no cell is its own image, so that clues come in pairs.
    pub fn pairs_every_cell(self, side: usize) -> bool {
        self.orbits(side).iter().all(|[cell, image]| cell != image)
    }

    /// Each orbit of a board of this side, once.
    pub(super) fn orbits(self, side: usize) -> Vec<Orbit> {
        let orbits = (0..side * side).map(Cell::new).map(|cell| [cell, self.image(side, cell)]);
        orbits.filter(|[cell, image]| cell <= image).collect()
    }

    pub fn image(self, side: usize, cell: Cell) -> Cell {
        let (row, column, last) = (cell.index() / side, cell.index() % side, side - 1);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::HalfTurn => (last - row, last - column),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
        };
        Cell::new(row * side + column)
    }
}
