//! Asks for a file, and hands the answer to the panel that wanted it.

use super::App;
use super::questions::Question;
use crate::gui::command::Panel;
use crate::gui::dialogs::{self, Answer, Dialogs, Purpose};
use crate::gui::generator::{Export, Product};
use crate::gui::origin::Origin;
use crate::gui::settings::storable;
use crate::gui::shell::Effect;
use crate::gui::worker::{Job, Slot};
use std::path::{Path, PathBuf};

pub struct Files {
    dialogs: Dialogs,
    /// The open dialog: its purpose, the path it suggests, and its answer.
    asking: Option<Job<(Purpose, PathBuf, Answer)>>,
}

impl Files {
    pub fn new(dialogs: Dialogs) -> Self {
        Self { dialogs, asking: None }
    }

    pub fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    pub fn give_up(&mut self) {
        self.asking = None;
    }
}

impl App {
    pub(super) fn ask_for_file(&mut self, purpose: Purpose, name: String, window: &eframe::Frame) {
        if self.files.is_asking() {
            return;
        }
        let (opened, saved) =
            (self.settings.open_folder.clone(), self.settings.save_folder.clone());
        let folder = if purpose.opens() { opened.or(saved) } else { saved.or(opened) };
        let mut dialog = dialogs::prepare(purpose, &name, self.shell.text).set_parent(window);
        let dialogs = self.files.dialogs.clone();
        self.files.asking = Some(self.shell.workers.start(move |_| {
            // Even a look at a folder can be slow, on a network drive.
            let folder = folder.filter(|folder| folder.is_dir());
            if let Some(folder) = &folder {
                dialog = dialog.set_directory(folder);
            }
            let suggested = folder.or_else(std::env::home_dir).unwrap_or_default().join(name);
            Ok((purpose, suggested, dialogs(purpose, dialog)))
        }));
    }

    pub(super) fn collect_chosen_file(&mut self) {
        match self.files.asking.finished().map(|finished| finished.result) {
            Some(Ok((purpose, _, Answer::Chosen(path)))) => self.use_file(purpose, path),
            Some(Ok((purpose, _, Answer::Several(paths)))) => {
                paths.iter().take(1).for_each(|path| self.remember_folder(purpose, path));
                self.check(paths.into_iter().map(Origin::File).collect());
            }
            Some(Ok((purpose, suggested, Answer::NoService))) => {
                let path = suggested.display().to_string();
                self.question = Some(Question::Path { purpose, path, replaces: None });
            }
            _ => {}
        }
    }

    fn remember_folder(&mut self, purpose: Purpose, path: &Path) {
        let settings = &mut self.settings;
        let folder =
            if purpose.opens() { &mut settings.open_folder } else { &mut settings.save_folder };
        *folder = storable(path).and_then(|path| path.parent().map(PathBuf::from));
    }

    /// Hands files to the Check files of the panel in view.
    pub(super) fn check(&mut self, files: Vec<Origin>) {
        match self.settings.panel {
            Panel::Queens => self.queens.checking.choose(files, &self.shell),
            Panel::Generator | Panel::Solver => self.solver.checking.choose(files, &self.shell),
        }
    }

    pub(super) fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        self.remember_folder(purpose, &path);
        let (shell, pages) = (&mut self.shell, self.printing.accepted_for(&path));
        let (generator, solver) = (&mut self.generator, &mut self.solver);
        match purpose {
            Purpose::OpenPuzzles => shell.request(Effect::Open(Origin::File(path))),
            Purpose::CheckFiles | Purpose::CheckFolder => self.check(vec![Origin::File(path)]),
            Purpose::CheckAgainst => solver.checking.form.against = Some(Origin::File(path)),
            Purpose::SaveGrades if self.settings.panel == Panel::Queens => {
                self.queens.checking.save(path, Vec::new(), &mut self.queens.saving, shell);
            }
            Purpose::SaveGrades => solver.save_grades(path, shell),
            Purpose::SaveSolutions => self.queens.save(path, shell),
            Purpose::SaveSearch => self.queens.save_search(path, shell),
            Purpose::SaveGrowth => self.queens.save_growth(path, shell),
            Purpose::SaveBoards => generator.save_boards(path, shell),
            Purpose::SavePuzzles => {
                let format = generator.format_for(Product::Puzzles, &path);
                generator.save_puzzles(path, Export::Text(format), shell);
            }
            Purpose::PrintPuzzles => generator.save_puzzles(path, Export::Pages(pages), shell),
            Purpose::SaveResults => solver.save_results(path, None, shell),
            Purpose::PrintResults => solver.save_results(path, Some(pages), shell),
            Purpose::SavePicture => self.save_picture(path),
            Purpose::SaveShown => solver.save_shown(path, shell),
        }
    }
}
