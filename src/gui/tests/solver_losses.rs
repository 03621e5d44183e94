//! The Solver panel loses nothing, and passes nothing that it did not check.

use super::solver::{EDIT, HARD, PLAY, RESULTS, WATCH, with_a_file};
use super::*;
use crate::sudoku::methods::Method;
use crate::sudoku::model::{Cell, Digit};

/// No two givens clash, yet it has no solution, so annealing takes its whole time limit.
fn endless_for_annealing() -> String {
    format!("12345678.........9{}\n", ".".repeat(63))
}

fn boards(seed: u64) -> String {
    crate::sudoku::boards(seed).take(2).map(|board| format!("{board}\n")).collect()
}

#[test]
fn the_puzzles_of_a_check_stay_for_the_next_answers() {
    let mut window = with_a_file();
    let puzzles = boards(1).replace('5', ".");
    for (name, text) in
        [("puzzles.txt", puzzles), ("right.txt", boards(1)), ("unrelated.txt", boards(2))]
    {
        std::fs::write(window.path(name), text).unwrap();
    }
    window.choose("Tools", "Check files");
    window.will_choose("right.txt");
    window.click("Choose files…");
    window.see("Valid boards, not checked against puzzles");
    window.click("Choose puzzles…");
    window.see("no puzzle has a blank");
    assert!(!window.shows("Passed"));
    window.click("Remove");
    window.will_choose("puzzles.txt");
    window.click("Choose puzzles…");
    window.see("Passed");

    window.press(&[Key::Escape]);
    window.choose("Tools", "Check files");
    window.open("unrelated.txt");
    window.see("Failed: 2 faults");
    let report = window.save_as("report.txt");
    assert!(report.contains("puzzles.txt") && report.contains("does not solve its puzzle"));
    window.will_choose("unrelated.txt");
    window.control(Key::S);
    window.see("it is also the input");

    window.send(Event::Paste(boards(1)));
    window.see("Passed");
    window.click("Remove");
    window.see("Not checked: whether they solve any puzzles");
}

#[test]
fn a_failed_save_or_open_keeps_the_results() {
    let mut window = with_a_file();
    for (name, key, message) in [
        ("mixed.txt", Key::S, "it is also the input"),
        ("no folder/results.txt", Key::S, "there is no folder"),
        ("missing.txt", Key::O, "there is no such file"),
        ("results.txt", Key::S, "Saved 4 results"),
    ] {
        window.will_choose(name);
        window.control(key);
        window.see(message);
    }
    assert_eq!(window.read("results.txt").lines().count(), 4);
}

#[test]
fn no_mode_saves_over_the_open_file() {
    let mut window = with_a_file();
    window.press(&[WATCH]);
    window.control(Key::S);
    window.see("it is also the input");

    window.click("New puzzle");
    window.write("7");
    window.click("Solve");
    window.see("Back to mixed.txt");
    window.control(Key::S);
    window.see("it is also the input");
    assert_eq!(window.read("mixed.txt").lines().count(), 4);
}

#[test]
fn results_outlast_their_file() {
    let mut window = with_a_file();
    std::fs::remove_file(window.path("mixed.txt")).unwrap();
    window.click("More");
    window.click("Look for a second solution");
    window.see("there is no such file");
    window.see("One solution: 2");
}

#[test]
fn digits_typed_while_a_file_opens_stay_on_screen() {
    let mut window = Window::new();
    window.control(Key::Num3);
    window.press(&[EDIT]);
    let app = window.app();
    app.solver.open(crate::gui::origin::Origin::Pasted(HARD.into()), &app.shell);
    window.put(Cell::new(0), Digit::new(7));
    window.until("the file", |harness| harness.state().as_ref().unwrap().solver.puzzle().is_some());
    assert_eq!(window.board().filled().count(), 1);
}

#[test]
fn a_file_that_is_slow_to_open_is_named_and_outlives_a_typed_puzzle() {
    let mut window = with_a_file();
    let choices = &mut window.app().solver.choices;
    (choices.method, choices.time_limit_seconds) = (Method::Anneal, 3_600);
    std::fs::write(window.path("slow.txt"), endless_for_annealing()).unwrap();
    window.open("slow.txt");
    window.see("slow.txt");
    assert!(!window.shows("One solution"));

    window.click("New puzzle");
    window.write("7");
    window.press(&[PLAY]);
    window.see("Puzzle 1 of 1");
    window.see("Back to slow.txt");
    assert!(window.app().is_busy());
}

#[test]
fn a_draft_outlives_a_paste() {
    let mut window = with_a_file();
    window.click("New puzzle");
    window.write("7");
    window.send(Event::Paste(HARD.into()));
    window.see("Puzzle 1 of 20");
    window.choose("Open from", "Your puzzle with 1 clue");
    assert_eq!(window.board().get(Cell::new(0)), Digit::new(7));
}

#[test]
fn a_game_outlives_a_change_to_its_file() {
    let mut window = with_a_file();
    window.press(&[Key::End, PLAY]);
    let (cell, digit) = window.first_blank();
    window.put(cell, Some(digit));
    let game = window.board();

    std::fs::write(window.path("mixed.txt"), HARD).unwrap();
    window.press(&[RESULTS]);
    window.click("More");
    window.click("Look for a second solution");
    window.see("Puzzle 4 of 20");
    window.choose("Open from", "Puzzle 4 of mixed.txt, with 1 digit of yours");
    window.see("Puzzle 1 of 1");
    assert_eq!(window.board(), game);
}

#[test]
fn a_waiting_save_outlives_a_paste() {
    let mut window = Window::new();
    let choices = &mut window.app().solver.choices;
    (choices.method, choices.time_limit_seconds) = (Method::Anneal, 1);
    window.send(Event::Paste(boards(1) + &endless_for_annealing()));
    window.see("Puzzle 1 of");
    let path = window.path("slow.csv");
    let app = window.app();
    app.solver.save_results(path, None, &app.shell);
    window.send(Event::Paste(boards(2)));
    window.see("Saved 3 results");
    assert!(window.read("slow.csv").ends_with(",timeout\n"));
}

#[test]
fn the_board_stays_until_a_slower_method_reaches_it() {
    let mut window = Window::new();
    window.send(Event::Paste(boards(1) + &endless_for_annealing() + &boards(2)));
    window.see("Puzzle 1 of 5");
    window.press(&[Key::End]);
    let board = window.board();
    window.app().solver.choices.time_limit_seconds = 3_600;
    window.click("More");
    window.choose("Method", "Annealing");
    window.until("the first new results", |harness| {
        let solver = &harness.state().as_ref().unwrap().solver;
        solver.running().is_some_and(|job| job.progress.items == 2)
    });
    window.see("Puzzle 5 of 5");
    assert_eq!(window.board(), board);

    window.press(&[Key::Escape]);
    window.until("the cancel", |harness| !harness.state().as_ref().unwrap().is_busy());
    window.see("Puzzle 5 of 5");
}
