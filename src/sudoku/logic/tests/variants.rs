//! The logic under rules other than the classic ones.

use super::*;
use crate::random::Random;
use crate::sudoku::model::{Geometry, MIDDLE, Rules, Variant, assorted};

/// Blanks each cell of a board, in a random order, if the puzzle then keeps one solution.
pub fn dug(solution: &Puzzle, seed: u64) -> Puzzle {
    let mut cells: Vec<Cell> = solution.geometry().cells().collect();
    Random::new(seed).shuffle(&mut cells);
    let mut puzzle = solution.clone();
    for cell in cells {
        puzzle.set(cell, None);
        if prove(&puzzle, &Control::default()).unwrap().unique().is_none() {
            puzzle.set(cell, solution.get(cell));
        }
    }
    puzzle
}

#[test]
fn every_step_is_sound_under_random_rules() {
    let mut used = Vec::new();
    for seed in 0..120 {
        let solution = assorted::board(seed, if seed % 4 == 0 { 9 } else { 7 });
        let path = checked_shortcuts(&dug(&solution, seed), &solution);
        used.extend(path.iter().map(|step| step.technique));
    }
    let is_for_variants = |technique: &&Technique| !technique.applies_under(Geometry::classic());
    for technique in Technique::ALL.iter().filter(is_for_variants) {
        assert!(used.contains(technique), "{technique} was never put to the test");
    }
}

#[test]
fn the_techniques_of_cages_and_regions_work_on_wide_sets() {
    let (plain, mut random) = (samples::rules(12, &[]), Random::new(1));
    let board = samples::solution(&Geometry::of(&plain), 1);
    let regions = Some(assorted::regions(&board, &mut random));
    let rules = Rules { regions, cages: assorted::cages(&board, 4, &mut random), ..plain };
    let solution = assorted::under(&rules, &board);
    // With cages no step relies on uniqueness, so any part of the board will do.
    let mut puzzle = solution.clone();
    for cell in solution.geometry().cells().filter(|_| random.below(10) > 0) {
        puzzle.set(cell, None);
    }
    let used: Vec<_> = checked_path(&puzzle, &solution).iter().map(|step| step.technique).collect();
    use Technique::*;
    for technique in [CageCombinations, CageDigit, RuleOf45, InniesAndOuties] {
        assert!(used.contains(&technique), "{technique}");
    }
}

#[test]
fn the_uniqueness_techniques_are_left_out_under_cages_and_moves() {
    use Technique::*;
    let applies = |rules: Rules| {
        [UniqueRectangle, UniqueLoop, Bug].map(|it| it.applies_under(&Geometry::of(&rules)))
    };
    let caged = |sum| Rules { cages: vec![samples::cage(&[0, 1], sum)], ..samples::rules(9, &[]) };
    let moves = [Variant::AntiKnight, Variant::AntiKing].map(|it| samples::rules(9, &[it]));
    for rules in [caged(Some(5)), caged(None)].into_iter().chain(moves) {
        assert_eq!(applies(rules), [false; 3]);
    }
    assert_eq!(applies(samples::rules(9, &[Variant::X, Variant::Windoku])), [true; 3]);
    assert_eq!(applies(samples::jigsaw()), [true; 3]);
}

/// However little effort there is, a rating is the true one or is said to be beyond the scale.
#[test]
fn a_path_that_runs_out_of_effort_says_so() {
    let (geometry, control) = (Geometry::of(&samples::rules(12, &[])), Control::default());
    let puzzles = (0..).map(|seed| samples::minimal_puzzle(&geometry, seed));
    let is_expert = |(puzzle, _): &(Puzzle, _)| level(puzzle, &control) == Ok(Level::Expert);
    let (puzzle, solution) = { puzzles }.find(is_expert).unwrap();
    let rated = |effort| {
        let path = path::explain_at::<MIDDLE>(&puzzle, &solution, effort, &control).unwrap();
        check_steps(&puzzle, &solution, &path);
        assert_eq!(
            path::rate_at::<MIDDLE>(&puzzle, &solution, effort, &control),
            Ok(hardest(&path))
        );
        hardest(&path)
    };
    let (beyond, truth) = ((Rating(95), Technique::BeyondTheScale), rated(u64::MAX));
    assert_eq!(rated(1), beyond);
    assert_ne!(truth, beyond);
    assert!((3..8).all(|power| [beyond, truth].contains(&rated(10u64.pow(power)))));
}
