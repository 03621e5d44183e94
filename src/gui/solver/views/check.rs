//! Check files: someone else's boards, optionally against their puzzles.

use super::parts::{self, View};
use super::reading;
use crate::gui::dialogs::Purpose;
use crate::gui::origin::{Origin, Told};
use crate::gui::shell::{Effect, Shell};
use crate::gui::solver::model::Solver;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::notice::Tone;
use crate::gui::widgets::{genre, labels, layout, notice};
use crate::tasks::check::Report;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub const VIEW: View = View { controls, actions, stage };

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    parts::save_or_back(ui, model, shell, say!(shell.text, "save-report"));
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    match &model.checking.report {
        Some(Ok((_, report))) => layout::sheet(ui, |ui| findings(ui, text, report)),
        Some(Err(error)) => layout::sheet(ui, |ui| {
            let cause = text.sentence(error.words(text));
            notice::verdict(ui, Tone::Bad, say!(text, "not-checked"), cause);
        }),
        None if model.checking.boards.is_some() => {
            layout::invitation(ui, &say!(text, "checking"), "", |_| {});
        }
        None => {
            let about = say!(text, "about-checking");
            layout::invitation(ui, &say!(text, "check-files"), &about, |_| {});
        }
    }
}

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, checking) = (shell.text, &mut model.checking);
    let name = |file: Option<&Origin>| file.map_or(say!(text, "none-chosen"), |it| it.words(text));
    let ask = |purpose| Effect::Ask(purpose, String::new());
    let report = checking.report.iter().flatten().map(|(_, report)| report).next();
    let boards_read = report.map(|report| text.sentence(report.boards_read.words(text)));
    let puzzles_read = report.and_then(|report| report.puzzles_read.as_ref());
    let puzzles_read = puzzles_read.map(|read| text.sentence(read.words(text)));

    labels::caption(ui, say!(text, "boards-to-check"));
    labels::strong(ui, name(checking.boards.as_ref()));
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
    labels::strong(ui, name(checking.puzzles.as_ref()));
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
    layout::more_unless(ui, text, checking.told != Told::default(), |ui| {
        let before = checking.told;
        genre::to_read(ui, text, &mut checking.told.asked, None);
        checking.told.encoding = reading::encoding(ui, text, before.encoding);
        if checking.told != before {
            checking.start(shell);
        }
    });
}

fn findings(ui: &mut Ui, text: Language, report: &Report) {
    let (tone, title) = match (report.faults(), report.met_a_blank) {
        (0, true) => (Tone::Good, say!(text, "check-passed")),
        (0, false) => (Tone::Caution, say!(text, "check-passed-without-puzzles")),
        (faults, _) => (Tone::Bad, say!(text, "check-failed", count = faults)),
    };
    notice::verdict(ui, tone, title, report.scope(text));
    ui.label(text.sentence(report.totals(text)));
    if !report.first_faults.is_empty() {
        layout::divider(ui);
        labels::caption(ui, say!(text, "first-faults"));
    }
    for fault in &report.first_faults {
        ui.label(text.sentence(fault.words(text)));
    }
}
