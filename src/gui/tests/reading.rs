//! What the Solver panel shows of how a file was read.

use super::solver::{HARD, PLAY, RESULTS};
use super::*;
use crate::sudoku::model::{Cell, Digit};

fn first_puzzle() -> &'static str {
    HARD.lines().find(|line| line.len() == 81).unwrap()
}

fn opened(name: &str, contents: impl AsRef<[u8]>) -> Window {
    let mut window = Window::new();
    std::fs::write(window.path(name), contents).unwrap();
    window.open(name);
    window.see("Puzzle 1 of");
    window
}

#[test]
fn an_unreadable_puzzle_shows_its_text() {
    let spoilt = format!("{}z{}", &first_puzzle()[..40], &first_puzzle()[41..]);
    let mut window = opened("spoilt.txt", &spoilt);
    window.see("Line 1 has a stray 'z'.");
    window.see(&spoilt);
}

#[test]
fn skipped_lines_are_listed_and_saved() {
    let mut window = opened("titled.txt", format!("Week one\n{}\nGood luck\n", first_puzzle()));
    window.click("Show the skipped lines");
    window.see("2 skipped lines");
    window.see("Good luck");
    assert_eq!(window.save_as("skipped.txt"), "Line 1: Week one\nLine 3: Good luck\n");
    window.press(&[Key::Escape]);
    window.see("Puzzle 1 of 1");
}

#[test]
fn ambiguous_bytes_are_read_again_in_the_encoding_chosen() {
    let board = crate::sudoku::boards(1).next().unwrap().to_string();
    // Two middle dots in Latin-1 are also one character in GBK.
    let mut window = opened("dots.txt", [&[0xb7, 0xb7], &board.as_bytes()[2..]].concat());
    window.see("more than one encoding");
    window.choose("Encoding", "windows-1252");
    window.see("One solution: 1");
    assert_eq!(window.app().solver.puzzle().unwrap().clues(), 79);
}

#[test]
fn another_programs_game_opens_in_play_with_its_entries_and_marks() {
    let rows = |puzzle: &str| -> String {
        (0..9).map(|row| format!("{}\n", &puzzle[9 * row..][..9])).collect()
    };
    let (givens, played) = (rows(first_puzzle()), rows(&first_puzzle().replacen('.', "9", 1)));
    let marks = "12,12,12,12,12,12,12,12,12\n".repeat(9);
    let sadman = format!("[Puzzle]\n{givens}[State]\n{played}[PencilMarks]\n{marks}");
    let mut window = opened("game.sdk", sadman);
    window.see("Hint");
    let (game, cell) = (window.game(), Cell::new(first_puzzle().find('.').unwrap()));
    assert_eq!(game.entry(cell), Digit::new(9));
    assert_eq!(game.written_marks(Cell::new(first_puzzle().rfind('.').unwrap())).bits(), 0b11);

    window.put(cell, None);
    window.press(&[RESULTS, PLAY]);
    assert_eq!(Some(&window.board()), window.app().solver.puzzle());
}
