//! The Generator panel's size and rules.

use super::generator::{generator, with_made_puzzles};
use super::*;
use crate::sudoku::model::{Genre, Puzzle};

impl Window {
    /// The list is longer than its window, so the item may be out of the pointer's reach.
    pub fn choose_size(&mut self, size: &str) {
        self.click("Size");
        self.harness.get_all_by_label(size).last().unwrap().click_accesskit();
        self.harness.run_steps(3);
    }

    pub fn toggle_rules(&mut self, names: &[&str]) {
        self.click("Rules");
        names.iter().for_each(|name| self.click(name));
        self.press(&[Key::Escape]);
    }

    fn previewed(&mut self) -> Puzzle {
        self.until("a preview", |it| it.state().as_ref().unwrap().generator.shown().is_some());
        self.app().generator.shown().unwrap().clone()
    }
}

#[test]
fn boards_of_another_genre_are_previewed_saved_and_remembered() {
    let mut window = generator();
    window.choose_size("6×6");
    window.toggle_rules(&["X"]);
    window.fill("How many", "30");
    window.click("Line");
    window.press(&[Key::End]);
    window.see("Board 30 of 30");
    assert!(window.previewed().is_solved());
    let (copied, saved) = (window.copy(), window.save_as("boards.txt"));
    assert_eq!(copied, format!("# rules: x\n{}\n", saved.lines().last().unwrap()));
    assert_eq!(window.app().generator.file_size(), Some(saved.len() as u64));
    window.restart().see("6×6, X · ");
}

#[test]
fn a_choice_that_makes_no_sense_says_why_and_cannot_be_saved() {
    let mut window = generator();
    let refuses = |window: &mut Window, reason| {
        window.see(reason);
        let app = window.app();
        assert!(app.generator.why_not_save(&app.shell).unwrap().contains(reason));
    };
    window.choose_size("4×4");
    refuses(&mut window, "only 288");
    window.toggle_rules(&["Anti-king"]);
    refuses(&mut window, "No board satisfies");
    window.click("Puzzles");
    refuses(&mut window, "No board satisfies");

    window.toggle_rules(&["Anti-king", "Windoku"]);
    window.choose_size("6×6");
    refuses(&mut window, "Windoku needs square boxes");
    window.toggle_rules(&["Windoku"]);
    window.see("Puzzle 1 of 12");
    window.toggle_rules(&["Windoku"]);
    assert!(window.app().generator.choices.genre.variants.is_empty());
}

#[test]
fn a_killer_jigsaw_is_made_saved_printed_and_played() {
    let mut window = generator();
    window.choose_size("6×6");
    window.toggle_rules(&["Jigsaw", "Killer"]);
    window.click("Puzzles");
    window.fill("How many", "2");
    window.will_choose("sheet.svg");
    window.click("Print…");
    window.click("SVG");
    window.click("Export…");
    window.see("Saved 2 pictures");
    let puzzle = window.previewed();
    let sum = puzzle.geometry().cages().iter().filter_map(|cage| cage.sum).max().unwrap();
    assert!(window.read("sheet-1.svg").contains(&format!(">{sum}</text>")));

    window.save_as("made.txt");
    assert!(window.dialog.lock().unwrap().contains("puzzles.jsonl"));
    window.click("Play it");
    window.see("One solution · 6×6, Jigsaw, Killer");
    let played = window.app().solver.puzzle().unwrap().clone();
    assert_eq!(played.geometry().cages(), puzzle.geometry().cages());
    window.open("made.txt");
    window.see("Puzzle 1 of 2");
    assert_eq!(window.app().solver.puzzle(), Some(&played));
}

#[test]
fn made_puzzles_outlast_a_change_of_size() {
    let mut window = with_made_puzzles();
    let first = window.previewed();
    window.choose_size("25×25");
    window.click("Print…");
    window.see("go 1 to a page");
    window.click("Cancel");
    window.click("Earlier puzzles: 1 unsaved set");
    window.harness.get_by_label_contains("201 puzzles").click();
    window.see("Puzzle 1 of 201");
    assert_eq!(window.app().generator.choices.genre, Genre::CLASSIC);
    assert_eq!(window.previewed(), first);
}
