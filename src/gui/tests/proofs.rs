//! Explain: walking a proof, and what else a step's card offers.

use super::solver::EXPLAIN;
use super::*;
use crate::gui::settings::Settings;
use egui_kittest::kittest::NodeT;

const CASES: &str =
    "..451.8..97...8.3........4.5...6.7.........9..93..41..8...5.4.2....7.6...2.......";
const CLASH: &str =
    "......2.78.7..3....5.....4....3.......6.5...87...4..5659.2...13........92...9.8..";
const FIVE_CASES: &str =
    ".63...1.5.....9..3.1..3..8......43...5.91...2.2.5....4..87..2..69.........1..8.4.";
/// Step 45 has the longest kind of sentence.
const GRAVE: &str =
    "......93....2..58.9.2.4.6...69.18...7..4........7..49.3....1....9....17..27...8..";

fn at_step(puzzle: &str, number: usize) -> Window {
    let mut window = Window::new();
    window.harness.set_size(Settings::default().window_size.into());
    window.send(Event::Paste(puzzle.into()));
    window.see("Expert, rated");
    window.press(&[EXPLAIN]);
    window.see("Step 1 of");
    window.press(&vec![Key::ArrowRight; number - 1]);
    window.see(&format!("Step {number} of"));
    window
}

#[test]
fn a_proof_is_walked_by_keyboard() {
    let mut window = at_step(CASES, 6);
    window.see("if r5c5 is 3, then r5c7 is 2");
    window.press(&[Key::ArrowDown; 3]);
    window.see("(3) r6c5 is 8  last digit (2)\nBecause r6c5 is not 2, and the cell has no other");
    window.see("Strong link");
    assert!(!window.shows("Removed"));
    window.press(&[Key::ArrowDown; 20]);
    window.see("Because it follows from every digit that r5c5 can hold");
    window.see("Removed");
    window.press(&[Key::ArrowUp]);
    window.see("Because r5c5 is 8, and box 5 holds only one 8");
    window.press(&[Key::ArrowRight, Key::ArrowLeft]);
    window.see("if r5c5 is 3, then r5c7 is 2");
}

#[test]
fn a_proof_is_walked_by_mouse_case_by_case() {
    let mut window = at_step(CASES, 6);
    let place_of_next = window.harness.get_by_label("Next statement").rect();
    window.click("Proof");
    window.see("(1) suppose that r5c5 is 2\n");
    window.click("r5c5=3");
    window.see("Because r4c8 is 8, and row 4 holds only one 8");
    window.click("Next statement");
    window.see("(11) suppose that r5c5 is 8\n");
    window.click("(7) r5c7 is 2  last digit (6)");
    window.click("Previous statement");
    window.see("Because r5c5 is 3, and row 5 holds only one 3");
    assert_eq!(window.harness.get_by_label("Next statement").rect(), place_of_next);
    window.click("Summary");
    window.click("What is this?");
    window.see("One of the cases is the truth");
}

#[test]
fn every_case_has_a_button_at_all_times() {
    let mut window = at_step(FIVE_CASES, 32);
    window.click("Proof");
    for (row, end) in [(9, 32), (2, 8), (6, 26), (3, 16), (5, 22)] {
        window.click(&format!("r{row}c1=7"));
        let words = format!("({end}) r7c8 is not 1");
        let last = window.harness.get_by_label_contains(&words);
        assert!(last.accesskit_node().label().is_some_and(|it| it.contains("Because")));
        window.assert_nothing_scrolls();
    }
}

#[test]
fn neither_a_long_proof_nor_a_long_sentence_scrolls_the_column() {
    for (puzzle, number, statements) in [(CLASH, 19, 17), (GRAVE, 45, 3)] {
        let mut window = at_step(puzzle, number);
        for _ in 0..statements {
            window.assert_nothing_scrolls();
            window.press(&[Key::ArrowDown]);
        }
        window.assert_nothing_scrolls();
        window.see(&format!("({statements}) "));
    }
}

#[test]
fn the_steps_are_saved_with_their_proofs_if_that_is_chosen() {
    let mut window = at_step(CASES, 1);
    assert!(!window.save_as("steps.txt").contains("suppose"));
    window.click("More");
    window.click("Save the proofs too");
    window.see("Save with proofs…");
    assert!(window.save_as("proofs.txt").contains("(13) r4c4 is not 8: every case (4, 10, 12)\n"));
    window.app().settings.language = Some(Language::of_locale("zh"));
    window.harness.run_steps(2);
    let chinese = window.save_as("chinese.txt");
    assert!(chinese.contains("如果 r5c5 是 2，则 r6c5 是 8、r4c4 不是 8；"), "{chinese}");
    assert!(chinese.contains("(13) r4c4 不是 8：各情形一致（4、10、12）\n"), "{chinese}");
}
