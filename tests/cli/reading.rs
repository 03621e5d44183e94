//! Files in many layouts, as `solve` sees them.

use crate::support::{Folder, run, shared};
use std::fs;

pub const PUZZLE: &str =
    "1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.7.9.5.7.9.2.4.9.2.4.6.3.5.7.9.2.7.9.2.4.9.2.4.6.8";

/// One column of the CSV that `solve` writes.
fn column(csv: &str, index: usize) -> Vec<&str> {
    csv.lines().skip(1).map(|row| row.split(',').nth(index).unwrap()).collect()
}

#[test]
fn a_damaged_puzzle_is_named_and_the_rest_is_solved() {
    let folder = Folder::new();
    let name = "第 1 课.txt";
    folder.write(name, format!("Week 1\n{PUZZLE}\n{}\n{PUZZLE} # again\n", &PUZZLE[1..]));
    let solved = run(folder.command("solve --first --format csv").arg(name), "");
    assert_eq!(solved.code, Some(1));
    assert_eq!(column(&solved.out, 4), ["solved", "unreadable", "solved"]);
    assert!(solved.err.contains("line 3 has 80 cells instead of 81"), "{}", solved.err);
    assert!(solved.err.contains("read as one puzzle a line, 1 other line skipped"));
}

#[test]
fn a_damaged_puzzle_is_a_result_even_alone() {
    let solved = run(&mut Folder::new().command("solve -"), "1 2 3 0 0 0 0 0 0\n".repeat(8));
    assert_eq!(solved.code, Some(1));
    assert!(solved.out.starts_with("# puzzle 1 (line 1): "), "{}", solved.out);
}

#[test]
fn a_file_that_is_refused_says_what_to_do() {
    let folder = Folder::new();
    let files: [(&[u8], &str); 4] = [
        (b"", "it is empty; give a file"),
        (b"1,,,4\n,4,1,\n,1,4,\n4,,,1\n", "it holds 4×4 puzzles"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as CSV"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "it is a picture"),
    ];
    for (contents, advice) in files {
        folder.write("in", contents);
        let refused = folder.run("solve in -o out");
        assert_eq!(refused.code, Some(2));
        assert!(refused.err.contains("cannot read in: ") && refused.err.contains(advice));
        assert!(!folder.path("out").exists());
    }
}

#[test]
fn every_format_written_reads_back() {
    let folder = Folder::new();
    let read = |name: &str| folder.run(&format!("solve {name} --first --format csv")).out;
    let boards = folder.run("generate 300 --seed 4 --format line").out;
    for format in ["grid", "line"] {
        folder.run(&format!("generate 300 --seed 4 --format {format} -o boards"));
        assert!(column(&read("boards"), 2).into_iter().eq(boards.lines()), "{format}");
    }

    let puzzles = folder.run("puzzles 4 --level easy --seed 4 --format line").out;
    for format in ["grid", "line", "csv"] {
        folder.run(&format!("puzzles 4 --level easy --seed 4 --format {format} -o made"));
        assert!(column(&read("made"), 2).into_iter().eq(puzzles.lines()), "{format}");
    }

    folder.write("mixed", format!("{}\n{puzzles}11{}\n", &PUZZLE[1..], &PUZZLE[2..]));
    let first = read("mixed");
    for (command, same_as) in [
        ("solve mixed --format csv", 2),
        ("rate mixed", 2),
        ("solve mixed --format grid", 3),
        ("solve mixed --format line", 3),
    ] {
        folder.run(&format!("{command} -o written"));
        assert_eq!(column(&read("written"), 2), column(&first, same_as), "{command}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_files_yield_exactly_their_puzzles() {
    let solve = |path| run(Folder::new().command("solve --first --format csv").arg(path), "");
    let files = |name: &str| {
        let listing = fs::read_dir(shared("puzzle-files").join(name)).unwrap();
        listing.map(|entry| entry.unwrap().path())
    };
    let mut compared = 0;
    for path in files("real").chain(files("awkward")) {
        let Ok(expected) = fs::read_to_string(path.with_added_extension("expected")) else {
            continue;
        };
        let mut expected: Vec<_> = expected.lines().collect();
        let solved = solve(path.clone());
        if path.ends_with("course-last-puzzle-short.txt") {
            expected.push("");
            assert!(solved.err.contains("line 71 has 8 rows"), "{}", solved.err);
        }
        assert_eq!(column(&solved.out, 2), expected, "{}", path.display());
        compared += 1;
    }
    assert!(compared >= 40, "{compared}");

    let ragged = solve(shared("puzzle-files/awkward/ragged-rows.csv"));
    assert_eq!(column(&ragged.out, 4), ["unreadable"]);
    assert!(ragged.err.contains("line 2 has 8 cells"), "{}", ragged.err);

    for path in files("other-sizes") {
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        let side = name.split('x').next().unwrap();
        let refused = solve(path);
        assert_eq!(refused.code, Some(2), "{name}");
        assert!(refused.err.contains(&format!("holds {side}×{side}")), "{}", refused.err);
    }
}
