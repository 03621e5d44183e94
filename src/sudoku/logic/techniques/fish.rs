//! X-wing, swordfish and jellyfish. If some rows have a digit only in as many columns, they use
//! up that digit in those columns; and the same with rows and columns exchanged.

use super::Easiest;
use super::table::{Table, each_pick};
use crate::sudoku::logic::{Reason, Sheet, Step, Technique};
use crate::sudoku::model::HouseKind::{Column, Row};
use crate::sudoku::model::{Cells, Digits, House};

pub fn find<const N: usize>(
    sheet: &Sheet<N>,
    size: usize,
    technique: Technique,
    easiest: &mut Easiest<N>,
) {
    let geometry = sheet.geometry;
    for digit in easiest.changed.each_digit(sheet) {
        let places = sheet.places(digit);
        let (mut by_row, mut by_column) = (Table::default(), Table::default());
        for cell in places.iter() {
            by_row.tick(geometry.row_of(cell), geometry.column_of(cell));
            by_column.tick(geometry.column_of(cell), geometry.row_of(cell));
        }
        for (table, along, across) in [(&by_row, Row, Column), (&by_column, Column, Row)] {
            table.closed_sets(size, size, |lines, crossing| {
                let lines = || each_pick(lines).map(|line| geometry.house(along, line));
                let crossing = || each_pick(crossing).map(|line| geometry.house(across, line));
                let inside = cells_of(sheet, lines());
                let outside = (places & cells_of(sheet, crossing())) - inside;
                if outside.is_empty() {
                    return;
                }
                let (lines, crossing): (Vec<_>, _) = (lines().collect(), crossing().collect());
                easiest.offer(technique.rating(), || Step {
                    removed: sheet.among(outside, Digits::of(digit)).collect(),
                    pattern: sheet.among(inside, Digits::of(digit)).collect(),
                    houses: lines.clone(),
                    ..Step::new(technique, Reason::Fish { digit, lines, crossing })
                });
            });
        }
    }
}

fn cells_of<const N: usize>(sheet: &Sheet<N>, lines: impl Iterator<Item = House>) -> Cells<N> {
    lines.fold(Cells::NONE, |cells, line| cells | sheet.cells_in(line))
}
