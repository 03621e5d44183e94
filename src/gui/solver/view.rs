//! Draws the Solver panel: the puzzle shown, or the tool that covers it.

use super::model::{Replacement, Solver};
use super::open_file::{Origin, Sample, Shown};
use super::tools::Tool;
use super::{column_view, explain_view, report_view, watch_view};
use crate::format::results::Outcome;
use crate::gui::command::Command;
use crate::gui::dialogs::Purpose;
use crate::gui::shell::{Effect, Shell};
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::pager::Pager;
use crate::gui::widgets::sudoku_grid::SudokuGrid;
use crate::gui::widgets::{labels, notice};
use crate::sudoku::Grid;
use crate::sudoku::logic::Level;
use crate::sudoku::model::Puzzle;
use crate::text::numbers::grouped;
use crate::text::{Language, Worded, say};
use eframe::egui::{Align, Color32, Layout, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    match model.tool {
        Some(Tool::Explain(_)) => explain_view::show(ui, model, shell.text),
        Some(Tool::Watch(_)) => watch_view::show(ui, model, shell.text),
        Some(Tool::Compare(_)) => report_view::comparison(ui, model, shell),
        Some(Tool::Check(_)) => report_view::check(ui, model, shell),
        None => {
            column_view::show(ui, model, shell);
            match (&model.file, &model.draft) {
                (Some(_), _) => puzzle(ui, model, shell),
                (None, Some(_)) => draft(ui, model, shell),
                (None, None) => empty(ui, model, shell),
            }
        }
    }
}

/// The column of a tool, with the way back at its foot.
pub fn tool_column(
    ui: &mut Ui,
    model: &mut Solver,
    text: Language,
    body: impl FnOnce(&mut Ui, &mut Solver),
) {
    layout::column(ui, model, body, |ui, model| {
        if Button::new(say!(text, "back-to-puzzles")).wide().clicked(ui) {
            model.close_tool();
        }
    });
}

fn empty(ui: &mut Ui, model: &Solver, shell: &mut Shell) {
    let text = shell.text;
    if model.is_opening() {
        return layout::invitation(ui, &say!(text, "solving"), "", |_| {});
    }
    layout::invitation(ui, &say!(text, "nothing-open"), &say!(text, "drop-or-paste"), |ui| {
        if Button::new(say!(text, "open-puzzles")).accent().width(200.0).clicked(ui) {
            shell.request(Effect::Ask(Purpose::OpenPuzzles, String::new()));
        }
        if Button::new(say!(text, "try-a-sample")).width(200.0).clicked(ui) {
            shell.request(Effect::Replace(Replacement::Open(Origin::Sample(Sample::Level(
                Level::Hard,
            )))));
        }
    });
}

fn draft(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let (text, palette, stage) = (shell.text, Palette::of(ui), Stage::new(ui));
    let Some(editor) = &mut model.draft else { return };
    let grid = *editor.grid();
    match Puzzle::from(grid).clashes().next() {
        Some(clash) => stage.coloured_heading(
            ui,
            &say!(text, "your-puzzle"),
            &text.clash(clash),
            palette.danger,
        ),
        None => stage.heading(ui, &say!(text, "your-puzzle"), &say!(text, "how-to-type")),
    }
    for (cell, digit) in
        (SudokuGrid { editable: true, ..SudokuGrid::new(&grid, &grid) }).show(ui, stage.board)
    {
        editor.set(cell, digit);
    }
    let why_not = editor.is_untouched().then_some(say!(text, "type-digits-first"));
    if stage.row(ui, 160.0, |ui| {
        Button::new(say!(text, "solve")).accent().wide().disabled(why_not).clicked(ui)
    }) {
        model.replace(Replacement::Open(Origin::Typed(grid)), shell);
    }
}

fn puzzle(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, stage) = (shell.text, Stage::new(ui));
    let tried = model.editor().map(|editor| *editor.grid());
    let Some(file) = &model.file else { return };
    let Some(shown) = &file.shown else {
        let title = if file.running().is_some() {
            say!(text, "solving")
        } else {
            say!(text, "no-results-yet")
        };
        return layout::invitation(ui, &title, "", |_| {});
    };
    let record = &shown.record;

    let mut title = say!(text, "puzzle-of", number = shown.index + 1, total = file.results.len());
    if let Some(status) = file.filter {
        title += &format!(
            " · {} {}/{}",
            status.words(text),
            grouped(file.place + 1),
            grouped(file.count())
        );
    }
    let mistakes: Option<Vec<usize>> = shown
        .analysis
        .filter(|_| tried.is_some() && model.checked == tried)
        .map(|analysis| file.tries[&shown.index].mistakes(&analysis.solution).collect());
    let (detail, colour) = verdict(text, Palette::of(ui), shown, tried, mistakes.as_deref());
    stage.coloured_heading(ui, &title, &detail, colour);

    let digits = tried.or(record.solution).unwrap_or(record.puzzle);
    let mut grid =
        SudokuGrid { editable: tried.is_some(), ..SudokuGrid::new(&record.puzzle, &digits) };
    for &cell in mistakes.iter().flatten() {
        grid.cells[cell].faulty = true;
    }
    let typed = grid.show(ui, stage.board);
    if let Some(damage) = &record.damage {
        damage_card(ui, stage.board, text, text.damage(damage));
    }
    let pager = Pager::at(file.place, file.count());
    if let Some(editor) = model.editor() {
        typed.into_iter().for_each(|(cell, digit)| editor.set(cell, digit));
    }
    if let Some(to) = pager.show_on(ui, text, &stage) {
        model.command(Command::Go(to), shell);
    }
}

/// The line under the title: how a try is going, or else what is known of the puzzle.
fn verdict(
    text: Language,
    palette: &Palette,
    shown: &Shown,
    tried: Option<Grid>,
    mistakes: Option<&[usize]>,
) -> (String, Color32) {
    let record = &shown.record;
    let digits = tried.unwrap_or(record.puzzle);
    let status = record.status.words(text);
    match (mistakes, Puzzle::from(digits).clashes().next()) {
        _ if digits != record.puzzle && digits.is_solved() => {
            (say!(text, "you-solved-it"), palette.good)
        }
        (Some([]), _) => (say!(text, "no-mistakes"), palette.good),
        (Some(mistakes), _) => (text.mistakes(mistakes.len()), palette.danger),
        (None, Some(clash)) => (text.clash(clash), palette.danger),
        _ if record.status == Outcome::Unreadable => {
            (say!(text, "at-line", status = status, line = record.line), palette.danger)
        }
        _ => {
            let facts =
                text.puzzle_facts(&record.puzzle, shown.analysis.map(|analysis| analysis.rating));
            let colour = if record.status.has_solution() { palette.muted } else { palette.danger };
            (format!("{status} · {facts}"), colour)
        }
    }
}

fn damage_card(ui: &mut Ui, board: Rect, text: Language, cause: String) {
    let room = Rect::from_center_size(board.center(), vec2(280.0, 100.0));
    layout::within(ui, room, Layout::top_down(Align::Min), |ui| {
        notice::card(ui, Palette::of(ui).danger, |ui| {
            labels::strong(ui, say!(text, "damaged-puzzle"));
            ui.label(cause);
        });
    });
}
