mod patterns;

use super::*;
use crate::sudoku::logic::Level;
use crate::sudoku::model::Variant::{Jigsaw, Killer, X};
use crate::sudoku::model::samples;
use crate::text::{Language, Worded};
use std::fs;
use std::time::Duration;

fn hard_order() -> Order {
    Order { levels: vec![Level::Hard], seed: 9, ..Order::default() }
}

#[test]
fn a_saved_stock_starts_like_the_command_line() {
    let folder = tempfile::tempdir().unwrap();
    let [saved, made] = ["saved", "made"].map(|name| folder.path().join(name));
    let (stock, control) = (Stock::new(Genre::CLASSIC).unwrap(), Control::default());
    make_into(&hard_order(), 30, 3, &stock, &control).unwrap();
    assert_eq!((stock.len(), control.progress().items), (30, 30));
    assert!(stock.get(29).is_ok() && stock.get(30).is_err());

    for format in [PuzzleFormat::Grid, PuzzleFormat::Line, PuzzleFormat::Csv] {
        let (setup, to) = (PageSetup::default(), Destination::File(saved.clone()));
        let bytes = save(&stock, 7, format, &to, 2, &control).unwrap();
        let (order, destination) = (hard_order(), Destination::File(made.clone()));
        let request =
            Request { order, count: 7, patience: 1_000, format, setup, destination, input: None };
        assert_eq!(make_file(&request, 1, &control).unwrap().made, 7);
        assert_eq!(fs::read(&saved).unwrap(), fs::read(&made).unwrap());
        assert_eq!(fs::metadata(&saved).unwrap().len(), bytes);
    }
}

#[test]
fn a_stock_keeps_regions_and_cages_and_what_was_found_before_giving_up() {
    let folder = tempfile::tempdir().unwrap();
    let [saved, made] = ["saved", "made"].map(|name| folder.path().join(name));
    let (control, format) = (Control::default(), PuzzleFormat::Json);
    for variants in [&[X][..], &[Jigsaw], &[Killer], &[Jigsaw, Killer]] {
        let order = Order { genre: samples::genre(8, variants), ..hard_order() };
        let stock = Stock::new(order.genre).unwrap();
        make_into(&order, 3, 2, &stock, &control).unwrap();
        save(&stock, 3, format, &Destination::File(saved.clone()), 2, &control).unwrap();
        let (setup, destination) = (PageSetup::default(), Destination::File(made.clone()));
        let request =
            Request { order, count: 3, patience: 1_000, format, setup, destination, input: None };
        assert_eq!(make_file(&request, 1, &control).unwrap().made, 3);
        assert_eq!(fs::read_to_string(&saved).unwrap(), fs::read_to_string(&made).unwrap());
    }
    let order = Order { genre: samples::genre(4, &[X]), clues: Some((15, 15)), ..Order::default() };
    let stock = Stock::new(order.genre).unwrap();
    let failure = make_into(&order, 1_000, 2, &stock, &control).unwrap_err();
    assert!(matches!(failure, TaskError::Puzzles(PuzzlesError::GaveUp { .. })));
    assert_eq!(stock.len(), 48 * 16);
}

#[test]
fn a_cancel_keeps_what_was_found() {
    let (stock, control) = (Stock::new(Genre::CLASSIC).unwrap(), Control::default());
    std::thread::scope(|scope| {
        let making = scope.spawn(|| make_into(&hard_order(), u64::MAX, 2, &stock, &control));
        while stock.len() == 0 && !making.is_finished() {
            std::thread::sleep(Duration::from_millis(1));
        }
        control.cancel();
        assert!(matches!(making.join().unwrap(), Err(TaskError::Cancelled(_))));
    });
    let last = stock.get(stock.len() - 1).unwrap();
    assert!(last.solution.solves(&last.puzzle));
}

#[test]
fn every_refusal_is_told_in_chinese() {
    let order = |fewest, most| check_order(&Order { clues: Some((fewest, most)), ..hard_order() });
    for (refusal, expected) in [
        (order(1, 16), "提示数少于 17 个的题目不可能有唯一解"),
        (order(81, 81), "题目至少要有一个空格，因此最多 80 个提示数"),
        (order(30, 20), "提示数范围 30-20 为空，请把较小的数放在前面"),
    ] {
        assert_eq!(refusal.unwrap_err().words(Language::of_locale("zh")), expected);
    }
}
