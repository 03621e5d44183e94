//! A step of reasoning, drawn on the position just before it: whole, or up to one statement.

mod arrows;
mod bow;
mod diagram;
mod route;
mod signs;
#[cfg(test)]
mod tests;

pub use arrows::Force;
pub use diagram::Diagram;
pub use signs::{Mark, Sign};

use super::{Colour, Figure};
use crate::sudoku::logic::{Group, Origin, Proof, Reason, Rule, Step, Sum, Trap};
use crate::sudoku::model::{Candidate, Cell, House, Position, Puzzle};
use std::ops::Range;

/// Each case of a forcing chain has its own colour. Only a board above 9×9 can need one twice.
pub fn branch_colour(index: usize) -> Colour {
    const FIRST: [Colour; 4] = [Colour::Accent, Colour::Good, Colour::Caution, Colour::Muted];
    let index = index % (FIRST.len() + Colour::SPARES);
    FIRST.get(index).copied().unwrap_or_else(|| Colour::Spare((index - FIRST.len()) as u8))
}

impl Figure {
    pub fn of_step(givens: &Puzzle, position: &Position, step: &Step) -> Self {
        let mut figure = Self::pencilled(givens, position);
        figure.tint_grounds(&step.houses, &step.cells);
        if let Reason::Uniqueness { trap: Trap::Loop { cells, .. }, .. } = &step.reason {
            figure.tint_grounds(&[], cells);
        }
        figure.diagram.mark_result(step);
        if let Reason::Uniqueness { escape, .. } = &step.reason {
            figure.diagram.mark(&escape.extras, Mark::OneOf);
        }
        figure.diagram.mark(&step.pattern, Mark::Pattern);
        for (branch, colour) in branches(&step.proof) {
            figure.add_branch(&step.proof, branch.clone(), branch, colour);
        }
        figure
    }

    /// What is known once the statement with this index is made, and what that rests on.
    pub fn of_statement(givens: &Puzzle, position: &Position, step: &Step, index: usize) -> Self {
        let (mut figure, proof) = (Self::pencilled(givens, position), &step.proof);
        let statement = &proof.statements[index];
        figure.tint_rule(&statement.rule);
        figure.diagram.make_current(proof, statement);
        if let Some((branch, colour)) = branches(proof).find(|(it, _)| it.contains(&index)) {
            figure.add_branch(proof, branch.start..index + 1, leading_to(proof, index), colour);
            return figure;
        }
        if index + 1 == proof.statements.len() {
            figure.diagram.mark_result(step);
        }
        let unconditional = proof.branches().last().map_or(0, |branch| branch.end)..=index;
        for statement in proof.statements[unconditional].iter().rev() {
            figure.diagram.mark(&statement.claim.candidates, Mark::of(&statement.claim));
        }
        for (branch, colour) in branches(proof) {
            figure.add_branch(proof, branch.clone(), branch, colour);
        }
        figure
    }

    /// Marks candidates for a search, which has no proof to draw.
    pub fn mark(&mut self, candidates: &[Candidate], mark: Mark) {
        self.diagram.mark(candidates, mark);
    }

    /// Keeps the other candidates out of the overview, even if none is marked.
    pub fn overview_only_marked(&mut self) {
        self.diagram.is_sparse = true;
    }

    /// The signs on it, for a legend.
    pub fn signs(&self) -> Vec<Sign> {
        self.diagram.signs()
    }

    fn pencilled(givens: &Puzzle, position: &Position) -> Self {
        let mut figure = Self::new(givens, position.board());
        for cell in givens.geometry().cells() {
            figure.pencil(cell, position.candidates(cell));
        }
        figure
    }

    /// Marks the `known` statements, from a supposition on, and draws the links into some of them.
    fn add_branch(
        &mut self,
        proof: &Proof,
        known: Range<usize>,
        linked: impl IntoIterator<Item = usize>,
        colour: Colour,
    ) {
        for candidate in &proof.statements[known.start].claim.candidates {
            self.tint(candidate.cell, Colour::Caution);
        }
        self.diagram.has_start = true;
        for statement in &proof.statements[known] {
            self.diagram.mark_in_branch(&statement.claim, colour);
        }
        for index in linked {
            self.diagram.link(proof, &proof.statements[index], colour);
        }
    }

    fn tint_rule(&mut self, rule: &Rule) {
        match rule {
            Rule::Last(group) | Rule::Once(group) | Rule::EveryCase(group) => {
                self.tint_group(group)
            }
            Rule::UsedUp(groups) => groups.iter().for_each(|group| self.tint_group(group)),
            Rule::Sum(Sum { origin: Origin::Cage { .. }, added, .. }) => {
                added.iter().for_each(|&cell| self.tint(cell, Colour::Accent));
            }
            Rule::Sum(Sum { origin: Origin::Houses(houses), added, subtracted, .. }) => {
                self.tint_grounds(
                    &Vec::from_iter(houses.iter()),
                    &[&added[..], subtracted].concat(),
                );
            }
            Rule::Leftovers(it) => {
                self.tint_grounds(
                    &Vec::from_iter(it.lines.iter()),
                    &[&it.these[..], &it.those].concat(),
                );
            }
            Rule::OneSolution(Trap::Loop { cells, .. }) => self.tint_grounds(&[], cells),
            _ => {}
        }
    }

    fn tint_group(&mut self, group: &Group) {
        match *group {
            Group::Cell(cell) => self.tint(cell, Colour::Accent),
            Group::House { house, .. } => self.tint_grounds(&[house], &[]),
        }
    }

    fn tint_grounds(&mut self, houses: &[House], cells: &[Cell]) {
        let geometry = self.board().geometry().clone();
        for &cell in houses.iter().flat_map(|&house| geometry.cells_in(house)) {
            self.tint(cell, Colour::Accent);
        }
        cells.iter().for_each(|&cell| self.tint(cell, Colour::Caution));
    }
}

fn branches(proof: &Proof) -> impl Iterator<Item = (Range<usize>, Colour)> {
    proof.branches().into_iter().zip((0..).map(branch_colour))
}

/// A statement and all that it rests on, in order.
fn leading_to(proof: &Proof, index: usize) -> Vec<usize> {
    let mut needed = vec![index];
    for earlier in (0..index).rev() {
        if needed.iter().any(|&later| proof.statements[later].grounds.contains(&earlier)) {
            needed.insert(0, earlier);
        }
    }
    needed
}
