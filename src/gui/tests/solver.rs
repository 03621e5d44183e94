use super::*;
use crate::sudoku::Grid;
use crate::text::Language;

const HARD: &str = include_str!("../../../assets/samples/hard.txt");

/// A window on a file of a sound puzzle, a clash, a short line and another sound puzzle.
fn with_a_file() -> Window {
    let mut window = Window::new();
    let sound: Vec<&str> = HARD.lines().filter(|line| line.len() == 81).collect();
    let lines = [sound[0], &format!("11{}", ".".repeat(79)), &sound[1][1..], sound[2], ""];
    std::fs::write(window.path("mixed.txt"), lines.join("\r\n")).unwrap();
    window.will_choose("mixed.txt");
    window.control(Key::O);
    window.see("Puzzle 1 of 4");
    window.see("Hard, rated");
    window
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

    window.will_choose("results.csv");
    window.control(Key::S);
    window.see("Saved 4 results");
    let saved = window.read("results.csv");
    let statuses: Vec<_> = saved.lines().filter_map(|line| line.rsplit(',').next()).collect();
    assert_eq!(statuses, ["status", "unique", "clash", "unreadable", "unique"]);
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
fn typed_work_shows_clashes_and_is_not_discarded_unasked() {
    let mut window = Window::new();
    window.control(Key::Num3);
    window.click("Type a puzzle");
    window.write("7");
    window.press(&[Key::ArrowRight]);
    window.write("7");
    window.see("Clash: 7 is at row 1, column 1 and at row 1, column 2");
    window.control(Key::Z);
    window.write("4");

    window.send(Event::Paste(HARD.into()));
    window.click("Keep them");
    window.will_choose("mine.txt");
    window.control(Key::S);
    window.see("Saved 1 puzzle");
    assert!(window.read("mine.txt").starts_with("7 4 0 0 0 0 0 0 0\n"));

    window.click("Solve");
    window.see("Several solutions: 1");
    window.send(Event::Paste(HARD.into()));
    window.see("Puzzle 1 of 20");
}

#[test]
fn a_try_is_checked_and_hinted() {
    let mut window = with_a_file();
    window.click("Show solution");
    let record = &window.app().solver.shown().unwrap().record;
    let (puzzle, solution): (Grid, Grid) = (record.puzzle, record.solution.unwrap());
    let blank = puzzle.0.iter().position(|&digit| digit == 0).unwrap();

    window.app().solver.editor().unwrap().set(blank, solution.0[blank] % 9 + 1);
    window.click("Hint");
    window.see("1 wrong digit marked");
    window.app().solver.editor().unwrap().set(blank, solution.0[blank]);
    window.click("Check");
    window.see("No mistakes so far");
    window.click("Hint");
    window.see("Hint: step 1 of");

    window.press(&[Key::Escape, Key::ArrowRight, Key::ArrowLeft]);
    assert_eq!(window.app().solver.editor().unwrap().grid().0[blank], solution.0[blank]);
}

#[test]
fn a_puzzle_is_explained_in_both_languages() {
    let mut window = with_a_file();
    window.click("Explain");
    window.see(", so r");
    window.press(&[Key::ArrowRight]);
    window.app().settings.language = Some(Language::of_locale("zh"));
    window.see("第 2 步");
    window.see("，所以 r");
}

#[test]
fn methods_are_compared() {
    let mut window = Window::new();
    let mut puzzle = crate::sudoku::boards(1).next().unwrap();
    puzzle.0[..20].fill(0);
    window.send(Event::Paste(puzzle.to_string()));
    window.see("Puzzle 1 of 1");
    window.click("Compare methods");
    window.see("The methods compared");
    assert_eq!(window.harness.query_all_by_label("1 / 1").count(), 5);
}

#[test]
fn someone_elses_file_is_checked() {
    let mut window = with_a_file();
    let board = window.app().solver.shown().unwrap().record.solution.unwrap();
    std::fs::write(window.path("boards.txt"), format!("{board}\n{board}\n")).unwrap();
    window.will_choose("boards.txt");
    window.click("Check a file…");
    window.see("Board 2 (line 2): repeats board 1.");
    window.will_choose("mixed.txt");
    window.click("Choose puzzles…");
    window.see("there is no board for this puzzle");
}

#[test]
fn a_dropped_file_opens_from_any_panel_and_becomes_a_recent_one() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("a large file must be streamed, not loaded".into())
        }
    }

    let mut window = Window::new();
    let path = window.path("数独.txt");
    std::fs::write(&path, HARD).unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.see("Puzzle 1 of 20");

    let mut window = window.restart();
    window.click("Open from");
    window.click("数独.txt");
    window.see("Puzzle 1 of 20");
}

#[test]
fn results_outlast_their_file() {
    let mut window = with_a_file();
    std::fs::remove_file(window.path("mixed.txt")).unwrap();
    window.click("Look for a second solution");
    window.see("there is no such file");
    window.see("One solution: 2");
}

#[test]
fn solving_again_keeps_the_place_and_drops_only_stale_tries() {
    let mut window = with_a_file();
    window.press(&[Key::End]);
    window.click("Show solution");
    let editor = window.app().solver.editor().unwrap();
    editor.set(editor.grid().0.iter().position(|&digit| digit == 0).unwrap(), 1);
    window.click("Look for a second solution");
    window.see("Solved: 2");
    window.see("Puzzle 4 of 4");
    assert!(window.app().solver.has_unsaved_work());

    std::fs::write(window.path("mixed.txt"), HARD).unwrap();
    window.click("Look for a second solution");
    window.see("Puzzle 4 of 20");
    assert!(window.app().solver.editor().unwrap().is_untouched());
}

#[test]
fn a_failed_save_shows_while_a_tool_is_open() {
    let mut window = with_a_file();
    window.click("Watch");
    window.control(Key::S);
    window.see("it is also the input");
}
