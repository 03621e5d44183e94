//! The rule of sums: the equation is derived afresh, and then every way to meet it is tried.

use super::Checker;
use crate::sudoku::logic::{Claim, Origin, Sum};
use crate::sudoku::model::{Cage, Candidate, Cell};

impl Checker<'_> {
    /// Whether the equation is that of a cage, or that of some houses less some whole cages.
    pub(super) fn is_known(&self, sum: &Sum) -> bool {
        let (geometry, board) = (self.geometry(), self.position.board());
        let sum_of = |cage: &Cage| {
            let whole =
                (cage.cells.len() == geometry.side()).then_some(geometry.house_total() as i32);
            cage.sum.map(i32::from).or(whole)
        };
        // By cell, how often its digit counts towards the total.
        let (mut counts, mut total): (Vec<i32>, i32) = match sum.origin {
            Origin::Cage { corner, sum } => {
                let is_it =
                    |cage: &&Cage| cage.cells.contains(&corner) && sum_of(cage) == Some(sum);
                let Some(cage) = geometry.cages().iter().find(is_it) else { return false };
                (geometry.cells().map(|cell| cage.cells.contains(&cell).into()).collect(), sum)
            }
            Origin::Houses(houses) => (
                geometry.cells().map(|cell| self.times_in(houses, cell)).collect(),
                (houses.len() * geometry.house_total()) as i32,
            ),
        };
        let is_blank = |cell: &Cell| board.get(*cell).is_none();
        for cage in geometry.cages() {
            let is_over = |cell: &Cell| is_blank(cell) && counts[cell.index()] > sign(sum, *cell);
            if let Some(cage_sum) = sum_of(cage).filter(|_| cage.cells.iter().any(is_over)) {
                cage.cells.iter().for_each(|cell| counts[cell.index()] -= 1);
                total -= cage_sum;
            }
        }
        for (cell, digit) in board.filled() {
            total -= std::mem::take(&mut counts[cell.index()]) * i32::from(digit.number());
        }
        total == sum.total && geometry.cells().all(|cell| counts[cell.index()] == sign(sum, cell))
    }

    pub(super) fn every_way_agrees(&self, sum: &Sum, claim: &Claim, grounds: &[&Claim]) -> bool {
        let cells = [&sum.added[..], &sum.subtracted].concat();
        let doubt = Claim { holds: !claim.holds, ..claim.clone() };
        let demands = [grounds, &[&doubt]].concat();
        let is_about_the_sum =
            |it: &&Claim| it.candidates.iter().all(|it| cells.contains(&it.cell));
        demands.iter().all(is_about_the_sum)
            && !self.can_meet(sum, &cells, &demands, &mut Vec::new())
    }

    /// Whether the digits chosen so far can be extended to the other `cells`.
    fn can_meet(
        &self,
        sum: &Sum,
        cells: &[Cell],
        demands: &[&Claim],
        way: &mut Vec<Candidate>,
    ) -> bool {
        let can_hold = |demand: &&Claim| match demand.holds {
            true => demand.candidates.iter().any(|it| way.contains(it) || cells.contains(&it.cell)),
            false => !demand.candidates.iter().any(|it| way.contains(it)),
        };
        let value = |it: &Candidate| sign(sum, it.cell) * i32::from(it.digit.number());
        let missing = sum.total - way.iter().map(value).sum::<i32>();
        let values = |&cell: &Cell| self.candidates_in(cell).map(|it| value(&it));
        let least: i32 = cells.iter().filter_map(|cell| values(cell).min()).sum();
        let most: i32 = cells.iter().filter_map(|cell| values(cell).max()).sum();
        if !(least..=most).contains(&missing) || !demands.iter().all(can_hold) {
            return false;
        }
        let [cell, later @ ..] = cells else { return true };
        self.candidates_in(*cell).any(|candidate| {
            let fits = !way.iter().any(|&earlier| self.are_rivals(earlier, candidate));
            way.push(candidate);
            let is_met = fits && self.can_meet(sum, later, demands, way);
            way.pop();
            is_met
        })
    }
}

fn sign(sum: &Sum, cell: Cell) -> i32 {
    i32::from(sum.added.contains(&cell)) - i32::from(sum.subtracted.contains(&cell))
}
