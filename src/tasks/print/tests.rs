use super::*;
use crate::format::print::{Answers, Medium};
use crate::sudoku::logic::Level;
use crate::sudoku::setter::Order;
use crate::sudoku::solve::Approach;
use crate::tasks::puzzles::{PuzzleFormat, Request, Stock, make_file, make_into};
use crate::tasks::solve::{Options, Results, Selection, solve_into};
use crate::text::{Language, Worded};
use std::fs;
use std::path::Path;
use std::sync::Arc;

#[test]
fn the_window_prints_a_file_as_the_command_line_does() {
    let source = Source::text(include_str!("../../../assets/samples/every-status.txt").into());
    let (results, control) = (Arc::new(Results::new().unwrap()), Control::default());
    let options =
        Options { approach: Approach { prove_unique: false, ..Approach::PROOF }, threads: 1 };
    solve_into(&source, &options, &results, &control).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let paths = ["window.pdf", "command.pdf"].map(|name| folder.path().join(name));
    let [window, command] = paths.clone().map(Destination::File);
    let (subject, setup) = (Subject::File(Selection::all(results)), PageSetup::default());
    subject.print(&setup, &window, &[], 2, &control).unwrap();
    print_file(&source, &setup, &command, 1, &control).unwrap();
    assert!(fs::read(&paths[0]).unwrap() == fs::read(&paths[1]).unwrap());
    assert!(subject.print(&setup, &window, &[&paths[0]], 2, &control).is_err());
}

#[test]
fn the_window_prints_made_puzzles_as_the_command_line_does() {
    let order = Order { levels: vec![Level::Easy], seed: 9, ..Order::default() };
    let (stock, control) = (Arc::new(Stock::new(Genre::CLASSIC).unwrap()), Control::default());
    make_into(&order, 5, 2, &stock, &control).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let paths = ["window.pdf", "command.pdf"].map(|name| folder.path().join(name));
    let [window, destination] = paths.clone().map(Destination::File);
    let (setup, format) = (PageSetup::default(), PuzzleFormat::Pdf);
    Subject::Made(stock, 3).print(&setup, &window, &[], 2, &control).unwrap();
    let request =
        Request { order, count: 3, patience: 1_000, format, setup, destination, input: None };
    make_file(&request, 1, &control).unwrap();
    assert!(fs::read(&paths[0]).unwrap() == fs::read(&paths[1]).unwrap());
}

#[test]
fn pictures_are_numbered_only_when_there_are_several() {
    let names = |name, count, answers| {
        let names = picture_names(Path::new(name), count, answers);
        names.iter().map(|name| name.display().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(names("week.1.SVG", 1, Answers::Only), ["week.1.SVG"]);
    assert_eq!(names("week.1.SVG", 2, Answers::None), ["week.1-1.SVG", "week.1-2.SVG"]);
    assert_eq!(names("a", 1, Answers::Back), ["a", "a-answer"]);
}

#[test]
fn every_refusal_is_told_in_chinese() {
    for (count, medium, expected) in [
        (0, Medium::Pdf, "没有可打印的题目"),
        (3_001, Medium::Pdf, "PDF 最多 1,000 页，按此排版可容纳 3,000 道题；请分批打印"),
        (501, Medium::Png, "一次最多写出 1,000 张图片，按此设置为 500 道题；请分批打印或改用 PDF"),
    ] {
        let refusal =
            check_count(count, Genre::CLASSIC, &PageSetup { medium, ..Default::default() });
        assert_eq!(refusal.unwrap_err().words(Language::of_locale("zh")), expected);
    }
}
