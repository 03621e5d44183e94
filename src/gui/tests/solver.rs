//! The Solver panel's modes and tools.

use super::*;
use crate::sudoku::Grid;
use crate::sudoku::model::{Cell, Digit, Puzzle};

pub const HARD: &str = include_str!("../../../assets/samples/hard.txt");

pub const RESULTS: Key = Key::F2;
pub const PLAY: Key = Key::F3;
pub const EDIT: Key = Key::F4;
pub const EXPLAIN: Key = Key::F5;
pub const WATCH: Key = Key::F6;

/// A window on a file of a sound puzzle, a clash, a short line and another sound puzzle.
pub fn with_a_file() -> Window {
    let mut window = Window::new();
    let sound: Vec<&str> = HARD.lines().filter(|line| line.len() == 81).collect();
    let lines = [sound[0], &format!("11{}", ".".repeat(79)), &sound[1][1..], sound[2], ""];
    std::fs::write(window.path("mixed.txt"), lines.join("\r\n")).unwrap();
    window.open("mixed.txt");
    window.see("Puzzle 1 of 4");
    window.see("Hard, rated");
    window
}

impl Window {
    pub fn open(&mut self, name: &str) {
        self.will_choose(name);
        self.control(Key::O);
    }

    pub fn choose(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    /// A blank of the puzzle shown, and its true digit.
    pub fn first_blank(&mut self) -> (Cell, Digit) {
        let puzzle = self.app().solver.puzzle().unwrap().clone();
        let solution = crate::sudoku::solve::prove(&puzzle, &Default::default()).unwrap();
        solution.unique().unwrap().filled().find(|&(cell, _)| puzzle.get(cell).is_none()).unwrap()
    }

    /// The board, as Ctrl+C copies it.
    pub fn board(&mut self) -> Puzzle {
        self.copy().replace([' ', '\n'], "").parse::<Grid>().unwrap().into()
    }
}

#[test]
fn a_file_is_solved_filtered_and_saved() {
    let mut window = with_a_file();
    window.press(&[Key::ArrowRight]);
    window.see("Clash: 1 is at row 1, column 1 and at row 1, column 2");
    window.press(&[Key::ArrowRight]);
    window.see("Line 3 has 80 cells instead of 81.");
    window.click("One solution: 2");
    window.press(&[Key::ArrowRight]);
    window.see("Puzzle 4 of 4");

    let saved = window.save_as("results.csv");
    let statuses: Vec<_> = saved.lines().filter_map(|line| line.rsplit(',').next()).collect();
    assert_eq!(statuses, ["status", "unique", "clash", "unreadable", "unique"]);
}

#[test]
fn each_mode_shows_only_its_own_controls() {
    let mut window = with_a_file();
    let own = ["Save results…", "Hint", "Solve", "Save the steps…", "Save the board…"];
    for (mode, control) in ["Results", "Play", "Edit", "Explain", "Watch"].into_iter().zip(own) {
        window.harness.get_by_role_and_label(Role::RadioButton, mode).click();
        window.harness.run_steps(3);
        let is_there = |label: &&str| window.harness.query_by_label(label).is_some();
        assert_eq!(own.into_iter().filter(is_there).collect::<Vec<_>>(), [control]);
    }
}

#[test]
fn no_column_scrolls_at_the_default_size() {
    let mut window = Window::new();
    window.send(Event::Paste(include_str!("../../../assets/samples/every-status.txt").into()));
    window.see("Puzzle 1 of 5");
    window.click("More");
    window.choose("Method", "Exact cover");
    window.see("Exact cover · ");
    window.assert_nothing_scrolls();

    window.send(Event::Paste(include_str!("../../../assets/samples/expert.txt").into()));
    window.see("Expert, rated");
    for (mode, sign) in [(PLAY, "Hint"), (EDIT, "Solve"), (EXPLAIN, "Step 1 of"), (WATCH, "Step 0")]
    {
        window.press(&[mode]);
        window.see(sign);
        window.assert_nothing_scrolls();
    }
    window.choose("Method", "Annealing");
    window.assert_nothing_scrolls();
    for tool in ["Check files", "Compare methods"] {
        window.choose("Tools", tool);
        window.assert_nothing_scrolls();
    }
}

#[test]
fn every_mode_says_why_a_puzzle_does_not_suit_it() {
    let mut window = with_a_file();
    window.press(&[Key::ArrowRight; 2]);
    for (mode, reason) in [
        (PLAY, "A damaged puzzle cannot be played"),
        (EXPLAIN, "Only a puzzle with exactly one solution"),
        (WATCH, "cannot be searched"),
    ] {
        window.press(&[mode]);
        window.see(reason);
    }
    window.press(&[Key::ArrowRight]);
    window.see("Step 0");
}

#[test]
fn a_typed_puzzle_shows_its_clashes_and_goes_along_to_the_next_mode() {
    let mut window = with_a_file();
    window.click("New puzzle");
    window.write("7");
    window.write("７");
    window.see("Clash: 7 is at row 1, column 1 and at row 1, column 2");
    window.control(Key::Z);
    window.drag(&[1]);
    window.click("4");
    assert!(window.save_as("mine.txt").starts_with("7 4 0 0 0 0 0 0 0\n"));

    window.click("Solve");
    window.see("Several solutions: 1");
    window.click("Back to mixed.txt");
    window.see("Puzzle 1 of 4");
}

#[test]
fn a_file_opened_from_play_keeps_its_solutions_hidden() {
    let mut window = with_a_file();
    window.press(&[PLAY, EXPLAIN, Key::Escape]);
    window.send(Event::Paste(HARD.into()));
    window.see("Puzzle 1 of 20");
    assert_eq!(Some(&window.board()), window.app().solver.puzzle());
    window.press(&[RESULTS]);
    assert!(window.board().is_solved());
}

#[test]
fn a_puzzle_is_explained_and_saved_in_both_languages() {
    let mut window = with_a_file();
    window.press(&[EXPLAIN]);
    window.see(", so r");
    assert!(window.save_as("steps.txt").contains("\n1. Hidden single in a box (1.2): "));
    window.press(&[Key::ArrowRight]);
    window.app().settings.language = Some(Language::of_locale("zh"));
    window.see("第 2 步");
    window.see("，所以 r");
}

#[test]
fn a_search_is_watched_and_its_board_copied() {
    let mut window = with_a_file();
    let clues = window.app().solver.puzzle().unwrap().clues();
    window.press(&[WATCH, Key::ArrowRight, Key::ArrowRight]);
    window.see("Step 2");
    assert_eq!(window.board().clues(), clues + 2);
    window.press(&[Key::Escape]);
    window.see("Puzzle 1 of 4");
}

#[test]
fn methods_are_compared() {
    let mut window = Window::new();
    let mut puzzle = crate::sudoku::boards(1).next().unwrap();
    puzzle.0[..20].fill(0);
    window.send(Event::Paste(puzzle.to_string()));
    window.see("Puzzle 1 of 1");
    window.app().solver.choices.time_limit_seconds = 3;
    window.choose("Tools", "Compare methods");
    window.see("The methods compared");
    window.see("at most 3 s for each");
    assert_eq!(window.harness.query_all_by_label("1 / 1").count(), 6);
    let table = window.save_as("methods.csv");
    assert_eq!(window.copy(), table);
    let starts =
        table.lines().map(|line| line.splitn(4, ',').take(3).collect::<Vec<_>>().join(" "));
    let expected = "method puzzles solved|Fast 1 1|Cell by cell 1 1|Backtracking 1 1|\
        Propagation 1 1|Exact cover 1 1|Annealing 1 1";
    assert_eq!(starts.collect::<Vec<_>>().join("|"), expected);
    assert!(table.lines().skip(1).all(|row| row.ends_with(",0")), "none ran out of time");
}

#[derive(Debug)]
pub struct Dropped(pub PathBuf);

impl eframe::egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }
    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("a large file must be streamed, not loaded".into())
    }
}

#[test]
fn a_dropped_file_opens_from_any_panel_and_becomes_a_recent_one() {
    let mut window = Window::new();
    let path = window.path("数独.txt");
    std::fs::write(&path, HARD).unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.see("Puzzle 1 of 20");

    let mut window = window.restart();
    window.choose("Open from", "数独.txt");
    window.see("Puzzle 1 of 20");
}
