//! The Generator panel's levels, technique and rating.

use super::generator::generator;
use super::*;
use crate::sudoku::logic::Level;

#[test]
fn several_levels_are_made_easiest_first_and_remembered() {
    let mut window = generator();
    window.click("Puzzles");
    window.fill("How many", "3");
    for label in ["Level", "Hard", "Easy"] {
        window.click(label);
    }
    window.press(&[Key::Escape]);
    let table = window.save_as("course.csv");
    let levels: Vec<_> = table.lines().filter_map(|row| row.rsplit(',').next()).collect();
    assert_eq!(levels, ["level", "easy", "easy", "hard"]);
    assert_eq!(window.restart().app().generator.choices.levels(), [Level::Easy, Level::Hard]);
}

#[test]
fn a_technique_and_a_rating_wait_under_more_and_must_agree() {
    let mut window = generator();
    window.click("Puzzles");
    window.fill("How many", "2");
    assert!(!window.shows("Hardest step") && !window.shows("Rating"));
    for label in ["More", "Hardest step", "Pointing"] {
        window.click(label);
    }
    window.fill("Rating", "3-");
    window.see("Correct the number marked in red");
    window.write("4");
    window.see("never the hardest step of a puzzle rated 3.0 to 4.0");

    window.app().generator.choices.ratings = "2~3".into();
    window.click("Make puzzles");
    window.see("Hard, rated 2.6");
    window.see("Puzzle 1 of 2");
    window.app().generator.choices.ratings.clear();
    window.click("Earlier puzzles: 1 unsaved set");
    window.harness.get_by_label_contains("2 puzzles · rated 2.0 to 3.0 · Pointing").click();
    window.see("Puzzle 1 of 2");
    assert_eq!(window.app().generator.choices.ratings, "2.0-3.0");
}

#[test]
fn a_set_that_stopped_short_says_how_many_each_level_has() {
    let mut window = generator();
    window.click("Puzzles");
    window.choose_size("4×4");
    window.app().generator.choices.set_levels(&[Level::Easy, Level::Expert]);
    window.see("at the level Expert");
    window.see("Stopped at 6 Easy and 0 Expert.");
    window.click("Dismiss");
    window.click("Keep these");
    window.see("6 Easy and 0 Expert");
}
