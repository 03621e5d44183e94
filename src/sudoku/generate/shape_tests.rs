//! Boards, regions and cages of every genre.

use super::frame::Frame;
use super::{Builder, Cages, Grain, jigsaw};
use crate::job::Control;
use crate::random::Random;
use crate::sudoku::model::Variant::{self, *};
use crate::sudoku::model::{Boxes, Cell, Genre, Puzzle, samples};
use crate::sudoku::setter::Symmetry;
use std::collections::HashSet;

fn boards(genre: Genre, count: u64) -> Vec<Puzzle> {
    let control = Control::default();
    let builder = Builder::new(genre, None, 1, &control).unwrap();
    (0..count).map(|index| builder.board(index, 0, &control).unwrap()).collect()
}

fn is_connected(cells: &[Cell], side: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    let (mut reached, mut others) = (vec![cells[0]], cells[1..].to_vec());
    while let Some(cell) = reached.pop() {
        reached.extend(others.extract_if(.., |other| touch(cell.index(), other.index())));
    }
    others.is_empty()
}

#[test]
fn every_shape_of_box_has_boards() {
    for (height, width) in (1..=25).flat_map(|height| (1..=25).map(move |width| (height, width))) {
        let genre = Genre { boxes: Boxes { height, width }, ..Genre::CLASSIC };
        if genre.check().is_ok() {
            assert!(boards(genre, 2).iter().all(Puzzle::is_solved), "{genre:?}");
        }
    }
}

#[test]
fn boards_keep_every_rule_and_are_not_one_board_relabelled() {
    let alone = Variant::ALL.iter().map(std::slice::from_ref);
    let together: [&[Variant]; 3] = [&[X, Jigsaw, Killer], &[X, Windoku], &[Disjoint, AntiKing]];
    for variants in alone.chain(together) {
        for side in [9, 16] {
            let genre = samples::genre(side, variants);
            let mut patterns = HashSet::new();
            for board in boards(genre, 4) {
                let (rules, numbers) = (board.geometry().rules(), board.numbers());
                assert!(rules.check().is_ok() && rules.genre() == genre && board.is_solved());
                let column_in_first_row = |number| numbers.iter().position(|it| it == number);
                assert!(patterns.insert(Vec::from_iter(numbers.iter().map(column_in_first_row))));
            }
        }
    }
}

#[test]
fn the_largest_boards_keep_the_rules_that_are_hardest_to_satisfy() {
    for variants in [&[Windoku][..], &[Disjoint], &[X, Disjoint]] {
        let all = boards(samples::genre(25, variants), 2);
        assert!(all.iter().all(Puzzle::is_solved), "{variants:?}");
    }
}

#[test]
fn tight_rules_never_give_stripes() {
    for board in boards(samples::genre(5, &[Jigsaw, X]), 40) {
        let houses = board.geometry().rules().houses();
        let stripes = houses[12..].iter().filter(|region| houses[..10].contains(region));
        assert!(board.is_solved() && stripes.count() <= 2);
    }
}

#[test]
fn regions_can_follow_digits_that_come_first() {
    let (control, mut random) = (Control::default(), Random::new(1));
    for genre in [samples::genre(9, &[Jigsaw, AntiKnight]), samples::genre(7, &[Jigsaw, X])] {
        let frame = Frame::of(genre, &control).unwrap();
        let attempt = |_| jigsaw::digits_first(&frame, &mut random, &control).unwrap();
        let board = (0..100).find_map(attempt).unwrap();
        let (rules, side) = (board.geometry().rules(), genre.side());
        assert!(rules.check().is_ok() && board.is_solved());
        assert_ne!(rules.houses(), frame.rules().houses());
        assert!(rules.houses().iter().rev().take(side).all(|cells| is_connected(cells, side)));
    }
}

#[test]
fn regions_are_connected_and_neither_boxes_nor_lines() {
    for side in [4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 25] {
        for board in boards(samples::genre(side, &[Jigsaw]), 5) {
            let geometry = board.geometry();
            let houses = geometry.rules().houses();
            let (lines, regions) = houses.split_at(2 * side);
            let boxes = samples::rules(side, &[]).houses();
            assert!(board.is_solved() && regions.iter().all(|cells| is_connected(cells, side)));
            assert!(!regions.iter().any(|region| lines.contains(region)), "{side}");
            assert!(
                regions.iter().filter(|region| boxes.contains(region)).count() <= 1 + side / 10
            );
        }
    }
}

#[test]
fn cages_cover_the_board_connected_and_symmetric_however_they_are_recut() {
    let mut random = Random::new(4);
    for side in [4, 6, 9, 16] {
        let board = boards(samples::genre(side, &[]), 1).remove(0);
        for symmetry in Symmetry::ALL {
            let mut cages = Cages::cut(&board, symmetry, Grain::COARSE, &mut random);
            assert!(side == 4 || cages.lone_cells().count() == 0, "{side} {symmetry:?}");
            for _ in 0..10 {
                cages.recut(Cell::new(random.below(side * side)), &mut random);
                cages.coarsen(&mut random);
                cages.isolate(Cell::new(random.below(side * side)));
            }
            let rules = cages.rules();
            assert!(rules.check().is_ok() && cages.solution().is_solved());
            let shapes: HashSet<_> = rules.cages.into_iter().map(|cage| cage.cells).collect();
            assert_eq!(shapes.iter().flatten().count(), side * side);
            for cells in &shapes {
                let mut image: Vec<_> = cells.iter().map(|&it| symmetry.image(side, it)).collect();
                image.sort();
                assert!(is_connected(cells, side) && cells.len() <= 5 && shapes.contains(&image));
            }
        }
    }
}
