//! The reasons of chains and forcing chains: each branch of the proof, by the digits that it places.

use super::Teller;
use crate::sudoku::logic::{Group, Proof, Rule, Statement, StrongLink};
use crate::sudoku::model::{Digit, House};
use crate::text::say;

/// The most cases that a sentence goes through. The proof has them all.
const MOST_CASES: usize = 4;
/// The most moves that the sentence of a forcing chain names, shared among its cases.
const MOST_MOVES: usize = 6;

impl Teller<'_> {
    pub(super) fn strong_links(&self, digit: Digit, links: &[StrongLink], proof: &Proof) -> String {
        let houses: Vec<House> = links.iter().map(|link| link.house).collect();
        let (digit, houses, chain) = (self.digit(digit), self.houses(&houses), self.chain(proof));
        say!(self.language, "why-strong-links", digit = digit, houses = houses, chain = chain)
    }

    pub(super) fn chain(&self, proof: &Proof) -> String {
        let (branch, closing) = only_branch(proof);
        let end = &branch[branch.len() - 1].claim;
        if *end == closing.claim {
            return self.circle(branch, usize::MAX);
        }
        let chain = self.if_then(branch, usize::MAX, self.claim(end));
        say!(self.language, "why-chain", chain = chain, ends = self.claim(&closing.claim))
    }

    pub(super) fn contradiction(&self, proof: &Proof) -> String {
        let (branch, closing) = only_branch(proof);
        if closing.rule == Rule::EitherWay {
            return self.circle(branch, MOST_MOVES);
        }
        let clash = branch[branch.len() - 1].claim.candidates[0];
        let (cell, digit) = (self.cell(clash.cell), self.digit(clash.digit));
        let both = say!(self.language, "cell-is-both", cell = cell, digit = digit);
        self.if_then(branch, MOST_MOVES, both)
    }

    pub(super) fn every_case(&self, group: Group, proof: &Proof) -> String {
        let language = self.language;
        let mut branches = proof.branches();
        // A case that supposes the result itself has nothing to tell.
        branches.retain(|branch| branch.len() > 1);
        let untold = branches.split_off(MOST_CASES.min(branches.len()));
        let mut cases = self.in_turn(branches.iter().map(|range| {
            let end = self.claim(&proof.statements[range.end - 1].claim);
            self.if_then(&proof.statements[range.clone()], MOST_MOVES / branches.len(), end)
        }));
        if !untold.is_empty() {
            cases = say!(language, "more-cases", cases = cases, count = untold.len());
        }
        match group {
            Group::Cell(cell) => {
                say!(language, "why-every-digit", cell = self.cell(cell), cases = cases)
            }
            Group::House { house, digit } => {
                let (house, digit) = (self.house(house), self.digit(digit));
                say!(language, "why-every-place", digit = digit, house = house, cases = cases)
            }
        }
    }

    /// A branch that ends in the opposite of its supposition.
    fn circle(&self, branch: &[Statement], most_moves: usize) -> String {
        let end = say!(
            self.language,
            "against-supposition",
            claim = self.claim(&branch[0].claim.opposite())
        );
        self.if_then(branch, most_moves, end)
    }

    /// The supposition, the true claims on the way, and the `end` in place of the last statement.
    fn if_then(&self, branch: &[Statement], most_moves: usize, end: String) -> String {
        let (language, start) = (self.language, self.claim(&branch[0].claim));
        let last = &branch[branch.len() - 1].claim;
        let claims = branch[1..].iter().map(|statement| &statement.claim);
        let moves = claims.filter(|claim| claim.holds && claim.candidates != last.candidates);
        let mut moves: Vec<String> = moves.map(|claim| self.claim(claim)).collect();
        // To count a single move would take as long as to name it.
        let count = moves.len().saturating_sub(most_moves);
        if count <= 1 {
            moves.push(end);
            return say!(language, "if-then", start = start, moves = self.all_of(moves));
        }
        moves.truncate(most_moves);
        let moves = self.all_of(moves);
        say!(language, "if-then-later", start = start, moves = moves, count = count, end = end)
    }
}

/// The statements of a proof's one branch, and the statement that closes it.
fn only_branch(proof: &Proof) -> (&[Statement], &Statement) {
    let branch = proof.branches().remove(0);
    (&proof.statements[branch.clone()], &proof.statements[branch.end])
}

/// Whether a chain has a link that only a cage's sum explains.
pub(super) fn uses_sums(proof: &Proof) -> bool {
    let mut in_branches = proof.branches().into_iter().flatten();
    in_branches.any(|index| matches!(proof.statements[index].rule, Rule::Sum(_)))
}
