//! Draws "How it grows": a chart beside its table.

use super::growth::{Charted, Growth, PATIENCES};
use super::model::Queens;
use super::tool::Tool;
use crate::draw::{Chart, Colour, Scene, Series};
use crate::gui::command::Command;
use crate::gui::shell::Shell;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::picture::{self, Snapshot};
use crate::gui::widgets::{choices, job_bar, labels, layout, scene};
use crate::tasks::queens::growth::Row;
use crate::text::numbers::grouped;
use crate::text::{Language, say};
use eframe::egui::{Align, Layout, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use std::time::Duration;

const COLUMN_WIDTHS: [f32; 5] = [22.0, 100.0, 112.0, 72.0, 76.0];
const NARROWEST_CHART: f32 = 280.0;

pub fn show(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    layout::column(
        ui,
        &mut (&mut *model, &mut *shell),
        |ui, (model, shell)| {
            if let Some(Tool::Growth(growth)) = &mut model.tool {
                controls(ui, growth, shell);
            }
        },
        |ui, (model, shell)| foot(ui, model, shell),
    );
    if let Some(Tool::Growth(growth)) = &model.tool {
        layout::wide_sheet(ui, |ui| sheet(ui, growth, shell.text));
    }
}

fn controls(ui: &mut Ui, growth: &mut Growth, shell: &Shell) {
    let (text, patience) = (shell.text, growth.patience);
    labels::caption(ui, say!(text, "chart"));
    let charts = [Charted::Time, Charted::Counts];
    choices::segments(ui, &mut growth.charted, &charts, |charted| match charted {
        Charted::Time => say!(text, "time"),
        Charted::Counts => say!(text, "steps"),
    });
    labels::caption(ui, say!(text, "growth-patience"));
    choices::segments(ui, &mut growth.patience, &PATIENCES, |time| text.measured(time));
    let again = Button::new(say!(text, "measure-again"));
    if job_bar::start_or_cancel(ui, shell, growth.running(), again) || growth.patience != patience {
        growth.measure_again(shell);
    }
    layout::divider(ui);
    labels::caption(ui, say!(text, "textbook"));
    labels::small(ui, say!(text, "growth-about-textbook"));
    labels::caption(ui, say!(text, "our-search"));
    labels::small(ui, say!(text, "growth-about-ours"));
}

fn foot(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let text = shell.text;
    if Button::new(say!(text, "copy-table")).wide().clicked(ui) {
        model.command(Command::Copy, shell);
    }
    layout::split(ui, 88.0, |left, right| {
        let why_not = model.saving.running().map(|_| say!(text, "already-saving"));
        if Button::new(say!(text, "save-table")).accent().wide().disabled(why_not).clicked(left) {
            model.command(Command::Save, shell);
        }
        if Button::new(say!(text, "back")).wide().clicked(right) {
            model.tool = None;
        }
    });
}

fn sheet(ui: &mut Ui, growth: &Growth, text: Language) {
    labels::title(ui, say!(text, "how-it-grows"));
    labels::note(ui, say!(text, "growth-terms"));
    ui.add_space(8.0);
    if growth.rows.is_empty() {
        return;
    }
    let table_width = COLUMN_WIDTHS.iter().sum::<f32>() * labels::scale(ui);
    if ui.available_width() - table_width >= NARROWEST_CHART {
        layout::split(ui, table_width, |left, right| {
            chart(left, growth, text);
            table(right, &growth.rows, text);
        });
    } else {
        chart(ui, growth, text);
        table(ui, &growth.rows, text);
    }
}

fn chart(ui: &mut Ui, growth: &Growth, text: Language) {
    let side = ui.available_width().min(ui.ctx().content_rect().height() - 240.0);
    let (square, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(text, "growth-chart")));
    let scene = match growth.charted {
        Charted::Time => times(&growth.rows, text),
        Charted::Counts => counts(&growth.rows, text),
    };
    scene::paint(ui, square, &scene);
    // The chart's own corner is free for the button.
    picture::offer(ui, square.shrink(24.0), || Snapshot {
        scene,
        has_coordinates: false,
        note: None,
    });
}

fn times(rows: &[Row], text: Language) -> Scene {
    // A clock too coarse for the smallest boards gives zero, which no logarithmic scale has.
    let seconds =
        |time: Option<Duration>| time.filter(|it| !it.is_zero()).map(|it| it.as_secs_f64());
    let series = [
        series(say!(text, "textbook"), Colour::Caution, rows, |row| seconds(row.textbook_time)),
        series(say!(text, "our-search"), Colour::Accent, rows, |row| seconds(row.our_time)),
    ];
    chart_of(say!(text, "growth-time-title"), series, text)
        .scene(|power| text.measured(Duration::from_secs_f64(10f64.powi(power))))
}

fn counts(rows: &[Row], text: Language) -> Scene {
    let series = [
        series(say!(text, "textbook-steps"), Colour::Caution, rows, |row| Some(row.steps? as f64)),
        series(say!(text, "solutions-column"), Colour::Good, rows, |row| {
            Some(row.solutions as f64)
        }),
    ];
    chart_of(say!(text, "growth-counts-title"), series, text).scene(power_of_ten)
}

/// `1,000`, but `10⁴`: written out, the larger ones would not fit beside the axis.
fn power_of_ten(power: i32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if power < 4 {
        return grouped(10u32.pow(power.unsigned_abs()));
    }
    let raised = |digit: u8| RAISED[usize::from(digit - b'0')];
    format!("10{}", power.to_string().bytes().map(raised).collect::<String>())
}

fn chart_of(title: String, series: [Series; 2], text: Language) -> Chart {
    Chart { title, note: say!(text, "log-scale"), across: say!(text, "growth-across"), series }
}

fn series(
    name: String,
    colour: Colour,
    rows: &[Row],
    value: impl Fn(&Row) -> Option<f64>,
) -> Series {
    let points = rows.iter().filter_map(|row| Some((row.size, value(row)?))).collect();
    Series { name, colour, points }
}

fn table(ui: &mut Ui, rows: &[Row], text: Language) {
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    let heading = [
        "N".into(),
        say!(text, "solutions-column"),
        say!(text, "textbook-steps"),
        say!(text, "textbook"),
        say!(text, "our-search"),
    ];
    line(ui, heading, |ui, name| drop(labels::note(ui, name)));
    layout::divider(ui);
    let or_dash = |figure: Option<String>| figure.unwrap_or("–".into());
    for row in rows {
        let figures = [
            row.size.to_string(),
            grouped(row.solutions),
            or_dash(row.steps.map(grouped)),
            or_dash(row.textbook_time.map(|time| text.measured(time))),
            or_dash(row.our_time.map(|time| text.measured(time))),
        ];
        line(ui, figures, |ui, figure| drop(ui.label(figure)));
    }
}

/// Figures are set to the right, so that their lengths compare.
fn line(ui: &mut Ui, cells: [String; 5], add: impl Fn(&mut Ui, String)) {
    let scale = labels::scale(ui);
    let (_, mut rest) = ui.allocate_space(vec2(ui.available_width(), 24.0 * scale));
    for (words, width) in cells.into_iter().zip(COLUMN_WIDTHS) {
        let (cell, right) = rest.split_left_right_at_x(rest.left() + width * scale);
        layout::within(ui, cell, Layout::right_to_left(Align::Center), |ui| add(ui, words));
        rest = right;
    }
}
