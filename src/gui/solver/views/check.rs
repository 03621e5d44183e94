//! Check files: someone else's boards, optionally against their puzzles.

use super::parts::{self, View};
use crate::gui::dialogs::Purpose;
use crate::gui::dialogs::file_name;
use crate::gui::shell::{Effect, Shell};
use crate::gui::solver::model::Solver;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::notice::Tone;
use crate::gui::widgets::{labels, layout, notice};
use crate::tasks::TaskError;
use crate::tasks::check::{Report, Request};
use crate::text::{Language, Worded, say};
use eframe::egui::{Ui, Vec2};
use std::path::Path;

pub const VIEW: View = View { controls, actions, stage };

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    parts::save_or_back(ui, model, shell, say!(shell.text, "save-report"));
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let (title, detail) = match &model.checking.report {
        Some(Ok((request, report))) => {
            return layout::sheet(ui, |ui| findings(ui, text, request, report));
        }
        None if model.checking.boards.is_some() => (say!(text, "checking"), String::new()),
        None => (say!(text, "check-files"), say!(text, "about-checking")),
        Some(Err(TaskError::Cancelled(_))) => (say!(text, "not-checked"), say!(text, "cancelled")),
        Some(Err(error)) => (say!(text, "not-checked"), text.sentence(error.words(text))),
    };
    layout::invitation(ui, &title, &detail, |_| {});
}

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, checking) = (shell.text, &mut model.checking);
    let name = |path: Option<&Path>| path.map_or(say!(text, "none-chosen"), file_name);
    let ask = |purpose| Effect::Ask(purpose, String::new());
    let report = checking.report.iter().flatten().map(|(_, report)| report).next();
    let boards_read = report.map(|report| text.sentence(report.boards_read.words(text)));
    let puzzles_read = report.and_then(|report| report.puzzles_read.as_ref());
    let puzzles_read = puzzles_read.map(|read| text.sentence(read.words(text)));

    labels::caption(ui, say!(text, "boards-to-check"));
    labels::strong(ui, name(checking.boards.as_deref()));
    layout::pair(ui, |left, right| {
        if Button::new(say!(text, "choose-boards")).wide().clicked(left) {
            shell.request(ask(Purpose::CheckBoards));
        }
        let again = Button::new(say!(text, "check-again")).wide();
        if checking.boards.is_some() && again.clicked(right) {
            checking.start(shell);
        }
    });
    labels::note(ui, boards_read.unwrap_or_default());
    labels::caption(ui, say!(text, "their-puzzles"));
    labels::strong(ui, name(checking.puzzles.as_deref()));
    layout::pair(ui, |left, right| {
        if Button::new(say!(text, "choose-puzzles")).wide().clicked(left) {
            shell.request(ask(Purpose::CheckAgainst));
        }
        let remove = Button::new(say!(text, "remove-puzzles")).wide();
        if checking.puzzles.is_some() && remove.clicked(right) {
            checking.choose_puzzles(None, shell);
        }
    });
    labels::note(ui, puzzles_read.unwrap_or_default());
    labels::note(ui, say!(text, "puzzles-are-kept"));
}

fn findings(ui: &mut Ui, text: Language, request: &Request, report: &Report) {
    let (tone, verdict) = match (report.faults(), &request.against) {
        (0, Some(_)) => (Tone::Good, say!(text, "check-passed")),
        (0, None) => (Tone::Caution, say!(text, "check-passed-without-puzzles")),
        (faults, _) => (Tone::Bad, say!(text, "check-failed", count = faults)),
    };
    notice::card(ui, tone.colour(Palette::of(ui)), |ui| {
        ui.horizontal(|ui| {
            let (_, badge) = ui.allocate_space(Vec2::splat(20.0));
            tone.paint(ui, badge.center());
            labels::title(ui, verdict);
        });
        ui.label(report.scope(text));
    });
    ui.label(text.sentence(report.totals(text)));
    if !report.first_faults.is_empty() {
        layout::divider(ui);
        labels::caption(ui, say!(text, "first-faults"));
    }
    for fault in &report.first_faults {
        ui.label(text.sentence(fault.words(text)));
    }
}
