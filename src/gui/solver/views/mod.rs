//! Draws the Solver panel. Each mode and tool has a view, built from the parts in [`frame`].

mod check;
mod compare;
mod edit;
mod explain;
mod frame;
mod play;
mod results;
mod sources;
mod typing;
mod watch;

use super::mode::Mode;
use super::model::Solver;
use super::tool::Tool;
use crate::gui::command::Command;
use crate::gui::shell::Shell;
use crate::text::{Language, say};
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let view = match (&model.tool, &model.mode) {
        (Some(Tool::Check), _) => check::show,
        (Some(Tool::Compare { .. }), _) => compare::show,
        (None, Mode::Edit(_)) => edit::show,
        _ if model.shown().is_none() => frame::nothing_open,
        (None, Mode::Results) => results::show,
        (None, Mode::Play(Some(playing))) if playing.hint.is_some() => explain::show_hint,
        (None, Mode::Play(_)) => play::show,
        (None, Mode::Explain(_)) => explain::show,
        (None, Mode::Watch(_)) => watch::show,
    };
    view(ui, model, shell);
}

/// The keys that matter in the view on screen, for the status strip.
pub fn key_hints(model: &Solver, text: Language, key: impl Fn(Command) -> String) -> String {
    let (open, save) = (key(Command::Open), key(Command::Save));
    match (&model.tool, &model.mode) {
        (Some(_), _) => say!(text, "hints-tool", save = save),
        (None, Mode::Edit(_)) => say!(text, "hints-typing", save = save),
        _ if model.shown().is_none() => say!(text, "hints-nothing-open", open = open),
        _ if model.mode.explanation().is_some() => say!(text, "hints-steps", save = save),
        (None, Mode::Play(Some(_))) => say!(text, "hints-typing", save = save),
        (None, Mode::Watch(Some(_))) => say!(text, "hints-search", save = save),
        (None, Mode::Results) => say!(text, "hints-results", open = open, save = save),
        _ => say!(text, "hints-unsuited"),
    }
}
