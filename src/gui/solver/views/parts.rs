//! What the views share: their shape, two buttons, and a puzzle with its heading.

use super::reading;
use crate::draw::Figure;
use crate::gui::command::Tab;
use crate::gui::shell::Shell;
use crate::gui::solver::document::Document;
use crate::gui::solver::model::Solver;
use crate::gui::solver::shown::Shown;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::pager::Pager;
use crate::gui::widgets::{job_bar, sudoku_grid};
use crate::sudoku::model::{Clash, Puzzle};
use crate::text::{Language, Worded, say};
use eframe::egui::{Color32, Ui};

type Part = fn(&mut Ui, &mut Solver, &mut Shell);

pub struct View {
    /// The column, under the sources.
    pub controls: Part,
    /// The foot of the column.
    pub actions: Part,
    /// The rest of the window, under the switch between modes.
    pub stage: Part,
}

/// The button that saves what is on screen, or Cancel while a job runs.
pub fn save_button(ui: &mut Ui, model: &mut Solver, shell: &mut Shell, button: Button) {
    let button = button.disabled(model.why_not_save(shell.text));
    // Beside typed work, a Cancel for a file that is being solved would read as "discard".
    let is_typing = model.tool.is_none() && model.work().is_some();
    let running = if is_typing { model.saving.running() } else { model.running() };
    if job_bar::start_or_cancel(ui, shell, running, button) {
        model.ask_to_save(shell);
    }
}

/// The actions of a tool.
pub fn save_or_back(ui: &mut Ui, model: &mut Solver, shell: &mut Shell, save: String) {
    layout::split(ui, 88.0, |left, right| {
        save_button(left, model, shell, Button::new(save).accent());
        if Button::new(say!(shell.text, "back")).wide().clicked(right) {
            model.back(shell);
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
    if let Some(fault) = fault(text, puzzle) {
        return (fault, palette.danger);
    }
    let rating = shown.analysis.as_ref().map(|analysis| analysis.rating);
    let colour = if shown.record.solution.is_some() { palette.muted } else { palette.danger };
    (format!("{status} · {}", text.puzzle_facts(puzzle, rating)), colour)
}

/// The first rule that the board breaks.
pub fn fault(text: Language, board: &Puzzle) -> Option<String> {
    let name = |cell| text.cell(board.geometry(), cell);
    if let Some(Clash { digit, cells }) = board.clashes().next() {
        let [first, second] = cells.map(name);
        return Some(say!(text, "digit-twice", digit = digit, first = first, second = second));
    }
    let cage = board.broken_cages().next()?;
    Some(say!(text, "cage-misses-its-sum", cell = name(*cage.cells.iter().min()?), sum = cage.sum?))
}

pub fn pager(ui: &mut Ui, stage: &Stage, model: &mut Solver, shell: &Shell) {
    let Some(document) = model.document() else { return };
    if let Some(to) = Pager::at(document.place, document.count()).show_on(ui, shell.text, stage) {
        model.go(to, shell);
    }
}

/// The puzzle shown, with its solution only in Results. It also stands in for a mode that the puzzle
/// does not suit, so that the next one is a key away.
pub fn puzzle(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, stage) = (shell.text, Stage::new(ui));
    let (Some(document), Some(shown)) = (model.document(), model.shown()) else { return };
    let (detail, colour) = facts(ui, shown, text);
    stage.coloured_heading(ui, &title(document, text), &detail, colour);
    match &shown.record.puzzle {
        Ok(givens) => {
            let solution =
                shown.record.solution.as_ref().filter(|_| model.mode.tab() == Tab::Results);
            sudoku_grid::show(
                ui,
                text,
                stage.board,
                &Figure::new(givens, solution.unwrap_or(givens)),
            );
        }
        &Err(damage) => {
            let room = stage.board.with_min_x(stage.foot.left()).with_max_x(stage.foot.right());
            layout::sheet_in(ui, room, |ui| reading::damage(ui, damage, model, shell));
        }
    }
    pager(ui, &stage, model, shell);
}

/// Why a game cannot be checked or hinted, if it cannot.
pub fn why_no_hints(model: &Solver, text: Language) -> Option<String> {
    let shown = model.shown()?;
    let is_open = shown.record.puzzle.as_ref().is_ok_and(|puzzle| !puzzle.is_solved());
    let reason = why_no_logic(model, text)?;
    Some(if is_open && !shown.is_being_analysed() {
        say!(text, "hints-need-one-solution")
    } else {
        reason
    })
}

/// Why the puzzle shown cannot be explained, if it cannot.
pub fn why_no_logic(model: &Solver, text: Language) -> Option<String> {
    let shown = model.shown()?;
    match &shown.record.puzzle {
        _ if shown.only_solution().is_some() => None,
        _ if shown.is_being_analysed() => Some(say!(text, "solving")),
        Ok(puzzle) if puzzle.is_solved() => Some(say!(text, "already-complete")),
        _ => Some(say!(text, "needs-one-solution")),
    }
}
