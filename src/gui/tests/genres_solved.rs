//! The Solver panel with other sizes and rules.

use super::solver::{EDIT, EXPLAIN, PLAY, RESULTS, WATCH};
use super::*;
use crate::format::boards::digits_text;
use crate::gui::origin::Sample;
use crate::sudoku::model::{Cell, Digit, Variant};
use crate::text::Worded;

const SIZES: &str = include_str!("../../../assets/samples/sizes.txt");
const VARIANTS: &str = include_str!("../../../assets/samples/variants.jsonl");

fn pasted(text: &str) -> Window {
    let mut window = Window::new();
    window.send(Event::Paste(text.into()));
    window.see("Puzzle 1 of");
    window.press(&[RESULTS]);
    window
}

fn sample_with(key: &str) -> &'static str {
    VARIANTS.lines().find(|line| line.contains(key)).unwrap()
}

pub fn sample_of_side(side: usize) -> &'static str {
    SIZES.split("\n\n").find(|grid| grid.lines().count() == side).unwrap()
}

#[test]
fn every_sample_has_one_solution_and_suits_every_mode() {
    let mut window = Window::new();
    window.control(Key::Num3);
    let mut met = Vec::new();
    for (sample, count) in
        [(Sample::Sizes, SIZES.split("\n\n").count()), (Sample::Variants, VARIANTS.lines().count())]
    {
        window.choose("Open from", &sample.words(Language::english()));
        window.see(&format!("One solution: {count}"));
        for number in 1..=count {
            window.see(&format!("Puzzle {number} of {count}"));
            let genre = window.app().solver.puzzle().unwrap().geometry().rules().genre();
            assert!(window.shows(&genre.words(Language::english())));
            met.extend(genre.variants.iter());
            for (mode, sign) in
                [(PLAY, "Hint"), (EXPLAIN, "Step 1 of"), (WATCH, "Step 0"), (EDIT, "Your puzzle")]
            {
                window.press(&[mode]);
                window.see(sign);
                window.assert_nothing_scrolls();
            }
            window.press(&[RESULTS]);
            assert!(!window.digits().contains(&0));
            window.press(&[Key::ArrowRight]);
        }
    }
    assert!(Variant::ALL.iter().all(|variant| met.contains(variant)));
}

#[test]
fn a_mixed_file_is_saved_and_printed_whole() {
    let mut window = pasted(&[sample_of_side(6), sample_with("killercage")].join("\n\n"));
    window.see("One solution: 2");
    window.will_choose("mixed.pdf");
    window.click("Print…");
    window.click("Export…");
    window.see("Saved 2 puzzles");
    window.save_as("results.jsonl");
    window.open("results.jsonl");
    window.until("the file", |harness| harness.query_by_label("results.jsonl").is_some());
    window.see("One solution: 2");
    window.see("One solution · 6×6");
    window.press(&[Key::ArrowRight]);
    window.see("One solution · 9×9, Killer");
}

#[test]
fn plain_givens_hint_at_their_rules_and_a_game_goes_on_under_them() {
    let givens = digits_text(pasted(sample_with("antiknight")).app().solver.puzzle().unwrap());
    let mut window = pasted(&givens);
    window.see("If they are a variant");
    window.assert_nothing_scrolls();
    window.press(&[PLAY]);
    window.see("If they are a variant");
    window.assert_nothing_scrolls();
    let blank = window.digits().iter().position(|&number| number == 0).unwrap();
    window.put(Cell::new(blank), Digit::new(7));
    window.press(&[RESULTS]);
    window.toggle_rules(&["Anti-knight"]);
    window.see("One solution: 1");
    assert!(window.shows("Cells a knight's move apart differ") && !window.shows("a variant"));
    window.press(&[PLAY]);
    assert_eq!(window.digits()[blank], 7);
    window.click("Open from");
    window.see("All games and drafts (1)");
}

#[test]
fn a_size_that_the_file_contradicts_leaves_it_open() {
    let mut window = pasted(sample_with("killercage"));
    window.see("One solution: 1");
    window.click("More");
    window.choose_size("6×6");
    window.see("Dismiss");
    window.see("One solution · 9×9, Killer");
}

#[test]
fn large_clues_are_typed_by_letter_and_on_the_pad() {
    let mut window = pasted(sample_of_side(16));
    window.press(&[EDIT]);
    window.see("A to G write");
    window.type_keys("gAh12 ");
    window.click("15");
    assert_eq!(window.digits()[..6], [16, 10, 1, 2, 0, 15]);
    assert!(window.harness.query_by_label("17").is_none());
}

#[test]
fn a_draft_keeps_its_digits_under_other_rules_and_beside_another_size() {
    let mut window = Window::new();
    window.control(Key::Num3);
    window.click("New puzzle");
    window.write("5");
    window.put(Cell::new(80), Digit::new(5));
    window.toggle_rules(&["X", "Windoku"]);
    window.see("Clash: 5 is at row 1, column 1 and at row 9, column 9");
    window.press(&[Key::Delete]);
    window.see("9×9, X, Windoku · 1 clue");

    window.choose_size("24×24");
    window.click("24");
    window.see("24×24, X · 1 clue");
    window.assert_nothing_scrolls();
    assert!(window.save_as("large.txt").starts_with("# rules: x\n24 0 0"));
    window.choose("Open from", "9×9, X, Windoku · Your puzzle with 1 clue");
    assert_eq!(window.digits()[0], 5);
}

#[test]
fn a_large_draft_of_small_digits_is_solved_and_opens_again() {
    let mut window = Window::new();
    window.control(Key::Num3);
    window.click("New puzzle");
    window.choose_size("12×12");
    window.click("3");
    let saved = window.save_as("begun.txt");
    window.click("Solve");
    window.see("+ · 12×12 · 1 clue");
    pasted(&saved).see("+ · 12×12 · 1 clue");
}

#[test]
fn a_game_of_any_kind_is_saved_and_opens_again() {
    for text in [sample_with("killercage"), sample_with("diagonal"), sample_of_side(16)] {
        let mut window = pasted(text);
        window.press(&[PLAY]);
        let (cell, digit) = window.first_blank();
        window.put(cell, Some(digit));
        let saved = window.save_as("game.ron");

        let mut later = Window::new();
        later.send(Event::Paste(saved));
        later.see("Hint");
        assert_eq!(later.app().solver.puzzle(), window.app().solver.puzzle());
        assert_eq!(later.digits()[cell.index()], digit.number());
    }
}

#[test]
fn a_killer_without_givens_is_edited_solved_and_compared() {
    let mut window = pasted(sample_with("killercage"));
    let killer = window.app().solver.puzzle().unwrap().clone();
    let cage = killer.geometry().cages().iter().min_by_key(|cage| cage.sum).unwrap();
    window.press(&[EDIT]);
    window.put(cage.cells[0], Digit::new(9));
    window.see(&format!("does not add up to {}", cage.sum.unwrap()));
    window.control(Key::Z);
    window.click("Solve");
    window.see("One solution · 9×9, Killer · 0 clues");
    window.choose("Tools", "Compare methods");
    window.see("The methods compared");
}

#[test]
fn boards_are_checked_under_the_rules_chosen() {
    let mut window = Window::new();
    window.control(Key::Num3);
    window.choose("Tools", "Check files");
    window.send(Event::Paste(crate::sudoku::boards(1).next().unwrap().to_string()));
    let faults = |harness: &Harness<Option<App>>| {
        let table = harness.state().as_ref()?.solver.checking.table.as_ref()?;
        Some(table.grades.first()?.result.as_ref().ok()?.faults())
    };
    window.until("a pass", |harness| faults(harness) == Some(0));
    window.click("More");
    window.toggle_rules(&["X"]);
    window.until("a fault", |harness| faults(harness) == Some(1));
    window.assert_nothing_scrolls();
}

#[test]
fn a_small_cell_is_enlarged_when_it_is_pointed_at() {
    let mut window = pasted(sample_of_side(25));
    window.press(&[EXPLAIN]);
    window.see("Step 1 of");
    window.harness.get_by_role(Role::Image).hover();
    window.see("row 13, column 13");
    window.press(&[Key::ArrowRight]);
    assert!(!window.shows("row 13, column 13"));
}
