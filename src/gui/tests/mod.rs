//! The whole window without a display. Controls are found by their labels, as a screen reader
//! finds them; the harness also fails on an unlabelled input or a missing glyph.

mod board;
mod closing;
mod editing;
mod generator;
mod genres_made;
mod genres_solved;
mod grading;
mod keeping;
mod look;
mod monkey;
mod ordering;
mod playing;
mod printing;
mod proofs;
mod queens;
mod reading;
mod sifting;
mod solver;
mod solver_losses;
mod watching;
mod whole;

use super::app::App;
use super::dialogs::{Answer, Purpose};
use super::settings::SettingsFile;
use crate::text::Language;
use eframe::App as _;
use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, Role, Ui, ViewportCommand, ViewportEvent, ViewportId,
};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tempfile::TempDir;

struct Window {
    harness: Harness<'static, Option<App>>,
    folder: TempDir,
    /// What the next file dialog answers.
    answer: Arc<Mutex<Answer>>,
    /// What a dialog that opens answers instead.
    answer_to_open: Arc<Mutex<Option<Answer>>>,
    /// A description of the last file dialog.
    dialog: Arc<Mutex<String>>,
}

fn has_sent(harness: &Harness<Option<App>>, command: ViewportCommand) -> bool {
    harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&command)
}

impl Window {
    fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(folder: TempDir) -> Self {
        let answer = Arc::new(Mutex::new(Answer::Dismissed));
        let mut settings = SettingsFile::load(Some(folder.path().into()));
        settings.stored.language.get_or_insert(Language::english());
        let dialog = Arc::new(Mutex::new(String::new()));
        let answer_to_open = Arc::new(Mutex::new(None));
        let (next, to_open, last) = (answer.clone(), answer_to_open.clone(), dialog.clone());
        let dialogs = Arc::new(move |purpose: Purpose, dialog: rfd::FileDialog| {
            *last.lock().unwrap() = format!("{dialog:?}");
            let to_open = to_open.lock().unwrap().clone().filter(|_| purpose.opens());
            to_open.unwrap_or(next.lock().unwrap().clone())
        });
        // The harness's own eframe support would build eframe even for tests without the window.
        let mut start = Some((settings, dialogs));
        let mut frame = eframe::Frame::_new_kittest();
        let draw = move |ui: &mut Ui, app: &mut Option<App>| match (app, start.take()) {
            (app, Some((settings, dialogs))) => {
                app.insert(App::new(ui.ctx(), settings, dialogs, None)).show_in_folder = drop;
            }
            (app, None) => {
                let app = app.as_mut().unwrap();
                app.logic(ui.ctx(), &mut frame);
                app.ui(ui, &mut frame);
            }
        };
        let mut harness = Harness::builder().with_size([1080.0, 900.0]).build_ui_state(draw, None);
        harness.run_steps(2);
        Self { harness, folder, answer, answer_to_open, dialog }
    }

    fn restart(mut self) -> Self {
        self.app().on_exit(None);
        Self::in_folder(self.folder)
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn will_choose(&self, name: &str) {
        *self.answer.lock().unwrap() = Answer::Chosen(self.path(name));
    }

    /// Draws frames until `holds`. The deadline only turns a hang into a failure.
    #[track_caller]
    fn until(&mut self, what: &str, holds: impl Fn(&Harness<Option<App>>) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            self.harness.step();
            if holds(&self.harness) {
                return;
            }
            assert!(Instant::now() < deadline, "never saw {what:?} in {:#?}", self.harness.root());
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    #[track_caller]
    fn see(&mut self, text: &str) {
        self.until(text, |harness| harness.query_all_by_label_contains(text).next().is_some());
    }

    #[track_caller]
    fn until_idle(&mut self) {
        self.until("no job", |harness| !harness.state().as_ref().unwrap().is_busy());
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Presses the window's close button, and returns whether the window lets it close.
    fn closes(&mut self) -> bool {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.harness.step();
        !has_sent(&self.harness, ViewportCommand::CancelClose)
    }

    /// What Ctrl+C puts on the clipboard.
    fn copy(&mut self) -> String {
        self.harness.event(Event::Copy);
        self.harness.step();
        match &self.harness.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("nothing was copied: {other:?}"),
        }
    }

    /// Ctrl+S, until the file is written.
    #[track_caller]
    fn save_as(&mut self, name: &str) -> String {
        self.will_choose(name);
        self.control(Key::S);
        self.see(&format!("{name} · "));
        self.read(name)
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.until(label, |harness| harness.query_all_by_label(label).next().is_some());
        // A window that has just opened finds its place in its second frame.
        self.harness.run_steps(2);
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.harness.run_steps(2);
    }

    fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.harness.key_press(key));
        self.harness.run_steps(2);
    }

    fn control(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.harness.run_steps(2);
    }

    fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.harness.run_steps(2);
    }

    fn write(&mut self, text: &str) {
        self.send(Event::Text(text.into()));
    }

    /// Replaces the text of a field.
    fn fill(&mut self, field: &str, text: &str) {
        self.until(field, |harness| {
            harness.query_by_role_and_label(Role::TextInput, field).is_some()
        });
        self.harness.get_by_role_and_label(Role::TextInput, field).focus();
        self.harness.run_steps(2);
        self.write(text);
    }
}
