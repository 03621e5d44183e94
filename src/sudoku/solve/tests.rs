use super::lanes::Kernel;
use super::oracle::{self, assorted_puzzles, disguised};
use super::*;
use crate::random::Random;
use crate::sudoku::model::samples;
use crate::vectors::levels;
use fearless_simd::Level;

/// The verdicts, and the solution of each puzzle that has one.
fn solved(level: Level, puzzles: &[Grid], prove_unique: bool) -> (Vec<Verdict>, Vec<Option<Grid>>) {
    solved_by(Kernel::at(level), puzzles, prove_unique)
}

fn solved_by(
    kernel: Kernel,
    grids: &[Grid],
    prove_unique: bool,
) -> (Vec<Verdict>, Vec<Option<Grid>>) {
    let mut puzzles = Puzzles::default();
    grids.iter().for_each(|grid| puzzles.push(Rules::classic(), &grid.0));
    let (mut solver, mut solutions) = (Solver { kernel, ..Solver::default() }, Vec::new());
    let approach = Approach { prove_unique, ..Approach::PROOF };
    let verdicts = solver.solve_all(&puzzles, &mut solutions, &approach, &Control::default());
    let verdicts = verdicts.unwrap().each;
    let kept = verdicts.iter().zip(solutions.as_chunks().0);
    let kept =
        kept.map(|(verdict, &found)| verdict.has_solution().then_some(Grid(found))).collect();
    (verdicts, kept)
}

#[test]
fn every_kernel_agrees_with_the_oracle() {
    let puzzles = assorted_puzzles(1, 603, 26);
    for (prove, verdicts_met) in [
        (true, &[Verdict::None, Verdict::Unique, Verdict::Multiple][..]),
        (false, &[Verdict::None, Verdict::Solved]),
    ] {
        let expected: Vec<_> = puzzles.iter().map(|&p| oracle::verdict(&p.into(), prove)).collect();
        assert!(verdicts_met.iter().all(|verdict| expected.contains(verdict)));
        for level in levels() {
            let (verdicts, solutions) = solved(level, &puzzles, prove);
            assert_eq!(verdicts, expected, "{level:?}");
            for (puzzle, solution) in puzzles.iter().zip(solutions) {
                assert!(solution.is_none_or(|found| found.solves(puzzle)), "{level:?} {puzzle}");
            }
        }
    }
}

#[test]
fn the_solution_given_depends_on_the_puzzle_alone() {
    let mut puzzles = [assorted_puzzles(2, 100, 0), assorted_puzzles(3, 300, 20)].concat();
    Random::new(4).shuffle(&mut puzzles);
    let by_itself = |&puzzle: &Grid| prove(&puzzle.into(), &Control::default()).unwrap().solution;
    let alone: Vec<_> = puzzles.iter().map(|puzzle| by_itself(puzzle)?.to_grid()).collect();
    for level in levels() {
        assert_eq!(solved(level, &puzzles, true).1, alone, "{level:?}");
        assert_eq!(solved(level, &puzzles[7..], false).1, alone[7..], "{level:?}");
    }
}

/// Only a proof of uniqueness learns from its dead ends, and these puzzles have many.
#[test]
fn learning_where_to_guess_does_not_change_the_solution_given() {
    const INKALA: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let (hard, mut random) = (INKALA.parse::<Grid>().unwrap(), Random::new(10));
    let mut puzzles = Vec::new();
    for given in (0..hard.0.len()).filter(|&cell| hard.0[cell] != 0) {
        let mut loosened = hard;
        loosened.0[given] = 0;
        puzzles.extend((0..30).map(|_| disguised(&loosened, &mut random)));
    }
    let (_, leftmost) = solved(Level::new(), &puzzles, false);
    for level in levels() {
        let (verdicts, solutions) = solved(level, &puzzles, true);
        assert_eq!(verdicts, vec![Verdict::Multiple; puzzles.len()], "{level:?}");
        assert_eq!(solutions, leftmost, "{level:?}");
    }
}

#[test]
fn handing_a_puzzle_over_changes_neither_its_verdict_nor_its_solution() {
    let puzzles = [assorted_puzzles(8, 300, 0), assorted_puzzles(9, 900, 17)].concat();
    for prove_unique in [true, false] {
        let [patient, hasty, at_once] = [u16::MAX - 16, 5, 1].map(|patience| {
            let mut kernel = Kernel::default();
            kernel.patience = patience;
            solved_by(kernel, &puzzles, prove_unique)
        });
        assert!(patient == hasty && patient == at_once);
    }
}

#[test]
fn a_variant_gets_the_same_answer_among_many_as_by_itself() {
    let control = Control::default();
    for (geometry, prove_unique) in samples::geometries().into_iter().zip([true, false].repeat(9)) {
        let each: Vec<_> = (0..70).map(|seed| samples::puzzle(&geometry, seed, 0.6)).collect();
        let (mut puzzles, mut solutions) = (Puzzles::default(), Vec::new());
        each.iter().for_each(|puzzle| puzzles.push(geometry.rules(), puzzle.numbers()));
        let approach = Approach { prove_unique, ..Approach::PROOF };
        let verdicts = Solver::default().solve_all(&puzzles, &mut solutions, &approach, &control);
        let together =
            verdicts.unwrap().each.into_iter().zip(solutions.chunks(geometry.cell_count()));
        for (puzzle, (verdict, solution)) in each.iter().zip(together) {
            let alone = Solver::default().solve(puzzle, &approach, &control).unwrap();
            assert_eq!(verdict, alone.verdict);
            assert!(alone.solution.is_none_or(|alone| alone.numbers() == solution));
        }
    }
}

#[test]
fn no_puzzles_give_no_results() {
    assert_eq!(solved(Level::new(), &[], true), (vec![], vec![]));
}

#[test]
fn sparse_impossible_puzzles_get_their_verdict() {
    // In the last box, 1, 2 and 3 have two cells between them. Guessing elsewhere never ends.
    let rows = ["......1..", "......2..", "......3..", ".......1.", ".......2.", ".......3."];
    let puzzle: Grid = format!("{}........4{}", rows.concat(), ".".repeat(18)).parse().unwrap();
    let mut random = Random::new(5);
    let copies: Vec<Grid> = (0..200).map(|_| disguised(&puzzle, &mut random)).collect();
    for level in levels() {
        assert_eq!(solved(level, &copies, true).0, [Verdict::None; 200]);
    }
}

#[test]
fn other_sizes_and_rules_get_the_verdicts_of_the_oracle() {
    for geometry in samples::geometries() {
        let puzzles: Vec<_> = (0..12).map(|seed| samples::puzzle(&geometry, seed, 0.5)).collect();
        let expected: Vec<_> = puzzles.iter().map(|puzzle| oracle::verdict(puzzle, true)).collect();
        assert!(expected.contains(&Verdict::None) && expected.contains(&Verdict::Unique));
        assert_eq!(Solver::default().judge(puzzles.iter(), &Control::default()), Ok(expected));
    }
}

/// The kernel does not look for a cancel between puzzles, so this is noticed inside one.
#[test]
fn a_cancel_is_noticed_inside_one_search_and_leaves_nothing_behind() {
    let (running, cancelled) = (Control::default(), Control::default());
    cancelled.cancel();
    let board = crate::sudoku::boards(1).next().unwrap().into();
    let puzzles: Vec<Puzzle> = assorted_puzzles(6, 40, 24).into_iter().map(Puzzle::from).collect();
    let expected = Solver::default().judge(puzzles.iter(), &running);
    for level in levels() {
        let mut solver = Solver { kernel: Kernel::at(level), ..Solver::default() };
        assert!(solver.solve(&board, &Approach::PROOF, &cancelled).is_ok());
        assert_eq!(solver.solve(&Grid::EMPTY.into(), &Approach::PROOF, &cancelled), Err(Cancelled));
        assert_eq!(solver.judge(puzzles.iter(), &running), expected, "{level:?}");
    }
}
