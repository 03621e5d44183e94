//! The files and the task. Each stays until it is itself changed, and any change checks anew.

use super::form::Form;
use super::table::Table;
use crate::gui::command::{Command, Move};
use crate::gui::dialogs::Purpose;
use crate::gui::origin::Origin;
use crate::gui::shell::{Effect, Saving, Shell, Written};
use crate::gui::worker::Running;
use crate::text::{Language, say};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Checking {
    pub files: Vec<Origin>,
    pub form: Form,
    pub table: Option<Table>,
    /// The form that the table answers.
    stated: Form,
}

impl Checking {
    pub fn choose(&mut self, files: Vec<Origin>, shell: &Shell) {
        self.files = files;
        self.start(shell);
    }

    pub fn start(&mut self, shell: &Shell) {
        self.stated = self.form.clone();
        let task = self.form.task().ok().filter(|_| !self.files.is_empty());
        let sources = self.files.iter().map(|file| file.source(self.form.told)).collect();
        self.table = task.map(|task| Table::start(sources, task, shell));
    }

    pub fn update(&mut self, shell: &Shell) {
        if self.form != self.stated {
            self.start(shell);
        }
        self.table.iter_mut().for_each(Table::update);
    }

    pub fn running(&self) -> Option<Running> {
        self.table.as_ref()?.running()
    }

    /// Returns false if the command is for the panel, as Esc is unless it leads back to the table.
    pub fn command(&mut self, command: Command, saving: &Saving, shell: &mut Shell) -> bool {
        let may_save = self.why_not_save(saving, shell.text).is_none();
        let Some(table) = &mut self.table else { return false };
        match (command, table.open) {
            (Command::Cancel, Some(_)) if table.plan.files > 1 => table.open = None,
            (Command::Go(to), _) => table.go_to_file(to),
            (Command::Up, _) => table.go_to_fault(Move::PREVIOUS),
            (Command::Down, _) => table.go_to_fault(Move::NEXT),
            (Command::Copy, Some(open)) => {
                shell.request(Effect::Copy(table.grades[open.file].with_faults(shell.text)));
            }
            (Command::Copy, None) if table.is_whole() => {
                shell.request(Effect::Copy(table.csv(shell.text)));
            }
            (Command::Save, _) if may_save => {
                let name = if table.plan.files == 1 { "report.txt" } else { "grades.csv" };
                shell.request(Effect::Ask(Purpose::SaveGrades, name.into()));
            }
            _ => return false,
        }
        true
    }

    /// Half a table would pass for a whole one.
    pub fn why_not_save(&self, saving: &Saving, text: Language) -> Option<String> {
        match &self.table {
            _ if saving.running().is_some() => Some(say!(text, "already-saving")),
            Some(table) if table.is_whole() => None,
            Some(_) => Some(say!(text, "check-every-file-first")),
            None => Some(say!(text, "nothing-to-save")),
        }
    }

    /// A name that ends in `.txt` gets the report, and any other the table. It may replace none
    /// of the files that were checked, and none that the panel has `open`.
    pub fn save(&self, path: PathBuf, open: Vec<PathBuf>, saving: &mut Saving, shell: &Shell) {
        let Some(table) = self.table.as_ref().filter(|table| table.is_whole()) else {
            return saving.give_up(path);
        };
        let is_report = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        let text = if is_report { table.report(shell.text) } else { table.csv(shell.text) };
        let inputs: Vec<PathBuf> = self.paths().map(Path::to_owned).chain(open).collect();
        saving.start_whole(shell, path, inputs, Written::Report, || text.into());
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let checked = self.table.iter().flat_map(|table| &table.plan.paths);
        checked.map(PathBuf::as_path).chain(self.form.against.iter().filter_map(Origin::path))
    }
}
