//! X-wing, swordfish and jellyfish. If some rows have a digit only in as many columns, they use
//! up that digit in those columns; and the same with rows and columns exchanged.

use super::Easiest;
use crate::sudoku::logic::sets::{
    COLUMNS, Cells, EVERY_DIGIT, ROWS, bits_in, closed_sets, digit_bit, transposed, unit_cells,
};
use crate::sudoku::logic::{Position, Reason, Step, Technique};

pub fn find(position: &Position, size: u32, technique: Technique, easiest: &mut Easiest) {
    for digit in 1..=9 {
        let places = position.places(digit);
        let by_row = std::array::from_fn(|row| (places >> (9 * row)) as u16 & EVERY_DIGIT);
        for (masks, along, across) in
            [(by_row, ROWS, COLUMNS), (transposed(&by_row), COLUMNS, ROWS)]
        {
            closed_sets(&masks, size, size, |lines, crossing| {
                let lines = || bits_in(lines).map(|line| along.start + line);
                let crossing = || bits_in(crossing).map(|line| across.start + line);
                let outside = places & cells_of(crossing()) & !cells_of(lines());
                if outside != 0 {
                    easiest.offer(technique.rating(), || Step {
                        removed: position.among(outside, digit_bit(digit)).collect(),
                        pattern: position.among(cells_of(lines()), digit_bit(digit)).collect(),
                        units: lines().collect(),
                        ..Step::new(
                            technique,
                            Reason::Fish {
                                digit,
                                lines: lines().collect(),
                                crossing: crossing().collect(),
                            },
                        )
                    });
                }
            });
        }
    }
}

fn cells_of(lines: impl Iterator<Item = u8>) -> Cells {
    lines.fold(0, |cells, line| cells | unit_cells(line))
}
