//! Checks a proof as a sceptical reader would: from the rules of the puzzle and the candidates on
//! the board. It uses the model and the data of a step, and no code of the logic, not even the
//! methods of a proof.

mod patterns;
mod sums;

use crate::sudoku::logic::{Claim, Group, Rule, Statement, Step};
use crate::sudoku::model::{Candidate, Cell, Geometry, Position, Puzzle};
use std::collections::BTreeSet;

type Set = BTreeSet<Candidate>;

pub struct Checker<'a> {
    pub position: &'a Position,
    /// Only for steps that admit to being trials.
    pub solution: &'a Puzzle,
}

impl Checker<'_> {
    /// Whether the statements prove the step. If not, the index of the first that fails.
    pub fn check(&self, step: &Step, statements: &[Statement]) -> Result<(), usize> {
        // By statement, the supposition that it is made under.
        let mut scopes: Vec<Option<usize>> = Vec::new();
        for (index, statement) in statements.iter().enumerate() {
            let Statement { claim, rule, grounds } = statement;
            let is_on_board = |it: &Candidate| self.position.candidates(it.cell).contains(it.digit);
            if claim.candidates.is_empty()
                || !claim.candidates.iter().all(is_on_board)
                || grounds.iter().any(|&ground| ground >= index)
            {
                return Err(index);
            }
            let cited: Vec<&Claim> = grounds.iter().map(|&at| &statements[at].claim).collect();
            let open = scopes.last().copied().flatten();
            let (scope, follows) = match rule {
                Rule::Supposed => (Some(index), grounds.is_empty()),
                Rule::EitherWay | Rule::Contradiction => {
                    let is_one_branch = grounds.iter().all(|&at| scopes[at] == Some(grounds[0]));
                    (None, is_one_branch && discharges(claim, rule, &cited))
                }
                Rule::EveryCase(group) => {
                    let supposed = grounds.iter().map(|&at| Some(&statements[scopes[at]?].claim));
                    let agree = cited.iter().all(|&end| end == claim);
                    (None, agree && self.exhausts(*group, supposed.collect()))
                }
                _ => {
                    let is_in_scope = grounds.iter().all(|&at| scopes[at] == open);
                    (open, is_in_scope && self.follows(claim, rule, &cited))
                }
            };
            if !follows {
                return Err(index);
            }
            scopes.push(scope);
        }
        let result: Set = step.placed.iter().chain(&step.removed).copied().collect();
        let is_result =
            |claim: &Claim| set(claim) == result && claim.holds == step.placed.is_some();
        match (statements.last(), scopes.last()) {
            (Some(last), Some(None)) if is_result(&last.claim) => Ok(()),
            _ => Err(statements.len()),
        }
    }

    /// A statement that nothing cites, that repeats one of its branch, or that cites too much.
    pub fn find_waste(&self, statements: &[Statement]) -> Option<usize> {
        (0..statements.len()).find(|&index| {
            let Statement { claim, rule, grounds } = &statements[index];
            let later = &statements[index + 1..];
            let is_cited = later.is_empty() || later.iter().any(|it| it.grounds.contains(&index));
            let mut in_branch = later.iter().take_while(|it| {
                !matches!(it.rule, Rule::Supposed | Rule::EveryCase(_) | Rule::EitherWay)
            });
            let is_spare = |spare: &usize| {
                let others = grounds.iter().filter(|&at| at != spare);
                self.follows(claim, rule, &Vec::from_iter(others.map(|&at| &statements[at].claim)))
            };
            !is_cited || in_branch.any(|it| it.claim == *claim) || grounds.iter().any(is_spare)
        })
    }

    /// For the rules that neither open nor close a branch.
    fn follows(&self, claim: &Claim, rule: &Rule, grounds: &[&Claim]) -> bool {
        let claimed = set(claim);
        match (rule, grounds) {
            (Rule::Last(group), _) => {
                let denied: Set = grounds.iter().flat_map(|ground| set(ground)).collect();
                let are_denials = grounds.iter().all(|ground| !ground.holds);
                claim.holds && are_denials && claimed == &self.members(*group) - &denied
            }
            (Rule::Once(group), [_]) => self.uses_up(claim, &[*group], grounds),
            (Rule::UsedUp(groups), _) => self.uses_up(claim, groups, grounds),
            (Rule::Sees, [ground]) => {
                let is_rival_of_all =
                    |&a: &_| ground.candidates.iter().all(|&b| self.are_rivals(a, b));
                ground.holds && !claim.holds && claimed.iter().all(is_rival_of_all)
            }
            (Rule::TooFewDigits, _) => self.has_too_few_digits(claim, grounds),
            (Rule::Sum(sum), _) => self.is_known(sum) && self.every_way_agrees(sum, claim, grounds),
            (Rule::Leftovers(leftovers), []) => self.balances(claim, leftovers),
            (Rule::OneSolution(trap), []) => claim.holds && self.is_deadly_without(trap, &claimed),
            (Rule::Trial, []) => {
                claim.holds && claimed.iter().any(|it| self.solution.get(it.cell) == Some(it.digit))
            }
            _ => false,
        }
    }

    /// Whether each member of the group is supposed, alone, in one of the cases.
    fn exhausts(&self, group: Group, cases: Option<Vec<&Claim>>) -> bool {
        let (members, cases) = (self.members(group), cases.unwrap_or_default());
        let is_a_case = |&it: &_| cases.iter().any(|case| case.holds && case.candidates == [it]);
        !members.is_empty() && members.iter().all(is_a_case)
    }

    fn geometry(&self) -> &Geometry {
        self.position.board().geometry()
    }

    fn candidates_in(&self, cell: Cell) -> impl Iterator<Item = Candidate> + use<> {
        self.position.candidates(cell).iter().map(move |digit| Candidate { cell, digit })
    }

    fn members(&self, group: Group) -> Set {
        match group {
            Group::Cell(cell) => self.candidates_in(cell).collect(),
            Group::House { house, digit } => {
                let cells = self.geometry().cells_in(house).iter();
                let places = cells.filter(|&&cell| self.position.candidates(cell).contains(digit));
                places.map(|&cell| Candidate { cell, digit }).collect()
            }
        }
    }

    fn are_rivals(&self, a: Candidate, b: Candidate) -> bool {
        match a.digit == b.digit {
            true => self.geometry().peers(a.cell).contains(&b.cell),
            false => a.cell == b.cell,
        }
    }
}

fn set(claim: &Claim) -> Set {
    claim.candidates.iter().copied().collect()
}

fn deny_each_other(a: &Claim, b: &Claim) -> bool {
    a.holds != b.holds && set(a) == set(b)
}

/// Whether a claim is free of the supposition that is its first ground.
fn discharges(claim: &Claim, rule: &Rule, grounds: &[&Claim]) -> bool {
    match (rule, grounds) {
        (Rule::Contradiction, [supposed, one, other]) => {
            deny_each_other(one, other) && deny_each_other(supposed, claim)
        }
        (Rule::EitherWay, [supposed, end]) if deny_each_other(supposed, end) => claim == *end,
        (Rule::EitherWay, [supposed, end]) => {
            !supposed.holds && end.holds && claim.holds && set(claim) == &set(supposed) | &set(end)
        }
        _ => false,
    }
}
