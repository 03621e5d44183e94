use super::*;
use crate::gui::command::Move;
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
    window.see("as published");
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
