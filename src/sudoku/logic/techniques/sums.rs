//! A sum over some blanks, and the steps that follow from it, whether a cage or the rule of 45
//! gave it.

use super::Easiest;
use super::equation::{Equation, Term};
use crate::sudoku::logic::layout::Cage;
use crate::sudoku::logic::{Finding, Origin, Rating, Reason, Sheet, Step, Sum, Technique};
use crate::sudoku::model::{Candidate, Cell, Cells, Digits, Fit, LARGEST_CAGED_SIDE};

/// The digits of the `added` blanks, less those of the `subtracted`, make the `total`.
#[derive(Clone, Copy)]
pub struct Blanks<const N: usize> {
    origin: Origin,
    pub added: Cells<N>,
    pub subtracted: Cells<N>,
    total: i32,
}

impl<const N: usize> Blanks<N> {
    /// What is left of a sum over cells to add and cells to subtract, some of them filled.
    pub fn of(sheet: &Sheet<N>, origin: Origin, cells: [Cells<N>; 2], total: i32) -> Self {
        let total = total - sheet.total_in(cells[0]) + sheet.total_in(cells[1]);
        let [added, subtracted] = cells.map(|cells| cells & sheet.blanks());
        Self { origin, added, subtracted, total }
    }

    pub fn of_cage(sheet: &Sheet<N>, cage: &Cage<N>) -> Self {
        Self::of(sheet, cage.origin(), [cage.cells, Cells::NONE], cage.sum)
    }

    /// What would be left with this digit in one of the added blanks.
    pub fn after(self, Candidate { cell, digit }: Candidate) -> Self {
        let total = self.total - i32::from(digit.number());
        Self { added: self.added.without(cell), total, ..self }
    }

    /// In reading order, which is that of a [`Fit`].
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<N> {
        (self.added | self.subtracted).iter()
    }

    /// The digit of the only blank.
    pub fn last(&self, sheet: &Sheet<N>) -> Option<Candidate> {
        let cell = (self.added | self.subtracted).only()?;
        let value = if self.added.is_empty() { -self.total } else { self.total };
        Some(Candidate { cell, digit: sheet.digits(cell).with_value(value)? })
    }

    /// For the blanks of a cage, which all differ. `accept` is that of [`Fit::of_cage`].
    pub fn fit_in_cage(&self, sheet: &Sheet<N>, accept: impl FnMut(Digits) -> bool) -> Fit {
        let (mut candidates, mut count) = ([Digits::NONE; LARGEST_CAGED_SIDE], 0);
        for cell in self.added.iter() {
            candidates[count] = sheet.digits(cell);
            count += 1;
        }
        Fit::of_cage(&candidates[..count], self.total, accept)
    }

    /// For a few blanks anywhere, of which only peers differ.
    pub fn fit_anywhere(&self, sheet: &Sheet<N>) -> Fit {
        let term = |cell| {
            let peers = sheet.peers(cell);
            let rivals = self.cells().enumerate().filter(|&(_, other)| peers.contains(other));
            Term {
                digits: sheet.digits(cell),
                is_added: self.added.contains(cell),
                rivals: rivals.fold(0, |rivals, (index, _)| rivals | 1 << index),
            }
        };
        Equation::new(self.cells().map(term), self.total).fit()
    }

    /// The candidates that no way to make the sum uses.
    pub fn misfits(&self, sheet: &Sheet<N>, fit: &Fit) -> impl Iterator<Item = Candidate> {
        self.cells().zip(&fit.possible).flat_map(|(cell, &possible)| {
            (sheet.digits(cell) - possible).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    pub fn removing_misfits(
        &self,
        sheet: &Sheet<N>,
        fit: &Fit,
        technique: Technique,
        finding: Finding,
    ) -> Step {
        let removed: Vec<Candidate> = self.misfits(sheet, fit).collect();
        let mut step = self.step(sheet, technique, finding);
        step.pattern.retain(|candidate| !removed.contains(candidate));
        Step { removed, ..step }
    }

    /// A digit that every way uses is in no cell that sees all its places among the blanks.
    pub fn offer_certain_digits(
        &self,
        sheet: &Sheet<N>,
        fit: &Fit,
        technique: Technique,
        rating: Rating,
        easiest: &mut Easiest<N>,
    ) {
        let cells = self.added | self.subtracted;
        for digit in (fit.certain & sheet.digits_among(cells)).iter() {
            let seers = sheet.seeing_all(cells, digit);
            if !seers.is_empty() {
                easiest.offer(rating, || Step {
                    removed: sheet.among(seers, Digits::of(digit)).collect(),
                    pattern: sheet.among(cells, Digits::of(digit)).collect(),
                    ..self.step(sheet, technique, Finding::Holds(digit))
                });
            }
        }
    }

    pub fn sum(&self, sheet: &Sheet<N>) -> Sum {
        let candidates = sheet.all_in(self.added | self.subtracted).collect();
        let [added, subtracted] = [self.added, self.subtracted].map(|cells| cells.iter().collect());
        Sum { origin: self.origin, added, subtracted, total: self.total, candidates }
    }

    /// A step that shows the sum, and concludes nothing yet.
    pub fn step(&self, sheet: &Sheet<N>, technique: Technique, finding: Finding) -> Step {
        let Self { origin, added, subtracted, .. } = *self;
        let (houses, cells) = match origin {
            Origin::Cage { corner, .. } => {
                (Vec::new(), sheet.cage_of(corner).map_or(added, |cage| cage.cells))
            }
            Origin::Houses(houses) => (houses.iter().collect(), added | subtracted),
        };
        let pattern = sheet.all_in(added | subtracted).collect();
        let reason = Reason::Sum(self.sum(sheet), finding);
        Step { pattern, houses, cells: cells.iter().collect(), ..Step::new(technique, reason) }
    }
}
