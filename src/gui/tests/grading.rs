//! Check files, in both panels, on the submissions that the command line's tests grade too.

#[path = "../../../tests/cli/submissions.rs"]
mod submissions;

use super::solver::Dropped;
use super::*;

fn checking_sudoku() -> Window {
    let mut window = Window::new();
    window.control(Key::Num3);
    window.choose("Tools", "Check files");
    window
}

impl Window {
    fn choose_folder(&mut self, name: &str) {
        self.will_choose(name);
        self.click("Choose folder…");
        self.see("60 files: ");
    }

    fn click_row(&mut self, start: &str) {
        self.see(start);
        self.harness.get_all_by_label_contains(start).next().unwrap().click();
        self.harness.run_steps(2);
    }

    /// What a screen reader hears of the board on screen.
    fn pictured(&self) -> String {
        use egui_kittest::kittest::NodeT;
        self.harness.get_by_role(Role::Image).accesskit_node().label().unwrap()
    }
}

#[test]
fn sixty_files_of_boards_are_graded_and_a_fault_shows_its_board() {
    let mut window = checking_sudoku();
    let expected = submissions::boards(&window.path("class"));
    window.fill("How many", "4");
    window.choose("Top left digit", "5");
    window.click("Exact layout");
    window.choose_folder("class");
    window.see("60 files: 47 passed, 11 failed, 2 unreadable");
    window.see("each has 5 at the top left, a file holds exactly 4 and the layout is exact");
    assert_eq!(window.save_as("grades.csv"), expected);
    assert_eq!(window.copy(), expected);
    assert!(window.save_as("report.txt").contains("\n  board 2 (line 11): repeats board 1\n"));
    window.will_choose("class/s01.txt");
    window.control(Key::S);
    window.see("it is also the input");

    window.click_row("s09.txt: fail");
    window.see("2 is at both row 1 column 2 and row 1 column 3");
    assert!(window.pictured().starts_with("5 2 2 4"));
    window.press(&[Key::ArrowRight; 3]);
    window.see("incomplete: 2 blanks");
    assert!(window.pictured().starts_with("5 0 0 4"));
    window.press(&[Key::Escape]);
    window.see("60 files: ");
}

#[test]
fn sixty_answers_are_graded_against_the_puzzles_set() {
    let mut window = checking_sudoku();
    let expected = submissions::answers(&window.path("class"));
    std::fs::write(window.path("set.txt"), submissions::puzzles_set()).unwrap();
    window.will_choose("set.txt");
    window.click("Choose puzzles…");
    window.see("set.txt");
    window.choose_folder("class");
    assert_eq!(window.save_as("grades.csv"), expected);

    window.click_row("s15.txt: fail");
    assert!(window.pictured().starts_with("5 1 2"));
    window.click("Board 3 (line 21): incomplete: 18 blanks.");
    assert!(window.pictured().starts_with("5 3 4"));
    window.press(&[Key::ArrowUp]);
    assert!(window.pictured().starts_with("5 2 3"));
}

#[test]
fn sixty_files_of_puzzles_are_graded_once_the_task_makes_sense() {
    let mut window = checking_sudoku();
    let expected = submissions::puzzles(&window.path("class"));
    window.click("Files of puzzles");
    window.click("More");
    window.assert_nothing_scrolls();
    window.choose_folder("class");
    window.fill("Blanks", "60-15");
    window.see("Blanks must be a range");
    assert!(!window.shows("60 files: "));
    window.fill("How many", "3");
    window.fill("Blanks", "15~60");
    window.choose("Level", "Easy");
    window.see("60 files: 50 passed");
    assert_eq!(window.save_as("grades.csv"), expected);
}

#[test]
fn sixty_queens_listings_are_graded_in_their_own_panel() {
    let mut window = Window::new();
    let expected = submissions::queens(&window.path("class"));
    window.press(&[Key::ArrowDown; 2]);
    window.choose("Tools", "Check files");
    window.click("Exact layout");
    window.assert_nothing_scrolls();
    window.choose_folder("class");
    assert_eq!(window.save_as("grades.csv"), expected);
    window.click_row("s06.txt: fail");
    assert!(window.pictured().contains("attack each other"));
    window.press(&[Key::ArrowDown]);
    assert_eq!(window.pictured(), "missing: 3 6 2 5 1 4");

    window.app().queens.choices.size = 17;
    window.see("for boards up to 16");
    window.press(&[Key::Escape]);
    window.see("Watch the search");
}

#[test]
fn several_files_are_chosen_or_dropped() {
    let mut window = checking_sudoku();
    submissions::boards(&window.path("class"));
    let paths = ["class/s09.txt", "class/s01.txt", "class/tardy"].map(|name| window.path(name));
    *window.answer.lock().unwrap() = Answer::Several(paths[..2].into());
    window.click("Choose files…");
    window.see("2 files: 1 passed, 1 failed");
    for path in paths {
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    }
    window.see("5 files: 4 passed, 1 failed");
}

#[test]
fn a_cancelled_table_is_not_saved() {
    let mut window = checking_sudoku();
    // So many that the cancel comes first, however slow this thread is.
    std::fs::write(window.path("long.txt"), submissions::puzzles_set().repeat(1_000)).unwrap();
    let files = vec![crate::gui::origin::Origin::File(window.path("long.txt")); 10_000];
    let app = window.app();
    app.solver.checking.choose(files, &app.shell);
    window.press(&[Key::Escape]);
    window.see("Stopped after");
    window.will_choose("grades.csv");
    window.control(Key::S);
    assert!(window.dialog.lock().unwrap().is_empty());
}
