use super::*;
use crate::gui::generator::Export;
use crate::sudoku::logic::Level;
use crate::tasks::puzzles::PuzzleFormat;
use crate::text::numbers::grouped;

pub fn generator() -> Window {
    let mut window = Window::new();
    window.control(Key::Num2);
    window
}

/// A window with more puzzles than are made unasked.
pub fn with_made_puzzles() -> Window {
    let mut window = generator();
    window.click("Puzzles");
    window.fill("How many", "201");
    window.click("Make puzzles");
    window.see("Puzzle 1 of 201");
    window
}

/// A window that is making more puzzles than it will ever finish.
pub fn making_without_end() -> Window {
    let mut window = generator();
    window.click("Puzzles");
    window.fill("How many", "1000000000");
    window.click("Make puzzles");
    window.see("Puzzle 1 of");
    window
}

fn seed(window: &mut Window) -> u64 {
    window.app().generator.puzzle_seed.value().unwrap()
}

fn solutions(table: &str) -> Vec<&str> {
    table.lines().skip(1).map(|row| row.split(',').nth(1).unwrap()).collect()
}

#[test]
fn the_preview_shows_the_boards_that_are_saved() {
    let mut window = generator();
    window.click("Line");
    window.press(&[Key::PageDown]);
    window.see("Board 101 of 1,000");
    window.will_choose("boards.txt");
    window.control(Key::S);
    window.see("Saved 1,000 boards");

    let (saved, model) = (window.read("boards.txt"), &window.app().generator);
    assert_eq!(
        saved.lines().nth(100).unwrap(),
        model.shown().unwrap().to_grid().unwrap().to_string()
    );
    assert_eq!(model.file_size(), Some(saved.len() as u64));
}

#[test]
fn more_shift_boards_than_exist_are_refused_with_the_limit() {
    let mut window = generator();
    window.click("More");
    window.click("Shift");
    window.fill("How many", "30000000");
    window.see("Enter a whole number from 1 to 26,127,360.");
    let app = window.app();
    assert!(app.generator.why_not_save(&app.shell).is_some());
}

#[test]
fn puzzles_are_made_printed_and_opened_in_the_solver() {
    let mut window = generator();
    window.click("Puzzles");
    window.see("Puzzle 1 of 12");
    window.will_choose("class.pdf");
    window.click("Print…");
    window.click("Export…");
    window.see("Saved 12 puzzles");
    assert!(std::fs::read(window.path("class.pdf")).unwrap().starts_with(b"%PDF"));

    let puzzle = window.app().generator.shown().unwrap().clone();
    window.click("Play it");
    window.see("One solution · ");
    assert_eq!(window.board(), puzzle);
}

#[test]
fn a_cancelled_order_offers_what_was_found() {
    let mut window = making_without_end();
    window.app().generator.running().unwrap().control.cancel();
    window.click("Keep these");
    let kept = window.app().generator.shown_count();
    window.click("Line");
    window.will_choose("kept.txt");
    window.control(Key::S);
    window.see("Saved ");
    assert_eq!(window.read("kept.txt").lines().count() as u64, kept);
}

#[test]
fn made_puzzles_come_back_after_a_slip_in_a_field() {
    let mut window = with_made_puzzles();
    window.app().generator.puzzles.set(2_010);
    window.see("Ready to make puzzles");
    window.app().generator.puzzles.set(201);
    window.see("Puzzle 1 of 201");
    assert!(window.app().generator.has_unsaved_work());

    window.will_choose("made.csv");
    window.control(Key::S);
    window.see("Saved 201 puzzles");
    assert!(window.read("made.csv").starts_with("puzzle,solution,"));
    assert!(!window.app().generator.has_unsaved_work());
}

#[test]
fn made_puzzles_outlast_any_number_of_changes() {
    let mut window = with_made_puzzles();
    let (first_seed, first) = (seed(&mut window), window.app().generator.shown().cloned());
    window.click("New seed");
    window.click("Make puzzles");
    window.see("Puzzle 1 of 201");
    window.click("More");
    window.click("Range of clues");
    window.click("New seed");

    window.click("Earlier puzzles: 2 unsaved sets");
    window.click(&format!("201 puzzles · seed {} · not saved", grouped(first_seed)));
    window.see("Puzzle 1 of 201");
    assert_eq!((seed(&mut window), window.app().generator.shown().cloned()), (first_seed, first));
    assert!(!window.app().generator.choices.limit_clues);
    window.save_as("first.txt");
    window.see("Earlier puzzles: 1 unsaved set");
    assert!(!window.closes());
}

#[test]
fn starting_again_keeps_what_was_found_until_it_is_found_again() {
    let mut window = making_without_end();
    window.app().generator.running().unwrap().control.cancel();
    window.see("Stopped at");
    let app = window.app();
    let found = app.generator.shown_count();
    app.generator.make(&app.shell);
    assert_eq!(app.generator.shelf.earlier[0].made(), found);
    window.until("no earlier puzzles", |harness| {
        harness.state().as_ref().unwrap().generator.shelf.earlier.is_empty()
    });
    assert!(window.app().generator.shown_count() >= found);
}

#[test]
fn a_save_counts_only_for_the_puzzles_that_it_wrote() {
    let mut window = with_made_puzzles();
    let path = window.path("first.txt");
    let app = window.app();
    app.generator.save_puzzles(path, Export::Text(PuzzleFormat::Line), &app.shell);
    app.generator.puzzle_seed.renew();
    app.generator.make(&app.shell);
    window.see("Saved 201 puzzles");
    window.see("Puzzle 1 of 201");
    assert!(window.app().generator.has_unsaved_work());
    assert_eq!(window.app().generator.shelf.earlier_unsaved(), 0);
}

#[test]
fn two_sheets_that_differ_only_in_clues_share_no_solution() {
    let mut window = generator();
    window.click("Puzzles");
    window.click("More");
    window.see("Puzzle 1 of 12");
    let first_seed = seed(&mut window);
    let first = window.save_as("first.csv");
    window.click("Line");
    let lines = window.save_as("again.txt");
    assert_eq!(lines.lines().count(), 12);
    assert!(lines.lines().all(|puzzle| first.contains(puzzle)), "another format, other puzzles");
    assert_eq!(seed(&mut window), first_seed);

    window.click("Range of clues");
    let second = window.save_as("second.csv");
    let of_the_preview = window.app().generator.shelf.current.as_ref().unwrap().order.seed;
    assert_eq!(seed(&mut window), of_the_preview);
    assert!(solutions(&second).iter().all(|solution| !first.contains(solution)));

    window.click("Earlier puzzles");
    window.click(&format!("12 puzzles · seed {} · saved", grouped(first_seed)));
    assert_eq!(window.save_as("once more.csv"), first);
}

#[test]
fn a_typed_seed_stays() {
    let mut window = generator();
    window.click("Puzzles");
    window.fill("Seed", "7");
    window.save_as("first.txt");
    window.app().generator.choices.level = Some(Level::Easy);
    window.see("Earlier puzzles");
    assert_eq!(seed(&mut window), 7);
}

#[test]
fn saved_boards_keep_their_seed_until_an_option_changes() {
    let mut window = generator();
    window.click("Line");
    let first = window.save_as("first.txt");
    assert_eq!(window.save_as("again.txt"), first);
    window.fill("How many", "10");
    assert!(window.save_as("second.txt").lines().all(|board| !first.contains(board)));
}

#[test]
fn a_waiting_save_holds_the_options_and_says_when_it_is_given_up() {
    let mut window = making_without_end();
    let before = seed(&mut window);
    window.will_choose("never.txt");
    window.control(Key::S);
    window.see("never.txt will be written");
    window.click("New seed");
    assert_eq!(seed(&mut window), before);

    window.click("Cancel");
    window.see("never.txt was not written");
    assert!(!window.path("never.txt").exists());
    let found = window.app().generator.shown_count();
    assert_eq!(solutions(&window.save_as("found.csv")).len() as u64, found);
}

#[test]
fn a_save_dialog_offers_the_suggested_type_first() {
    let mut window = generator();
    window.click("Puzzles");
    for (format, name, expected) in [("Grid", "a", ["txt", "csv"]), ("CSV", "b", ["csv", "txt"])] {
        window.click(format);
        window.save_as(name);
        let dialog = window.dialog.lock().unwrap();
        let offered = dialog.split("extensions: [\"").skip(1);
        let offered: Vec<_> = offered.filter_map(|rest| rest.split('"').next()).collect();
        assert_eq!(offered, [expected, ["jsonl", "json"]].concat());
    }
}

#[test]
fn blanks_stand_beside_clues_and_only_rare_orders_are_called_rare() {
    let mut window = generator();
    window.click("Puzzles");
    window.see("Puzzle 1 of 12");
    let clues = window.app().generator.shown().unwrap().clues();
    window.see(&format!("{clues} clues, {} blanks", 81 - clues));

    window.click("More");
    window.click("Range of clues");
    window.see("49 to 57 blanks");
    window.see("You can cancel at any time");
    assert!(!window.shows("rare"));
    window.fill("At least", "17");
    window.fill("At most", "20");
    window.see("61 to 64 blanks");
    window.see("very few clues are rare");

    window.fill("At least", "70");
    window.fill("At most", "70");
    window.see("11 blanks");
    window.app().generator.choices.set_levels(&[Level::Expert]);
    window.click("Make puzzles");
    window.see("have found none yet, so such puzzles are rare");
}
