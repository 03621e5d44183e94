//! SVG and PNG.

use super::{files_in, make};
use crate::support::{Folder, run};
use quick_xml::escape::unescape;

/// The texts of an SVG, each with its place.
fn texts(svg: &str) -> Vec<([f32; 2], String)> {
    let read = |line: &str| {
        let quoted: Vec<&str> = line.strip_prefix("<text ")?.split('"').collect();
        let words = line.split_once('>')?.1.strip_suffix("</text>")?;
        assert!(!words.contains(['<', '>']), "{line}");
        Some(([1, 3].map(|at| quoted[at].parse().unwrap()), unescape(words).unwrap().into()))
    };
    svg.lines().filter_map(read).collect()
}

/// A picture without a title has its grid at 18, 40, in cells of 40.
fn cells(svg: &str) -> String {
    let mut cells = vec![".".to_owned(); 81];
    for ([x, y], digit) in texts(svg).into_iter().filter(|([_, y], _)| *y > 40.0) {
        cells[(y as usize - 40) / 40 * 9 + (x as usize - 18) / 40] = digit;
    }
    cells.concat()
}

#[test]
fn each_puzzle_gets_a_numbered_picture() {
    let folder = Folder::new();
    let rows = make(&folder, "2");
    for command in ["print in.csv -o a.svg", "puzzles 2 --seed 2 -o b.svg --answers back"] {
        assert_eq!(folder.run(command).code, Some(0));
    }
    let written = ["a-1.svg", "a-2.svg", "b-1-answer.svg", "b-1.svg", "b-2-answer.svg", "b-2.svg"];
    assert_eq!(files_in(&folder), [&written[..], &["in.csv"]].concat());
    let boards = [(0, 0), (1, 0), (0, 1), (0, 0), (1, 1), (1, 0)];
    for (name, (row, column)) in written.into_iter().zip(boards) {
        assert_eq!(cells(&folder.read(name)), rows[row][column], "{name}");
    }
    assert_eq!(cells(&folder.run("puzzles 1 --seed 2 --format svg").out), rows[0][0]);
    assert!(folder.run("puzzles 2 --format svg").err.contains("need a file name"));
}

#[test]
fn one_puzzle_gets_the_name_itself_at_300_dots_an_inch() {
    let folder = Folder::new();
    make(&folder, "1");
    assert_eq!(folder.run("print in.csv -o a.PNG").code, Some(0));
    let file = std::io::Cursor::new(std::fs::read(folder.path("a.PNG")).unwrap());
    let png = png::Decoder::new(file).read_info().unwrap();
    assert_eq!((png.info().size(), png.info().pixel_dims.unwrap().xppu), ((1650, 1742), 11_811));
}

#[test]
fn a_title_stays_text() {
    let (folder, title) = (Folder::new(), "</text><script>&amp; \"Q&A\" ]]>");
    let ran = run(folder.command("puzzles 1 --format svg --title").arg(title), "");
    assert_eq!(texts(&ran.out)[0].1, title);
}

#[test]
fn no_picture_appears_unless_all_can() {
    let folder = Folder::new();
    make(&folder, "3");
    folder.write("a-1.svg", "old");
    std::fs::create_dir(folder.path("a-3.svg")).unwrap();
    let refused = folder.run("print in.csv -o a.svg");
    assert!(refused.code == Some(2) && refused.err.contains("a-3.svg"), "{refused:?}");
    assert_eq!(files_in(&folder), ["a-1.svg", "a-3.svg", "in.csv"]);
    assert_eq!(folder.read("a-1.svg"), "old");
}

#[test]
#[cfg(unix)]
fn there_may_be_more_pictures_than_open_files() {
    let folder = Folder::new();
    let ran = folder.shell("ulimit -n 20; \"$0\" puzzles 30 --size 4 -o a.svg");
    assert_eq!((ran.code, files_in(&folder).len()), (Some(0), 30), "{}", ran.err);
}
