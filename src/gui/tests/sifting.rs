//! Results by level, saving or printing a part of them, and a puzzle's several solutions.

use super::solver::{HARD, PLAY};
use super::*;

const EVERY_STATUS: &str = include_str!("../../../assets/samples/every-status.txt");

/// Every status, then three hard puzzles, all rated.
fn rated() -> Window {
    let mut window = Window::new();
    let hard: Vec<_> = HARD.lines().take(3).collect();
    std::fs::write(window.path("set.txt"), EVERY_STATUS.to_owned() + &hard.join("\n")).unwrap();
    window.open("set.txt");
    window.see("One solution: 4");
    assert!(!window.shows("Hard: "), "rated unasked");
    window.click("Rate the puzzles");
    window.see("Hard: 3");
    window.until_idle();
    window
}

#[test]
fn a_level_is_paged_and_saved_with_the_numbers_of_its_file() {
    let mut window = rated();
    assert!(window.shows("Medium: 1") && window.shows("Easy: 0") && !window.shows("Rate the"));
    window.click("Easy: 0");
    window.click("Hard: 3");
    window.press(&[Key::ArrowRight]);
    window.see("Puzzle 7 of 8 · Hard 2/3");

    window.will_choose("part.csv");
    window.choose("Save results…", "Only the 3 shown: Hard");
    window.see("Saved 3 results");
    assert!(window.dialog.lock().unwrap().contains("set-results-hard.txt"));
    let part = window.read("part.csv");
    let numbers: Vec<_> = part.lines().filter_map(|row| row.split(',').next()).collect();
    assert_eq!(numbers, ["index", "6", "7", "8"]);

    window.will_choose("all.csv");
    window.choose("Save results…", "All 8");
    window.see("Saved 8 results");
    window.click("Hard: 3");
    window.press(&[Key::ArrowLeft, Key::ArrowLeft]);
    window.see("Puzzle 5 of 8");
}

#[test]
fn a_part_that_was_not_saved_is_forgotten() {
    let mut window = rated();
    window.click("Clash: 1");
    window.choose("Print…", "Only the 1 shown: Clash");
    window.click("Cancel");
    assert_eq!(window.save_as("all.txt").lines().count(), 8);
}

#[test]
fn a_status_is_printed() {
    let mut window = rated();
    window.click("One solution: 4");
    window.will_choose("sheet.pdf");
    window.choose("Print…", "Only the 4 shown: One solution");
    window.click("Left out");
    // Each of the two levels starts a page.
    window.see("Page 1 of 2");
    window.click("Export…");
    window.see("Saved 4 puzzles");
}

#[test]
fn the_levels_fit_beside_every_status() {
    let mut window = rated();
    window.click("More");
    window.choose("Method", "Exact cover");
    window.see("Exact cover · ");
    window.click("Rate the puzzles");
    window.see("Hard: 3");
    window.until_idle();
    window.click("Hard: 3");
    window.assert_nothing_scrolls();
}

#[test]
fn several_solutions_are_counted_flipped_and_copied() {
    let mut window = Window::new();
    window.send(Event::Paste("1234\n3412\n....\n....\n\n1234\n....\n....\n....".into()));
    window.see("Solution 1 of 4");
    let saved = window.save_as("results.txt");
    let mut seen = vec![window.copy()];
    assert!(saved.starts_with(&seen[0]));
    for number in 2..=4 {
        if number == 2 {
            window.click("Next solution")
        } else {
            window.press(&[Key::ArrowDown])
        }
        window.see(&format!("Solution {number} of 4"));
        let copied = window.copy();
        let digits: Vec<u8> =
            copied.split_whitespace().map(|it| it.parse::<u8>().unwrap()).collect();
        assert!(digits == window.digits() && !digits.contains(&0) && !seen.contains(&copied));
        seen.push(copied);
    }
    window.press(&[Key::ArrowDown, Key::ArrowUp]);
    window.click("Previous solution");
    assert_eq!(window.copy(), seen[1]);

    window.press(&[Key::ArrowRight]);
    window.see("Solution 1 of 12");
    window.press(&[PLAY]);
    assert!(!window.shows("Next solution"));
}

/// A 6×6 board has 28,200,960 solutions, which its digits share evenly.
#[test]
fn more_solutions_than_are_listed_are_counted_and_over_a_million_on_request() {
    let mut window = Window::new();
    let rest = "\n......".repeat(5);
    window.send(Event::Paste(format!("123456{rest}\n\n1.....{rest}")));
    window.see("Solution 1 of 39,168 ·");
    assert!(window.harness.query_by_label("Count").is_none());

    window.press(&[Key::ArrowRight]);
    window.see("Solution 1 of 1,000,000+");
    window.click("Count");
    window.see("Solution 1 of 4,700,160 ·");
}
