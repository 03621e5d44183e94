//! Draws the choices of how hard the puzzles are to be.

use super::choices::Choices;
use crate::gui::widgets::{choices, fields, labels, layout};
use crate::sudoku::logic::Level;
use crate::sudoku::setter::Order;
use crate::text::{Language, Worded, say};
use eframe::egui::{Align2, Checkbox, PopupCloseBehavior, Ui};

/// Any number of levels. With none, any will do.
pub fn levels(ui: &mut Ui, chosen: &mut Choices, text: Language) {
    let (caption, mut levels) = (say!(text, "level"), chosen.levels());
    let shown = text.levels(&levels).unwrap_or_else(|| say!(text, "any"));
    labels::caption(ui, &caption);
    choices::drop_down(ui, &caption, shown, PopupCloseBehavior::CloseOnClickOutside, |ui| {
        for level in Level::ALL {
            let mut is_on = levels.contains(&level);
            let range = text.rating_range(*level.ratings().start(), level.highest());
            ui.add(Checkbox::new(&mut is_on, level.words(text)))
                .on_hover_text(say!(text, "level-ratings", range = range))
                .on_hover_text(say!(text, "levels-tip"));
            levels.retain(|&other| other != level);
            levels.extend(is_on.then_some(level));
        }
    });
    chosen.set_levels(&levels);
}

pub fn technique_and_rating(ui: &mut Ui, chosen: &mut Choices, text: Language) {
    layout::split(ui, 92.0, |left, right| {
        technique(left, chosen, text);
        rating(right, chosen, text);
    });
}

/// Lists only those that can occur under the rules.
fn technique(ui: &mut Ui, chosen: &mut Choices, text: Language) {
    let order = Order { genre: chosen.genre, ..Order::default() };
    // It takes a moment on a large board, so it waits until the list is open.
    let possible = order.genre.check().into_iter().flat_map(|()| order.possible_techniques());
    let (caption, all) = (say!(text, "hardest-step-choice"), [None].into_iter());
    choices::list(ui, &caption, &mut chosen.technique, all.chain(possible.map(Some)), |it| {
        it.map_or(say!(text, "any"), |technique| technique.words(text))
    });
}

fn rating(ui: &mut Ui, chosen: &mut Choices, text: Language) {
    let (caption, tip) = (say!(text, "rating-choice"), say!(text, "rating-tip"));
    labels::caption(ui, &caption);
    let field = fields::line(ui, &mut chosen.ratings, &caption, Align2::LEFT_CENTER);
    if chosen.ratings.is_empty() && !field.has_focus() {
        fields::hint(ui, &field, say!(text, "any"));
    }
    match chosen.rating_range() {
        Some(_) => drop(field.on_hover_text(tip)),
        None => fields::mark_wrong(ui, &field, tip),
    }
}
