//! The print form, and the board as a picture.

use super::*;
use crate::gui::origin::Origin;
use crate::gui::settings::Theme;
use crate::gui::shell::Effect;

const HARD: &str = include_str!("../../../assets/samples/hard.txt");

/// The Solver, with the first few puzzles of a sample.
fn with_puzzles(count: usize) -> Window {
    let mut window = Window::new();
    let puzzles = HARD.lines().take(count).collect::<Vec<_>>().join("\n");
    window.app().shell.request(Effect::Open(Origin::Pasted(puzzles)));
    window.see(&format!("One solution: {count}"));
    window
}

#[test]
fn the_preview_follows_the_choices_and_they_are_kept() {
    let mut window = with_puzzles(5);
    window.click("Print…");
    window.see("Page 1 of 3");
    window.click("Last");
    window.see("Page 3 of 3");
    window.click("Left out");
    window.see("Page 2 of 2");
    window.click("Cancel");

    let mut window = window.restart();
    window.click("Sudoku generator");
    window.click("Puzzles");
    window.click("Print…");
    window.see("Page 1 of 3");
}

#[test]
fn a_title_that_will_not_do_says_why_and_stops_the_export() {
    let mut window = with_puzzles(2);
    window.will_choose("sheet.pdf");
    window.click("Print…");
    window.fill("Title", &"W".repeat(90));
    window.see("The title is too long");
    window.click("Export…");
    assert!(window.dialog.lock().unwrap().is_empty());
}

#[test]
fn pictures_get_the_choices_and_replace_no_file_unasked() {
    let mut window = with_puzzles(2);
    window.will_choose("week.svg");
    window.click("Print…");
    window.click("SVG");
    window.fill("Title", "Q&A");
    window.click("A line for name and date");
    window.click("More");
    window.fill("First number", "7");
    window.click("Export…");
    window.see("Saved 2 pictures");
    let second = window.read("week-2.svg");
    assert!([">Q&amp;A<", ">Name<", ">Puzzle 8<"].iter().all(|words| second.contains(words)));

    window.click("Print…");
    window.fill("Title", "Other");
    window.click("Export…");
    window.see("week-1.svg exists already");
    assert_eq!(window.read("week-2.svg"), second);
}

#[test]
fn the_board_is_copied_in_the_light_theme_whatever_the_window_has() {
    let mut window = Window::new();
    window.app().settings.theme = Theme::Dark;
    window.harness.ctx.set_theme(eframe::egui::Theme::Dark);
    window.see("Solution 1 of 92");
    window.harness.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
    let copied = |harness: &Harness<_>| match &harness.output().platform_output.commands[..] {
        [OutputCommand::CopyImage(image)] => Some(image.clone()),
        _ => None,
    };
    window.until("a picture", |harness| copied(harness).is_some());
    let image = copied(&window.harness).unwrap();
    // Three pixels a point, a margin of 24 points, and squares of 54 with a queen's waist in each.
    let at = |square: usize, share: f32| (3.0 * (24.0 + 54.0 * (square as f32 + share))) as usize;
    let has_queen = |row, column| image[(at(column, 0.5), at(row, 0.67))].r() < 64;
    let columns = (0..8).flat_map(|row| (0..8).filter(move |&column| has_queen(row, column)));
    assert_eq!(columns.collect::<Vec<_>>(), [0, 4, 7, 5, 2, 6, 1, 3]);
}

#[test]
fn the_board_of_each_mode_is_saved_by_mouse() {
    let mut window = with_puzzles(2);
    let mut digits_in = |mode, name: &str| {
        window.press(&[mode]);
        window.will_choose(name);
        window.click("Picture");
        window.click("Save as SVG…");
        window.see(&format!("{name} · "));
        const COORDINATES: usize = 18;
        window.read(name).matches("<text").count() - COORDINATES
    };
    let clues = HARD.chars().take(81).filter(|cell| ('1'..='9').contains(cell)).count();
    assert_eq!(digits_in(Key::F2, "results.svg"), 81);
    assert_eq!(digits_in(Key::F3, "game"), clues);
    assert!(digits_in(Key::F5, "step.svg") >= clues);
}

#[test]
fn without_a_board_the_key_says_so_and_f11_fills_the_screen() {
    let mut window = Window::new();
    window.click("Sudoku solver");
    window.harness.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
    window.see("There is no board on screen");
    let pressed = Event::Key {
        key: Key::F11,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window.harness.event(pressed);
    window.harness.step();
    assert!(has_sent(&window.harness, ViewportCommand::Fullscreen(true)));
}
