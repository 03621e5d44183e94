//! Symmetries of the pattern of clues.

use crate::sudoku::model::{Cell, Geometry};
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
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub const ALL: [Self; 4] = [Self::None, Self::HalfTurn, Self::Mirror, Self::Diagonal];

    /// Each orbit once.
    pub(super) fn orbits(self, geometry: &Geometry) -> Vec<Orbit> {
        let orbits = geometry.cells().map(|cell| [cell, self.image(geometry, cell)]);
        orbits.filter(|[cell, image]| cell <= image).collect()
    }

    fn image(self, geometry: &Geometry, cell: Cell) -> Cell {
        let (row, column) = (geometry.row_of(cell), geometry.column_of(cell));
        let last = geometry.side() - 1;
        match self {
            Self::None => cell,
            Self::HalfTurn => geometry.cell(last - row, last - column),
            Self::Mirror => geometry.cell(row, last - column),
            Self::Diagonal => geometry.cell(column, row),
        }
    }
}
