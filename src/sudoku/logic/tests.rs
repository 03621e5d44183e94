use super::*;
use crate::sudoku::setter::{self, Order, Puzzle};
use crate::sudoku::solve::{Solver, Status, solve_one};

/// Puzzles of our own, each with the technique, rating and sentence of a step on its path.
const EXAMPLES: &str = include_str!("../../../tests/fixtures/techniques.tsv");

fn random_puzzles(count: u64) -> Vec<Puzzle> {
    let (order, control) = (Order::default(), Control::default());
    let found = setter::attempt(&order, 0..count, &mut Solver::default(), &control).unwrap();
    found.into_iter().map(|(_, made)| made).collect()
}

/// The path, after checking each step against the solution and the position that it meets.
fn checked_path(puzzle: &Grid, solution: &Grid) -> Vec<Step> {
    let path = explain(puzzle, solution, &Control::default()).unwrap();
    let is_true = |c: &Candidate| solution.0[usize::from(c.cell)] == c.digit;
    let mut position = Position::new(puzzle);
    for step in &path {
        assert!(step.placed.iter().all(is_true), "{puzzle}: {step}");
        assert!(!step.removed.iter().any(is_true), "{puzzle}: {step}");
        assert_eq!(step.placed.is_some(), step.removed.is_empty(), "{puzzle}: {step}");
        assert!(!step.pattern.is_empty() && step.rating >= step.technique.rating());

        let arrows = step.links.iter().flat_map(|(cause, effect)| [cause, effect]);
        for shown in step.pattern.iter().chain(&step.removed).chain(&step.placed).chain(arrows) {
            assert!(digits_in(position.digits(shown.cell)).any(|d| d == shown.digit), "{step}");
        }
        position.apply(step);
    }
    assert_eq!(position.grid(), solution);
    path
}

#[test]
fn every_technique_has_a_sound_example() {
    let mut shown = Vec::new();
    for example in EXAMPLES.lines().filter(|line| !line.starts_with('#')) {
        let (puzzle, expected) = example.split_once('\t').unwrap();
        let puzzle = puzzle.parse().unwrap();
        let (status, solution) = solve_one(&puzzle);
        assert_eq!(status, Status::Unique);
        let worded = |step: &Step| format!("{}\t{}\t{step}", step.technique, step.rating);
        let step = checked_path(&puzzle, &solution).into_iter().find(|s| worded(s) == expected);
        shown.push(step.unwrap_or_else(|| panic!("no such step: {example}")).technique);
    }
    for technique in Technique::ALL.iter().filter(|&&t| t != Technique::TrialAndError) {
        assert!(shown.contains(technique), "{technique} has no example");
    }
}

/// No puzzle of ours is hard enough to need it, so it is asked for where hard techniques run out.
#[test]
fn trial_and_error_places_a_true_digit_and_says_what_it_is() {
    let puzzle =
        "...1...2..2..7.1........8.4......9...4..8.6.5..59.42.3..7.2.5..58.3.....6....9...";
    let puzzle = puzzle.parse().unwrap();
    let (mut position, solution) = (Position::new(&puzzle), solve_one(&puzzle).1);
    assert!(!solve_within(&mut position, Level::Hard));
    let step = trial_and_error(&position, &solution);
    let Candidate { cell, digit } = step.placed.unwrap();
    assert_eq!((solution.0[usize::from(cell)], step.pattern.len()), (digit, 2));
    assert_eq!(step.rating, Rating(95));
    assert!(step.to_string().contains("by trial and error"));
}

#[test]
fn the_shortcuts_agree_with_the_full_path() {
    let mut levels = Vec::new();
    for Puzzle { puzzle, solution } in random_puzzles(300) {
        let expected = hardest(&checked_path(&puzzle, &solution));
        assert_eq!(rate(&puzzle, &solution, &Control::default()), Ok(expected), "{puzzle}");
        assert_eq!(level(&puzzle), expected.0.level(), "{puzzle}");
        assert_eq!(is_easy(&puzzle), expected.0.level() == Level::Easy, "{puzzle}");
        levels.push(expected.0.level());
    }
    assert!(Level::ALL.iter().all(|level| levels.contains(level)));
}

#[test]
fn levels_change_at_the_stated_ratings() {
    use Level::*;
    let levels = [10, 14, 15, 24, 25, 49, 50, 95].map(|tenths| Rating(tenths).level());
    assert_eq!(levels, [Easy, Easy, Medium, Medium, Hard, Hard, Expert, Expert]);
}

#[test]
fn a_full_grid_needs_no_step() {
    let (board, control) = (random_puzzles(1)[0].solution, Control::default());
    assert_eq!(explain(&board, &board, &control), Ok(Vec::new()));
    assert_eq!(rate(&board, &board, &control), Ok(NO_STEP));
}

#[test]
fn a_cancel_stops_the_path() {
    let (Puzzle { puzzle, solution }, control) = (random_puzzles(1)[0], Control::default());
    control.cancel();
    assert_eq!(explain(&puzzle, &solution, &control), Err(Cancelled));
    assert_eq!(rate(&puzzle, &solution, &control), Err(Cancelled));
}
