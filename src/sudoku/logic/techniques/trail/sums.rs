//! The moves that a cage's sum adds to a trail.

use super::{Cause, Fact, Trail};
use crate::sudoku::logic::Sheet;
use crate::sudoku::logic::techniques::sums::Blanks;
use crate::sudoku::model::{Candidate, Cell, Cells};

impl<const N: usize> Trail<'_, N> {
    /// Two candidates of a cage are rivals if no way to make its sum has both.
    pub(super) fn rule_out_rivals_in_cage(&mut self, winner: Candidate, depth: usize) {
        let sheet = self.sheet;
        let Some(cage) = sheet.cage_of(winner.cell) else { return };
        let others = Blanks::of_cage(sheet, cage).after(winner);
        let fit = others.fit_in_cage(sheet, |digits| !digits.contains(winner.digit));
        self.cage_effort += fit.effort;
        for candidate in others.misfits(sheet, &fit) {
            self.learn(Fact { candidate, holds: false }, Cause::Rival(winner), depth);
        }
    }

    /// Works through each cage that a fact from `found[since]` on is about, with what is `left`.
    pub(super) fn rule_out_by_sums(&mut self, left: &Sheet<N>, since: usize, depth: usize) {
        let changed: Cells<N> = self.found[since..].iter().map(|f| f.fact.candidate.cell).collect();
        let cause = Cause::Sum { known: self.found.len() as u16 };
        for cage in left.cages().iter().filter(|cage| cage.cells.meets(changed)) {
            let blanks = Blanks::of_cage(left, cage);
            let fit = blanks.fit_in_cage(left, |_| true);
            self.cage_effort += fit.effort;
            for candidate in blanks.misfits(left, &fit) {
                self.learn(Fact { candidate, holds: false }, cause, depth);
            }
        }
    }

    /// What the first `known` facts say of the other cells in a cell's cage: for each, its digit,
    /// or else the digits that it has lost.
    pub(super) fn grounds_in_cage(&self, cell: Cell, known: usize) -> Vec<Fact> {
        let others = self.sheet.cage_of(cell).map_or(Cells::NONE, |cage| cage.cells.without(cell));
        let mut grounds = Vec::new();
        for other in others.iter() {
            let facts = |holds| {
                let all = self.sheet.all_in(Cells::of(other));
                all.map(move |candidate| Fact { candidate, holds })
                    .filter(|&fact| self.known.contains(fact) && self.place_of(fact) < known)
            };
            match facts(true).next() {
                Some(digit) => grounds.push(digit),
                None => grounds.extend(facts(false)),
            }
        }
        grounds
    }
}
