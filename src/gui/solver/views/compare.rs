//! Compare methods: every method on the same puzzles.

use super::parts::{self, View};
use crate::gui::shell::Shell;
use crate::gui::solver::model::Solver;
use crate::gui::solver::tool::Tool;
use crate::gui::theme::Palette;
use crate::gui::widgets::{job_bar, labels, layout};
use crate::sudoku::methods::Method;
use crate::tasks::solve::{Comparison, MethodScore};
use crate::text::numbers::grouped;
use crate::text::{Language, Worded, say};
use eframe::egui::{Color32, Ui, vec2};

pub const VIEW: View = View { controls, actions, stage };

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    parts::save_or_back(ui, model, shell, say!(shell.text, "save-table"));
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    if let Some(Tool::Compare { comparison: Some(comparison), .. }) = &model.tool {
        return layout::sheet(ui, |ui| table(ui, text, comparison));
    }
    layout::invitation(ui, &say!(text, "comparing"), &say!(text, "about-comparing"), |_| {});
}

fn controls(ui: &mut Ui, _: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    for method in Method::ALL {
        labels::caption(ui, method.words(text));
        labels::small(ui, text.about_method(method));
    }
}

fn table(ui: &mut Ui, text: Language, comparison: &Comparison) {
    let Comparison { puzzles, time_limit, ref rows } = *comparison;
    let palette = Palette::of(ui);
    labels::title(ui, say!(text, "methods-compared"));
    let limit = text.duration(time_limit);
    labels::note(ui, say!(text, "comparison-terms", puzzles = puzzles, limit = limit));

    let seconds = |row: &MethodScore| row.time.as_secs_f64();
    let longest = rows.iter().map(seconds).fold(0.0, f64::max);
    let most_steps = rows.iter().filter_map(|row| row.steps).max().unwrap_or(0);
    ui.columns_const(|[method, solved, time, steps]| {
        labels::caption(method, say!(text, "method"));
        labels::caption(solved, say!(text, "solved"));
        labels::caption(time, say!(text, "time"));
        labels::caption(steps, say!(text, "steps"));
    });
    for row in rows {
        layout::divider(ui);
        ui.columns_const(|[method, solved, time, steps]| {
            labels::strong(method, row.method.words(text));
            let score = format!("{} / {}", grouped(row.solved), grouped(puzzles));
            measure(solved, score, row.solved as f64, puzzles as f64, palette.good);
            measure(time, text.duration(row.time), seconds(row), longest, palette.accent);
            match row.steps {
                Some(count) => {
                    measure(steps, grouped(count), count as f64, most_steps as f64, palette.caution)
                }
                None => drop(labels::muted(steps, say!(text, "not-counted"))),
            }
        });
    }
}

/// A figure, over a bar whose length is its share of `whole`.
fn measure(ui: &mut Ui, figure: String, value: f64, whole: f64, colour: Color32) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(figure);
        let (_, track) = ui.allocate_space(vec2(ui.available_width() - 8.0, 6.0));
        job_bar::bar(ui, track, (value / whole.max(f64::MIN_POSITIVE)) as f32, colour);
    });
}
