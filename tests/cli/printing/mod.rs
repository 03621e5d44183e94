//! `print`, and what `puzzles` shares with it.

mod pdf;
mod pictures;

use crate::support::{Folder, run};
use pdf::Pdf;

const EVERY_STATUS: &str = include_str!("../../../assets/samples/every-status.txt");

/// Makes `in.csv`, and returns each row's puzzle, solution and level.
fn make(folder: &Folder, order: &str) -> Vec<[String; 3]> {
    folder.run(&format!("puzzles {order} --seed 2 -o in.csv"));
    let columns =
        |row: &str| [0, 1, 4].map(|column| row.split(',').nth(column).unwrap().to_owned());
    folder.read("in.csv").lines().skip(1).map(columns).collect()
}

/// What a part of a book should show, with `column` as the cells.
fn expected(rows: &[[String; 3]], name: &str, first: u64, column: usize) -> Vec<(String, String)> {
    let grid = |(number, row): (u64, &[String; 3])| {
        (format!("{name} {number}{}", row[2]), row[column].clone())
    };
    (first..).zip(rows).map(grid).collect()
}

#[track_caller]
fn printed(folder: &Folder, command: &str) -> Pdf {
    let run = folder.run(&format!("{command} -o out.pdf"));
    assert_eq!(run.code, Some(0), "{}", run.err);
    Pdf::read(&folder.path("out.pdf"))
}

fn grids(pdf: &Pdf, side: usize) -> Vec<(String, String)> {
    pdf.pages().iter().flat_map(|page| page.grids(side)).collect()
}

fn files_in(folder: &Folder) -> Vec<String> {
    let names = folder.path("").read_dir().unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn made_puzzles_are_printed_in_order_and_then_their_answers() {
    let folder = Folder::new();
    for (count, per_page, pages) in [(1, 1, 2), (3, 2, 3), (13, 4, 6), (13, 6, 5)] {
        let rows = make(&folder, &count.to_string());
        let pdf = printed(&folder, &format!("puzzles {count} --seed 2 --per-page {per_page}"));
        assert_eq!((rows.len(), pdf.pages().len()), (count, pages));
        let both = [expected(&rows, "Puzzle", 1, 0), expected(&rows, "Answer", 1, 1)];
        assert_eq!(grids(&pdf, 9), both.concat());
    }
}

#[test]
fn a_book_of_60_has_every_digit_in_its_cell_and_each_level_under_its_heading() {
    let folder = Folder::new();
    let rows = make(&folder, "60 --level easy,medium,hard,expert");
    let pdf = printed(&folder, "print in.csv --title Winter --first-number 101");
    let both = [expected(&rows, "Puzzle", 101, 0), expected(&rows, "Answer", 101, 1)];
    assert_eq!((rows.len(), grids(&pdf, 9)), (60, both.concat()));

    let headings = [["Easy"; 4], ["Medium"; 4], ["Hard"; 4], ["Expert"; 4]].concat();
    let pages = pdf.pages();
    assert_eq!(pages.len(), 21);
    for (page, heading) in pages.iter().zip(headings.into_iter().chain(["Answers"; 5])) {
        assert!(page.says("Winter") && page.says(heading), "{heading}");
    }
}

#[test]
fn a_sheet_has_a_name_line_and_no_answers_and_its_key_has_only_them() {
    let folder = Folder::new();
    let rows = make(&folder, "6 --size 6 --level easy");
    let sheet = printed(&folder, "print in.csv --per-page 6 --name-line --answers none");
    assert_eq!(grids(&sheet, 6), expected(&rows, "Puzzle", 1, 0));
    assert!(matches!(&sheet.pages()[..], [page] if page.says("Name") && page.says("Date")));
    let key = printed(&folder, "print in.csv --name-line --answers only");
    assert_eq!(grids(&key, 6), expected(&rows, "Answer", 1, 1));
    assert!(!key.pages()[0].says("Name"));
}

#[test]
fn a_chinese_sheet_embeds_only_the_glyphs_that_it_uses() {
    let folder = Folder::new();
    let pdf = printed(&folder, "puzzles 1 --level easy --language zh --title 三年级寒假练习");
    assert!(["三年级寒假练习", "第 1 题", "简单"].iter().all(|words| pdf.pages()[0].says(words)));
    let (names, sizes): (Vec<_>, Vec<_>) = pdf.fonts().into_iter().unzip();
    assert_eq!(
        names,
        ["Inter-Regular", "Inter-SemiBold", "NotoSansCJKsc-Bold", "NotoSansCJKsc-Regular"]
    );
    assert!(sizes.iter().all(|size| (500..10_000).contains(size)), "{sizes:?}");
}

#[test]
fn each_paper_has_its_size() {
    let folder = Folder::new();
    for (paper, size) in [
        ("a4", "595.28 841.89"),
        ("A5", "419.53 595.28"),
        ("letter", "612 792"),
        ("legal", "612 1008"),
        ("6x9", "432 648"),
    ] {
        assert!(printed(&folder, &format!("puzzles 1 --paper {paper}")).has_paper(size), "{paper}");
    }
}

#[test]
fn a_flawed_puzzle_keeps_its_place_and_says_what_is_wrong() {
    let folder = Folder::new();
    folder.write("in.txt", EVERY_STATUS);
    let run = folder.run("print in.txt --per-page 6 -o out.pdf");
    assert_eq!(run.code, Some(1));
    assert!(run.err.contains("4 puzzles without exactly one solution"), "{}", run.err);
    let pdf = Pdf::read(&folder.path("out.pdf"));
    let captions: Vec<_> = grids(&pdf, 9).into_iter().map(|(caption, _)| caption).collect();
    let puzzles = ["1medium", "2several solutions", "3no solution", "4no solution"];
    assert_eq!(captions[..4], puzzles.map(|rest| format!("Puzzle {rest}")));
    assert_eq!(captions[4..], ["Answer 1medium", "Answer 2one of several"]);
    assert!(pdf.pages().iter().all(|page| page.says("could not be read")));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let folder = Folder::new();
    let puzzle = &make(&folder, "1")[0][0];
    folder.write("many.txt", format!("{puzzle}\n").repeat(3_001));
    folder.write("out.pdf", "old");
    let long = format!("in.csv -o out.pdf --title {}", "W".repeat(90));
    for (arguments, cause) in [
        ("in.csv", "give the file to write"),
        ("in.csv -o out.xlsx", "writes .pdf, .svg and .png"),
        ("in.csv -o -", "writes .pdf, .svg and .png"),
        ("in.csv -o missing/out.pdf", "missing"),
        ("many.txt -o out.pdf", "is 3,000 puzzles"),
        ("many.txt -o out.png", "is 1,000 puzzles"),
        ("in.csv -o out.pdf --language fr", "expected one of en, zh"),
        ("in.csv -o out.pdf --first-number -1", "from 0 to 1,000,000"),
        ("in.csv -o out.pdf --title a\u{7}", "control code U+0007"),
        // Unicode will never give this code a character.
        ("in.csv -o out.svg --title a\u{fdd0}", "U+FDD0, which is in no font"),
        (&long, "too long for the page, at 90 characters"),
    ] {
        let refused = run(&mut folder.command(&format!("print {arguments}")), "");
        assert!(refused.code == Some(2) && refused.err.contains(cause), "{refused:?}");
        assert_eq!(files_in(&folder), ["in.csv", "many.txt", "out.pdf"]);
        assert_eq!(folder.read("out.pdf"), "old");
    }
}
