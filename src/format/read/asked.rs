//! The size and the rules that a person gives for a file.

use crate::sudoku::model::{Boxes, Variants};

/// It supplies what a file does not say. A file that says otherwise is refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Asked {
    pub side: Option<usize>,
    /// These give the side too.
    pub boxes: Option<Boxes>,
    /// Empty if none were asked for.
    pub variants: Variants,
}

impl Asked {
    /// The side that was asked for, be it through the boxes.
    pub(super) fn any_side(&self) -> Option<usize> {
        self.boxes.map(Boxes::side).or(self.side)
    }
}
