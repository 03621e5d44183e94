//! The moves that a cage's sum adds to a trail.

use super::{Fact, Node, Trail, Web};
use crate::sudoku::logic::techniques::sums::Blanks;
use crate::sudoku::logic::{Sheet, Sum};
use crate::sudoku::model::{Candidate, Cells};

impl<const N: usize> Web<'_, N> {
    /// Two candidates of a cage are rivals if no way to make its sum has both. It also returns the
    /// effort of finding them.
    pub(super) fn rivals_in_cage(&self, node: Node) -> &(Vec<Node>, u64) {
        self.cage_rivals[node.candidate()].get_or_init(|| {
            let (sheet, winner) = (self.sheet, self.fact(node).candidate);
            let Some(cage) = sheet.cage_of(winner.cell) else { return (Vec::new(), 0) };
            let others = Blanks::of_cage(sheet, cage).after(winner);
            let fit = others.fit_in_cage(sheet, |digits| !digits.contains(winner.digit));
            (others.misfits(sheet, &fit).map(|it| self.denial(it)).collect(), fit.effort)
        })
    }

    /// Brings what is `left` up to date with some new facts, and works through each cage that they
    /// are about. Returns what that rules out, and the effort.
    pub(super) fn misfits_after(&self, news: &[Node], left: &mut Sheet<N>) -> (Vec<Node>, u64) {
        let mut changed = Cells::NONE;
        for Fact { candidate, holds } in news.iter().map(|&node| self.fact(node)) {
            changed = changed.with(candidate.cell);
            if !holds {
                left.remove(candidate);
            }
        }
        let (mut misfits, mut effort) = (Vec::new(), 0);
        for cage in left.cages().iter().filter(|cage| cage.cells.meets(changed)) {
            let blanks = Blanks::of_cage(left, cage);
            let fit = blanks.fit_in_cage(left, |_| true);
            effort += fit.effort;
            misfits.extend(blanks.misfits(left, &fit).map(|it| self.denial(it)));
        }
        (misfits, effort)
    }
}

impl<const N: usize> Trail<'_, N> {
    /// What the facts that are less deep than a `misfit` say of the other cells in its cage: for
    /// each, its digit, or else the digits that it has lost.
    pub(super) fn grounds_in_cage(&self, misfit: Node) -> Vec<Node> {
        let (sheet, cell) = (self.web.sheet, self.web.fact(misfit).candidate.cell);
        let others = sheet.cage_of(cell).map_or(Cells::NONE, |cage| cage.cells.without(cell));
        let mut grounds = Vec::new();
        for other in others.iter() {
            let facts = |holds| {
                let all = sheet.all_in(Cells::of(other));
                all.map(move |candidate| self.web.node(Fact { candidate, holds }))
                    .filter(|&node| self.depth(node) < self.depth(misfit))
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
        let sheet = self.web.sheet;
        let cage = sheet.cage_of(loser.cell).expect("only a cage's sum rules anything out");
        let blanks = Blanks::of_cage(sheet, cage);
        for index in (0..grounds.len()).rev() {
            let spare = grounds.remove(index);
            let mut left = sheet.clone();
            for &Fact { candidate, holds } in grounds.iter() {
                // A true digit leaves its cell no other, and a false one goes itself.
                let in_cell = sheet.all_in(Cells::of(candidate.cell));
                in_cell.filter(|&it| (it == candidate) != holds).for_each(|it| left.remove(it));
            }
            let fit = blanks.fit_in_cage(&left, |_| true);
            if !blanks.misfits(&left, &fit).any(|misfit| misfit == loser) {
                grounds.insert(index, spare);
            }
        }
        blanks.sum(sheet)
    }
}
