use super::*;
use crate::sudoku::model::Variant::AntiKing;
use crate::sudoku::model::{Cell, Geometry, Puzzle, Rules};
use crate::sudoku::solve::{Verdict, prove};

/// Twenty-four clues, the same upside down.
const SPARSE: &str = "x..x....x .x...x.x. ..x...x.. x...x.... ..xx.xx.. ....x...x ..x...x.. \
                      .x.x...x. x....x..x";

fn cells(marks: &str) -> Vec<Cell> {
    let marks = marks.bytes().filter(|&mark| mark != b' ').enumerate();
    marks.filter(|&(_, mark)| mark == b'x').map(|(index, _)| Cell::new(index)).collect()
}

/// Every cell but those of some rows.
fn without_rows(side: usize, rows: [usize; 2]) -> Vec<Cell> {
    (0..side * side).filter(|index| !rows.contains(&(index / side))).map(Cell::new).collect()
}

#[track_caller]
fn filled(rules: &Rules, cells: &[Cell], seed: u64) -> Puzzle {
    let (geometry, control) = (Geometry::of(rules), Control::default());
    let puzzle = fill_pattern(&geometry, cells, seed, &control).unwrap();
    assert_eq!(puzzle.filled().map(|(cell, _)| cell).collect::<Vec<_>>(), cells);
    assert_eq!(**puzzle.geometry().rules(), *rules);
    assert_eq!(prove(&puzzle, &control).unwrap().verdict, Verdict::Unique);
    assert!(control.progress().done > 0);
    puzzle
}

#[track_caller]
fn refusal(rules: &Rules, cells: &[Cell]) -> String {
    let error = fill_pattern(&Geometry::of(rules), cells, 1, &Control::default()).unwrap_err();
    error.words(Language::english())
}

#[test]
fn a_sparse_pattern_is_filled_anew_for_each_seed() {
    let fill = |seed| filled(Rules::classic(), &cells(SPARSE), seed);
    assert_eq!(fill(1), fill(1));
    assert_ne!(fill(1), fill(2));
}

#[test]
fn the_pattern_of_a_minimal_puzzle_is_filled_under_any_rules() {
    for geometry in samples::geometries().iter().filter(|geometry| geometry.side() < 9) {
        let (puzzle, _) = samples::minimal_puzzle(geometry, 1);
        filled(geometry.rules(), &puzzle.filled().map(|(cell, _)| cell).collect::<Vec<_>>(), 1);
    }
    filled(&samples::rules(9, &[X, AntiKing]), &cells(SPARSE), 1);
}

#[test]
fn a_draft_keeps_its_cages_and_they_count_as_clues() {
    let sums = [(0, 3), (2, 7), (4, 7), (8, 3), (12, 7)];
    let cages = sums.map(|(first, sum)| samples::cage(&[first, first + 1], Some(sum))).into();
    filled(&Rules { cages, ..samples::rules(4, &[]) }, &cells("x.x. x... .... ...x"), 1);
}

#[test]
fn a_hopeless_pattern_is_refused_with_its_cause() {
    let classic = |cells: &[Cell]| refusal(Rules::classic(), cells);
    assert!(classic(&cells(SPARSE)[..16]).ends_with("at least 17 clues, and the pattern has 16"));
    assert!(classic(&without_rows(9, [9, 9])).starts_with("every cell of the pattern is a clue"));
    assert!(classic(&without_rows(9, [3, 5])).starts_with("rows 4 and 6 have no clue"));
    assert!(classic(&cells(&"xxxxxxx..".repeat(9))).starts_with("columns 8 and 9 have no clue"));
    assert!(refusal(&samples::rules(7, &[]), &without_rows(7, [0, 6])).starts_with("rows 1 and 7"));
}

#[test]
fn empty_rows_are_no_flaw_where_the_rules_tell_them_apart() {
    filled(Rules::classic(), &without_rows(9, [2, 3]), 1);
    filled(&samples::rules(9, &[X]), &without_rows(9, [0, 1]), 1);
    filled(&samples::rules(9, &[AntiKing]), &without_rows(9, [1, 2]), 1);
    filled(&samples::jigsaw(), &without_rows(6, [0, 1]), 1);
}

#[test]
fn a_search_in_vain_ends_and_says_why() {
    let small = samples::rules(4, &[]);
    assert!(refusal(&small, &cells("xxx. x... x... ....")).contains("tries found no digits"));
    let cages = vec![samples::cage(&[0, 1], Some(3)), samples::cage(&[2, 3], Some(3))];
    let said = refusal(&Rules { cages, ..small }, &cells("x... .x.. ..x. ...x"));
    assert_eq!(said, "no board satisfies these rules with these regions and cages");
    let said = refusal(&samples::rules(4, &[AntiKing]), &cells("x..x .x.. ..x. x..x"));
    assert!(said.starts_with("no "), "{said}");
}

#[test]
fn a_cancel_stops_the_filling() {
    let control = Control::default();
    control.cancel();
    let stopped = fill_pattern(Geometry::classic(), &cells(SPARSE), 1, &control);
    assert!(matches!(stopped, Err(TaskError::Cancelled(_))));
}
