//! The cut across the middle of the board, and a half as seen from there.

/// A half board, reduced to the diagonals of its queens that cross the cut.
///
/// Each place along the cut has two neighbouring bits, one for each direction. The sixteen places
/// nearest the centre are in the low word. A bottom half is stored upside down, as a top half,
/// which swaps its two directions.
pub type Half = u64;

/// From this bit on are the diagonals that leave the board above the cut. They matter only while a
/// half is being built.
const LEAVING: usize = 48;
pub const CROSSING: Half = (1 << LEAVING) - 1;

/// The same diagonals as the other half sees them.
pub fn facing(half: Half) -> Half {
    const LOWER: Half = 0x5555_5555_5555_5555;
    (half & LOWER) << 1 | half >> 1 & LOWER
}

/// On an odd board the cut runs through the middle row, which belongs to neither half.
#[derive(Clone, Copy)]
pub struct Cut {
    pub size: usize,
}

impl Cut {
    /// The rows of each half.
    pub fn rows(self) -> usize {
        self.size / 2
    }

    /// How far right of the centre the middle row's queen may stand. An even board has none.
    pub fn middles(self) -> impl Iterator<Item = Option<usize>> + Send {
        let odd = self.size % 2 == 1;
        (0..if odd { self.rows() } else { 1 }).map(move |offset| odd.then_some(offset))
    }

    /// Where diagonals can cross: between two columns, or on an inner square of the middle row.
    fn places(self) -> usize {
        self.size - 1 - self.size % 2
    }

    /// The two diagonals through the centre of the board.
    pub fn long_diagonals(self) -> Half {
        self.near_centre(0)
    }

    /// The two diagonals that cross `offset` places right of the centre.
    pub fn near_centre(self, offset: usize) -> Half {
        let place = (self.places() / 2 + offset) as isize;
        self.bit(place, 0) | self.bit(place, 1)
    }

    /// The diagonals of one queen.
    pub fn diagonals(self, row: usize, column: usize) -> Half {
        let [above, column, odd] = [self.rows() - row, column, self.size % 2].map(|n| n as isize);
        self.bit(column + above - 1, 0) | self.bit(column - above - odd, 1)
    }

    fn bit(self, place: isize, direction: usize) -> Half {
        let outside = (place - self.places() as isize).max(-1 - place);
        if outside >= 0 {
            // Eight places out, it has left the board before the lower strip begins.
            return if outside < 8 { 1 << (LEAVING + 2 * outside as usize + direction) } else { 0 };
        }
        let right = place - self.places() as isize / 2;
        let rank = if right > 0 { 2 * right - 1 } else { -2 * right } as usize;
        // The central places are the first to be split on. Dealt in turn to the tops of the four
        // bytes, they then shrink all four tables alike.
        let first = if rank < 16 { 8 * (rank % 4) + 6 - 2 * (rank / 4) } else { 2 * rank };
        1 << (first + direction)
    }
}
