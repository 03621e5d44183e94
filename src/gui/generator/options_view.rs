//! Draws the Generator panel's options.

use super::choices::{Choices, PUZZLE_FORMATS, Product};
use super::model::Generator;
use super::seed::Seed;
use crate::format::boards::BoardFormat;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{choices, fields, genre, labels, layout};
use crate::sudoku::generate::Kind;
use crate::sudoku::logic::Level;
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
    let Choices { genre, level, symmetry, limit_clues, puzzle_format, .. } = &mut model.choices;
    layout::pair(ui, |left, right| {
        fields::number(left, text, &say!(text, "how-many"), &mut model.puzzles);
        let levels = [None].into_iter().chain(Level::ALL.map(Some));
        choices::list(right, &say!(text, "level"), level, levels, |level| {
            level.map_or(say!(text, "any"), |level| level.words(text))
        });
    });
    seed(ui, &mut model.puzzle_seed, text);
    format(ui, text, *genre, puzzle_format, &PUZZLE_FORMATS);
    layout::more_unless(ui, text, *symmetry != Symmetry::None || *limit_clues, |ui| {
        choices::switch(ui, limit_clues, &say!(text, "limit-clues"))
            .on_hover_text(say!(text, "limit-clues-tip"));
        layout::pair(ui, |left, right| {
            let name = |symmetry: Symmetry| symmetry.words(text);
            choices::list(left, &say!(text, "symmetry"), symmetry, Symmetry::ALL, name);
            if *limit_clues {
                layout::pair(right, |left, right| {
                    fields::number(
                        left,
                        text,
                        &say!(text, "fewest-clues"),
                        &mut model.fewest_clues,
                    );
                    fields::number(right, text, &say!(text, "most-clues"), &mut model.most_clues);
                });
            }
        });
    });
}

fn format<Format>(ui: &mut Ui, text: Language, genre: Genre, chosen: &mut Format, all: &[Format])
where
    Format: Copy + PartialEq + Into<PuzzleFormat>,
{
    labels::caption(ui, say!(text, "format"));
    if genre.has_shapes() {
        labels::muted(ui, say!(text, "shapes-need-json"));
        return;
    }
    choices::segments(ui, chosen, all, |format| match format.into() {
        PuzzleFormat::Grid => say!(text, "grid-format"),
        PuzzleFormat::Line => say!(text, "line-format"),
        _ => say!(text, "csv-format"),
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
