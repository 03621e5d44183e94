//! Annealing's cost and temperature since the start, each scaled to its own highest value.

use crate::gui::solver::watching::Plot;
use crate::gui::theme::Palette;
use crate::gui::widgets::{labels, layout, watch};
use crate::text::{Language, say};
use eframe::egui::{Color32, Layout, Rect, Ui, vec2};

/// Fills the room that `ui` has.
pub fn show(ui: &mut Ui, text: Language, plot: &Plot) {
    let (palette, room) = (Palette::of(ui), watch::card(ui, ui.max_rect()));
    let Some((cost, temperature)) = plot.latest else {
        layout::within(ui, room, Layout::default(), |ui| {
            labels::note(ui, say!(text, "plot-to-come"))
        });
        return;
    };
    let (costs, temperatures): (Vec<f32>, Vec<f32>) =
        plot.points().map(|(cost, temperature)| (f32::from(cost), temperature)).unzip();
    let cost = say!(text, "cost", cost = cost, top = highest(&costs) as u32);
    let (now, top) = (format!("{temperature:.3}"), format!("{:.2}", highest(&temperatures)));
    let temperature = say!(text, "temperature", temperature = now, top = top);
    let curves =
        [(costs, (1.5, palette.accent), cost), (temperatures, (2.5, palette.caution), temperature)];
    layout::within(ui, room, Layout::default(), |ui| {
        watch::key(ui, |ui| {
            for (_, stroke, meaning) in &curves {
                watch::entry(ui, meaning, |ui, rect| {
                    ui.painter().hline(rect.x_range(), rect.center().y, *stroke);
                });
            }
        });
        let area = ui.available_rect_before_wrap();
        ui.painter().hline(area.x_range(), area.bottom(), (1.0, palette.border));
        curves.iter().for_each(|(values, stroke, _)| paint_curve(ui, area, values, *stroke));
    });
}

fn highest(values: &[f32]) -> f32 {
    values.iter().copied().fold(f32::MIN_POSITIVE, f32::max)
}

fn paint_curve(ui: &Ui, area: Rect, values: &[f32], stroke: (f32, Color32)) {
    let highest = highest(values);
    let point = |index: usize| {
        let along = index as f32 / (values.len() - 1) as f32;
        area.lerp_inside(vec2(along, 1.0 - values[index] / highest))
    };
    // Separate segments, since the joins of one path spike where the cost zigzags.
    for index in 1..values.len() {
        ui.painter().line_segment([point(index - 1), point(index)], stroke);
    }
}
