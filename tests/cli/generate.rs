//! `generate` and `-c`.

use crate::support::{Folder, run};
use gridsmith::sudoku::Grid;
use std::collections::HashSet;

/// The boards of a file in either format.
fn boards_in(text: &str) -> Vec<Grid> {
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|d| d - b'0').collect();
    digits.chunks(81).map(|cells| Grid::from_digits(cells.try_into().unwrap()).unwrap()).collect()
}

fn assert_valid_and_distinct(boards: &[Grid], count: usize) {
    assert!(boards.iter().all(|board| board.solves(&Grid::EMPTY)));
    assert_eq!((boards.len(), boards.iter().collect::<HashSet<_>>().len()), (count, count));
}

#[test]
fn the_library_gives_the_boards_of_the_command() {
    let written = Folder::new().run("generate 3 --seed 1").out;
    assert_eq!(boards_in(&written), gridsmith::sudoku::boards(1).take(3).collect::<Vec<_>>());
}

#[test]
fn threads_vectors_and_slices_change_nothing() {
    let folder = Folder::new();
    for kind in ["varied", "shift"] {
        let command = |rest: &str| format!("generate --kind {kind} --seed 5 {rest}");
        let whole = folder.run(&command("5000 --threads 1")).out;
        assert_eq!(whole.len(), 5000 * 163 - 1);
        assert_valid_and_distinct(&boards_in(&whole), 5000);
        let mut portable = folder.command(&command("5000 --threads 3"));
        assert!(run(portable.env("GRIDSMITH_SIMD", "off"), "").out == whole);
        let slices = ["1234", "3766 --skip 1234"].map(|slice| folder.run(&command(slice)).out);
        assert!(slices.join("\n") == whole);
    }
}

#[test]
fn without_a_seed_runs_differ_and_name_theirs() {
    let folder = Folder::new();
    let [first, second] = [(); 2].map(|()| run(&mut folder.unseeded("generate 2"), ""));
    assert_ne!(first.out, second.out);
    let seed = first.err.split("seed ").nth(1).unwrap();
    assert_eq!(folder.run(&format!("generate 2 --seed {seed}")).out, first.out);
}

#[test]
fn the_assignment_flag_replaces_sudoku_txt() {
    let folder = Folder::new();
    for (flags, corner) in [("-c 20", 1), ("-c 20 --corner 4", 4)] {
        let done = folder.run(flags);
        assert_eq!((done.code, done.out.as_str()), (Some(0), ""));
        let long = folder.run(&format!("generate 20 --kind shift --corner {corner} --seed 0"));
        assert_eq!(folder.read("sudoku.txt"), long.out);
        assert!(boards_in(&long.out).iter().all(|board| board.digits()[0] == corner));
    }
}

#[test]
fn bad_requests_are_refused_with_the_reason() {
    let folder = Folder::new();
    for (arguments, reason) in [
        ("-c abc", "from 1 to 1,000,000,000"),
        ("-c 0", "from 1 to 1,000,000,000"),
        ("-c -5", "from 1 to 1,000,000,000"),
        ("-c", "a value is required"),
        ("-c 2903041", "only 2,903,040 different shift boards with a fixed corner"),
        ("-c 1 --corner 0", "from 1 to 9"),
        ("-c 1 -s puzzles.txt", "cannot be used with"),
        ("-c 1 generate 1", "cannot be used with a command"),
        ("--corner 1", "goes with -c"),
        ("generate 1000000001", "from 1 to 1,000,000,000"),
        ("generate 2 --kind shift --skip 26127359", "only 26,127,360"),
        ("generate 2 --skip 18446744073709551615", "only 948,109,639,680"),
    ] {
        let done = folder.run(arguments);
        assert_eq!((done.code, done.out.as_str()), (Some(2), ""), "{arguments}");
        assert!(done.err.contains(reason), "{arguments}: {}", done.err);
        assert!(!folder.path("sudoku.txt").exists());
    }
}

#[test]
fn the_manual_and_the_completions_cover_every_command() {
    let folder = Folder::new();
    let [manual, completions] = ["manual", "completions bash"].map(|line| folder.run(line).out);
    for command in ["queens", "merge", "generate", "puzzles", "solve", "check", "rate", "explain"] {
        assert!(manual.contains(&format!("CLI {}\"", command.to_uppercase())), "{command}");
        assert!(completions.contains(&format!(",{command})")), "{command}");
    }
    assert!(manual.contains(r"\-\-time\-limit") && completions.contains("--time-limit"));
}
