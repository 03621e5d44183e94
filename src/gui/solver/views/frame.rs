//! What the views share: the column, the switch between modes, and a puzzle's heading.

use super::sources;
use crate::draw::Figure;
use crate::gui::command::{Command, Tab};
use crate::gui::dialogs::Purpose;
use crate::gui::origin::{Origin, Sample};
use crate::gui::shell::{Effect, Shell};
use crate::gui::solver::document::Document;
use crate::gui::solver::model::Solver;
use crate::gui::solver::shown::Shown;
use crate::gui::theme::{CONTROL_HEIGHT, Palette};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::pager::Pager;
use crate::gui::widgets::{choices, job_bar, labels, notice, sudoku_grid};
use crate::sudoku::logic::Level;
use crate::sudoku::model::{Clash, Puzzle};
use crate::text::{Language, Worded, say};
use eframe::egui::{Align, Color32, Layout, Rect, Ui, vec2};

const SWITCH_WIDTH: f32 = 440.0;

/// The column, with the view's own controls and its action, and the switch above the stage.
pub fn show(
    ui: &mut Ui,
    model: &mut Solver,
    shell: &mut Shell,
    controls: impl FnOnce(&mut Ui, &mut Solver, &mut Shell),
    action: impl FnOnce(&mut Ui, &mut Solver, &mut Shell),
) {
    layout::column(
        ui,
        &mut (&mut *model, &mut *shell),
        |ui, (model, shell)| {
            sources::show(ui, model, shell);
            controls(ui, model, shell);
        },
        |ui, (model, shell)| {
            job_bar::waiting_save(ui, shell.text, model.waiting_save());
            action(ui, model, shell);
        },
    );
    switch(ui, model, shell);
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

/// The button that saves what is on screen, or Cancel while a job runs.
pub fn save_button(ui: &mut Ui, model: &mut Solver, shell: &mut Shell, button: Button) {
    let button = button.disabled(model.why_not_save(shell.text));
    if job_bar::start_or_cancel(ui, shell, model.running(), button) {
        model.ask_to_save(shell);
    }
}

pub fn back_button(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    if Button::new(say!(shell.text, "back")).wide().clicked(ui) {
        model.back(shell);
    }
}

pub fn nothing_open(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    show(
        ui,
        model,
        shell,
        |ui, _, _| drop(labels::muted(ui, say!(text, "about-files"))),
        |ui, model, shell| save_button(ui, model, shell, Button::new(say!(text, "save-results"))),
    );
    if model.documents.is_opening() {
        return layout::invitation(ui, &say!(text, "solving"), "", |_| {});
    }
    let ways =
        if shell.can_drop { say!(text, "drop-or-paste") } else { say!(text, "open-or-paste") };
    layout::invitation(ui, &say!(text, "nothing-open"), &ways, |ui| {
        if Button::new(say!(text, "open-puzzles")).accent().width(200.0).clicked(ui) {
            shell.request(Effect::Ask(Purpose::OpenPuzzles, String::new()));
        }
        if Button::new(say!(text, "try-a-sample")).width(200.0).clicked(ui) {
            shell.request(Effect::Open(Origin::Sample(Sample::Level(Level::Hard))));
        }
    });
}

/// `Puzzle 3 of 20`, and its place under the filter.
pub fn title(document: &Document, text: Language) -> String {
    let total = document.results.len();
    let title = say!(text, "puzzle-of", number = document.index() + 1, total = total);
    let Some(status) = document.filter else { return title };
    let (status, number, total) = (status.words(text), document.place + 1, document.count());
    say!(text, "puzzle-among", title = title, status = status, number = number, total = total)
}

/// The line under the title: what is known of the puzzle.
pub fn facts(ui: &Ui, shown: &Shown, text: Language) -> (String, Color32) {
    let (palette, status) = (Palette::of(ui), shown.record.outcome.words(text));
    let Ok(puzzle) = &shown.record.puzzle else {
        return (say!(text, "at-line", status = status, line = shown.record.line), palette.danger);
    };
    if let Some(found) = puzzle.clashes().next() {
        return (clash(text, puzzle, found), palette.danger);
    }
    let rating = shown.analysis.as_ref().map(|analysis| analysis.rating);
    let colour = if shown.record.solution.is_some() { palette.muted } else { palette.danger };
    (format!("{status} · {}", text.puzzle_facts(puzzle, rating)), colour)
}

pub fn clash(text: Language, board: &Puzzle, Clash { digit, cells }: Clash) -> String {
    let [first, second] = cells.map(|cell| text.cell(board.geometry(), cell));
    say!(text, "digit-twice", digit = digit, first = first, second = second)
}

pub fn pager(ui: &mut Ui, stage: &Stage, model: &mut Solver, shell: &Shell) {
    let Some(document) = model.document() else { return };
    if let Some(to) = Pager::at(document.place, document.count()).show_on(ui, shell.text, stage) {
        model.go(to, shell);
    }
}

/// The puzzle shown, with its solution or without. It also stands in for a mode that the puzzle
/// does not suit, so that the next one is a key away.
pub fn puzzle(ui: &mut Ui, model: &mut Solver, shell: &Shell, with_solution: bool) {
    let (text, stage) = (shell.text, Stage::new(ui));
    let (Some(document), Some(shown)) = (model.document(), model.shown()) else { return };
    let (detail, colour) = facts(ui, shown, text);
    stage.coloured_heading(ui, &title(document, text), &detail, colour);
    match &shown.record.puzzle {
        Ok(givens) => {
            let solution = shown.record.solution.as_ref().filter(|_| with_solution);
            sudoku_grid::show(ui, stage.board, &Figure::new(givens, solution.unwrap_or(givens)));
        }
        Err(damage) => {
            let room = Rect::from_center_size(stage.board.center(), vec2(280.0, 100.0));
            layout::within(ui, room, Layout::top_down(Align::Min), |ui| {
                notice::card(ui, Palette::of(ui).danger, |ui| {
                    labels::strong(ui, say!(text, "damaged-puzzle"));
                    ui.label(text.sentence(damage.words(text)));
                });
            });
        }
    }
    pager(ui, &stage, model, shell);
}

/// Why the puzzle shown cannot be checked, hinted or explained, if it cannot.
pub fn why_no_logic(model: &Solver, text: Language) -> Option<String> {
    let shown = model.shown()?;
    match &shown.record.puzzle {
        _ if shown.analysis.is_some() => None,
        _ if shown.is_being_analysed() => Some(say!(text, "solving")),
        Ok(puzzle) if puzzle.is_solved() => Some(say!(text, "already-complete")),
        _ => Some(say!(text, "needs-one-solution")),
    }
}
