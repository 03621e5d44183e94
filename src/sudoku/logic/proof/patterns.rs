//! The proofs of steps that rest on a pattern, which suppose nothing.

use super::{Claim, Rule, Writer};
use crate::sudoku::logic::{Escape, Finding, Group, Leftovers, Sequel, Sum, Trap};
use crate::sudoku::model::{Cell, Cells, Digit, Digits, House};

impl<const N: usize> Writer<'_, N> {
    /// The digit is at one of its places in the house.
    pub(super) fn places(&mut self, house: House, digit: Digit) -> usize {
        self.last(Group::House { house, digit }, Vec::new())
    }

    /// That one of these cells holds the digit, or that none does.
    pub(super) fn digit_in(&self, cells: &[Cell], digit: Digit, holds: bool) -> Claim {
        let cells: Cells<N> = cells.iter().copied().collect();
        Claim::new(self.sheet.among(cells, Digits::of(digit)), holds)
    }

    pub(super) fn locked(
        &mut self,
        digit: Digit,
        house: House,
        within: House,
        leaves: Option<House>,
    ) -> usize {
        let places = self.places(house, digit);
        let Some(house) = leaves else { return self.conclude_from(places) };
        let crossed = self.sheet.cells_in(house) & self.sheet.cells_in(within);
        let lost = Claim::new(self.sheet.among(crossed, Digits::of(digit)), false);
        let lost = self.deny(lost, places);
        self.last(Group::House { house, digit }, vec![lost])
    }

    /// Beside a trap, the set has one more member: the escape, which is among the `grounds`.
    pub(super) fn naked_set(
        &mut self,
        mut grounds: Vec<usize>,
        house: House,
        cells: &[Cell],
        digits: Digits,
    ) -> usize {
        grounds.extend(cells.iter().map(|&cell| self.last(Group::Cell(cell), Vec::new())));
        let groups = digits.iter().map(|digit| Group::House { house, digit }).collect();
        self.conclude(Rule::UsedUp(groups), grounds)
    }

    pub(super) fn hidden_set(
        &mut self,
        house: House,
        cells: &[Cell],
        digits: Digits,
        leaves: Option<Digit>,
    ) -> usize {
        let grounds = digits.iter().map(|digit| self.places(house, digit)).collect();
        let rule = Rule::UsedUp(cells.iter().copied().map(Group::Cell).collect());
        let Some(digit) = leaves else { return self.conclude(rule, grounds) };
        let lost = self.add(self.digit_in(cells, digit, false), rule, grounds);
        self.last(Group::House { house, digit }, vec![lost])
    }

    pub(super) fn fish(&mut self, digit: Digit, lines: &[House], crossing: &[House]) -> usize {
        let grounds = lines.iter().map(|&line| self.places(line, digit)).collect();
        let groups = crossing.iter().map(|&house| Group::House { house, digit }).collect();
        self.conclude(Rule::UsedUp(groups), grounds)
    }

    pub(super) fn wing(&mut self, cells: &[(Cell, Digits)], digit: Digit) -> usize {
        let cells: Vec<Cell> = cells.iter().map(|&(cell, _)| cell).collect();
        let grounds = cells.iter().map(|&cell| self.last(Group::Cell(cell), Vec::new())).collect();
        let certain = self.add(self.digit_in(&cells, digit, true), Rule::TooFewDigits, grounds);
        self.conclude_from(certain)
    }

    pub(super) fn uniqueness(&mut self, trap: &Trap, escape: &Escape) -> usize {
        let extras = Claim::new(escape.extras.iter().copied(), true);
        let escaped = self.add(extras, Rule::OneSolution(trap.clone()), Vec::new());
        match escape.sequel {
            None => self.conclude_from(escaped),
            Some(Sequel::Locked { house, digit }) => {
                let places = self.places(house, digit);
                let cells = self.claim(places).candidates.iter().map(|it| Group::Cell(it.cell));
                self.conclude(Rule::UsedUp(cells.collect()), vec![escaped, places])
            }
            Some(Sequel::NakedSet { house, ref partners, digits }) => {
                self.naked_set(vec![escaped], house, partners, digits)
            }
        }
    }

    pub(super) fn sum(&mut self, sum: &Sum, finding: &Finding) -> usize {
        let rule = Rule::Sum(sum.clone());
        match *finding {
            Finding::LastCell | Finding::Ways(_) => self.conclude(rule, Vec::new()),
            Finding::Holds(digit) => {
                let cells = [&sum.added[..], &sum.subtracted].concat();
                let certain = self.add(self.digit_in(&cells, digit, true), rule, Vec::new());
                self.conclude_from(certain)
            }
            Finding::Claimed { house, digit } => {
                let places = self.places(house, digit);
                self.conclude(rule, vec![places])
            }
        }
    }

    pub(super) fn leftovers(&mut self, leftovers: &Leftovers) -> usize {
        let claim = self.digit_in(&leftovers.these, leftovers.digit, leftovers.is_lacking);
        let balanced = self.add(claim, Rule::Leftovers(leftovers.clone()), Vec::new());
        self.conclude_from(balanced)
    }
}
