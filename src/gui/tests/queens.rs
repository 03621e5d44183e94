use super::*;
use crate::gui::command::Move;
use crate::gui::queens::Queens;
use crate::queens::Square;

#[test]
fn keys_flip_through_solutions_and_stop_at_the_ends() {
    let mut window = Window::new();
    window.see("Solution 1 of 92");
    window.see("1  5  8  6  3  7  2  4");
    window.press(&[Key::ArrowRight]);
    window.see("1  6  8  3  7  4  2  5");
    window.press(&[Key::PageDown]);
    window.see("Solution 92 of 92");
    window.press(&[Key::Home]);
    window.see("Solution 1 of 92");

    window.control(Key::G);
    window.write("93");
    window.press(&[Key::Enter]);
    window.see("Enter a whole number from 1 to 92.");
    window.press(&[Key::Escape]);
    window.control(Key::G);
    window.write("37");
    window.press(&[Key::Enter]);
    window.see("Solution 37 of 92");
}

#[test]
fn after_the_slider_the_arrows_still_flip() {
    let mut window = Window::new();
    let slider = window.harness.get_by_role(Role::Slider).rect();
    let at = slider.lerp_inside([0.3, 0.5]);
    window.harness.drag_at(at);
    window.harness.drop_at(at);
    window.see("Solution 1 of 724");
    window.press(&[Key::ArrowRight]);
    window.see("Solution 2 of 724");
    window.press(&[Key::ArrowDown; 7]);
    window.see("Any 3 queens on this board attack each other");
}

#[test]
fn a_total_that_was_not_counted_is_marked() {
    let mut window = Window::new();
    window.app().queens.choices.size = 20;
    window.see("Solution 1 of 39,029,188,884");
    window.see("As published");
    window.press(&[Key::End]);
    window.see("Solution 39,029,188,884 of");
}

#[test]
fn pins_and_symmetry_narrow_what_is_browsed_and_saved() {
    let mut window = Window::new();
    window.click("Distinct under symmetry");
    window.see("Solution 1 of 12");
    window.click("Distinct under symmetry");
    window.app().queens.toggle_pin(Square { row: 0, column: 0 });
    window.see("Solution 1 of 4");

    window.click("More");
    window.click("Columns");
    window.will_choose("pinned.txt");
    window.control(Key::S);
    window.see("Saved 4 solutions");
    assert_eq!(window.read("pinned.txt").lines().last(), Some("1 7 5 8 2 4 6 3"));

    window.app().queens.toggle_pin(Square { row: 1, column: 2 });
    window.see("No solution includes all of these pins");
    window.app().queens.toggle_pin(Square { row: 7, column: 7 });
    window.see("The crossed pins attack each other");
}

#[test]
fn the_player_pauses_on_the_first_solution() {
    let mut window = Window::new();
    window.click("Watch the search");
    window.press(&[Key::ArrowRight; 2]);
    window.see("Row 2, column 1 is attacked");
    let player = window.app().queens.player.as_mut().unwrap();
    player.settle(Move::Last);
    let columns: Vec<u8> = player.frame.scene.queens.iter().map(|queen| queen.column + 1).collect();
    assert_eq!(columns, [1, 5, 8, 6, 3, 7, 2, 4]);
    window.press(&[Key::Escape]);
    window.see("Solution 1 of 92");
}

#[test]
fn the_size_is_typed_whole_in_digits_of_either_width() {
    let mut window = Window::new();
    window.see("92 solutions");
    window.fill("Board size", "40");
    window.press(&[Key::Enter]);
    window.see("Enter a whole number from 1 to 32.");
    window.press(&[Key::Escape]);
    window.fill("Board size", "１０");
    assert_eq!(window.app().queens.choices.size, 8);
    window.press(&[Key::Enter]);
    window.see("724 solutions");
    window.fill("Board size", "1");
    window.press(&[Key::Tab]);
    window.see("Solution 1 of 1");
    window.harness.get_by_label("1 solution");

    window.control(Key::Num2);
    window.fill("How many", "２５");
    window.see("Board 1 of 25");
}

/// A window that is counting 22 queens, with a checkpoint written.
fn counting() -> Window {
    let mut window = Window::new();
    window.app().queens.choices.size = 22;
    window.click("Count");
    let checkpoint = window.path("counts/queens-22.ron");
    window.until("a checkpoint", |_| checkpoint.exists());
    window
}

#[test]
fn a_count_stopped_by_any_change_says_that_it_can_go_on() {
    let changes: [fn(&mut Queens); 3] = [
        |queens| queens.choices.size = 8,
        |queens| queens.choices.unique = true,
        |queens| queens.toggle_pin(Square { row: 0, column: 0 }),
    ];
    let mut window = counting();
    let problem = window.app().queens.count.problem.clone();
    for change in changes {
        change(&mut window.app().queens);
        window.see("The work on 22 queens is kept");
        window.click("Go back and count on");
        window.see("Stop counting");
        assert_eq!(window.app().queens.count.problem, problem);
    }
    window.restart();
}

#[test]
fn a_stopped_count_shows_on_returning_and_after_a_restart() {
    let mut window = counting();
    window.press(&[Key::ArrowDown]);
    window.see("The count stopped at 0%");
    window.press(&[Key::ArrowUp]);
    window.see("Go on counting from 0%");
    assert!(!window.shows("The count stopped"));
    window.restart().see("Go on counting from 0%");
}

#[test]
fn the_watched_board_is_what_is_copied_and_saved() {
    let mut window = Window::new();
    window.app().queens.choices.size = 4;
    window.click("Watch the search");
    window.app().queens.player.as_mut().unwrap().settle(Move::To(4));
    window.see("A queen goes on row 2, column 3");
    let board = "X 0 0 0 \n0 0 X 0 \n0 0 0 0 \n0 0 0 0 \n";
    assert_eq!(window.copy(), board);
    assert_eq!(window.save_as("step.txt"), board);
}

#[test]
fn how_it_grows_counts_steps_as_watch_does_and_is_copied_and_saved() {
    let mut window = Window::new();
    window.choose("Tools", "How it grows");
    window.see("Measure again");
    window.until("the last size", |harness| !harness.state().as_ref().unwrap().is_busy());
    window.see("A chart of the table");
    window.click("Steps");
    let table = window.copy();
    assert_eq!(window.save_as("growth.csv"), table);
    window.will_choose("chart.svg");
    window.choose("Picture", "Save as SVG…");
    window.see("chart.svg · ");
    assert!(window.read("chart.svg").contains("◆ Solutions"));

    let mut steps = 0;
    crate::queens::textbook::search(4, &mut |_| {
        steps += 1;
        std::ops::ControlFlow::Continue(())
    });
    let mut lines = table.lines();
    assert_eq!(lines.next(), Some("n,solutions,textbook_steps,textbook_seconds,gridsmith_seconds"));
    assert!(lines.next().unwrap().starts_with(&format!("4,2,{steps},0.")));

    // The keys of the solutions must not act unseen.
    window.press(&[Key::ArrowUp, Key::ArrowRight, Key::Escape]);
    window.see("Solution 1 of 92");
}
