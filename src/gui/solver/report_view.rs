//! Draws the two reports: methods compared, and a checked file.

use super::model::Solver;
use super::tools::Tool;
use super::view::tool_column;
use crate::gui::dialogs::Purpose;
use crate::gui::dialogs::file_name;
use crate::gui::shell::{Effect, Shell};
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{job_bar, labels, layout};
use crate::sudoku::methods::Method;
use crate::tasks::solve::{Comparison, MethodScore};
use crate::tasks::{TaskError, check};
use crate::text::numbers::grouped;
use crate::text::{Language, Worded, say};
use eframe::egui::{Color32, Layout, Ui, vec2};

pub fn comparison(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let text = shell.text;
    tool_column(ui, model, text, |ui, _| {
        for method in Method::ALL {
            labels::caption(ui, method.words(text));
            labels::coloured_note(ui, Palette::of(ui).text, text.about_method(method));
        }
    });
    match &model.tool {
        Some(Tool::Compare(Some(comparison))) => {
            layout::sheet(ui, |ui| table(ui, text, comparison))
        }
        _ => {
            layout::invitation(ui, &say!(text, "comparing"), &say!(text, "about-comparing"), |_| {})
        }
    }
}

fn table(ui: &mut Ui, text: Language, comparison: &Comparison) {
    let (palette, rows) = (Palette::of(ui), &comparison.rows);
    labels::title(ui, say!(text, "methods-compared"));
    labels::note(
        ui,
        text.comparison_terms(comparison.puzzles, text.duration(comparison.time_limit)),
    );

    // The methods differ by factors of thousands, so time and steps are drawn as logarithms.
    let microseconds = |row: &MethodScore| row.time.as_secs_f64() * 1e6;
    let steps = |row: &MethodScore| row.steps.unwrap_or(0) as f64;
    let share = |value: &dyn Fn(&MethodScore) -> f64, row| {
        (value(row).ln_1p() / rows.iter().map(value).fold(1.0, f64::max).ln_1p()) as f32
    };
    ui.columns_const(|[method, solved, time, steps]| {
        labels::caption(method, say!(text, "method"));
        labels::caption(solved, say!(text, "solved"));
        labels::caption(time, say!(text, "time"));
        labels::caption(steps, say!(text, "steps"));
    });
    for row in rows {
        layout::divider(ui);
        ui.columns_const(|[method, solved, time, steps_taken]| {
            labels::strong(method, row.method.words(text));
            let fraction = row.solved as f32 / comparison.puzzles.max(1) as f32;
            measure(
                solved,
                format!("{} / {}", grouped(row.solved), grouped(comparison.puzzles)),
                fraction,
                palette.good,
            );
            measure(time, text.duration(row.time), share(&microseconds, row), palette.accent);
            match row.steps {
                Some(count) => {
                    measure(steps_taken, grouped(count), share(&steps, row), palette.caution)
                }
                None => drop(labels::muted(steps_taken, say!(text, "not-counted"))),
            }
        });
    }
}

fn measure(ui: &mut Ui, value: String, fraction: f32, colour: Color32) {
    ui.with_layout(Layout::default(), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(value);
        let (_, track) = ui.allocate_space(vec2(ui.available_width() - 8.0, 6.0));
        job_bar::bar(ui, track, fraction, colour);
    });
}

pub fn check(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    tool_column(ui, model, text, |ui, model| {
        let Some(Tool::Check(checking)) = &model.tool else { return };
        labels::muted(ui, say!(text, "about-checking"));
        for (caption, path, button, purpose) in [
            (
                say!(text, "boards-to-check"),
                Some(&checking.boards),
                say!(text, "choose-boards"),
                Purpose::CheckBoards,
            ),
            (
                say!(text, "their-puzzles"),
                checking.against.as_ref(),
                say!(text, "choose-puzzles"),
                Purpose::CheckAgainst,
            ),
        ] {
            layout::divider(ui);
            labels::caption(ui, caption);
            labels::strong(ui, path.map_or(say!(text, "none-chosen"), |path| file_name(path)));
            if Button::new(button).wide().clicked(ui) {
                shell.request(Effect::Ask(purpose, String::new()));
            }
        }
    });
    let Some(Tool::Check(checking)) = &model.tool else { return };
    match &checking.report {
        None => layout::invitation(ui, &say!(text, "checking"), "", |_| {}),
        Some(Err(TaskError::Cancelled(_))) => {
            layout::invitation(ui, &say!(text, "cancelled"), "", |_| {})
        }
        Some(Err(error)) => {
            layout::invitation(ui, &text.failure_title(error), &text.failure(error), |_| {})
        }
        Some(Ok(report)) => layout::sheet(ui, |ui| faults(ui, text, report)),
    }
}

fn faults(ui: &mut Ui, text: Language, report: &check::Report) {
    labels::title(ui, text.check_verdict(report.faults()));
    labels::fact(ui, &say!(text, "boards-read"), grouped(report.boards));
    labels::fact(ui, &say!(text, "distinct-boards"), grouped(report.distinct));
    for (name, count) in text.fault_counts(report).into_iter().filter(|&(_, count)| count > 0) {
        labels::fact(ui, name, grouped(count));
    }
    if !report.first_faults.is_empty() {
        layout::divider(ui);
        labels::caption(ui, say!(text, "first-faults"));
    }
    for fault in &report.first_faults {
        ui.label(text.fault(fault));
    }
}
