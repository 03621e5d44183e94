//! The checker passes every proof, here and wherever else a path is checked. These tests show that
//! its verdict is worth having: it refuses each proof with any one statement altered.

use super::checker::Checker;
use super::*;
use crate::public_sets::shared;
use crate::sudoku::model::assorted;
use std::collections::BTreeMap;

#[derive(Debug, Default)]
struct Tally {
    /// By technique.
    proofs: BTreeMap<String, usize>,
    statements: usize,
    /// Proofs that suppose something, and their statements.
    chains: [usize; 2],
    /// The statements that a cage's sum adds to them.
    sums_in_chains: usize,
    longest: usize,
    alterations: usize,
}

impl Tally {
    fn examine(&mut self, puzzle: &Puzzle, solution: &Puzzle) {
        let mut position = Position::new(puzzle);
        for step in checked_path(puzzle, solution) {
            let (checker, statements) =
                (Checker { position: &position, solution }, &step.proof.statements);
            let mut copy = statements.clone();
            for (index, statement) in statements.iter().enumerate() {
                for altered in alterations(statement, &statements[..index], &position) {
                    copy[index] = altered;
                    assert!(
                        checker.check(&step, &copy).is_err(),
                        "{puzzle:?}: {step:?} with {index}: {:?}",
                        copy[index]
                    );
                    self.alterations += 1;
                }
                copy[index] = statement.clone();
            }
            self.count(&step);
            step.apply_to(&mut position);
        }
    }

    fn count(&mut self, step: &Step) {
        let statements = &step.proof.statements;
        *self.proofs.entry(step.technique.to_string()).or_default() += 1;
        self.statements += statements.len();
        self.longest = self.longest.max(statements.len());
        if statements[0].rule == Rule::Supposed {
            self.chains = [self.chains[0] + 1, self.chains[1] + statements.len()];
            self.sums_in_chains +=
                statements.iter().filter(|it| matches!(it.rule, Rule::Sum(_))).count();
        }
    }
}

/// The statement with its opposite claim, another digit, another cell, another rule, or with one
/// ground missing or mistaken. The candidates put in are on the board, so each looks plausible.
fn alterations(
    statement: &Statement,
    earlier: &[Statement],
    position: &Position,
) -> Vec<Statement> {
    let Statement { claim, rule, grounds } = statement;
    let Candidate { cell, digit } = claim.candidates[0];
    let other_digits = position.candidates(cell).iter().map(|digit| Candidate { cell, digit });
    let peers = position.board().geometry().peers(cell);
    let other_cells = peers.iter().filter(|&&peer| position.candidates(peer).contains(digit));
    let is_new = |it: &Candidate| !claim.candidates.contains(it);
    let strangers = [
        { other_digits }.find(is_new),
        other_cells.map(|&cell| Candidate { cell, digit }).find(is_new),
    ];
    let replaced = strangers.into_iter().flatten().map(|stranger| {
        Claim::new(claim.candidates[1..].iter().copied().chain([stranger]), claim.holds)
    });
    let claims = replaced.chain([claim.opposite()]);
    let mut all: Vec<_> = claims.map(|claim| Statement { claim, ..statement.clone() }).collect();

    let mistaken_rule = match *rule {
        Rule::Last(group) => Rule::Once(group),
        Rule::Once(group) => Rule::Last(group),
        Rule::Supposed => Rule::Last(Group::Cell(cell)),
        _ => Rule::Supposed,
    };
    all.push(Statement { rule: mistaken_rule, ..statement.clone() });
    // A fact about the same cell or a peer might well be another good ground.
    let is_unrelated = |&at: &usize| {
        let other = earlier[at].claim.candidates[0].cell;
        !grounds.contains(&at) && other != cell && !peers.contains(&other)
    };
    for place in 0..grounds.len() {
        let mut fewer = statement.clone();
        fewer.grounds.remove(place);
        all.push(fewer.clone());
        if let Some(stranger) = (0..earlier.len()).rev().find(is_unrelated) {
            fewer.grounds.insert(place, stranger);
            all.push(fewer);
        }
    }
    all
}

#[test]
fn no_altered_proof_of_any_technique_passes() {
    let mut tally = Tally::default();
    examples().for_each(|Example { puzzle, .. }| tally.examine(&puzzle, &solution_of(&puzzle)));
    assert!(tally.longest > 30 && tally.alterations > 2 * tally.statements, "{tally:?}");
}

#[test]
fn no_altered_proof_under_random_rules_passes() {
    let mut tally = Tally::default();
    for seed in 0..40 {
        let solution = assorted::board(seed, if seed % 4 == 0 { 9 } else { 7 });
        tally.examine(&variants::dug(&solution, seed), &solution);
    }
    assert!(tally.sums_in_chains > 0, "{tally:?}");
}

#[test]
fn a_statement_that_nothing_needs_is_noticed() {
    let Example { puzzle, .. } = examples().find(|it| it.expected.starts_with("X-wing")).unwrap();
    let (position, solution) = (Position::new(&puzzle), solution_of(&puzzle));
    let step = next_step(&position, &solution, &Control::default()).unwrap();
    let checker = Checker { position: &position, solution: &solution };
    let twice = [step.proof.statements.clone(), step.proof.statements.clone()].concat();
    assert_eq!((checker.check(&step, &twice), checker.find_waste(&twice)), (Ok(()), Some(0)));
}

#[test]
#[ignore = "needs the public sets"]
fn shared_rated_puzzles_have_proofs_that_no_alteration_survives() {
    let path = shared("data/rated.tsv");
    let (puzzles, mut tally) = (read(&Source::file(path)), Tally::default());
    assert_eq!(puzzles.len(), 2_092);
    puzzles.iter().for_each(|puzzle| tally.examine(puzzle, &solution_of(puzzle)));
    println!("{} proofs: {tally:#?}", tally.proofs.values().sum::<usize>());
}
