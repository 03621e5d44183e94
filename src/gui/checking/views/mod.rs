//! Draws Check files: the task in the column, and the table or one file's faults on the stage.

mod exhibit;
mod file;
mod rows;
mod task;

pub use task::controls;

use super::{Checking, Holding};
use crate::gui::command::Command;
use crate::gui::shell::{Saving, Shell};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::notice::{self, Tone};
use crate::gui::widgets::{job_bar, labels, layout};
use crate::tasks::TaskError;
use crate::tasks::check::Verdict;
use crate::text::{Language, Worded, say};
use eframe::egui::{Layout, Ui};

/// The foot of the column. Returns whether Back was pressed.
pub fn actions(ui: &mut Ui, model: &mut Checking, saving: &Saving, shell: &mut Shell) -> bool {
    let text = shell.text;
    let is_one = model.table.as_ref().is_some_and(|table| table.plan.files == 1);
    let label = if is_one { say!(text, "save-report") } else { say!(text, "save-table") };
    layout::split(ui, 88.0, |left, right| {
        let save = Button::new(label).accent().disabled(model.why_not_save(saving, text));
        if job_bar::start_or_cancel(left, shell, saving.running().or(model.running()), save) {
            model.command(Command::Save, saving, shell);
        }
        Button::new(say!(text, "back")).wide().clicked(right)
    })
}

pub fn stage(ui: &mut Ui, model: &mut Checking, shell: &Shell) {
    let text = shell.text;
    let Some(table) = &mut model.table else {
        let about = match (model.form.task(), model.form.holding) {
            (Err(mistake), _) => mistake.words(text),
            (_, Holding::Boards) => say!(text, "about-checking"),
            (_, Holding::Puzzles) => say!(text, "about-checking-puzzles"),
            (_, Holding::Queens(_)) => say!(text, "about-checking-queens"),
        };
        return layout::invitation(ui, &say!(text, "check-files"), &about, |ui| {
            if shell.can_drop && model.files.is_empty() {
                labels::note(ui, say!(text, "drop-files-here"));
            }
        });
    };
    let room = ui.available_rect_before_wrap().shrink(16.0);
    match (&table.stopped, table.open) {
        (Some(error), _) if !matches!(error, TaskError::Cancelled(_)) => layout::sheet(ui, |ui| {
            let cause = text.sentence(error.words(text));
            notice::verdict(ui, Tone::Bad, say!(text, "not-checked"), cause);
        }),
        (None, _) if table.grades.is_empty() => {
            layout::invitation(ui, &say!(text, "checking"), "", |_| {});
        }
        (_, Some(open)) => {
            layout::within(ui, room, Layout::default(), |ui| file::show(ui, text, table, open));
        }
        (_, None) => layout::within(ui, room, Layout::default(), |ui| rows::show(ui, text, table)),
    }
}

pub fn key_hints(model: &Checking, text: Language, key: impl Fn(Command) -> String) -> String {
    let (open, save) = (key(Command::Open), key(Command::Save));
    match &model.table {
        Some(table) if table.open.is_some() && table.plan.files > 1 => say!(text, "hints-faults"),
        _ => say!(text, "hints-check", open = open, save = save),
    }
}

fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Pass => Tone::Good,
        Verdict::Fail => Tone::Bad,
        Verdict::Unreadable => Tone::Caution,
    }
}
