use super::*;
use crate::gui::command::Move;
use crate::gui::player::tree::Counts;
use crate::gui::settings::Settings;
use crate::gui::zoom::SMALLEST_WINDOW;
use crate::sudoku::methods::Method;
use crate::text::Worded;
use egui_kittest::kittest::NodeT;

fn watching_queens(size: usize) -> Window {
    let mut window = Window::new();
    window.app().queens.choices.size = size;
    window.harness.step();
    window.click("Watch the search");
    window
}

impl Window {
    fn go_to_step(&mut self, step: u64) {
        self.control(Key::G);
        self.write(&step.to_string());
        self.press(&[Key::Enter]);
        self.see(&format!("Step {step}"));
    }

    fn lit_lines(&self) -> Vec<String> {
        let lines = self.harness.get_all_by_role(Role::ListItem).map(|line| line.accesskit_node());
        let lit =
            lines.filter(|line| line.toggled() == Some(eframe::egui::accesskit::Toggled::True));
        lit.map(|line| line.label().unwrap()).collect()
    }
}

#[test]
fn a_step_shows_its_line_its_attackers_and_the_arrays() {
    let mut window = watching_queens(4);
    window.go_to_step(6);
    window.see("Row 3, column 2 is attacked by the queen in row 2");
    window.see("column[ ] is true at 1 and 3");
    window.see("rising[ ] is true at 2 and 5");
    window.see("falling[ ] is true at −1 and 0");
    assert_eq!(window.lit_lines(), ["if column[c] or rising[r + c]", "or falling[r − c]: next c"]);
    let figure = window.app().queens.player.as_ref().unwrap().frame.scene.figure(4);
    let square = crate::queens::Square::new;
    assert_eq!(figure.attacks, [[square(1, 2), square(2, 1)]]);

    window.press(&[Key::D]);
    window.see("Dead end: row 3 has no safe square");
    assert_eq!(window.lit_lines(), ["if no c was safe: a dead end"]);
}

#[test]
fn a_click_on_a_node_goes_back_to_it() {
    let mut window = watching_queens(4);
    window.go_to_step(9);
    let at_dead_end = window.app().queens.player.as_ref().unwrap().frame.clone();
    window.press(&[Key::End]);
    window.see("Solution 1");
    window.click("A queen on row 2, column 3 · step 9");
    window.see("Step 9");
    assert_eq!(window.app().queens.player.as_ref().unwrap().frame, at_dead_end);
}

#[test]
fn the_timeline_spans_a_small_search_which_ends_on_a_summary() {
    let mut window = watching_queens(4);
    window.see("Timeline: 82 steps");
    window.click("Timeline: 82 steps");
    window.see("Step 41");
    window.go_to_step(82);
    window.see("4 × 4: 2 solutions");
    window.press(&[Key::ArrowLeft]);
    assert!(!window.shows("4 × 4"));
}

/// Knuth gives 2,057 nodes for eight queens, the root among them.
#[test]
fn the_tree_of_eight_queens_has_the_known_counts() {
    let mut window = watching_queens(8);
    let player = window.app().queens.player.as_mut().unwrap();
    player.settle(Move::To(u64::MAX));
    let Counts { choices, dead_ends, solutions, .. } = player.frame.tree.counts();
    let tried = player.frame.scene.squares_tried;
    assert_eq!((choices, solutions, tried), (2_056, 92, 8 * (2_057 - 92)));
    assert_eq!(player.frame.steps, tried + choices + dead_ends + solutions);
    assert_eq!(player.recording.solutions.len(), 92);
}

#[test]
fn a_deduction_says_why_and_every_method_fits_the_column() {
    let mut window = Window::new();
    let mut puzzle = crate::sudoku::boards(1).next().unwrap();
    let digit = std::mem::take(&mut puzzle.0[10]);
    window.send(Event::Paste(puzzle.to_string()));
    window.see("Puzzle 1 of 1");
    window.press(&[Key::F6, Key::ArrowRight]);
    window.see(&format!("{digit} is the only candidate left at row 2, column 2"));
    assert_eq!(window.lit_lines(), ["a cell has one: write it; solve()"]);
    for method in Method::ALL.into_iter().filter(|method| method.has_steps()) {
        window.choose("Method", &method.words(Language::english()));
        window.press(&[Key::End]);
        window.see("Solved");
        window.assert_nothing_scrolls();
    }
}

#[test]
fn the_tree_is_beside_the_board_at_every_size_and_so_is_the_code_in_a_wide_window() {
    let mut window = watching_queens(8);
    let usual = Settings::default().window_size;
    for (size, is_beside) in [(SMALLEST_WINDOW, false), (usual, false), ([1920.0, 1080.0], true)] {
        window.harness.set_size(size.into()).run_steps(2);
        let board = window.harness.get_by_role(Role::Image).rect();
        let [tree, code] =
            ["Search tree", "fill(r):"].map(|it| window.harness.get_by_label(it).rect());
        assert!(board.right() < tree.left() && tree.right() < size[0]);
        assert_eq!(code.left() > board.right(), is_beside);
    }
}
