//! The textbook search's three arrays, with the entries that the last step read or wrote.

use super::scene::Search;
use crate::gui::theme::{Palette, SMALL, regular, semibold};
use crate::gui::widgets::labels;
use crate::queens::textbook::{Step, Taken};
use crate::text::{Language, say};
use eframe::egui::{Align2, Color32, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

pub const HEIGHT: f32 = 3.0 * ROW + 6.0;
const ROW: f32 = 21.0;
const NAME_WIDTH: f32 = 76.0;

/// An array as the pseudocode has it, where rows and columns count from 1.
struct Array<'a> {
    name: &'static str,
    first_index: i32,
    values: &'a [bool],
    /// The place among the values of the last step's square.
    current: Option<usize>,
}

/// Fills the room that `ui` has.
pub fn show(ui: &mut Ui, text: Language, size: usize, search: &Search) {
    let mut taken = Taken::new(size);
    search.queens.iter().for_each(|&queen| taken.set(queen, true));
    let lines = search.last.and_then(Step::square).map(|square| taken.lines_through(square));
    let arrays = [
        ("column", 1, &taken.columns),
        ("rising", 2, &taken.rising),
        ("falling", 1 - size as i32, &taken.falling),
    ];
    let palette = Palette::of(ui);
    let colour = match search.last {
        Some(Step::Reject(_)) => palette.danger,
        Some(Step::Retreat(_)) => palette.caution,
        _ => palette.accent,
    };
    let (room, height) = (ui.max_rect(), ROW * labels::scale(ui));
    for (place, (name, first_index, values)) in arrays.into_iter().enumerate() {
        let top = room.bottom() - height * (3 - place) as f32;
        let array = Array { name, first_index, values, current: lines.map(|lines| lines[place]) };
        array.show(ui, text, room.with_min_y(top).with_max_y(top + height), colour);
    }
}

impl Array<'_> {
    fn index(&self, place: usize) -> String {
        (self.first_index + place as i32).to_string().replace('-', "−")
    }

    fn show(&self, ui: &Ui, text: Language, row: Rect, colour: Color32) {
        let (palette, painter, scale) = (Palette::of(ui), ui.painter(), labels::scale(ui));
        let response = ui.interact(row, ui.make_persistent_id(self.name), Sense::hover());
        let set = (0..self.values.len()).filter(|&place| self.values[place]);
        let set: Vec<String> = set.map(|place| self.index(place)).collect();
        let description = match set.is_empty() {
            true => say!(text, "array-is-clear", name = self.name),
            false => say!(text, "array-is-true-at", name = self.name, indices = text.all_of(set)),
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &description));
        response.on_hover_text(&description);

        let name =
            format!("{}[{}]", self.name, self.current.map_or(" ".into(), |it| self.index(it)));
        let (font, ink) = match self.current.is_some_and(|place| self.values[place]) {
            true => (semibold(SMALL * scale), colour),
            false => (regular(SMALL * scale), palette.muted),
        };
        painter.text(row.left_center(), Align2::LEFT_CENTER, name, font, ink);

        let cells = row.with_min_x(row.left() + NAME_WIDTH * scale).shrink2(vec2(0.0, 1.5));
        let width = cells.width() / self.values.len() as f32;
        for (place, &is_true) in self.values.iter().enumerate() {
            let left = cells.left() + width * place as f32;
            let cell =
                cells.with_min_x(left).with_max_x(left + width - (width / 10.0).clamp(0.5, 2.0));
            let is_current = self.current == Some(place);
            let (fill, ink) = match (is_true, is_current) {
                (true, true) => (colour, palette.on_accent),
                (true, false) => (palette.muted, palette.on_accent),
                (false, _) => (palette.page.lerp_to_gamma(palette.muted, 0.18), palette.muted),
            };
            painter.rect_filled(cell, 2, fill);
            if is_current && !is_true {
                painter.rect_stroke(cell, 2, (1.5, palette.text), StrokeKind::Inside);
            }
            if width >= 18.0 {
                let font = regular((0.5 * width).min(0.9 * SMALL * scale));
                painter.text(cell.center(), Align2::CENTER_CENTER, self.index(place), font, ink);
            }
        }
    }
}
