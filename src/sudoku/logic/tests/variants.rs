//! The logic under rules other than the classic ones.

use super::*;
use crate::format::read::Asked;
use crate::public_sets::shared;
use crate::random::Random;
use crate::sudoku::model::{Digit, Digits, Geometry, MIDDLE, Rules, Variant, assorted};

/// Whether what a reason says about sums, leftovers or places holds in the solution.
pub fn reason_is_true(reason: &Reason, solution: &Puzzle) -> bool {
    let sorted = |cells: &[Cell]| {
        let mut digits: Vec<Digit> = cells.iter().filter_map(|&cell| solution.get(cell)).collect();
        digits.sort();
        digits
    };
    let total_of = |cells| sorted(cells).iter().map(|it| i32::from(it.number())).sum::<i32>();
    match reason {
        Reason::SeenPlaces { digit, places, .. } => sorted(places).contains(digit),
        Reason::Leftovers(Leftovers { these, those, .. }) => sorted(these) == sorted(those),
        Reason::Sum(Sum { added, subtracted, total, .. }, finding) => {
            let used: Digits = [sorted(added), sorted(subtracted)].concat().into_iter().collect();
            let is_found = match finding {
                Finding::LastCell => added.len() + subtracted.len() == 1,
                Finding::Ways(ways) => ways.is_empty() || ways.contains(&used),
                Finding::Holds(digit) | Finding::Claimed { digit, .. } => used.contains(*digit),
            };
            is_found && total_of(added) - total_of(subtracted) == *total
        }
        _ => true,
    }
}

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

/// A path looks again only where its steps changed something, but a hint looks everywhere.
#[test]
fn a_path_misses_no_step_under_random_rules() {
    for seed in 0..24 {
        let solution = assorted::board(seed, 7);
        assert_each_step_is_the_hint(&dug(&solution, seed), &solution);
    }
}

#[test]
#[ignore = "needs the public sets"]
fn shared_variants_are_explained_soundly() {
    let folder = shared("variants");
    let stated = ["killer-tarek", "killer-extreme", "killer-jsudoku", "andoku-jigsaw"];
    let solo = ["solo-sizes", "solo-x", "solo-jigsaw", "solo-killer"];
    let plain = ["andoku-x", "andoku-windoku", "andoku-disjoint", "anti-knight"];
    let (mut puzzles, mut steps) = (0, 0);
    for name in [stated, solo, plain].concat() {
        let variants = Variant::named(name.trim_start_matches("andoku-")).into_iter().collect();
        let asked = Asked { variants, ..Asked::default() };
        let source = Source::file(folder.join(format!("{name}.txt"))).with_asked(asked);
        let found = read(&source);
        let solutions = std::fs::read_to_string(folder.join(format!("{name}.solutions"))).unwrap();
        assert_eq!(found.len(), solutions.lines().count(), "{name}");
        for (puzzle, line) in found.iter().zip(solutions.lines()) {
            let numbers: Vec<u8> = line.chars().map(|it| it.to_digit(36).unwrap() as u8).collect();
            steps += checked_shortcuts(puzzle, &Puzzle::new(puzzle.geometry(), &numbers)).len();
            puzzles += 1;
        }
    }
    println!("{steps} steps of {puzzles} puzzles are sound");
}

/// These have no file of solutions, and take the search some time.
#[test]
#[ignore = "needs the public sets"]
fn shared_hardest_killers_are_explained_soundly() {
    let folder = shared("variants");
    let puzzles = read(&Source::file(folder.join("killer-mathemagic.txt")));
    assert_eq!(puzzles.len(), 14);
    for puzzle in &puzzles[..3] {
        checked_shortcuts(puzzle, &solution_of(puzzle));
    }
}

#[test]
fn the_techniques_of_cages_and_regions_work_on_wide_sets() {
    let plain = samples::rules(12, &[]);
    let (board, mut used) = (samples::solution(&Geometry::of(&plain), 1), Vec::new());
    for largest in [3, 4, 5] {
        let mut random = Random::new(largest as u64);
        let regions = Some(assorted::regions(&board, &mut random));
        let cages = assorted::cages(&board, largest, &mut random);
        let solution = assorted::under(&Rules { regions, cages, ..plain.clone() }, &board);
        // With cages no step relies on uniqueness, so each must hold for any solution.
        let path = checked_path(&Puzzle::empty(solution.geometry()), &solution);
        used.extend(path.iter().map(|step| step.technique));
    }
    use Technique::*;
    for technique in [CageCombinations, CageDigit, RuleOf45, InniesAndOuties, Leftovers] {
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
