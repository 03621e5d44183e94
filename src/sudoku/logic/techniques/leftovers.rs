//! The law of leftovers. Some lines hold each digit as often as the same number of regions do. So
//! the cells that only the lines have hold the same digits as those that only the regions have.

use super::Easiest;
use crate::sudoku::logic::layout::Overlap;
use crate::sudoku::logic::{Leftovers, Reason, Sheet, Step, Technique};
use crate::sudoku::model::{Candidate, Cells, Digit, Digits};

pub fn find<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    for overlap in sheet.overlaps() {
        // Each cell beyond the first on either side adds a tenth.
        let rating = Technique::Leftovers.rating().plus(overlap.size() as u8 - 1);
        if !easiest.wants(rating) {
            return;
        }
        let [innies, outies] = overlap.leftovers;
        for (these, those) in [(innies, outies), (outies, innies)] {
            for digit in sheet.digits_among(these).iter() {
                let balance = Balance { sheet, these, those, digit };
                if let Some(outcome) = balance.outcome() {
                    easiest.offer(rating, || balance.step(overlap, outcome));
                }
            }
        }
    }
}

/// `these` cells must hold the digit as often as `those`.
#[derive(Clone, Copy)]
struct Balance<'a, const N: usize> {
    sheet: &'a Sheet<'a, N>,
    these: Cells<N>,
    those: Cells<N>,
    digit: Digit,
}

enum Outcome<const N: usize> {
    /// `these` lack the digit, so it is in none of the cells that see all its places there.
    Lacking { seers: Cells<N> },
    /// `those` can take the digit no more, and so neither can `these`.
    Level,
}

impl<const N: usize> Balance<'_, N> {
    /// `None` if nothing follows.
    fn outcome(self) -> Option<Outcome<N>> {
        let Self { sheet, these, those, digit } = self;
        let count_in = |cells: Cells<N>| {
            (cells - sheet.blanks()).iter().filter(|&cell| sheet.get(cell) == Some(digit)).count()
        };
        if count_in(those) > count_in(these) {
            let seers = sheet.seeing_all(these, digit);
            let has_one_place = (these & sheet.places(digit)).only().is_some();
            (has_one_place || !seers.is_empty()).then_some(Outcome::Lacking { seers })
        } else {
            (!those.meets(sheet.places(digit))).then_some(Outcome::Level)
        }
    }

    fn step(self, &Overlap { lines, regions, .. }: &Overlap<N>, outcome: Outcome<N>) -> Step {
        let Self { sheet, these, those, digit } = self;
        let places = these & sheet.places(digit);
        let in_cells = |cells| sheet.among(cells, Digits::of(digit)).collect::<Vec<_>>();
        let reason = Reason::Leftovers(Leftovers {
            lines,
            regions,
            these: these.iter().collect(),
            those: those.iter().collect(),
            digit,
            is_lacking: matches!(outcome, Outcome::Lacking { .. }),
        });
        let shown = Step {
            pattern: in_cells(places),
            houses: lines.iter().collect(),
            cells: (these | those).iter().collect(),
            ..Step::new(Technique::Leftovers, reason)
        };
        match (outcome, places.only()) {
            (Outcome::Lacking { .. }, Some(cell)) => {
                Step { placed: Some(Candidate { cell, digit }), ..shown }
            }
            (Outcome::Lacking { seers }, None) => Step { removed: in_cells(seers), ..shown },
            (Outcome::Level, _) => {
                let others = sheet.geometry.all_digits().without(digit);
                let pattern = sheet.among(these | those, others).collect();
                Step { removed: in_cells(places), pattern, ..shown }
            }
        }
    }
}
