//! The reasons of unique rectangles, unique loops and BUG.

use super::Teller;
use crate::sudoku::logic::{Escape, Sequel, Trap};
use crate::text::say;

impl Teller<'_> {
    pub(super) fn uniqueness(&self, trap: &Trap, Escape { extras, sequel }: &Escape) -> String {
        let (language, escape) = (self.language, self.one_is_true(extras));
        let escape = match trap {
            Trap::Loop { cells, digits } => {
                let (cells, digits) = (self.all_cells(cells), self.all_digits(*digits));
                say!(language, "why-loop", cells = cells, digits = digits, escape = escape)
            }
            Trap::Grave => say!(
                language,
                "why-grave",
                houses = language.kinds_of_house(self.geometry),
                escape = escape
            ),
        };
        match *sequel {
            None => escape,
            Some(Sequel::Locked { house, digit }) => {
                let (house, digit) = (self.house(house), self.digit(digit));
                let mut cells: Vec<_> = extras.iter().map(|it| self.cell(it.cell)).collect();
                cells.dedup();
                say!(
                    language,
                    "escape-leaves",
                    escape = escape,
                    cells = self.all_of(cells),
                    house = house,
                    digit = digit
                )
            }
            Some(Sequel::NakedSet { house, ref partners, digits }) => say!(
                language,
                "escape-forms-set",
                escape = escape,
                partners = self.all_cells(partners),
                digits = self.all_digits(digits),
                house = self.house(house),
            ),
        }
    }
}
