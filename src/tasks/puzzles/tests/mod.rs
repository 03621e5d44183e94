mod patterns;

use super::*;
use crate::format::read::Source;
use crate::sudoku::logic::Level;
use crate::sudoku::model::Variant::{Jigsaw, Killer, X};
use crate::sudoku::model::samples;
use crate::sudoku::solve::Approach;
use crate::tasks::solve::{Options, Results, solve_into};
use crate::text::numbers::grouped;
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

    for format in [PuzzleFormat::Grid, PuzzleFormat::Line, PuzzleFormat::Csv, PuzzleFormat::Pdf] {
        let (setup, to) = (PageSetup::default(), Destination::File(saved.clone()));
        let bytes = save(&stock, 7, format, setup, &to, 2, &control).unwrap();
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
    let (control, setup, format) = (Control::default(), PageSetup::default(), PuzzleFormat::Json);
    for variants in [&[X][..], &[Jigsaw], &[Killer], &[Jigsaw, Killer]] {
        let order = Order { genre: samples::genre(8, variants), ..hard_order() };
        let stock = Stock::new(order.genre).unwrap();
        make_into(&order, 3, 2, &stock, &control).unwrap();
        save(&stock, 3, format, setup, &Destination::File(saved.clone()), 2, &control).unwrap();
        let destination = Destination::File(made.clone());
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
fn an_exported_file_says_what_is_wrong_with_each_puzzle() {
    let source = Source::text(include_str!("../../../../assets/samples/every-status.txt").into());
    let (results, control) = (Results::new().unwrap(), Control::default());
    let options =
        Options { approach: Approach { prove_unique: false, ..Approach::PROOF }, threads: 1 };
    solve_into(&source, &options, &results, &control).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pdf");
    let (setup, to) = (PageSetup::default(), Destination::File(path.clone()));
    assert_eq!(export_pdf(&results, setup, &to, &[], 2, &control).unwrap(), 4);
    let pdf = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
    let notes = pdf.lines().filter_map(|line| line.strip_prefix("(   ")?.strip_suffix(") Tj"));
    let page = |second| ["medium", second, "no solution", "no solution", "could not be read"];
    assert!(notes.eq([page("several solutions"), page("one of several")].concat()));
    assert!(export_pdf(&results, setup, &to, &[&path], 2, &control).is_err());
}

#[test]
fn every_refusal_is_told_in_chinese() {
    let order = |fewest, most| check_order(&Order { clues: Some((fewest, most)), ..hard_order() });
    let pages = |count| check_pages(count, Default::default(), PageSetup::default());
    let most = grouped(PageSetup::default().most_puzzles(Default::default()));
    let too_many = format!(
        "PDF 最多 {} 页，每页 4 道题时连同答案可容纳 {most} 道题，放不下 1,000,000 道",
        grouped(pdf::MAX_PAGES)
    );
    for (refusal, expected) in [
        (order(1, 16), "提示数少于 17 个的题目不可能有唯一解"),
        (order(81, 81), "题目至少要有一个空格，因此最多 80 个提示数"),
        (order(30, 20), "提示数范围 30-20 为空，请把较小的数放在前面"),
        (pages(0), "没有可打印的题目"),
        (pages(1_000_000), &too_many),
    ] {
        assert_eq!(refusal.unwrap_err().words(Language::of_locale("zh")), expected);
    }
}
