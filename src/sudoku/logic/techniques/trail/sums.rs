//! The moves that a cage's sum adds to a trail.

use super::{Cause, Fact, Trail};
use crate::sudoku::logic::techniques::sums::Blanks;
use crate::sudoku::logic::{Sheet, Sum};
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

    /// The sum that rules out `loser`. Of its `grounds`, only those are kept that it needs for
    /// that. The latest go first, since they tend to have the longest proofs.
    pub(super) fn sum_against(&self, loser: Candidate, grounds: &mut Vec<Fact>) -> Sum {
        let cage = self.sheet.cage_of(loser.cell).expect("only a cage's sum rules anything out");
        let blanks = Blanks::of_cage(self.sheet, cage);
        for index in (0..grounds.len()).rev() {
            let spare = grounds.remove(index);
            let mut left = self.sheet.clone();
            for &Fact { candidate, holds } in grounds.iter() {
                // A true digit leaves its cell no other, and a false one goes itself.
                let in_cell = self.sheet.all_in(Cells::of(candidate.cell));
                in_cell.filter(|&it| (it == candidate) != holds).for_each(|it| left.remove(it));
            }
            let fit = blanks.fit_in_cage(&left, |_| true);
            if !blanks.misfits(&left, &fit).any(|misfit| misfit == loser) {
                grounds.insert(index, spare);
            }
        }
        blanks.sum(self.sheet)
    }
}
