//! Where a digit and its candidates stand in a cell.

use super::Point;
use crate::sudoku::model::{Cell, Digit, Digits, Geometry};

/// Up to this side, every candidate has a place of its own.
const LARGEST_WITH_PLACES: usize = 9;

pub fn centre_of(geometry: &Geometry, cell: Cell) -> Point {
    Point::new(geometry.column_of(cell) as f32 + 0.5, geometry.row_of(cell) as f32 + 0.5)
}

/// The part of every cell that is free to write in.
#[derive(Clone, Copy)]
pub struct Room {
    /// How far its centre lies below the cell's.
    drop: f32,
    /// The size of a digit's box or ring, against that in a whole cell.
    pub scale: f32,
    pub digit_size: f32,
    candidates_width: f32,
    /// The size of a candidate, as a share of its place.
    candidate_size: f32,
}

/// The square that one candidate has to itself.
pub struct Place {
    pub centre: Point,
    pub width: f32,
    pub text_size: f32,
}

impl Room {
    pub const WHOLE: Self = Self {
        drop: 0.0,
        scale: 1.0,
        digit_size: 0.56,
        candidates_width: 0.9,
        candidate_size: 0.8,
    };

    /// Inside a cage's dashes, and below a sum or the letter of a house.
    pub const BELOW_A_NOTE: Self = Self {
        drop: 0.08,
        scale: 0.78,
        digit_size: 0.5,
        candidates_width: 0.63,
        candidate_size: 0.9,
    };

    pub fn centre(self, geometry: &Geometry, cell: Cell) -> Point {
        centre_of(geometry, cell).moved(0.0, self.drop)
    }

    /// Candidates stand in the smallest square that holds every digit. On a large board that would
    /// make them tiny, so there it holds only those that are `shown`.
    pub fn place(self, geometry: &Geometry, cell: Cell, digit: Digit, shown: Digits) -> Place {
        let has_places = geometry.side() <= LARGEST_WITH_PLACES;
        let all = if has_places { geometry.all_digits() } else { shown | Digits::of(digit) };
        let across = (all.len() - 1).isqrt() + 1;
        let rank = (all & Digits::up_to(digit.index())).len();
        let width = self.candidates_width / (across as f32).max(1.3);
        let offset = |place: usize| (place as f32 + 0.5 - across as f32 / 2.0) * width;
        Place {
            centre: self.centre(geometry, cell).moved(offset(rank % across), offset(rank / across)),
            width,
            text_size: width * if has_places { self.candidate_size } else { 0.68 },
        }
    }
}
