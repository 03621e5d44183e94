use super::generator::{generator, making_without_end};
use super::*;
use crate::gui::command::{Command, Panel};
use crate::gui::settings::Settings;
use crate::gui::zoom::SMALLEST_WINDOW;
use crate::queens::Square;
use crate::text::{Worded, say};
use eframe::egui::Rect;

impl Window {
    fn scrolls_at(&mut self, size: [f32; 2]) -> bool {
        self.harness.set_size(size.into()).run_steps(4);
        self.harness.query_all_by_role(Role::ScrollBar).next().is_some()
    }

    /// Checks the default size in every language, and leaves the window in English.
    #[track_caller]
    pub(super) fn assert_nothing_scrolls(&mut self) {
        for language in Language::all().chain([Language::english()]) {
            self.app().settings.language = Some(language);
            assert!(!self.scrolls_at(Settings::default().window_size), "in {language:?}");
        }
    }

    fn places_of_controls(&self) -> Vec<Rect> {
        let labels = ["More", "Save solutions…", "Watch the search", "Random"];
        labels.map(|label| self.harness.get_by_label(label).rect()).into()
    }
}

#[test]
fn the_queens_column_fits_at_its_fullest() {
    let mut window = Window::new();
    window.click("More");
    window.app().queens.choices.only_first = true;
    window.app().queens.choices.size = 22;
    window.see("Solution 1 of");
    window.see("As published");
    window.assert_nothing_scrolls();

    window.app().queens.choices.size = 32;
    window.harness.step();
    for row in 0..10 {
        window.app().queens.toggle_pin(Square { row, column: 2 * row + 1 });
    }
    window.click("Random");
    window.see("A solution");
    window.harness.get_by_label("Count");
    window.fill("How many", "none");
    window.assert_nothing_scrolls();
    assert!(window.scrolls_at(SMALLEST_WINDOW), "scrolling would not be noticed");

    window.harness.set_size(Settings::default().window_size.into());
    window.click("Watch the search");
    window.assert_nothing_scrolls();
}

#[test]
fn the_generator_column_fits_at_its_fullest() {
    let mut window = making_without_end();
    window.click("More");
    window.click("Range of clues");
    window.click("Make puzzles");
    window.see("Earlier puzzles");
    window.will_choose("a long name for a sheet of puzzles that is never finished.txt");
    window.control(Key::S);
    window.see("will be written");
    window.assert_nothing_scrolls();

    window.click("Full boards");
    window.click("More");
    window.fill("Seed", "none");
    window.assert_nothing_scrolls();

    window.click("Puzzles");
    window.click("Cancel");
    window.see("Stopped at");
    window.assert_nothing_scrolls();
}

#[test]
fn an_option_in_use_is_not_folded_away() {
    let mut window = generator();
    assert!(!window.shows("Shift"));
    window.click("More");
    window.click("Shift");
    window.restart().see("One row, shifted");
}

#[test]
fn success_fades_and_failure_stays_and_neither_moves_a_control() {
    let mut window = Window::new();
    window.see("Solution 1 of 92");
    let places = window.places_of_controls();
    window.save_as("saved.txt");
    assert_eq!(window.places_of_controls(), places);
    // A step is a quarter of a second on the window's clock.
    window.harness.run_steps(40);
    assert!(!window.shows("Saved 92"));

    window.will_choose("no folder/saved.txt");
    window.control(Key::S);
    window.see("Not saved");
    window.harness.run_steps(40);
    assert_eq!(window.places_of_controls(), places);
    window.control(Key::Num2);
    window.see("Not saved");
    window.click("Dismiss");
    assert!(!window.shows("Not saved"));
}

#[test]
fn the_hints_follow_the_mode() {
    let mut window = Window::new();
    window.see("Up and Down change the size");
    window.click("Watch the search");
    window.see("End runs to a solution");
    window.control(Key::Num2);
    window.see("copies this board");
    window.click("Puzzles");
    window.see("copies this puzzle");
}

#[test]
fn the_tabs_fit_the_smallest_window() {
    let mut window = Window::new();
    for language in Language::all() {
        window.app().settings.language = Some(language);
        window.harness.set_size(SMALLEST_WINDOW.into()).run_steps(2);
        let mut left = window.harness.get_by_label("Gridsmith").rect().right();
        for name in Panel::ALL.map(|panel| Command::Show(panel).words(language)) {
            let tab = window.harness.get_by_label(&name).rect();
            let font = crate::gui::theme::semibold(crate::gui::theme::BODY);
            let words =
                window.harness.ctx.debug_painter().layout_no_wrap(name, font, Default::default());
            assert!(tab.left() >= left - 0.5 && words.size().x + 8.0 < tab.width());
            left = tab.right();
        }
        assert!(left < window.harness.get_by_label(&say!(language, "keys")).rect().left());
    }
}
