//! The rules that count: sets, wings, leftovers and deadly patterns.

use super::{Checker, Set, set};
use crate::sudoku::logic::{Claim, Group, Leftovers, Trap};
use crate::sudoku::model::{Candidate, Cell, Houses};
use std::collections::BTreeSet;

impl Checker<'_> {
    /// So many different true candidates, in as many groups, are those groups' only true ones.
    pub(super) fn uses_up(&self, claim: &Claim, groups: &[Group], grounds: &[&Claim]) -> bool {
        let mut free: Set = groups.iter().flat_map(|&group| self.members(group)).collect();
        let mut takes = |it: &Claim| it.candidates.iter().all(|candidate| free.remove(candidate));
        grounds.len() == groups.len()
            && grounds.iter().all(|ground| ground.holds && takes(ground))
            && !claim.holds
            && takes(claim)
    }

    pub(super) fn has_too_few_digits(&self, claim: &Claim, grounds: &[&Claim]) -> bool {
        let all: Set = grounds.iter().flat_map(|ground| set(ground)).collect();
        let are_apart = all.len() == grounds.iter().map(|it| it.candidates.len()).sum::<usize>();
        let rest = &all - &set(claim);
        let digits: BTreeSet<_> = rest.iter().map(|it| it.digit).collect();
        let can_repeat = |&a: &Candidate| {
            rest.iter().any(|&b| a.digit == b.digit && a != b && !self.are_rivals(a, b))
        };
        grounds.iter().all(|ground| ground.holds)
            && are_apart
            && claim.holds
            && set(claim).is_subset(&all)
            && digits.len() < grounds.len()
            && !rest.iter().any(can_repeat)
    }

    pub(super) fn balances(&self, claim: &Claim, leftovers: &Leftovers) -> bool {
        let &Leftovers { lines, regions, ref these, ref those, digit, .. } = leftovers;
        let with_excess = |excess: i32| -> Vec<Cell> {
            let has_it =
                |&cell: &Cell| self.times_in(lines, cell) - self.times_in(regions, cell) == excess;
            self.geometry().cells().filter(has_it).collect()
        };
        let sides = [with_excess(1), with_excess(-1)];
        let are_leftovers = lines.len() == regions.len()
            && sides.concat().len() + with_excess(0).len() == self.geometry().cell_count()
            && these != those
            && sides.contains(these)
            && sides.contains(those);

        let board = self.position.board();
        let placed =
            |cells: &[Cell]| cells.iter().filter(|&&it| board.get(it) == Some(digit)).count();
        let places = |cells: &[Cell]| -> Set {
            let all = cells.iter().flat_map(|&cell| self.candidates_in(cell));
            all.filter(|it| it.digit == digit).collect()
        };
        let is_forced = match claim.holds {
            true => placed(these) < placed(those),
            false => placed(these) >= placed(those) && places(those).is_empty(),
        };
        are_leftovers && is_forced && set(claim) == places(these)
    }

    /// Whether, without the `extras`, any solution would have a twin.
    pub(super) fn is_deadly_without(&self, trap: &Trap, extras: &Set) -> bool {
        let geometry = self.geometry();
        let blanks = geometry.cells().filter(|&cell| self.position.board().get(cell).is_none());
        let cells: Vec<Cell> = match trap {
            Trap::Loop { cells, .. } => cells.clone(),
            Trap::Grave => blanks.collect(),
        };
        let all: Set = cells.iter().flat_map(|&cell| self.candidates_in(cell)).collect();
        let bare = &all - extras;
        let left_in = |group| (&self.members(group) & &bare).len();
        // Each cell can then take its other digit, and each house keeps the digits that it has.
        let is_paired = |house| {
            geometry.digits().all(|digit| matches!(left_in(Group::House { house, digit }), 0 | 2))
        };
        geometry.has_only_houses()
            && extras.is_subset(&all)
            && cells.iter().all(|&cell| left_in(Group::Cell(cell)) == 2)
            && geometry.houses().all(is_paired)
            && match *trap {
                Trap::Loop { digits, .. } => bare.iter().all(|it| digits.contains(it.digit)),
                Trap::Grave => true,
            }
    }

    pub(super) fn times_in(&self, houses: Houses, cell: Cell) -> i32 {
        houses.iter().filter(|&house| self.geometry().cells_in(house).contains(&cell)).count()
            as i32
    }
}
