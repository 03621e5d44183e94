//! Compare methods: every method on the same puzzles.

use super::parts::{self, View};
use crate::gui::command::Command;
use crate::gui::shell::Shell;
use crate::gui::solver::model::Solver;
use crate::gui::solver::tool::Tool;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{job_bar, labels, layout};
use crate::sudoku::methods::Method;
use crate::tasks::solve::Comparison;
use crate::text::numbers::grouped;
use crate::text::{Language, Worded, say};
use eframe::egui::{Align, Color32, Layout, Ui, vec2};

pub const VIEW: View = View { controls, actions, stage };

/// Between the bars of two columns.
const GAP: f32 = 12.0;

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let why_not = model.copied(shell.text).is_none().then(|| say!(shell.text, "comparing"));
    if Button::new(say!(shell.text, "copy-table")).wide().disabled(why_not).clicked(ui) {
        model.command(Command::Copy, shell);
    }
    parts::save_or_back(ui, model, shell, say!(shell.text, "save-table"));
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    if let Some(Tool::Compare { comparison: Some(comparison), .. }) = &model.tool {
        return layout::wide_sheet(ui, |ui| table(ui, text, comparison));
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

    let longest = rows.iter().map(|row| row.time).max().unwrap_or_default();
    let most_steps = rows.iter().filter_map(|row| row.steps).max().unwrap_or(0);
    ui.add_space(4.0);
    ui.columns_const(|[method, solved, time, steps]| {
        labels::muted(method, say!(text, "method"));
        axis(solved, say!(text, "solved"), grouped(puzzles));
        axis(time, say!(text, "time"), text.measured(longest));
        axis(steps, say!(text, "steps"), grouped(most_steps));
    });
    for row in rows {
        let bounded = |figure: String| match row.timeouts {
            0 => figure,
            _ => say!(text, "more-than", figure = figure),
        };
        layout::divider(ui);
        ui.columns_const(|[method, solved, time, steps]| {
            labels::strong(method, row.method.words(text));
            let score = format!("{} / {}", grouped(row.solved), grouped(puzzles));
            measure(solved, score, row.solved as f64, puzzles as f64, palette.good);
            let (taken, whole) = (row.time.as_secs_f64(), longest.as_secs_f64());
            measure(time, bounded(text.measured(row.time)), taken, whole, palette.accent);
            let Some(count) = row.steps else {
                return drop(labels::muted(steps, say!(text, "not-counted")));
            };
            let figure = bounded(grouped(count));
            measure(steps, figure, count as f64, most_steps as f64, palette.caution);
        });
    }
    ui.add_space(4.0);
    labels::note(ui, say!(text, "about-comparison-bars"));
    if rows.iter().any(|row| row.timeouts > 0) {
        labels::note(ui, say!(text, "about-more-than"));
    }
}

/// A column's name, over the scale of its bars.
fn axis(ui: &mut Ui, name: String, end: String) {
    let (scale, stroke) = (labels::scale(ui), (1.0, Palette::of(ui).muted));
    let room = ui
        .vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            labels::muted(ui, name);
            ui.allocate_space(vec2(ui.available_width() - GAP, 22.0 * scale)).1
        })
        .inner;
    let end = layout::within(ui, room, Layout::top_down(Align::Max), |ui| labels::note(ui, end));
    if end.rect.left() - room.left() > GAP * scale {
        layout::within(ui, room, Layout::top_down(Align::Min), |ui| labels::note(ui, "0"));
    }
    ui.painter().hline(room.x_range(), room.bottom(), stroke);
    for x in [room.left(), room.right()] {
        ui.painter().vline(x, room.bottom() - 4.0..=room.bottom(), stroke);
    }
}

/// A figure, over a bar whose length is its share of `whole`.
fn measure(ui: &mut Ui, figure: String, value: f64, whole: f64, colour: Color32) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(figure);
        let (_, track) = ui.allocate_space(vec2(ui.available_width() - GAP, 6.0));
        job_bar::bar(ui, track, (value / whole.max(f64::MIN_POSITIVE)) as f32, colour);
    });
}
