//! Climbing the ladder again and again along one path. A step changes a few candidates, so a
//! search that found nothing before it need look again only at their digits or their houses.

use super::{Easiest, Rung, templates};
use crate::job::{Cancelled, Control};
use crate::sudoku::logic::{Rating, Sheet, Step, Technique};
use crate::sudoku::model::{Cells, Digit, Digits, House, LARGEST_SIDE};

/// The cells and the digits that have lost a candidate since a search last found nothing.
#[derive(Clone, Copy)]
pub struct Changed<const N: usize> {
    pub cells: Cells<N>,
    pub digits: Digits,
}

impl<const N: usize> Changed<N> {
    pub const ALL: Self = Self { cells: Cells::ANY, digits: Digits::ANY };
    const NOTHING: Self = Self { cells: Cells::NONE, digits: Digits::NONE };

    /// In rising order.
    pub fn each_digit(self, sheet: &Sheet<N>) -> impl Iterator<Item = Digit> + use<N> {
        (self.digits & sheet.geometry.all_digits()).iter()
    }

    /// In the order of [`Sheet::every_house`].
    pub fn each_house(self, sheet: &Sheet<N>) -> impl Iterator<Item = House> {
        sheet.every_house().filter(move |&house| self.cells.meets(sheet.cells_in(house)))
    }
}

/// Finds the steps of one sheet as it loses candidates.
pub struct Climber<const N: usize> {
    ceiling: Rating,
    effort_left: u64,
    /// By digit, its places at the last climb.
    places: [Cells<N>; LARGEST_SIDE],
    /// By rung.
    changed: Vec<Changed<N>>,
    /// The digits that have changed since their templates were last sought.
    unsifted: Digits,
}

impl<const N: usize> Climber<N> {
    /// It seeks steps rated `ceiling` or less, and its long searches draw on `effort`.
    pub fn new(ceiling: Rating, effort: u64) -> Self {
        let rungs = Rung::<N>::LADDER.partition_point(|rung| rung.lowest <= ceiling);
        let (places, changed) = ([Cells::NONE; _], vec![Changed::ALL; rungs]);
        Self { ceiling, effort_left: effort, places, changed, unsifted: Digits::ANY }
    }

    pub fn is_spent(&self) -> bool {
        self.effort_left == 0
    }

    /// Of equals, it is the first found. If the effort is used up, there is no step.
    pub fn easiest_step(
        &mut self,
        sheet: &Sheet<N>,
        control: &Control,
    ) -> Result<Option<Step>, Cancelled> {
        self.note_changes(sheet);
        let mut easiest = Easiest::new(self.ceiling, self.effort_left, control);
        for (at, rung) in Rung::LADDER.iter().enumerate() {
            if !easiest.wants(rung.lowest) || easiest.effort_left == 0 {
                break;
            }
            if rung.technique == Technique::Skyscraper {
                self.sift_digits(sheet);
            }
            if rung.technique.applies_under(sheet.geometry) {
                easiest.changed = self.changed[at];
                (rung.search)(sheet, &mut easiest);
                control.check()?;
                // With a step to beat, it may have passed over harder ones.
                if easiest.step.is_none() {
                    self.changed[at] = Changed::NOTHING;
                }
            }
        }
        self.effort_left = easiest.effort_left;
        Ok(easiest.step.filter(|_| !self.is_spent()))
    }

    /// Drops the digits that have nothing to give. From the skyscraper up, finding that out is
    /// cheaper than searching them.
    fn sift_digits(&mut self, sheet: &Sheet<N>) {
        let unsifted = std::mem::take(&mut self.unsifted) & sheet.geometry.all_digits();
        let barren =
            unsifted.iter().filter(|&it| templates::cover_every_place(sheet, it)).collect();
        self.changed.iter_mut().for_each(|changed| changed.digits -= barren);
    }

    fn note_changes(&mut self, sheet: &Sheet<N>) {
        let Changed { mut cells, mut digits } = Changed::NOTHING;
        for (digit, before) in sheet.geometry.digits().zip(&mut self.places) {
            if *before != sheet.places(digit) {
                cells |= *before - sheet.places(digit);
                digits |= Digits::of(digit);
                *before = sheet.places(digit);
            }
        }
        self.unsifted |= digits;
        for changed in &mut self.changed {
            changed.cells |= cells;
            changed.digits |= digits;
        }
    }
}
