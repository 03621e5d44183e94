//! Watch: a classic method's search, step by step.

use super::parts::{self, View};
use crate::draw::{Colour, Figure, Ink};
use crate::gui::player::Player;
use crate::gui::shell::Shell;
use crate::gui::solver::mode::Mode;
use crate::gui::solver::model::Solver;
use crate::gui::solver::watching::Search;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::player_controls::{self, legend};
use crate::gui::widgets::{choices, labels, scene, sudoku_grid};
use crate::sudoku::methods::{Method, Step};
use crate::sudoku::model::Puzzle;
use crate::text::{Language, Worded, say};
use eframe::egui::{Color32, Rect, Stroke, Ui, vec2};

pub const VIEW: View = View { controls, actions, stage };

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    parts::save_button(ui, model, shell, Button::new(say!(shell.text, "save-board")));
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, method, givens) = (shell.text, model.watched, model.puzzle().cloned());
    let (Mode::Watch(Some(player)), Some(givens)) = (&mut model.mode, givens) else {
        return parts::puzzle(ui, model, shell);
    };
    let stage = Stage::with_aside(ui);
    let title = say!(text, "step-number", number = player.frame.steps);
    stage.heading(ui, &title, &last_step(player, text));
    sudoku_grid::show(ui, text, stage.board, &figure(&givens, &player.frame.scene, method));
    stage.aside(ui, |ui| about(ui, text, method, &player.frame.scene, 240.0));
    player_controls::transport(ui, text, &stage, player);
}

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, mut method) = (shell.text, model.watched);
    let Mode::Watch(Some(player)) = &mut model.mode else {
        labels::muted(ui, say!(text, "needs-a-sound-puzzle"));
        return;
    };
    player_controls::drive(ui, player);
    let watchable = Method::ALL.into_iter().filter(|method| method.has_steps());
    ui.add_space(-4.0);
    choices::list(ui, &say!(text, "method"), &mut method, watchable, |method| method.words(text));
    player_controls::speed(ui, text, player);
    player_controls::counters(ui, text, player);
    if !layout::has_aside(ui) {
        about(ui, text, model.watched, &player.frame.scene, 80.0);
    }
    if method != model.watched {
        model.watch_with(method);
    }
}

fn about(ui: &mut Ui, text: Language, method: Method, search: &Search, plot_height: f32) {
    labels::muted(ui, text.about_method(method));
    if method.is_random() {
        return plot(ui, text, search, plot_height);
    }
    for (ink, meaning) in
        [(Ink::Guessed, say!(text, "a-guess")), (Ink::Added, say!(text, "a-deduction"))]
    {
        legend(ui, &meaning, |ui, square| scene::paint(ui, square.expand(2.0), &ink.sample()));
    }
}

fn last_step(player: &Player<Search>, text: Language) -> String {
    if player.has_ended() && player.frame.solutions == 0 {
        return say!(text, "search-found-nothing");
    }
    let Search { board, last, .. } = &player.frame.scene;
    let name = |cell| text.cell(board.geometry(), cell);
    match *last {
        None => say!(text, "how-to-play"),
        Some(Step::Guess { cell, digit }) => {
            say!(text, "guessed", digit = digit, cell = name(cell))
        }
        Some(Step::Deduce { cell, digit }) => {
            say!(text, "deduced", digit = digit, cell = name(cell))
        }
        Some(Step::Undo { cell }) => say!(text, "undone", cell = name(cell)),
        Some(Step::Swap { a, b, .. }) => say!(text, "swapped", first = name(a), second = name(b)),
        Some(Step::DeadEnd) => say!(text, "dead-end"),
        Some(Step::Reheat) => say!(text, "reheated"),
        Some(Step::Solved) => say!(text, "solved"),
    }
}

fn figure(givens: &Puzzle, search: &Search, method: Method) -> Figure {
    let mut figure = Figure::new(givens, &search.board);
    // Annealing guesses every cell, so there the repeats are what stands out.
    if !method.is_random() {
        let guesses = givens.geometry().cells().filter(|cell| search.guessed[cell.index()]);
        guesses.for_each(|cell| figure.mark_guessed(cell));
    }
    match search.last {
        Some(Step::Guess { cell, .. }) => figure.tint(cell, Colour::Caution),
        Some(Step::Deduce { cell, .. }) => figure.tint(cell, Colour::Accent),
        Some(Step::Undo { cell }) => figure.tint(cell, Colour::Danger),
        Some(Step::Swap { a, b, .. }) => {
            figure.tint(a, Colour::Accent);
            figure.tint(b, Colour::Accent);
        }
        _ => {}
    }
    figure
}

/// Cost and temperature since the start, each scaled to its own highest value.
fn plot(ui: &mut Ui, text: Language, search: &Search, height: f32) {
    let palette = Palette::of(ui);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter().rect_filled(area, RADIUS, palette.control);
    let points = || search.plot.iter().chain(&search.latest);
    let costs: Vec<f32> = points().map(|&(cost, _)| cost.into()).collect();
    let temperatures: Vec<f32> = points().map(|&(_, temperature)| temperature).collect();
    let (cost, temperature) = search.latest.unwrap_or_default();
    let temperature = say!(text, "temperature", temperature = format!("{temperature:.3}"));
    for (values, stroke, meaning) in [
        (costs, (1.5, palette.accent), say!(text, "cost", cost = cost)),
        (temperatures, (2.5, palette.caution), temperature),
    ] {
        paint_curve(ui, area.shrink(8.0), &values, stroke);
        legend(ui, &meaning, |ui, rect| {
            ui.painter().hline(rect.x_range(), rect.center().y, stroke);
        });
    }
}

fn paint_curve(ui: &Ui, area: Rect, values: &[f32], stroke: (f32, Color32)) {
    let highest = values.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let point = |index: usize| {
        let along = index as f32 / (values.len() - 1) as f32;
        area.lerp_inside(vec2(along, 1.0 - values[index] / highest))
    };
    // Separate segments, since the joins of one path spike where the cost zigzags.
    for index in 1..values.len() {
        ui.painter().line_segment([point(index - 1), point(index)], Stroke::from(stroke));
    }
}
