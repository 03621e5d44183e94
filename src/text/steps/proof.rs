//! A proof in words. Statements are numbered from 1.

use super::Teller;
use crate::sudoku::logic::{Claim, Group, Origin, Proof, Rule, Statement, Trap};
use crate::sudoku::model::{Digits, Tie};
use crate::text::{Worded, say};

impl Teller<'_> {
    /// A line for each statement, with those under a supposition indented. A proof of one
    /// statement has none, since it would only repeat its step.
    pub fn proof(&self, proof: &Proof) -> String {
        let (mut lines, branches) = (String::new(), proof.branches());
        for (index, statement) in proof.statements.iter().enumerate() {
            let mut line = self.assertion(statement);
            if let Some(rule) = self.citation(proof, statement) {
                line = say!(self.language, "statement", claim = line, rule = rule);
            }
            let is_inside = branches.iter().any(|it| it.start < index && index < it.end);
            let (number, indent) = (format!("({})", index + 1), if is_inside { "  " } else { "" });
            lines += &format!("{number:>10} {indent}{line}\n");
        }
        if proof.statements.len() > 1 { lines } else { String::new() }
    }

    /// `r3c2 is 3`, or `suppose that r3c6 is not 3`.
    pub fn assertion(&self, statement: &Statement) -> String {
        let claim = self.claim(&statement.claim);
        match statement.rule {
            Rule::Supposed => say!(self.language, "suppose", claim = claim),
            _ => claim,
        }
    }

    /// `last place in row 3 (1, 4)`. A supposition has none.
    pub fn citation(&self, proof: &Proof, statement: &Statement) -> Option<String> {
        let rule = self.rule_name(proof, statement)?;
        let numbers = statement.grounds.iter().map(|ground| (ground + 1).to_string());
        let Some(grounds) = self.language.in_a_row(numbers) else { return Some(rule) };
        Some(say!(self.language, "rule-from", rule = rule, grounds = grounds))
    }

    /// `last place in row 3`.
    fn rule_name(&self, proof: &Proof, statement: &Statement) -> Option<String> {
        let (language, count) = (self.language, statement.claim.candidates.len());
        Some(match statement.rule {
            Rule::Supposed => return None,
            Rule::Last(Group::Cell(_)) => say!(language, "rule-last-digit", count = count),
            Rule::Last(Group::House { house, .. }) => {
                say!(language, "rule-last-place", count = count, house = self.house(house))
            }
            Rule::Once(Group::Cell(_)) => say!(language, "rule-same-cell"),
            Rule::Once(Group::House { house, .. }) => {
                say!(language, "rule-same-house", house = self.house(house))
            }
            Rule::Sees => match self.tie(proof, statement) {
                Some(tie) => tie.words(language),
                None => say!(language, "rule-sees"),
            },
            Rule::UsedUp(_) => say!(language, "rule-used-up"),
            Rule::TooFewDigits => say!(language, "rule-too-few-digits"),
            Rule::Sum(ref sum) => match sum.origin {
                Origin::Cage { .. } => self.source(sum),
                Origin::Houses(_) => say!(language, "rule-sum-of-houses"),
            },
            Rule::Leftovers(_) => say!(language, "rule-leftovers"),
            Rule::OneSolution(_) => say!(language, "rule-one-solution"),
            Rule::EitherWay if refutes_itself(proof, statement) => {
                say!(language, "rule-contradiction")
            }
            Rule::EitherWay => say!(language, "rule-either-way"),
            Rule::Contradiction => say!(language, "rule-contradiction"),
            Rule::EveryCase(_) => say!(language, "rule-every-case"),
            Rule::Trial => say!(language, "rule-trial"),
        })
    }

    /// The rule spelled out, with its grounds, so that the statement can be checked by itself.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn justification(&self, proof: &Proof, statement: &Statement) -> String {
        let (language, reason) = (self.language, self.rule_at_work(proof, statement));
        if statement.rule == Rule::Supposed {
            return reason;
        }
        if statement.grounds.is_empty() || statement.rule.closes_branches() {
            return say!(language, "because", reason = reason);
        }
        let (true_ones, false_ones): (Vec<_>, Vec<_>) =
            proof.grounds_of(statement).partition(|claim| claim.holds);
        let denied = Claim::new(false_ones.iter().flat_map(|it| it.candidates.clone()), false);
        let claims = true_ones.into_iter().chain((!false_ones.is_empty()).then_some(&denied));
        let grounds = self.in_turn(claims.map(|claim| self.claim(claim)));
        say!(language, "because-of-grounds", grounds = grounds, reason = reason)
    }

    fn rule_at_work(&self, proof: &Proof, statement: &Statement) -> String {
        let language = self.language;
        let ground = |place: usize| &proof.statements[statement.grounds[place]].claim;
        match statement.rule {
            Rule::Supposed => say!(language, "by-supposing"),
            Rule::Last(Group::Cell(_)) => say!(language, "by-last-digit"),
            Rule::Last(Group::House { house, digit }) => {
                let (house, digit) = (self.house(house), self.digit(digit));
                say!(language, "by-last-place", house = house, digit = digit)
            }
            Rule::Once(Group::Cell(_)) => say!(language, "by-same-cell"),
            Rule::Once(Group::House { house, digit }) => {
                let (house, digit) = (self.house(house), self.digit(digit));
                say!(language, "by-same-house", house = house, digit = digit)
            }
            Rule::Sees => match self.tie(proof, statement) {
                Some(tie) => say!(language, "by-tie", tie = tie.words(language)),
                None => say!(language, "by-sees"),
            },
            Rule::UsedUp(ref groups) => self.used_up(groups),
            Rule::TooFewDigits => say!(language, "by-too-few-digits"),
            Rule::Sum(ref sum) => {
                self.by_sum(sum, &statement.claim, &Vec::from_iter(proof.grounds_of(statement)))
            }
            Rule::Leftovers(ref leftovers) => self.leftovers(leftovers),
            Rule::OneSolution(Trap::Loop { ref cells, digits }) => {
                let (cells, digits) = (self.all_cells(cells), self.all_digits(digits));
                say!(language, "by-loop", digits = digits, cells = cells)
            }
            Rule::OneSolution(Trap::Grave) => {
                say!(language, "by-grave", houses = language.kinds_of_house(self.geometry))
            }
            Rule::EitherWay if refutes_itself(proof, statement) => {
                say!(language, "by-refuting-itself", supposed = self.claim(ground(0)))
            }
            Rule::EitherWay => {
                let (opposite, end) = (self.claim(&ground(0).opposite()), self.claim(ground(1)));
                say!(language, "by-either-way", opposite = opposite, end = end)
            }
            Rule::Contradiction => {
                let (supposed, clash) = (self.claim(ground(0)), ground(1).candidates[0]);
                let (cell, digit) = (self.cell(clash.cell), self.digit(clash.digit));
                say!(language, "by-contradiction", supposed = supposed, cell = cell, digit = digit)
            }
            Rule::EveryCase(Group::Cell(cell)) => {
                say!(language, "by-every-digit", cell = self.cell(cell))
            }
            Rule::EveryCase(Group::House { house, digit }) => {
                let (house, digit) = (self.house(house), self.digit(digit));
                say!(language, "by-every-place", digit = digit, house = house)
            }
            Rule::Trial => say!(language, "by-trial"),
        }
    }

    /// The groups are all cells, or else digits in houses.
    fn used_up(&self, groups: &[Group]) -> String {
        let (mut cells, mut houses, mut digits) = (Vec::new(), Vec::new(), Digits::NONE);
        for &group in groups {
            match group {
                Group::Cell(cell) => cells.push(cell),
                Group::House { house, digit } => {
                    houses.push(house);
                    digits |= Digits::of(digit);
                }
            }
        }
        if houses.is_empty() {
            return say!(self.language, "by-cells-used-up", cells = self.all_cells(&cells));
        }
        houses.dedup();
        let (digits, houses) = (self.all_digits(digits), self.houses(&houses));
        say!(self.language, "by-digits-used-up", digits = digits, houses = houses)
    }

    /// What makes the two cells peers, if a statement and its ground have one candidate each.
    fn tie(&self, proof: &Proof, statement: &Statement) -> Option<Tie> {
        let ground = proof.grounds_of(statement).next()?;
        match (&ground.candidates[..], &statement.claim.candidates[..]) {
            ([winner], [loser]) => Some(self.geometry.rules().tie([winner.cell, loser.cell])),
            _ => None,
        }
    }
}

/// Whether the branch that a statement closes ends in the opposite of its supposition.
fn refutes_itself(proof: &Proof, closing: &Statement) -> bool {
    proof.statements[closing.grounds[0]].claim.opposite() == closing.claim
}
