use super::*;
use crate::gui::zoom::Zoom;

#[test]
fn settings_survive_a_restart_and_the_seed_does_not() {
    let mut window = Window::new();
    window.press(&[Key::ArrowUp]);
    window.control(Key::Num2);
    window.fill("How many", "77");
    let seed = window.app().generator.board_seed.value();

    let mut window = window.restart();
    window.see("Board 1 of 77");
    assert_ne!(window.app().generator.board_seed.value(), seed);
    window.control(Key::Num1);
    window.see("Solution 1 of 352");
}

#[test]
fn damaged_settings_give_a_notice() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.ron"), "(panel: ").unwrap();
    let mut window = Window::in_folder(folder);
    let kept = window.path("settings.damaged-1.ron");
    window.see(&format!(
        "The settings file was damaged, so Gridsmith has started with the usual settings. \
         The old file is kept as {}.",
        kept.display()
    ));
    window.see("Solution 1 of 92");
}

#[test]
fn without_a_dialog_service_a_path_is_typed() {
    let mut window = Window::new();
    std::fs::write(window.path("old.txt"), "precious").unwrap();
    *window.answer.lock().unwrap() = Answer::NoService;
    window.control(Key::S);
    window.see("This desktop offers no file dialog");
    window.harness.run_steps(2);
    window.control(Key::A);
    window.write(&window.path("old.txt").display().to_string());
    window.press(&[Key::Enter]);
    window.see("A file of that name exists already.");
    window.press(&[Key::Enter]);
    assert_eq!(window.read("old.txt"), "precious");

    window.click("Replace");
    window.see("Saved 92 solutions");
    assert!(window.read("old.txt").ends_with("sum=92\n"));
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    let mut window = Window::new();
    window.see("Solution 1 of 92");
    window.save_as("a notice.txt");
    window.control(Key::Minus);
    window.until("an idle window", |harness| {
        harness.output().viewport_output[&ViewportId::ROOT].repaint_delay == Duration::MAX
    });
}

#[test]
fn every_panel_and_list_draws_in_chinese() {
    let mut window = Window::new();
    window.click("Settings");
    window.click("简体中文");
    window.click("完成");
    for (key, text) in
        [(Key::Num1, "第 1 个解，共 92 个"), (Key::Num2, "第 1 个终盘"), (Key::Num3, "还没有题目")]
    {
        window.control(key);
        window.see(text);
    }
    window.press(&[Key::F1]);
    window.see("跳到指定编号");
}

#[test]
fn zoom_is_remembered_and_never_leaves_less_room_than_the_smallest_window() {
    let mut window = Window::new();
    for key in [Key::Plus, Key::Equals, Key::Plus, Key::Plus] {
        window.control(key);
    }
    window.see("The window is too small for 150%, so the zoom is 125%");
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
    assert_eq!(window.app().settings.window_size, [1080.0, 900.0]);

    let mut window = window.restart();
    window.harness.run_steps(2);
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
    for (pixels, factor) in [([1920.0, 1080.0], 1.5), ([800.0, 560.0], 1.0)] {
        let points = eframe::egui::Vec2::from(pixels) / window.harness.ctx.zoom_factor();
        window.harness.set_size(points).run_steps(3);
        assert_eq!(window.harness.ctx.zoom_factor(), factor);
    }

    window.click("Settings");
    window.click("Zoom");
    window.click("90%");
    assert_eq!(window.app().settings.zoom, Zoom(90));
    window.click("Done");
    window.control(Key::Num0);
    assert_eq!(window.harness.ctx.zoom_factor(), 1.0);
    window.press(&[Key::F1]);
    window.see("Zoom in");
}

#[test]
fn the_size_of_a_full_screen_is_not_remembered() {
    let mut window = Window::new();
    window.harness.run_steps(2);
    for (maximized, fullscreen) in [(false, true), (true, false)] {
        let viewport = window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.maximized = Some(maximized);
        viewport.fullscreen = Some(fullscreen);
        window.harness.set_size([1920.0, 1080.0].into()).run_steps(2);
        assert_eq!(window.app().settings.window_size, [1080.0, 900.0]);
    }
}
