mod checker;
mod proofs;
mod variants;

use super::techniques::last_resort;
use super::*;
use crate::format::read::{Batch, Reader, Source};
use crate::sudoku::Grid;
use crate::sudoku::model::{Candidate, NARROW, Position, samples};
use crate::sudoku::setter::{Order, Setter};
use crate::sudoku::solve::{Solver, prove};
use crate::text::Language;
use crate::text::steps::Teller;
use checker::Checker;
use proptest::prelude::*;

/// A puzzle of our own, and the technique, rating and English sentence of a step on its path.
pub struct Example {
    pub puzzle: Puzzle,
    pub expected: &'static str,
}

pub fn examples() -> impl Iterator<Item = Example> {
    let rows = include_str!("../../../../tests/fixtures/techniques.tsv").lines();
    let first_column: Vec<&str> = rows.clone().filter_map(|row| row.split('\t').next()).collect();
    let puzzles = read(&Source::text(first_column.join(
        "
",
    )));
    let expected: Vec<_> = rows.filter_map(|row| Some(row.split_once('\t')?.1)).collect();
    assert_eq!(puzzles.len(), expected.len());
    puzzles.into_iter().zip(expected).map(|(puzzle, expected)| Example { puzzle, expected })
}

/// The step that each example is there for.
pub fn example_steps() -> impl Iterator<Item = (Puzzle, Step)> {
    examples().map(|Example { puzzle, expected }| {
        let (_, step) = example_step(&puzzle, expected);
        (puzzle, step)
    })
}

/// The step of an example, and the position that it meets.
pub fn example_step(puzzle: &Puzzle, expected: &str) -> (Position, Step) {
    let worded = |step: &Step| {
        let sentence = Teller::new(Language::english(), puzzle.geometry()).step(step);
        format!("{}\t{}\t{sentence}", step.technique, step.rating)
    };
    let (solution, mut position) = (solution_of(puzzle), Position::new(puzzle));
    loop {
        assert_ne!(position.board(), &solution, "no such step: {expected}");
        let step = next_step(&position, &solution, &Control::default()).unwrap();
        if worded(&step) == expected {
            return (position, step);
        }
        step.apply_to(&mut position);
    }
}

fn read(source: &Source) -> Vec<Puzzle> {
    let mut reader = Reader::open(source, &Control::default()).unwrap();
    let (mut batch, mut puzzles) = (Batch::default(), Vec::new());
    while reader.fill(&mut batch, 100).unwrap() {
        assert_eq!(batch.damaged, [], "{:?}", source.path());
        puzzles.extend(batch.puzzles.iter().map(|puzzle| puzzle.to_puzzle()));
    }
    puzzles
}

fn solution_of(puzzle: &Puzzle) -> Puzzle {
    prove(puzzle, &Control::default()).unwrap().unique().unwrap()
}

fn random_puzzles(count: u64) -> Vec<(Puzzle, Puzzle)> {
    let (order, control) = (Order::default(), Control::default());
    let setter = Setter::new(&order, &control).unwrap();
    let found = setter.attempt(0..count, &mut Solver::default(), &control).unwrap();
    found.into_iter().map(|(_, made)| (made.puzzle, made.solution)).collect()
}

fn checked_path(puzzle: &Puzzle, solution: &Puzzle) -> Vec<Step> {
    let path = explain(puzzle, solution, &Control::default()).unwrap();
    check_steps(puzzle, solution, &path);
    path
}

/// Checks each step and its proof against the solution and the position that it meets.
fn check_steps(puzzle: &Puzzle, solution: &Puzzle, path: &[Step]) {
    let is_true = |c: &Candidate| solution.get(c.cell) == Some(c.digit);
    let mut position = Position::new(puzzle);
    for step in path {
        assert!(step.placed.iter().all(is_true), "{puzzle:?}: {step:?}");
        assert!(!step.removed.iter().any(is_true), "{puzzle:?}: {step:?}");
        assert_eq!(step.placed.is_some(), step.removed.is_empty(), "{puzzle:?}: {step:?}");
        assert!(step.rating >= step.technique.rating());

        let (checker, statements) =
            (Checker { position: &position, solution }, &step.proof.statements);
        assert_eq!(checker.check(step, statements), Ok(()), "{puzzle:?}: {step:?}");
        assert_eq!(checker.find_waste(statements), None, "{puzzle:?}: {step:?}");
        assert_ne!(step.pattern.is_empty(), step.proof.branches().is_empty(), "{step:?}");
        for shown in &step.pattern {
            assert!(position.candidates(shown.cell).contains(shown.digit), "{step:?}");
        }
        assert!(variants::reason_is_true(&step.reason, solution), "{puzzle:?}: {step:?}");
        step.apply_to(&mut position);
    }
    assert_eq!(position.board(), solution);
}

/// Checks the path, and that the shortcuts agree with it.
fn checked_shortcuts(puzzle: &Puzzle, solution: &Puzzle) -> Vec<Step> {
    let (path, control) = (checked_path(puzzle, solution), Control::default());
    let expected = hardest(&path);
    let expected_level = expected.0.level();
    assert_eq!(rate(puzzle, solution, &control), Ok(expected), "{puzzle:?}");
    assert_eq!(level(puzzle, &control), Ok(expected_level), "{puzzle:?}");
    let cells: Vec<Cell> = puzzle.geometry().cells().collect();
    assert_eq!(easily_fills(puzzle, &cells), expected_level == Level::Easy, "{puzzle:?}");
    path
}

#[test]
fn every_technique_has_an_example() {
    let shown: Vec<Technique> = example_steps().map(|(_, step)| step.technique).collect();
    for technique in
        Technique::ALL.iter().filter(|it| it.rating() < Technique::TrialAndError.rating())
    {
        assert!(shown.contains(technique), "{technique} has no example");
    }
}

/// No puzzle of ours is hard enough to need it, so it is asked for where hard techniques run out.
#[test]
fn trial_and_error_places_a_true_digit() {
    let puzzle =
        "...1...2..2..7.1........8.4......9...4..8.6.5..59.42.3..7.2.5..58.3.....6....9...";
    let puzzle = puzzle.parse::<Grid>().unwrap().into();
    let (mut sheet, solution) = (Sheet::<NARROW>::new(&puzzle), solution_of(&puzzle));
    path::solve_within(&mut sheet, Level::Hard, &Control::default()).unwrap();
    let step = last_resort(&sheet, &solution, Technique::TrialAndError);
    let Candidate { cell, digit } = step.placed.unwrap();
    assert_eq!((solution.get(cell), step.pattern.len()), (Some(digit), 2));
    assert_eq!((step.rating, step.reason), (Rating(95), Reason::Trial { cell }));
}

#[test]
fn the_shortcuts_agree_with_the_full_path() {
    let level_of =
        |(puzzle, solution): &(_, _)| hardest(&checked_shortcuts(puzzle, solution)).0.level();
    let levels: Vec<Level> = random_puzzles(300).iter().map(level_of).collect();
    assert!(Level::ALL.iter().all(|level| levels.contains(level)));
}

proptest! {
    #![proptest_config(crate::random::seeded(12))]

    #[test]
    fn every_step_is_sound_at_other_sizes_and_under_other_rules(seed: u64) {
        for geometry in samples::geometries() {
            let (puzzle, solution) = samples::minimal_puzzle(&geometry, seed);
            checked_shortcuts(&puzzle, &solution);
        }
    }
}

fn assert_each_step_is_the_hint(puzzle: &Puzzle, solution: &Puzzle) {
    let mut position = Position::new(puzzle);
    for step in checked_path(puzzle, solution) {
        assert_eq!(next_step(&position, solution, &Control::default()).as_ref(), Ok(&step));
        step.apply_to(&mut position);
    }
}

#[test]
fn the_next_step_from_any_point_of_a_path_is_that_of_the_path() {
    for Example { puzzle, .. } in examples().step_by(7) {
        assert_each_step_is_the_hint(&puzzle, &solution_of(&puzzle));
    }
}

#[test]
fn the_techniques_beyond_singles_work_on_wide_sets() {
    let geometry = samples::geometries().into_iter().find(|g| g.cell_count() > 128).unwrap();
    let mut used = Vec::new();
    for seed in 0..6 {
        let (puzzle, solution) = samples::minimal_puzzle(&geometry, seed);
        used.extend(checked_path(&puzzle, &solution).iter().map(|step| step.technique));
    }
    use Technique::*;
    for technique in [Pointing, Claiming, NakedPair, HiddenPair, AlternatingChain] {
        assert!(used.contains(&technique), "{technique}");
    }
}

#[test]
fn levels_change_at_the_stated_ratings() {
    use Level::*;
    let levels = [10, 14, 15, 24, 25, 49, 50, 95].map(|tenths| Rating(tenths).level());
    assert_eq!(levels, [Easy, Easy, Medium, Medium, Hard, Hard, Expert, Expert]);
}

#[test]
fn a_full_board_needs_no_step() {
    let (board, control) = (random_puzzles(1).remove(0).1, Control::default());
    assert_eq!(explain(&board, &board, &control), Ok(Vec::new()));
    assert_eq!(rate(&board, &board, &control), Ok(NO_STEP));
}

#[test]
fn a_cancel_stops_the_path() {
    let (puzzle, control) = (examples().last().unwrap().puzzle, Control::default());
    let solution = solution_of(&puzzle);
    control.cancel();
    assert_eq!(explain(&puzzle, &solution, &control), Err(Cancelled));
    assert_eq!(rate(&puzzle, &solution, &control), Err(Cancelled));
    assert_eq!(level(&puzzle, &control), Err(Cancelled));
}
