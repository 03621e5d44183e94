//! A key to the signs that are on the board just now, set like the words of a paragraph.

use crate::draw::{Force, Mark, Sign};
use crate::gui::theme::{Palette, SMALL, regular};
use crate::gui::widgets::{labels, scene};
use crate::text::{Language, say};
use eframe::egui::{Label, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

/// It is laid out before it is drawn, so that a proof can take whatever room it leaves.
pub struct Legend {
    /// Each with its place, from the legend's corner.
    entries: Vec<(Sign, String, Rect)>,
    pub height: f32,
}

impl Legend {
    pub fn new(ui: &Ui, text: Language, signs: Vec<Sign>, has_cases: bool) -> Self {
        let (scale, ink) = (labels::scale(ui), Palette::of(ui).muted);
        let (line, mut corner, mut entries) = (22.0 * scale, Vec2::ZERO, Vec::new());
        for sign in signs {
            let words = meaning(text, sign, has_cases);
            let measured = ui.painter().layout_no_wrap(words.clone(), regular(SMALL * scale), ink);
            let width = line + 6.0 + measured.size().x;
            if corner.x + width > ui.available_width() {
                corner = vec2(0.0, corner.y + line);
            }
            entries.push((sign, words, Rect::from_min_size(corner.to_pos2(), vec2(width, line))));
            corner.x += width + 12.0;
        }
        Self { entries, height: corner.y + line }
    }

    pub fn show(self, ui: &mut Ui) {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), self.height));
        let (font, ink) = (regular(SMALL * labels::scale(ui)), Palette::of(ui).muted);
        for (sign, words, place) in self.entries {
            let place = place.translate(room.min.to_vec2());
            let (square, rest) = place.split_left_right_at_x(place.left() + place.height());
            scene::paint(ui, square, &sign.sample());
            let label = Label::new(RichText::new(words).font(font.clone()).color(ink)).extend();
            ui.new_child(UiBuilder::new().max_rect(rest)).put(rest, label);
        }
    }
}

fn meaning(text: Language, sign: Sign, has_cases: bool) -> String {
    match sign {
        Sign::Start => say!(text, "sign-start"),
        Sign::Mark(Mark::Pattern) => say!(text, "the-pattern"),
        Sign::Mark(Mark::True) => say!(text, "sign-true"),
        Sign::Mark(Mark::False) => say!(text, "sign-false"),
        Sign::Mark(Mark::OneOf) => say!(text, "sign-one-of"),
        Sign::Mark(Mark::Both) if has_cases => say!(text, "sign-by-case"),
        Sign::Mark(Mark::Both) => say!(text, "sign-both"),
        Sign::Mark(Mark::Removed) => say!(text, "removed-candidate"),
        Sign::Mark(Mark::Placed) => say!(text, "placed-digit"),
        Sign::Link(Force::Strong) => say!(text, "sign-strong-link"),
        Sign::Link(Force::Weak) => say!(text, "sign-weak-link"),
        Sign::Link(Force::Sum) => say!(text, "sign-sum-link"),
    }
}
