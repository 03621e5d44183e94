//! Play: digits, marks, Check, hints and the ending.

use super::solver::{EDIT, HARD, PLAY, RESULTS};
use super::*;
use crate::sudoku::model::{Cell, Digit, Digits};
use egui_kittest::kittest::NodeT;

/// Its first row is solved by 1, 2, 3, 4.
pub const SMALL: &str = "0 0 0 4\n3 4 0 0\n0 1 4 0\n4 0 0 1\n";

pub fn playing(puzzle: &str) -> Window {
    let mut window = Window::new();
    window.send(Event::Paste(puzzle.into()));
    window.see("Save game…");
    window.see("rated");
    window
}

pub fn hard_puzzle() -> &'static str {
    HARD.lines().find(|line| line.len() == 81).unwrap()
}

impl Window {
    fn marks(&mut self, cell: usize) -> Vec<u8> {
        self.game().marks(Cell::new(cell)).iter().map(Digit::number).collect()
    }

    fn left_of(&self, digit: &str) -> f64 {
        self.harness
            .get_by_role_and_label(Role::Button, digit)
            .accesskit_node()
            .numeric_value()
            .unwrap()
    }

    /// Presses H until the hint can be applied.
    fn whole_hint(&mut self) {
        self.press(&[Key::H, Key::H, Key::H]);
        self.see("Apply");
    }
}

#[test]
fn one_pasted_puzzle_is_played_unless_solutions_are_on_screen() {
    let mut window = playing(SMALL);
    assert!(window.digits().contains(&0));
    window.press(&[RESULTS]);
    window.send(Event::Paste(hard_puzzle().into()));
    window.see("Hard, rated");
    assert!(!window.digits().contains(&0));

    window.press(&[EDIT]);
    window.send(Event::Paste(SMALL.into()));
    window.see("One solution · 4×4");
    assert!(window.shows("Your puzzle") && window.digits().contains(&0));
}

#[test]
fn marks_are_typed_with_shift_with_n_and_on_the_pad() {
    let mut window = playing(SMALL);
    window.shift(Key::Num1, "!");
    window.press(&[Key::N]);
    window.type_keys("2");
    assert_eq!(window.marks(0), [1, 2]);
    window.type_keys("4");
    window.see("No mark: 4 is already at row 1, column 4");
    window.click("1");
    assert_eq!(window.marks(0), [2]);

    window.click("Digits");
    window.harness.get_by_label("1").click_secondary();
    window.harness.run_steps(2);
    assert_eq!(window.marks(0), [1, 2]);
    // A French keyboard needs Shift for its figures.
    window.shift(Key::Num1, "1");
    assert_eq!(window.digits()[0], 1);
}

#[test]
fn a_digit_clears_filled_in_marks_and_counts_down_on_the_pad() {
    let mut window = playing(SMALL);
    window.click("Fill in marks");
    assert_eq!((window.marks(0), window.left_of("2")), (vec![1, 2], 4.0));
    window.press(&[Key::ArrowRight]);
    window.click("2");
    assert_eq!((window.marks(0), window.left_of("2")), (vec![1], 3.0));
    window.click("Undo");
    assert_eq!(window.marks(0), [1, 2]);
    window.click("Redo");
    window.click("Restart");
    assert!(window.game().is_bare());
    window.control(Key::Z);
    assert_eq!(window.digits()[1], 2);
}

#[test]
fn check_marks_mistakes_until_each_is_mended() {
    let mut window = playing(SMALL);
    window.type_keys("2");
    window.put(Cell::new(6), Digit::new(2));
    window.control(Key::K);
    window.see("2 wrong digits marked");
    window.press(&[Key::Delete]);
    window.see("1 wrong digit marked");
    window.put(Cell::new(0), None);
    window.shift(Key::Num2, "@");
    window.click("Check");
    window.see("1 framed cell lacks its true mark");
    window.shift(Key::Num1, "!");
    window.click("Check");
    window.see("No mistakes so far");
}

#[test]
fn a_hint_names_a_wrong_digit_and_then_a_lost_mark_before_any_step() {
    let mut window = playing(SMALL);
    window.shift(Key::Num2, "@");
    window.put(Cell::new(6), Digit::new(2));
    window.click("Hint");
    window.see("The 2 at row 2, column 3 is wrong.");
    window.click("Apply");
    window.click("Hint");
    window.see("The marks at row 1, column 1 lack the digit that belongs there.");
    window.click("Tell me more");
    window.see("should still include 1.");
    window.click("Apply");
    assert_eq!((window.marks(0), window.digits()[6]), (vec![1, 2], 0));

    window.click("Hint");
    window.see("Where to look");
    assert!(window.shows("Look at ") && !window.shows("single"));
    window.click("Tell me more");
    window.see("single");
    assert!(!window.shows(", so r"));
    window.click("Tell me more");
    window.see(", so r");
    window.click("Back");
    assert_eq!(window.game().board(), window.game().givens());
}

#[test]
fn hints_lead_to_a_clear_ending_and_each_moves_the_game_on() {
    let mut window = playing(hard_puzzle());
    let mut known = Vec::new();
    while !window.game().is_won() {
        window.whole_hint();
        window.press(&[Key::H]);
        let position = window.game().position();
        assert!(!known.contains(&position));
        known.push(position);
    }
    assert!(known.len() > 81 - window.game().givens().clues(), "no step removed a mark");
    window.see("You solved it");
    window.see("Every cell is filled");
}

#[test]
fn the_column_fits_with_every_level_of_a_hint() {
    for puzzle in [hard_puzzle(), super::genres_solved::sample_of_side(25)] {
        let mut window = playing(puzzle);
        for sign in ["Where to look", "Put the hint away", "Apply"] {
            window.press(&[Key::F7]);
            window.see(sign);
            window.assert_nothing_scrolls();
        }
    }
}

#[test]
fn on_a_large_board_a_letter_is_a_digit_and_not_a_command() {
    let mut window = playing(super::genres_solved::sample_of_side(25));
    let blank = window.digits().iter().position(|&number| number == 0).unwrap();
    window.drag(&[blank]);
    window.press(&[Key::H]);
    window.type_keys("h");
    assert!(window.digits()[blank] == 17 && !window.shows("Put the hint away"));
    window.type_keys("12");
    assert_eq!(window.digits()[blank], 12);

    window.press(&[Key::Delete]);
    let open = window.game().position().candidates(Cell::new(blank));
    let digit = (open - Digits::up_to(9)).first().unwrap();
    let letter = crate::gui::stroke::key_of(digit.number().into());
    window.shift(Key::from_name(&letter).unwrap(), &letter);
    assert_eq!(window.marks(blank), [digit.number()]);
}

#[test]
fn the_next_puzzle_of_a_file_follows_the_ending() {
    let mut window = Window::new();
    window.control(Key::Num3);
    window.press(&[PLAY]);
    let board = crate::sudoku::boards(1).next().unwrap().to_string();
    window.send(Event::Paste(format!(".{}\n{}\n", &board[1..], hard_puzzle())));
    window.see("Puzzle 1 of 2");
    window.type_keys(&board[..1]);
    window.click("Next puzzle");
    window.see("Puzzle 2 of 2");
}

#[test]
fn a_hints_proof_is_walked_with_the_arrows_and_one_escape_ends_it() {
    let examples = include_str!("../../../assets/samples/expert.txt");
    let mut window = playing(examples.lines().next().unwrap());
    window.whole_hint();
    while !window.shows("Next statement") {
        window.press(&[Key::H]);
        window.whole_hint();
    }
    assert!(window.shows("What is this?"));
    window.press(&[Key::ArrowDown]);
    assert!(!window.shows("What is this?"));
    window.press(&[Key::Escape, Key::H]);
    window.see("Where to look");
    window.press(&[Key::Escape]);
    assert!(!window.shows("Where to look"));
}
