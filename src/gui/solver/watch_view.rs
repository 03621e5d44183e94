//! Draws a Sudoku method while it is watched.

use super::model::Solver;
use super::scene::{Search, Watching};
use super::tools::Tool;
use super::view::tool_column;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::player_controls::{self, legend};
use crate::gui::widgets::sudoku_grid::{Cell, Ink, SudokuGrid, paint_digit};
use crate::gui::widgets::{choices, labels};
use crate::sudoku::methods::{Method, Step};
use crate::text::{Language, Worded, say};
use eframe::egui::{Color32, Rect, Stroke, Ui, vec2};

pub fn show(ui: &mut Ui, model: &mut Solver, text: Language) {
    tool_column(ui, model, text, |ui, model| {
        let Some(Tool::Watch(watching)) = &mut model.tool else { return };
        player_controls::drive(ui, &mut watching.player);
        let mut method = watching.method;
        let classic = Method::ALL.into_iter().filter(|&method| method.has_steps());
        choices::list(ui, &say!(text, "method"), &mut method, classic, |method| method.words(text));
        player_controls::speed(ui, text, &mut watching.player);
        player_controls::counters(ui, text, &watching.player);
        layout::divider(ui);
        if watching.method == Method::Anneal {
            plot(ui, text, &watching.player.frame.scene);
        } else {
            for (ink, meaning) in
                [(Ink::Guessed, say!(text, "a-guess")), (Ink::Solved, say!(text, "a-deduction"))]
            {
                let cell = Cell { digit: 5, ink, ..Cell::default() };
                legend(ui, &meaning, |ui, rect| paint_digit(ui, rect.expand(2.0), &cell));
            }
        }
        labels::muted(ui, text.about_method(watching.method));
        if method != watching.method {
            model.watch(method);
        }
    });
    if let Some(Tool::Watch(watching)) = &mut model.tool {
        board(ui, text, watching);
    }
}

fn board(ui: &mut Ui, text: Language, watching: &mut Watching) {
    let (stage, palette, player) = (Stage::new(ui), Palette::of(ui), &mut watching.player);
    let scene = &player.frame.scene;
    let detail = match scene.last {
        _ if player.has_ended() && player.frame.solutions == 0 => {
            say!(text, "search-found-nothing")
        }
        Some(step) => text.sudoku_step(step),
        None => say!(text, "how-to-play"),
    };
    stage.heading(ui, &say!(text, "step-number", number = player.frame.steps), &detail);

    let mut grid = SudokuGrid::new(&watching.puzzle, &scene.grid);
    // Annealing guesses every cell, so there the repeats are what stands out.
    if watching.method != Method::Anneal {
        for (cell, _) in grid.cells.iter_mut().zip(scene.guessed).filter(|&(_, guessed)| guessed) {
            cell.ink = Ink::Guessed;
        }
    }
    let touched = match scene.last {
        Some(Step::Guess { cell, .. }) => vec![(cell, palette.caution)],
        Some(Step::Deduce { cell, .. }) => vec![(cell, palette.accent)],
        Some(Step::Undo { cell }) => vec![(cell, palette.danger)],
        Some(Step::Swap { a, b, .. }) => vec![(a, palette.accent), (b, palette.accent)],
        _ => Vec::new(),
    };
    for (cell, tint) in touched {
        grid.cells[cell.index()].tint = Some(tint);
    }
    grid.show(ui, stage.board);
    player_controls::transport(ui, text, &stage, player);
}

/// Cost and temperature since the start, each scaled to its own highest value.
fn plot(ui: &mut Ui, text: Language, scene: &Search) {
    let palette = Palette::of(ui);
    let (_, frame) = ui.allocate_space(vec2(ui.available_width(), 104.0));
    ui.painter().rect_filled(frame, RADIUS, palette.page);
    let points = || scene.plot.iter().chain(&scene.latest);
    let (cost, temperature) = scene.latest.unwrap_or_default();
    for (values, stroke, meaning) in [
        (
            points().map(|point| f32::from(point.0)).collect::<Vec<_>>(),
            (1.5, palette.accent),
            say!(text, "cost", cost = cost),
        ),
        (
            points().map(|point| point.1).collect(),
            (2.5, palette.caution),
            say!(text, "temperature", temperature = format!("{temperature:.3}")),
        ),
    ] {
        paint_curve(ui, frame.shrink(8.0), &values, stroke);
        legend(ui, &meaning, |ui, rect| {
            ui.painter().hline(rect.x_range(), rect.center().y, stroke);
        });
    }
}

fn paint_curve(ui: &Ui, area: Rect, values: &[f32], stroke: (f32, Color32)) {
    let highest = values.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let point = |index: usize| {
        area.lerp_inside(vec2(
            index as f32 / (values.len() - 1) as f32,
            1.0 - values[index] / highest,
        ))
    };
    // Separate segments, since the joins of one path spike where the cost zigzags.
    for index in 1..values.len() {
        ui.painter().line_segment([point(index - 1), point(index)], Stroke::from(stroke));
    }
}
