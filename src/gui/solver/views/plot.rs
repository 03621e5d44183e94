//! Annealing's cost and temperature since the start, each scaled to its own highest value.

use crate::gui::solver::watching::Plot;
use crate::gui::theme::{Palette, SMALL, regular};
use crate::gui::widgets::{labels, layout, watch};
use crate::text::{Language, say};
use eframe::egui::{Align2, Color32, Layout, Rect, Ui, vec2};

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
    let tops = [format!("{:.0}", highest(&costs)), format!("{:.2}", highest(&temperatures))];
    let cost = say!(text, "cost", cost = cost);
    let temperature = say!(text, "temperature", temperature = format!("{temperature:.3}"));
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
        let area = paint_scales(ui, ui.available_rect_before_wrap(), tops);
        ui.painter().hline(area.x_range(), area.bottom(), (1.0, palette.border));
        curves.iter().for_each(|(values, stroke, _)| paint_curve(ui, area, values, *stroke));
    });
}

/// The cost's at the left and the temperature's at the right. Returns the room between them.
fn paint_scales(ui: &Ui, room: Rect, [cost, temperature]: [String; 2]) -> Rect {
    let (palette, font) = (Palette::of(ui), regular(0.9 * SMALL * labels::scale(ui)));
    let label = |corner: Align2, words: &str, ink| {
        ui.painter().text(corner.pos_in_rect(&room), corner, words, font.clone(), ink)
    };
    let left = label(Align2::LEFT_TOP, &cost, palette.accent).right();
    let right = label(Align2::RIGHT_TOP, &temperature, palette.caution).left();
    label(Align2::LEFT_BOTTOM, "0", palette.accent);
    label(Align2::RIGHT_BOTTOM, "0", palette.caution);
    room.with_min_x(left).with_max_x(right).shrink(4.0)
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
    // The joins of one path spike where the cost zigzags, and short segments are snapped to nothing.
    for index in 1..values.len() {
        ui.painter().line(vec![point(index - 1), point(index)], stroke);
    }
}
