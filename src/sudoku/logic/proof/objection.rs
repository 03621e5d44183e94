//! Why a sum cannot be made, as arithmetic that a person can check. The searches only know that
//! no way is left, so the plainest cause is sought here, once a step is put into words.

use super::Claim;
use crate::sudoku::logic::Sum;
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, Geometry};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Bound(Bound),
    /// No choice of candidates makes the total.
    Gap,
    /// Some do, but they repeat a digit in peers, or lack one that the sum must have.
    Clash,
}

/// One of a sum's [sides](Sum::sides) cannot reach the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub is_left_short: bool,
    /// The most that the short side can be.
    pub most: i32,
    /// The least that the other can be.
    pub least: i32,
    /// Whether it takes into account that peers differ.
    pub bars_repeats: bool,
}

impl Bound {
    /// One that is true wherever either is, if that still keeps the sides apart.
    pub fn merged(self, other: Self) -> Option<Self> {
        let (most, least) = (self.most.max(other.most), self.least.min(other.least));
        let bars_repeats = self.bars_repeats || other.bars_repeats;
        let is_apart = self.is_left_short == other.is_left_short && most < least;
        is_apart.then_some(Self { most, least, bars_repeats, ..self })
    }
}

impl Sum {
    /// The cells left and right of its equals sign, and what is added on the right: 0 or more.
    pub fn sides(&self) -> (&[Cell], &[Cell], i32) {
        match self.total < 0 {
            true => (&self.subtracted, &self.added, -self.total),
            false => (&self.added, &self.subtracted, self.total),
        }
    }

    /// With only the candidates that the claim leaves. That one of several is true removes none.
    pub fn given(mut self, claim: &Claim) -> Self {
        match (claim.holds, &claim.candidates[..]) {
            (false, denied) => self.candidates.retain(|it| !denied.contains(it)),
            (true, [only]) => self.candidates.retain(|it| it.cell != only.cell || it == only),
            (true, _) => {}
        }
        self
    }

    /// What the other blanks must make beside this digit.
    pub fn after(mut self, Candidate { cell, digit }: Candidate) -> Self {
        self.total += if self.added.contains(&cell) { -value(digit) } else { value(digit) };
        self.added.retain(|&it| it != cell);
        self.subtracted.retain(|&it| it != cell);
        self.candidates.retain(|it| it.cell != cell);
        self
    }

    /// For a sum that its candidates cannot make.
    pub fn objection(&self, geometry: &Geometry) -> Objection {
        let are_peers = |a: Cell, b: Cell| geometry.peers(a).contains(&b);
        if let Some(bound) = self.bound(&|_, _| false) {
            return Objection::Bound(bound);
        }
        if let Some(bound) = self.without_rivals_of_singles(&are_peers).bound(&are_peers) {
            return Objection::Bound(Bound { bars_repeats: true, ..bound });
        }
        let (left, right, constant) = self.sides();
        let (left, right) = (self.totals(left), self.totals(right));
        let can_meet = right.iter().any(|total| left.contains(&(total + constant)));
        if can_meet { Objection::Clash } else { Objection::Gap }
    }

    fn digits(&self, cell: Cell) -> Digits {
        self.candidates.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
    }

    fn without_rivals_of_singles(&self, differ: &dyn Fn(Cell, Cell) -> bool) -> Self {
        let mut sum = self.clone();
        for single in self.candidates.iter().filter(|it| self.digits(it.cell).len() == 1) {
            sum.candidates.retain(|it| it.digit != single.digit || !differ(it.cell, single.cell));
        }
        sum
    }

    /// All that these cells can add up to, repeats or not.
    fn totals(&self, cells: &[Cell]) -> BTreeSet<i32> {
        cells.iter().fold(BTreeSet::from([0]), |totals, &cell| {
            let values = self.digits(cell).iter().map(value);
            values.flat_map(|value| totals.iter().map(move |total| total + value)).collect()
        })
    }

    fn bound(&self, differ: &dyn Fn(Cell, Cell) -> bool) -> Option<Bound> {
        let (left, right, constant) = self.sides();
        let range = |cells| Some((-self.most(cells, -1, differ)?, self.most(cells, 1, differ)?));
        let (left, right) = (range(left)?, range(right)?);
        let both_ways = [(true, left.1, right.0 + constant), (false, right.1 + constant, left.0)];
        let (is_left_short, most, least) =
            both_ways.into_iter().find(|(_, most, least)| most < least)?;
        Some(Bound { is_left_short, most, least, bars_repeats: false })
    }

    /// A ceiling on the cells' total times `sign`. `None` if they run out of digits.
    fn most(&self, cells: &[Cell], sign: i32, differ: &dyn Fn(Cell, Cell) -> bool) -> Option<i32> {
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for &cell in cells {
            match groups.iter_mut().find(|group| group.iter().all(|&it| differ(it, cell))) {
                Some(group) => group.push(cell),
                None => groups.push(vec![cell]),
            }
        }
        let values = |&cell: &Cell| self.digits(cell).iter().map(move |it| sign * value(it));
        let mut total = 0;
        for group in groups {
            // The nth highest digit is below the one before, and no more than the nth highest top.
            let mut tops: Vec<i32> =
                group.iter().map(|it| values(it).max()).collect::<Option<_>>()?;
            tops.sort();
            let mut taken = i32::MAX;
            for &top in tops.iter().rev() {
                taken =
                    group.iter().flat_map(values).filter(|&it| it <= top && it < taken).max()?;
                total += taken;
            }
        }
        Some(total)
    }
}

fn value(digit: Digit) -> i32 {
    digit.number().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::logic::Origin;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::random::seeded(400))]

        #[test]
        fn an_objection_is_true_of_every_choice_of_candidates(
            terms in prop::collection::btree_map((0..3usize, 0..5usize), (1..512u32, 0..4), 1..=4),
            total in -12..30,
        ) {
            let (geometry, origin) = (Geometry::classic(), Origin::Houses(Default::default()));
            let (added, subtracted, candidates) = Default::default();
            let mut sum = Sum { origin, added, subtracted, total, candidates };
            let mut ways: Vec<Vec<Candidate>> = vec![Vec::new()];
            for ((row, column), (bits, side)) in terms {
                let cell = geometry.cell(row, column);
                if side == 0 { sum.subtracted.push(cell) } else { sum.added.push(cell) }
                let own = Digits::from_bits(bits).iter().map(|digit| Candidate { cell, digit });
                sum.candidates.extend(own.clone());
                let longer = |way: Vec<_>| own.clone().map(move |it| [&way[..], &[it]].concat());
                ways = ways.into_iter().flat_map(longer).collect();
            }
            let (objection, (left, right, constant)) = (sum.objection(geometry), sum.sides());
            let mut can_meet = false;
            for way in ways {
                let total = |side: &[Cell]| -> i32 {
                    way.iter().filter(|it| side.contains(&it.cell)).map(|it| value(it.digit)).sum()
                };
                let (left, right) = (total(left), total(right) + constant);
                let repeats = way.iter().any(|a| {
                    way.iter().any(|b| a.digit == b.digit && geometry.peers(a.cell).contains(&b.cell))
                });
                can_meet |= left == right;
                if let Objection::Bound(bound) = objection && !(bound.bars_repeats && repeats) {
                    let (short, long) = if bound.is_left_short { (left, right) } else { (right, left) };
                    prop_assert!(short <= bound.most && bound.most < bound.least && bound.least <= long);
                }
            }
            prop_assert_ne!(objection, if can_meet { Objection::Gap } else { Objection::Clash });
        }
    }
}
