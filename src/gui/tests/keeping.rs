//! Games and drafts save themselves, and open again.

use super::playing::{SMALL, playing};
use super::solver::RESULTS;
use super::*;
use crate::sudoku::model::{Cell, Digit};

const GAME: &str = "4×4 · Game with 7 clues and 1 digit of yours";

impl Window {
    fn kept_files(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path("games")).into_iter().flatten().flatten();
        entries
            .map(|it| it.path())
            .filter(|it| it.extension().is_some_and(|it| it == "ron"))
            .collect()
    }

    /// Waits until as many files hold this text.
    #[track_caller]
    fn see_kept(&mut self, count: usize, text: &str) {
        let deadline = Instant::now() + Duration::from_secs(60);
        let holds =
            |path: &PathBuf| std::fs::read_to_string(path).is_ok_and(|it| it.contains(text));
        while self.kept_files().into_iter().filter(holds).count() != count {
            assert!(Instant::now() < deadline, "never {count} files with {text:?}");
            self.harness.step();
        }
    }
}

fn with_a_game() -> Window {
    let mut window = playing(SMALL);
    window.type_keys("1");
    window.see_kept(1, "\"1 . . .\"");
    window
}

#[test]
fn a_game_outlives_a_kill_and_is_gone_once_it_is_won() {
    let mut window = with_a_game();
    window.press(&[Key::ArrowRight]);
    window.shift(Key::Num2, "@");
    window.see_kept(1, "\". 2 . .\"");
    let game = window.game();
    assert!(window.closes());

    let mut window = Window::in_folder(window.folder);
    window.control(Key::Num3);
    window.click(GAME);
    window.see("Save game…");
    assert_eq!(window.game(), game);
    for (cell, number) in (0..).map(Cell::new).zip([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1])
    {
        window.put(cell, Digit::new(number));
    }
    window.see("You solved it");
    window.see_kept(0, "");
    window.control(Key::Z);
    window.see_kept(1, "");
}

#[test]
fn a_discarded_game_can_be_brought_back() {
    let mut window = with_a_game();
    window.choose("Open from", "All games and drafts (1)");
    window.click("Discard");
    window.see_kept(0, "");
    window.click("Bring back");
    window.see_kept(1, "\"1 . . .\"");
    window.click("Go on");
    assert_eq!(window.digits()[0], 1);
    window.click("Restart");
    window.see_kept(0, "entries");
    window.restart().see("Game with 7 clues");
}

#[test]
fn a_damaged_game_is_kept_aside_and_a_newer_one_left_alone() {
    let window = with_a_game();
    let (cut, newer) = ("GridsmithGame(\n version: 1,", "GridsmithGame(version: 2, moves: [])");
    std::fs::write(window.path("games/cut.ron"), cut).unwrap();
    let mut window = window.restart();
    window.see("A saved game was damaged: the game is damaged at line 2");
    assert_eq!(window.read("games/cut.damaged-1.ron"), cut);
    window.see(GAME);

    std::fs::write(window.path("games/newer.ron"), newer).unwrap();
    let mut window = window.restart();
    window.see("from a newer Gridsmith");
    window.click("Dismiss");
    assert!(!window.shows("Dismiss") && window.read("games/newer.ron") == newer);
}

#[test]
fn a_game_that_another_window_has_changed_is_not_written_over() {
    let mut window = with_a_game();
    let path = window.kept_files().remove(0);
    let theirs = std::fs::read_to_string(&path).unwrap().replace("\"1 . . .\"", "\"1 2 3 .\"");
    std::fs::write(&path, &theirs).unwrap();
    window.type_keys("2");
    window.see_kept(1, "\"2 . . .\"");
    assert_eq!(std::fs::read_to_string(path).unwrap(), theirs);
}

#[test]
fn where_games_cannot_save_themselves_closing_offers_to_save_them() {
    let mut window = playing(SMALL);
    std::fs::write(window.path("games"), "in the way").unwrap();
    window.type_keys("1");
    window.see("Games and drafts are not being saved.");
    assert!(!window.closes());
    super::closing::save_and_close(&mut window, "mine.ron");
    assert!(window.read("mine.ron").contains("\"1 . . .\"") && window.closes());
}

#[test]
fn a_saved_game_opens_beside_a_later_one_and_can_be_saved_over() {
    let mut window = with_a_game();
    window.press(&[Key::ArrowRight]);
    window.shift(Key::Num2, "@");
    let saved = window.game();
    assert!(window.save_as("mine.ron").starts_with("GridsmithGame(\n    version: 1,"));
    window.type_keys("2");
    window.press(&[RESULTS]);

    window.open("mine.ron");
    window.see("Save game…");
    assert_eq!(window.game(), saved);
    window.put(Cell::new(2), Digit::new(3));
    window.see_kept(2, "entries");
    window.until("the file's end", |harness| !harness.state().as_ref().unwrap().is_busy());
    assert!(window.save_as("mine.ron").contains("\"1 . 3 .\""));
    assert!(window.dialog.lock().unwrap().contains("mine.ron"));
}

#[test]
fn a_jigsaw_whose_regions_are_boxes_is_taken_up_again_with_its_digits() {
    let window = with_a_game();
    let path = window.kept_files().remove(0);
    let regions = r#"regions: ["2 2 1 1", "2 2 1 1", "3 3 4 4", "3 3 4 4"], givens:"#;
    let jigsaw = std::fs::read_to_string(&path).unwrap().replace("givens:", regions);
    std::fs::write(path, jigsaw).unwrap();
    let mut window = window.restart();
    window.press(&[Key::Enter]);
    window.see("One solution · 4×4, Jigsaw");
    assert_eq!(window.digits()[0], 1);
}
