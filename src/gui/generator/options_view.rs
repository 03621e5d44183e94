//! Draws the Generator panel's options.

use super::choices::{Choices, Product};
use super::model::Generator;
use super::seed::Seed;
use crate::format::boards::BoardFormat;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{choices, fields, labels, layout};
use crate::sudoku::generate::Kind;
use crate::sudoku::logic::Level;
use crate::sudoku::setter::Symmetry;
use crate::tasks::puzzles::PuzzleFormat;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, model: &mut Generator, text: Language) {
    let products = [Product::Boards, Product::Puzzles];
    ui.add_space(4.0);
    choices::segments(ui, &mut model.choices.product, &products, |product| product.words(text));
    ui.push_id(model.choices.product as usize, |ui| match model.choices.product {
        Product::Boards => boards(ui, model, text),
        Product::Puzzles => {
            // A change would take away the puzzles that the save is waiting for.
            if model.waiting_save().is_some() {
                ui.disable();
            }
            puzzles(ui, model, text);
        }
    });
}

fn boards(ui: &mut Ui, model: &mut Generator, text: Language) {
    let Choices { kind, corner, board_format, .. } = &mut model.choices;
    fields::number(ui, text, &say!(text, "how-many"), &mut model.boards);
    let corners = [None].into_iter().chain((1..=9).map(Some));
    choices::list(ui, &say!(text, "top-left-digit"), corner, corners, |corner| {
        corner.map_or(say!(text, "any"), |digit| digit.to_string())
    });
    seed(ui, &mut model.board_seed, text);
    labels::caption(ui, say!(text, "format"));
    choices::segments(ui, board_format, &[BoardFormat::Grid, BoardFormat::Line], |format| {
        match format {
            BoardFormat::Grid => say!(text, "grid-format"),
            BoardFormat::Line => say!(text, "line-format"),
        }
    });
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
    let Choices { level, symmetry, limit_clues, puzzle_format, .. } = &mut model.choices;
    layout::pair(ui, |left, right| {
        fields::number(left, text, &say!(text, "how-many"), &mut model.puzzles);
        let levels = [None].into_iter().chain(Level::ALL.map(Some));
        choices::list(right, &say!(text, "level"), level, levels, |level| {
            level.map_or(say!(text, "any"), |level| level.words(text))
        });
    });
    seed(ui, &mut model.puzzle_seed, text);
    labels::caption(ui, say!(text, "format"));
    let formats = [PuzzleFormat::Grid, PuzzleFormat::Line, PuzzleFormat::Csv];
    choices::segments(ui, puzzle_format, &formats, |format| match format {
        PuzzleFormat::Grid => say!(text, "grid-format"),
        PuzzleFormat::Line => say!(text, "line-format"),
        _ => say!(text, "csv-format"),
    });
    layout::more_unless(ui, text, *symmetry != Symmetry::None || *limit_clues, |ui| {
        choices::list(ui, &say!(text, "symmetry"), symmetry, Symmetry::ALL, |symmetry| {
            symmetry.words(text)
        });
        choices::switch(ui, limit_clues, &say!(text, "limit-clues"))
            .on_hover_text(say!(text, "limit-clues-tip"));
        if *limit_clues {
            layout::pair(ui, |left, right| {
                fields::number(left, text, &say!(text, "fewest-clues"), &mut model.fewest_clues);
                fields::number(right, text, &say!(text, "most-clues"), &mut model.most_clues);
            });
        }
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
