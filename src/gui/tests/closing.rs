use super::generator::{making_without_end, with_made_puzzles};
use super::*;
use crate::gui::app::Closing;

/// Answers the question with Save, and waits until the window asks to be closed.
pub fn save_and_close(window: &mut Window, name: &str) {
    window.will_choose(name);
    window.see("Save…");
    window.harness.run_steps(2);
    window.harness.get_by_label("Save…").click_accesskit();
    window.until("a request to close", |harness| has_sent(harness, ViewportCommand::Close));
}

#[test]
fn closing_during_a_job_asks_first() {
    let mut window = Window::new();
    window.app().queens.choices.size = 22;
    window.click("Count");
    window.see("Counting");
    assert!(!window.closes());
    window.click("Keep open");
    assert!(window.app().is_busy());
    window.restart();
}

#[test]
fn every_unsaved_set_of_puzzles_is_saved_in_turn() {
    let mut window = with_made_puzzles();
    window.click("New seed");
    window.click("Make puzzles");
    window.see("Puzzle 1 of 201");
    window.click("New seed");
    window.control(Key::Num1);
    for (loss, name) in [("2 sets of puzzles", "second.csv"), ("The puzzles that", "first.csv")] {
        assert!(!window.closes());
        window.see(loss);
        save_and_close(&mut window, name);
        assert_eq!(window.read(name).lines().count(), 1 + 201);
    }
    assert_ne!(window.read("first.csv"), window.read("second.csv"));
    assert!(window.closes());
}

#[test]
fn saving_while_puzzles_are_made_keeps_those_found() {
    let mut window = making_without_end();
    assert!(!window.closes());
    save_and_close(&mut window, "found.csv");
    assert!(window.read("found.csv").lines().count() > 1);
    assert!(window.closes());
}

#[test]
fn the_window_stays_open_unless_the_save_succeeds() {
    let mut window = with_made_puzzles();
    let nowhere = Answer::Chosen(window.path("no folder/made.txt"));
    for answer in [Answer::Dismissed, nowhere] {
        *window.answer.lock().unwrap() = answer;
        assert!(!window.closes());
        window.click("Save…");
        window.until("the end of closing", |harness| {
            assert!(!has_sent(harness, ViewportCommand::Close));
            harness.state().as_ref().unwrap().closing == Closing::No
        });
    }
    window.see("Not saved");
    assert!(!window.closes());
    window.click("Don't save");
    assert!(window.closes());
}
