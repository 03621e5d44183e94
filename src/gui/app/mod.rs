//! The window as a whole: it routes keys, carries out the panels' effects and keeps the settings.

mod bars;
mod closing;
mod files;
mod keeping;
mod notices;
mod pictures;
mod questions;
mod zooming;

use super::command::{Command, Panel};
use super::dialogs::{Dialogs, Purpose};
use super::generator::{self, Generator};
use super::origin::Origin;
use super::printing::PrintForm;
use super::queens::{self, Queens};
use super::settings::{Settings, SettingsFile, Theme, system_language};
use super::shell::{Effect, Saving, Shell};
use super::solver::{self, Solver};
use super::widgets::{pager, picture};
use super::worker::{Running, Workers};
use super::zoom::Zoom;
use super::{keys, theme};
use crate::format::print::Medium;
use crate::job::all_cores;
use crate::tasks::shutdown;
use crate::text::Language;
pub(super) use closing::Closing;
use eframe::egui::{
    self, CentralPanel, Context, Frame, Popup, ThemePreference, Ui, ViewportCommand,
};
use files::Files;
use keeping::Keeping;
use notices::Remark;
use pictures::Pictures;
use questions::Question;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub struct App {
    /// The panels hold the live copies of their own parts.
    pub(super) settings: Settings,
    pub(super) shell: Shell,
    pub(super) queens: Queens,
    pub(super) generator: Generator,
    pub(super) solver: Solver,
    printing: PrintForm,
    pictures: Pictures,
    files: Files,
    keeping: Keeping,
    question: Option<Question>,
    system_language: Language,
    cores: usize,
    remark: Option<Remark>,
    pub(super) closing: Closing,
    /// Tests replace it, as they do the dialogs.
    pub(super) show_in_folder: fn(PathBuf),
}

impl App {
    pub fn new(
        ctx: &Context,
        file: SettingsFile,
        dialogs: Dialogs,
        puzzles: Option<PathBuf>,
    ) -> Self {
        theme::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let (settings, waker) = (file.stored.clone(), ctx.clone());
        let (system_language, cores) = (system_language(), all_cores());
        let mut shell = Shell {
            text: settings.language.unwrap_or(system_language),
            workers: Workers::new(Arc::new(move || waker.request_repaint())),
            threads: settings.threads.unwrap_or(cores),
            folder: file.folder.clone(),
            can_drop: true,
            effects: Vec::new(),
        };
        shell.effects.extend(puzzles.map(|path| Effect::Open(Origin::File(path))));
        ctx.set_theme(preference(settings.theme));
        Self {
            queens: Queens::new(settings.queens.clone(), &shell),
            generator: Generator::new(settings.generator.clone()),
            solver: Solver::new(settings.solver.clone(), &shell),
            settings,
            shell,
            printing: PrintForm::new(),
            pictures: Pictures::default(),
            files: Files::new(dialogs),
            keeping: Keeping::new(file),
            question: None,
            system_language,
            cores,
            remark: None,
            closing: Closing::No,
            // Should no file manager answer, the card still shows where the file is.
            show_in_folder: |path| drop(std::thread::spawn(move || opener::reveal(path))),
        }
    }

    /// A signal then leaves no unfinished file, and keeps settings, games and a count's checkpoint.
    pub fn end_tidily_on_signal(&self) {
        shutdown::on_signal(self.shell.workers.control(), self.last_save());
    }

    fn last_save(&self) -> impl Fn() + Send + 'static {
        let (save_settings, save_games) =
            (self.keeping.last_save(), self.solver.keeper.last_save());
        move || {
            save_games();
            save_settings();
        }
    }

    /// The job that the panel shows and that Esc cancels there.
    pub(super) fn running_in(&self, panel: Panel) -> Option<Running> {
        self.work_in(panel).or(self.solver.counting().filter(|_| panel == Panel::Solver))
    }

    /// The job that closing would lose.
    fn work_in(&self, panel: Panel) -> Option<Running> {
        match panel {
            Panel::Queens => self.queens.running(),
            Panel::Generator => self.generator.running(),
            Panel::Solver => self.solver.running(),
        }
    }

    fn saving_in(&self, panel: Panel) -> &Saving {
        match panel {
            Panel::Queens => &self.queens.saving,
            Panel::Generator => &self.generator.saving,
            Panel::Solver => &self.solver.saving,
        }
    }

    fn saving_in_mut(&mut self, panel: Panel) -> &mut Saving {
        match panel {
            Panel::Queens => &mut self.queens.saving,
            Panel::Generator => &mut self.generator.saving,
            Panel::Solver => &mut self.solver.saving,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        Panel::ALL.iter().any(|&panel| self.running_in(panel).is_some())
    }

    fn update_panels(&mut self) {
        self.shell.text = self.settings.language.unwrap_or(self.system_language);
        self.shell.threads = self.settings.threads.unwrap_or(self.cores);
        self.queens.update(&self.shell);
        self.generator.update(self.settings.panel == Panel::Generator, &self.shell);
        self.solver.update(&self.shell);
    }

    fn read_input(&mut self, ctx: &Context) {
        if self.files.is_asking() {
            // A way out, should the desktop's dialog never answer.
            if ctx.input(|input| input.key_pressed(egui::Key::Escape)) {
                self.files.give_up();
            }
            return;
        }
        if self.question.is_some() || Popup::is_any_open(ctx) {
            return;
        }
        let side = self.solver.side_typed_into().filter(|_| self.settings.panel == Panel::Solver);
        let pressed = keys::take(ctx, side);
        for command in pressed.commands {
            self.command(ctx, command);
        }
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        let dropped = dropped.iter().map(|file| Origin::File(file.path().to_owned()));
        let files: Vec<Origin> = dropped.chain(pressed.pasted.map(Origin::Pasted)).collect();
        if self.is_checking() && !files.is_empty() {
            self.check(files);
        } else {
            self.shell.effects.extend(files.into_iter().next().map(Effect::Open));
        }
    }

    /// Whatever is opened then is the next answer. Solved instead, it would look like a pass.
    fn is_checking(&self) -> bool {
        match self.settings.panel {
            Panel::Queens => self.queens.is_checking(),
            Panel::Generator => false,
            Panel::Solver => self.solver.is_checking(),
        }
    }

    fn command(&mut self, ctx: &Context, command: Command) {
        let panel = self.settings.panel;
        match (command, self.running_in(panel)) {
            (Command::Show(panel), _) => self.settings.panel = panel,
            (Command::Open, _) if self.is_checking() => {
                self.shell.request(Effect::Ask(Purpose::CheckFiles, String::new()))
            }
            (Command::Open, _) => {
                self.shell.request(Effect::Ask(Purpose::OpenPuzzles, String::new()))
            }
            (Command::NewPuzzle, _) => {
                self.settings.panel = Panel::Solver;
                self.solver.command(command, &mut self.shell);
            }
            (Command::GoToNumber, _) => pager::focus_number(ctx),
            (Command::ZoomIn, _) => self.zoom_to(ctx, self.zoom_in_use(ctx).larger()),
            (Command::ZoomOut, _) => self.zoom_to(ctx, self.zoom_in_use(ctx).smaller()),
            (Command::UsualZoom, _) => self.zoom_to(ctx, Zoom::USUAL),
            (Command::FullScreen, _) => {
                let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            (Command::CopyPicture, _) => self.pictures.wish = Some(picture::Wish::Copy),
            (Command::SavePicture, _) => {
                self.pictures.wish = Some(picture::Wish::Save(Medium::Png))
            }
            (Command::ListKeys, _) => self.question = Some(Question::Keys),
            (Command::Cancel, Some(job)) if job.is_worth_asking_about() => {
                self.question = Some(Question::Cancel(job.control));
            }
            (Command::Cancel, Some(job)) => job.control.cancel(),
            _ => match panel {
                Panel::Queens => self.queens.command(command, &mut self.shell),
                Panel::Generator => self.generator.command(command, &mut self.shell),
                Panel::Solver => self.solver.command(command, &mut self.shell),
            },
        }
    }

    fn carry_out(&mut self, effect: Effect, ctx: &Context, window: &eframe::Frame) {
        match effect {
            Effect::Ask(purpose, name) => self.ask_for_file(purpose, name, window),
            Effect::Print(printable) => self.question = Some(Question::Print(printable)),
            Effect::Copy(text) => ctx.copy_text(text),
            Effect::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Effect::ShowInFolder(path) => (self.show_in_folder)(path),
            Effect::Open(origin) => {
                self.settings.panel = Panel::Solver;
                ctx.memory_mut(|memory| memory.stop_text_input());
                self.solver.open(origin, &self.shell);
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        if self.files.is_asking() {
            ui.disable();
        }
        self.top_bar(ui);
        self.status_strip(ui);
        CentralPanel::no_frame().frame(Frame::new().fill(ui.visuals().panel_fill)).show(ui, |ui| {
            ui.push_id(self.settings.panel as usize, |ui| match self.settings.panel {
                Panel::Queens => queens::view::show(ui, &mut self.queens, &mut self.shell),
                Panel::Generator => generator::view::show(ui, &mut self.generator, &mut self.shell),
                Panel::Solver => solver::views::show(ui, &mut self.solver, &mut self.shell),
            });
        });
        self.drop_target(ui);
    }

    fn current_settings(&self) -> Settings {
        Settings {
            queens: self.queens.choices.clone(),
            generator: self.generator.choices.clone(),
            solver: self.solver.choices.clone(),
            ..self.settings.clone()
        }
    }
}

fn preference(theme: Theme) -> ThemePreference {
    match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    }
}

impl eframe::App for App {
    /// Also runs while the window is minimised, so a waiting save still starts.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.collect_chosen_file();
        self.update_panels();
        self.follow_closing(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, window: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.read_input(ctx);
        self.update_panels();
        picture::prepare(ctx, self.shell.text, self.pictures.wish.take());
        self.draw(ui);
        self.follow_pictures(ctx);
        self.show_question(ctx);
        for effect in std::mem::take(&mut self.shell.effects) {
            self.carry_out(effect, ctx, window);
            ctx.request_repaint();
        }
        self.update_panels();
        self.show_notices(ctx);
        self.follow_window(ctx);

        let save_in = self.keeping.update(self.current_settings(), &self.shell);
        // Nothing else asks for frames, so an idle window uses no processor time.
        if let Some(delay) = self.is_busy().then_some(Duration::from_millis(100)).or(save_in) {
            ctx.request_repaint_after(delay);
        }
    }

    /// Shows through the panels while a file dialog has them faded.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.keeping.update(self.current_settings(), &self.shell);
        self.shell.workers.wind_down();
        self.last_save()();
    }
}
