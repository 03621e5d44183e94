use super::*;
use crate::gui::command::Move;
use crate::gui::player::tree::{Counts, MOST_RECENT, MOST_SIBLINGS, Tree};
use crate::job::Control;
use crate::sudoku::Grid;
use crate::sudoku::model::{Puzzles, assorted};
use crate::sudoku::solve::{Approach, Solver};
use crate::text::Language;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

fn watchable() -> impl Iterator<Item = Method> {
    Method::ALL.into_iter().filter(|method| method.has_steps())
}

/// The first puzzle of a sample, with its first few blanks solved.
fn classic(sample: &str, solved: usize) -> Puzzle {
    let mut grid: Grid = sample.lines().find_map(|line| line.parse().ok()).unwrap();
    let crate::sudoku::Solutions::Unique(solution) = crate::sudoku::solve(&grid) else { panic!() };
    grid.0[..solved].copy_from_slice(&solution.0[..solved]);
    grid.into()
}

const EXPERT: &str = include_str!("../../../../assets/samples/expert.txt");

/// Small boards under random rules, killers among them, with few givens or none.
fn under_random_rules() -> impl Iterator<Item = Puzzle> {
    let puzzles = (0..80).map(|seed| {
        let mut puzzle = assorted::board(seed, 6);
        let blanks = puzzle.geometry().cells().filter(|cell| seed % 2 == 0 || cell.index() % 7 > 0);
        blanks.for_each(|cell| puzzle.set(cell, None));
        if seed % 4 < 2 {
            // Most likely the wrong digit, which leaves no solution.
            puzzle.set(puzzle.geometry().cell(1, 2), Digit::new(2));
        }
        puzzle
    });
    puzzles.filter(|it| it.clashes().next().is_none() && it.broken_cages().next().is_none())
}

/// Shows `visit` the scene and the tree after each of the first `most` steps.
fn replay(method: Method, puzzle: &Puzzle, most: u64, mut visit: impl FnMut(&Search, &Tree)) {
    let (mut search, mut tree, mut steps) = (Search::new(method, puzzle), Tree::default(), 0);
    methods::watch(method, puzzle, 1, |report| {
        steps += 1;
        tree.grow(search.apply(&report), steps);
        visit(&search, &tree);
        if steps < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
}

#[test]
fn the_tree_counts_what_the_method_does() {
    for puzzle in under_random_rules().take(12).chain([classic(EXPERT, 0)]) {
        for method in watchable() {
            let (mut own, mut is_cooling) = (Counts::default(), false);
            let steps = if puzzle.geometry().is_classic() { 60_000 } else { 200 };
            replay(method, &puzzle, steps, |search, tree| {
                let step = search.last.unwrap();
                match step {
                    Step::Guess { .. } => own.choices += u64::from(!method.is_random()),
                    Step::Swap { .. } => own.choices += u64::from(!is_cooling),
                    Step::Deduce { .. } => own.deductions += 1,
                    Step::DeadEnd(_) | Step::Reheat => own.dead_ends += 1,
                    Step::Solved => own.solutions += 1,
                    Step::Undo { .. } => {}
                }
                is_cooling = matches!(step, Step::Swap { .. });
                assert_eq!(tree.counts(), own, "{method:?} {puzzle:?}");
                assert!(tree.left().count() <= MOST_RECENT + MOST_SIBLINGS * tree.height);
                let guesses = search.written.iter().filter(|it| it.is_guess).count();
                assert!(method.is_random() || tree.depth() == guesses);
            });
        }
    }
}

#[test]
fn the_player_takes_as_many_steps_as_plain_solving_and_each_node_restores_its_frame() {
    let puzzle = classic(EXPERT, 18);
    let mut batch = Puzzles::default();
    batch.push(puzzle.geometry().rules(), puzzle.numbers());
    for method in watchable() {
        let approach = Approach { method, prove_unique: false, seed: 1, ..Approach::PROOF };
        let plain =
            Solver::default().solve_all(&batch, &mut Vec::new(), &approach, &Control::default());
        let mut player = Search::player(method, &puzzle, 1);
        player.settle(Move::Last);
        assert!(player.frame.scene.board.solves(&puzzle), "{method:?}");
        assert_eq!(player.frame.steps, plain.unwrap().steps, "{method:?}");

        let nodes = player.frame.tree.arrange(8);
        let wanted: BTreeSet<u64> =
            nodes.iter().map(|it| it.node.step).filter(|&it| it > 0).collect();
        let (mut steps, mut frames) = (0, Vec::new());
        replay(method, &puzzle, u64::MAX, |search, tree| {
            steps += 1;
            if wanted.contains(&steps) {
                frames.push((steps, search.clone(), tree.clone()));
            }
        });
        assert!(!frames.is_empty() && frames.len() == wanted.len());
        for (step, search, tree) in frames.into_iter().rev() {
            player.settle(Move::To(step));
            assert_eq!((&player.frame.scene, &player.frame.tree), (&search, &tree));
        }
    }
}

#[test]
fn the_candidates_shown_bear_out_every_reason() {
    let mut kinds = BTreeSet::new();
    for puzzle in under_random_rules().chain([classic(EXPERT, 0)]) {
        for method in watchable().filter(|method| !method.is_random()) {
            replay(method, &puzzle, 400, |search, _| {
                let (step, ways) = (search.last.unwrap(), |need| search.candidates().meeting(need));
                let is_true = match step {
                    Step::Guess { cell, digit, need } => {
                        ways(need).contains(&Candidate { cell, digit })
                    }
                    Step::Deduce { cell, digit, need } => ways(need) == [Candidate { cell, digit }],
                    Step::DeadEnd(Some(need @ Need::Cell(cell))) => {
                        search.board.get(cell).is_none() && ways(need).is_empty()
                    }
                    Step::DeadEnd(Some(need)) => ways(need).is_empty(),
                    _ => return,
                };
                assert!(is_true, "{method:?} {step:?} {:?}", search.board);
                kinds.insert((search.tag(), !puzzle.geometry().cages().is_empty()));
            });
        }
    }
    for tag in ["guess", "one-digit", "one-place", "no-digit", "no-place", "no-sum"] {
        assert!(kinds.contains(&(Some(tag), true)), "no killer had a step {tag}");
    }
}

#[test]
fn every_kind_of_step_lights_a_line_and_has_a_sentence_in_every_language() {
    for method in watchable() {
        let mut seen = BTreeSet::new();
        for puzzle in under_random_rules().chain([classic(EXPERT, 0)]) {
            let has_cages = !puzzle.geometry().cages().is_empty();
            let steps = if puzzle.geometry().is_classic() { 2_000 } else { 60 };
            replay(method, &puzzle, steps, |search, tree| {
                if !seen.insert((search.tag(), has_cages)) {
                    return;
                }
                let lit = |text| Vec::from_iter(search.code(text).iter().map(|line| line.is_lit));
                assert!(lit(Language::english()).contains(&true), "{method:?} {:?}", search.last);
                for text in Language::all() {
                    assert_eq!(lit(text), lit(Language::english()));
                    assert!(!search.sentence(text, tree.counts()).contains(['{', '$']));
                }
            });
        }
    }
}

#[test]
fn what_the_sums_rule_out_is_said_and_lit() {
    let (text, mut methods) = (Language::english(), Vec::new());
    for puzzle in under_random_rules() {
        for method in [Method::Propagate, Method::Cover] {
            replay(method, &puzzle, 60, |search, tree| {
                let has_removed = !search.removed_by_sums().is_empty();
                let lit = search.code(text).iter().filter(|line| line.is_lit).count();
                assert_eq!(lit, 1 + usize::from(has_removed), "{method:?} {:?}", search.last);
                assert_eq!(search.sentence(text, tree.counts()).contains(" out "), has_removed);
                methods.extend(has_removed.then_some(method));
            });
        }
    }
    assert!(methods.contains(&Method::Propagate) && methods.contains(&Method::Cover));
}

#[test]
fn a_digit_that_no_guess_led_to_is_undone_only_when_there_is_no_solution() {
    let mut seen = 0;
    for puzzle in under_random_rules() {
        for method in [Method::Propagate, Method::Cover] {
            let mut is_given_up = false;
            replay(method, &puzzle, 400, |search, tree| {
                let sentence = search.sentence(Language::english(), tree.counts());
                is_given_up |= sentence.contains("has no solution");
                assert!(!is_given_up || matches!(search.last, Some(Step::Undo { .. })));
            });
            seen += usize::from(is_given_up);
        }
    }
    assert!(seen > 0);
}

#[test]
fn a_reheat_shows_the_raised_temperature() {
    let mut reheats = 0;
    replay(Method::Anneal, &classic(EXPERT, 0), 60_000, |search, _| {
        if search.last == Some(Step::Reheat) {
            assert_eq!(search.plot.latest.unwrap().1, 0.45);
            reheats += 1;
        }
    });
    assert!(reheats > 0);
}
