use super::*;

fn generator() -> Window {
    let mut window = Window::new();
    window.control(Key::Num2);
    window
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
    assert_eq!(saved.lines().nth(100).unwrap(), model.shown().unwrap().to_string());
    assert_eq!(model.file_size(), Some(saved.len() as u64));
}

#[test]
fn more_shift_boards_than_exist_are_refused_with_the_limit() {
    let mut window = generator();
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
    window.click("Export PDF…");
    window.click("Export…");
    window.see("Saved 12 puzzles");
    assert!(std::fs::read(window.path("class.pdf")).unwrap().starts_with(b"%PDF"));

    let puzzle = window.app().generator.shown().unwrap();
    window.click("Open in Solver");
    window.see("One solution: 1");
    assert_eq!(window.app().solver.shown().unwrap().record.puzzle, puzzle);
}

#[test]
fn a_cancelled_order_offers_what_was_found() {
    let mut window = generator();
    window.click("Puzzles");
    window.fill("How many", "1000000000");
    window.click("Make puzzles");
    window.see("Puzzle 1 of");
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
    let mut window = generator();
    window.click("Puzzles");
    window.fill("How many", "201");
    window.click("Make puzzles");
    window.see("Puzzle 1 of 201");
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
