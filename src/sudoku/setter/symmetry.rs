//! Symmetries of the pattern of clues.

use crate::sudoku::grid::{CELLS, column_of, row_of};
use serde::{Deserialize, Serialize};

/// A movement of the grid that takes clues to clues and blanks to blanks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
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

    /// Each cell with its image, once: the cells that are blanked together.
    pub(super) fn orbits(self) -> Vec<[u8; 2]> {
        let orbit = |cell| (cell <= self.image(cell)).then(|| [cell as u8, self.image(cell) as u8]);
        (0..CELLS).filter_map(orbit).collect()
    }

    fn image(self, cell: usize) -> usize {
        let (row, column) = (row_of(cell), column_of(cell));
        match self {
            Self::None => cell,
            Self::HalfTurn => CELLS - 1 - cell,
            Self::Mirror => row * 9 + 8 - column,
            Self::Diagonal => column * 9 + row,
        }
    }
}
