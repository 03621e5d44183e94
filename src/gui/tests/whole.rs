use super::*;
use eframe::egui::{ViewportCommand, ViewportEvent, ViewportId};

#[test]
fn settings_survive_a_restart_and_the_seed_does_not() {
    let mut window = Window::new();
    window.press(&[Key::ArrowUp]);
    window.control(Key::Num2);
    window.fill("How many", "77");
    let seed = window.app().generator.seed.value();

    let mut window = window.restart();
    window.see("Board 1 of 77");
    assert_ne!(window.app().generator.seed.value(), seed);
    window.control(Key::Num1);
    window.see("Solution 1 of 352");
}

#[test]
fn damaged_settings_give_a_notice() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.ron"), "(panel: ").unwrap();
    let mut window = Window::in_folder(folder);
    window.see("settings.damaged-1.ron");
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
fn closing_during_a_job_asks_first() {
    let mut window = Window::new();
    window.app().queens.choices.size = 22;
    window.click("Count");
    window.see("Counting");
    let viewport = window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    viewport.events.push(ViewportEvent::Close);
    window.harness.step();
    let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::CancelClose));
    window.click("Keep open");
    assert!(window.app().is_busy());
    window.restart();
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    let mut window = Window::new();
    window.see("Solution 1 of 92");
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
