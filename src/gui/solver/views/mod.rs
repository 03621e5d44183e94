//! Draws the Solver panel. Each mode and tool has a view, built from the parts in [`parts`].

mod advice;
mod check;
mod compare;
mod counts;
mod edit;
mod explain;
mod hint;
mod nothing_open;
mod papers;
mod parts;
mod play;
mod plot;
mod reading;
mod results;
mod several;
mod skipped;
mod sources;
mod typing;
mod watch;

use super::editing::Pen;
use super::mode::Mode;
use super::model::Solver;
use super::tool::Tool;
use crate::gui::checking;
use crate::gui::command::{Command, Tab};
use crate::gui::shell::Shell;
use crate::gui::stroke::key_of;
use crate::gui::theme::CONTROL_HEIGHT;
use crate::gui::widgets::{choices, job_bar, layout};
use crate::text::{Language, Worded, say};
use eframe::egui::{Layout, Rect, Ui, vec2};
use parts::View;

const SWITCH_WIDTH: f32 = 440.0;

/// Any part may change the mode, so each is drawn from the view that holds at that moment.
pub fn show(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    layout::column(
        ui,
        &mut (&mut *model, &mut *shell),
        |ui, (model, shell)| {
            sources::show(ui, model, shell);
            (view_of(model).controls)(ui, model, shell);
        },
        |ui, (model, shell)| {
            job_bar::waiting_save(ui, shell.text, model.waiting_save());
            (view_of(model).actions)(ui, model, shell);
        },
    );
    switch(ui, model, shell);
    (view_of(model).stage)(ui, model, shell);
}

fn view_of(model: &Solver) -> View {
    match (&model.tool, &model.mode) {
        (Some(Tool::Check), _) => check::VIEW,
        (Some(Tool::Compare { .. }), _) => compare::VIEW,
        (Some(Tool::SkippedLines), _) => skipped::VIEW,
        (Some(Tool::Papers), _) => papers::VIEW,
        (None, Mode::Edit(_)) => edit::VIEW,
        _ if model.shown().is_none() => nothing_open::VIEW,
        // Results are saved from the file that is opening, so they must not show another.
        (None, Mode::Results(_)) if model.documents.slow_to_open().is_some() => nothing_open::VIEW,
        (None, Mode::Results(_)) => results::VIEW,
        (None, Mode::Play(_)) => play::VIEW,
        (None, Mode::Explain(_)) => explain::VIEW,
        (None, Mode::Watch(_)) => watch::VIEW,
    }
}

fn switch(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT + 4.0));
    let size = vec2(SWITCH_WIDTH.min(strip.width() - 32.0), CONTROL_HEIGHT);
    let room = Rect::from_center_size(strip.center() + vec2(0.0, 10.0), size);
    let current = model.tool.is_none().then(|| model.mode.tab());
    let mut chosen = current;
    layout::within(ui, room, Layout::default(), |ui| {
        choices::segments(ui, &mut chosen, &Tab::ALL.map(Some), |tab| {
            tab.map(|tab| Command::Mode(tab).words(shell.text)).unwrap_or_default()
        });
    });
    if let Some(tab) = chosen.filter(|_| chosen != current) {
        model.switch_to(tab, shell);
    }
}

/// The keys that matter in the view on screen, for the status strip.
pub fn key_hints(model: &Solver, text: Language, key: impl Fn(Command) -> String) -> String {
    let (open, save) = (key(Command::Open), key(Command::Save));
    let side = model.side_typed_into().unwrap_or_default();
    let digits = match side {
        10.. => say!(text, "keys-of-large-digits", last = key_of(side)),
        _ => say!(text, "keys-of-digits", last = side),
    };
    // On the largest boards, H and N are digits.
    let (hint, pen) = (if side < 17 { "H" } else { "F7" }, if side < 23 { "N" } else { "F8" });
    match (&model.tool, &model.mode) {
        (Some(Tool::Check), _) => checking::views::key_hints(&model.checking, text, key),
        (Some(Tool::Papers), _) => say!(text, "hints-list"),
        (Some(Tool::Compare { .. }), _) => {
            say!(text, "hints-table", copy = key(Command::Copy), save = save)
        }
        (Some(_), _) => say!(text, "hints-tool", save = save),
        (None, Mode::Edit(editing)) => match editing.pen {
            _ if editing.findings.solution_shown().is_some() => say!(text, "hints-solutions"),
            Pen::Clues => say!(text, "hints-clues", digits = digits, pen = pen),
            Pen::Cages => say!(text, "hints-cages", pen = pen),
            Pen::Regions => say!(text, "hints-regions", digits = digits, pen = pen),
            Pen::Pattern => say!(text, "hints-pattern", fill = key(Command::Fill), pen = pen),
        },
        _ if model.shown().is_none() && model.desk.kept().next().is_some() => {
            say!(text, "hints-go-on", open = open)
        }
        _ if model.shown().is_none() => say!(text, "hints-nothing-open", open = open),
        (None, Mode::Play(Some(_))) => {
            say!(text, "hints-playing", digits = digits, pen = pen, hint = hint)
        }
        _ if model.mode.explanation().is_some() => say!(text, "hints-steps", save = save),
        (None, Mode::Watch(Some(_))) => say!(text, "hints-search", save = save),
        (None, Mode::Results(Some(_))) => {
            say!(text, "hints-several", copy = key(Command::Copy), save = save)
        }
        (None, Mode::Results(_)) if model.document().is_some_and(|it| it.filter.is_some()) => {
            say!(text, "hints-filtered", save = save)
        }
        (None, Mode::Results(_)) => say!(text, "hints-results", open = open, save = save),
        _ => say!(text, "hints-unsuited"),
    }
}
