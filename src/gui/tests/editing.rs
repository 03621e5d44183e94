//! Edit: typing, shapes, and the advice that brings a draft to one solution.

use super::playing::{SMALL, hard_puzzle};
use super::solver::{EDIT, PLAY};
use super::*;
use crate::sudoku::model::{Cell, Digit, samples};
use crate::sudoku::solve::prove;

fn editing(size: &str) -> Window {
    let mut window = Window::new();
    window.control(Key::N);
    window.choose_size(size);
    window
}

impl Window {
    fn type_small(&mut self) {
        self.type_keys(&SMALL.replace([' ', '\n'], ""));
    }

    /// Presses the button of the advice, once the advice is there.
    fn take(&mut self, advice: &str) {
        self.see(advice);
        self.press(&[Key::H]);
    }
}

#[test]
fn eighty_one_keys_fill_the_grid_and_the_puzzle_is_played_unseen() {
    let mut window = Window::new();
    window.control(Key::N);
    let keys = hard_puzzle().replacen('.', " ", 5).replacen('.', "0", 5);
    window.type_keys(&format!("{}9", &keys[..3]));
    window.press(&[Key::Backspace]);
    window.type_keys(&keys[3..]);
    let typed: crate::sudoku::Grid = hard_puzzle().parse().unwrap();
    window.see("Hard, rated");
    assert!(window.shows("One solution · ") && window.digits() == typed.0);
    window.click("Play it");
    window.see("Save game…");
    assert_eq!(window.digits(), typed.0);
}

#[test]
fn several_solutions_are_flipped_through_and_cut_down_to_one() {
    let mut window = editing("4×4");
    window.type_keys("1234");
    window.see("12 solutions · 4×4 · 4 clues");
    window.click("Flip through the solutions");
    let mut seen = std::collections::BTreeSet::new();
    for number in 1..=12 {
        window.see(&format!("Solution {number}"));
        seen.insert(window.digits());
        window.press(&[Key::ArrowRight]);
    }
    assert_eq!(seen.len(), 12);
    window.press(&[Key::Escape]);
    window.see("The solutions differ in 12 cells. A clue at r3c1 leaves 3.");
    window.assert_nothing_scrolls();
    window.click("Add a clue");
    window.see("leaves just one");
    window.click("Add a clue");
    window.see("One solution · 4×4 · 6 clues");
}

#[test]
fn a_mistyped_clue_is_found_and_mended() {
    let mut window = Window::new();
    window.control(Key::N);
    let puzzle: crate::sudoku::Grid = hard_puzzle().parse().unwrap();
    window.type_keys(hard_puzzle());
    let mut emptied = window.draft().puzzle().clone();
    let (slip, right) = emptied.filled().next().unwrap();
    emptied.set(slip, None);
    let has_none = |&digit: &Digit| {
        let mut typed = emptied.clone();
        typed.set(slip, Some(digit));
        prove(&typed, &Default::default()).unwrap().solution.is_none()
    };
    window.put(slip, emptied.geometry().digits().find(has_none));
    window.see(&format!("With {right} at r1c{} there is one solution.", slip.index() + 1));
    window.assert_nothing_scrolls();
    window.click("Change it");
    window.see("One solution");
    assert_eq!(window.digits(), puzzle.0);
}

#[test]
fn clues_that_are_not_needed_are_removed_in_symmetric_pairs() {
    let mut window = editing("4×4");
    window.choose("Symmetry", "Half turn");
    window.type_keys("1234341221434321");
    window.see("Each of the 16 ringed clues could go.");
    window.take("Remove ");
    window.see("Every clue is needed.");
    let digits = window.digits();
    assert!(digits.contains(&0) && (0..16).all(|at| (digits[at] == 0) == (digits[15 - at] == 0)));
}

#[test]
fn cages_are_drawn_by_mouse_and_by_keys() {
    let mut window = editing("4×4");
    window.toggle_rules(&["Killer"]);
    window.drag(&[0, 2]);
    window.click("6");
    window.drag(&[4]);
    window.shift(Key::ArrowDown, "");
    window.type_keys("10");
    window.see("cannot add up to 10");
    window.type_keys("34");
    let cages = [samples::cage(&[0, 1, 2], Some(6)), samples::cage(&[4, 8], Some(4))];
    assert_eq!(window.draft().rules().cages, cages);
    window.see(" solutions · 4×4, Killer");
    window.assert_nothing_scrolls();
    window.press(&[Key::Delete]);
    assert_eq!(window.draft().rules().cages, cages[..1]);
    assert!(window.save_as("killer.json").contains("killercage"));
}

#[test]
fn regions_are_painted_and_must_be_whole_to_go_on() {
    let mut window = editing("4×4");
    window.type_keys("1");
    window.click("Regions");
    window.drag(&[1, 2]);
    window.see("has a size of 5 instead of 4");
    window.click("Solve");
    window.control(Key::S);
    window.press(&[PLAY]);
    window.see("Not done");
    assert!(window.shows("Your puzzle") && window.dialog.lock().unwrap().is_empty());

    let mut window = window.restart();
    window.press(&[Key::Enter]);
    window.see("has a size of 5 instead of 4");
    window.press(&[Key::N, Key::N]);
    window.drag(&[5]);
    window.type_keys("2");
    window.see(" solutions · 4×4, Jigsaw · 1 clue");
    window.click("Solve");
    window.see("Solution 1 of ");
    window.see(" · 4×4, Jigsaw");
}

#[test]
fn a_symmetric_pattern_is_filled_and_that_can_be_undone() {
    let mut window = editing("4×4");
    window.choose("Symmetry", "Half turn");
    window.click("Pattern");
    window.drag(&[0]);
    window.control(Key::F);
    window.see("Not done");
    window.drag(&[2]);
    window.drag(&[6]);
    window.see("6 cells chosen");
    let chosen = window.draft();
    window.click("Fill this pattern");
    window.see("One solution · 4×4 · 6 clues");
    assert_eq!(window.draft().pattern(), chosen.pattern());
    window.control(Key::Z);
    assert_eq!(window.draft(), chosen);
}

#[test]
fn the_column_fits_for_every_pen_on_the_largest_board() {
    let mut window = super::solver::with_a_file();
    window.control(Key::N);
    window.choose_size("4×4");
    window.type_small();
    window.click("Play it");
    window.see("Back to mixed.txt");
    window.control(Key::N);
    window.choose_size("25×25");
    for _ in 0..4 {
        window.assert_nothing_scrolls();
        window.press(&[Key::F8]);
    }
}

#[test]
fn a_game_goes_on_in_its_mended_puzzle() {
    let mut window = editing("4×4");
    window.type_small();
    window.put(Cell::new(3), None);
    window.click("Play it");
    window.see("Save game…");
    window.type_keys("1");
    window.press(&[Key::ArrowRight]);
    window.shift(Key::Num2, "@");
    window.press(&[EDIT]);
    window.put(Cell::new(3), Digit::new(4));
    window.press(&[PLAY]);
    window.see("Save game…");
    let game = window.game();
    assert_eq!((game.givens().clues(), game.entry(Cell::new(0))), (7, Digit::new(1)));
    assert_eq!(game.marks(Cell::new(1)).only(), Digit::new(2));
}

#[test]
fn no_stray_key_shows_a_solution_or_replaces_the_clues() {
    let mut window = editing("4×4");
    window.type_keys("1234");
    window.see("12 solutions");
    let typed = window.digits();
    window.press(&[Key::F1]);
    window.press(&[Key::Escape]);
    window.press(&[Key::ArrowRight]);
    window.save_as("begun.txt");
    window.press(&[Key::ArrowRight]);
    window.control(Key::F);
    window.see("4 cells chosen");
    assert_eq!(window.digits(), typed);

    window.type_keys("1");
    assert!(window.draft().is_in_pattern(Cell::new(6)), "an arrow did not move the cursor");
    window.press(&[Key::Escape]);
    window.press(&[Key::ArrowRight]);
    window.see("Solution 1");
}
