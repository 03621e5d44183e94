//! Draws the Generator panel's options.

use super::choices::{Choices, PUZZLE_FORMATS, Product};
use super::difficulty_view;
use super::model::Generator;
use super::seed::Seed;
use crate::format::boards::BoardFormat;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{choices, fields, genre, labels, layout};
use crate::sudoku::generate::Kind;
use crate::sudoku::model::Genre;
use crate::sudoku::setter::Symmetry;
use crate::tasks::puzzles::PuzzleFormat;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, model: &mut Generator, text: Language) {
    let products = [Product::Boards, Product::Puzzles];
    ui.add_space(4.0);
    choices::segments(ui, &mut model.choices.product, &products, |product| product.words(text));
    // A change would take away the puzzles that a save is waiting for.
    let is_free = model.waiting_save().is_none();
    ui.add_enabled_ui(is_free, |ui| genre::to_make(ui, text, &mut model.choices.genre));
    ui.push_id(model.choices.product as usize, |ui| match model.choices.product {
        Product::Boards => boards(ui, model, text),
        Product::Puzzles => drop(ui.add_enabled_ui(is_free, |ui| puzzles(ui, model, text))),
    });
}

fn boards(ui: &mut Ui, model: &mut Generator, text: Language) {
    let Choices { genre, kind, corner, board_format, .. } = &mut model.choices;
    layout::pair(ui, |left, right| {
        fields::number(left, text, &say!(text, "how-many"), &mut model.boards);
        let corners = [None].into_iter().chain((1..=genre.side() as u8).map(Some));
        choices::list(right, &say!(text, "top-left-digit"), corner, corners, |corner| {
            corner.map_or(say!(text, "any"), |digit| digit.to_string())
        });
    });
    seed(ui, &mut model.board_seed, text);
    format(ui, text, *genre, board_format, &[BoardFormat::Grid, BoardFormat::Line]);
    if *genre != Genre::CLASSIC {
        return;
    }
    layout::more_unless(ui, text, *kind != Kind::Varied, |ui| {
        labels::caption(ui, say!(text, "kind"));
        choices::segments(ui, kind, &[Kind::Varied, Kind::Shift], |kind| kind.words(text));
        let about = match kind {
            Kind::Varied => say!(text, "about-kind-varied"),
            Kind::Shift => say!(text, "about-kind-shift"),
        };
        labels::note(ui, about);
    });
}

fn puzzles(ui: &mut Ui, model: &mut Generator, text: Language) {
    layout::pair(ui, |left, right| {
        fields::number(left, text, &say!(text, "how-many"), &mut model.puzzles);
        difficulty_view::levels(right, &mut model.choices, text);
    });
    seed(ui, &mut model.puzzle_seed, text);
    format(ui, text, model.choices.genre, &mut model.choices.puzzle_format, &PUZZLE_FORMATS);
    let Choices { symmetry, limit_clues, technique, ref ratings, .. } = model.choices;
    let is_in_use =
        symmetry != Symmetry::None || limit_clues || technique.is_some() || !ratings.is_empty();
    layout::more_unless(ui, text, is_in_use, |ui| {
        ui.add_space(-8.0);
        difficulty_view::technique_and_rating(ui, &mut model.choices, text);
        clues(ui, model, text);
    });
}

fn clues(ui: &mut Ui, model: &mut Generator, text: Language) {
    let Choices { symmetry, limit_clues, .. } = &mut model.choices;
    layout::pair(ui, |left, right| {
        let name = |symmetry: Symmetry| symmetry.words(text);
        choices::list(left, &say!(text, "symmetry"), symmetry, Symmetry::ALL, name);
        labels::ticked_caption(right, limit_clues, say!(text, "limit-clues"))
            .on_hover_text(say!(text, "limit-clues-tip"));
        if !*limit_clues {
            right.disable();
        }
        layout::pair(right, |left, right| {
            let ends = [
                (left, say!(text, "fewest-clues"), &mut model.fewest_clues),
                (right, say!(text, "most-clues"), &mut model.most_clues),
            ];
            for (ui, name, entry) in ends {
                fields::bare_number(ui, text, &name, entry).on_hover_text(name);
            }
        });
    });
}

fn format<Format>(ui: &mut Ui, text: Language, genre: Genre, chosen: &mut Format, all: &[Format])
where
    Format: Copy + PartialEq + Into<PuzzleFormat>,
{
    ui.add_space(4.0);
    if genre.has_shapes() {
        labels::muted(ui, say!(text, "shapes-need-json"));
        return;
    }
    layout::split(ui, 204.0, |left, right| {
        left.horizontal(|ui| labels::muted(ui, say!(text, "format")));
        choices::segments(right, chosen, all, |format| match format.into() {
            PuzzleFormat::Grid => say!(text, "grid-format"),
            PuzzleFormat::Line => say!(text, "line-format"),
            _ => say!(text, "csv-format"),
        });
    });
}

fn seed(ui: &mut Ui, seed: &mut Seed, text: Language) {
    layout::split(ui, 92.0, |left, right| {
        seed.is_typed |= fields::number(left, text, &say!(text, "seed"), &mut seed.entry).changed();
        labels::caption(right, "");
        if Button::new(say!(text, "new-seed")).wide().tip(say!(text, "seed-tip")).clicked(right) {
            seed.renew();
        }
    });
}
