//! Draws the Generator panel.

use super::{Generator, Product};
use crate::format::boards::BoardFormat;
use crate::gui::command::Command;
use crate::gui::dialogs::Purpose;
use crate::gui::shell::{Effect, Shell};
use crate::gui::solver::{Origin, Replacement};
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::pager::{self, Pager};
use crate::gui::widgets::sudoku_grid::SudokuGrid;
use crate::gui::widgets::{choices, fields, job_bar, labels, notice};
use crate::random::fresh_seed;
use crate::sudoku::generate::Kind;
use crate::sudoku::logic::Level;
use crate::sudoku::setter::Symmetry;
use crate::tasks::puzzles::PuzzleFormat;
use crate::text::numbers::{grouped, size};
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, model: &mut Generator, shell: &mut Shell) {
    let text = shell.text;
    layout::column(
        ui,
        model,
        |ui, model| {
            let products = [Product::Boards, Product::Puzzles];
            ui.add_space(4.0);
            choices::segments(ui, &mut model.choices.product, &products, |product| {
                product.words(text)
            });
            match model.choices.product {
                Product::Boards => board_options(ui, model, text),
                Product::Puzzles => puzzle_options(ui, model, text),
            }
        },
        |ui, model| foot(ui, model, shell),
    );
    preview(ui, model, shell);
}

fn board_options(ui: &mut Ui, model: &mut Generator, text: Language) {
    fields::number(ui, text, &say!(text, "how-many"), &mut model.boards);
    labels::caption(ui, say!(text, "kind"));
    choices::segments(ui, &mut model.choices.kind, &[Kind::Varied, Kind::Shift], |kind| {
        kind.words(text)
    });
    labels::note(ui, text.about_kind(model.choices.kind));
    let corners = [None].into_iter().chain((1..=9).map(Some));
    choices::list(
        ui,
        &say!(text, "top-left-digit"),
        &mut model.choices.corner,
        corners,
        |corner| corner.map_or(say!(text, "any"), |digit| digit.to_string()),
    );
    seed(ui, model, text);
    labels::caption(ui, say!(text, "format"));
    choices::segments(
        ui,
        &mut model.choices.board_format,
        &[BoardFormat::Grid, BoardFormat::Line],
        |format| {
            if format == BoardFormat::Grid {
                say!(text, "grid-format")
            } else {
                say!(text, "line-format")
            }
        },
    );
}

fn puzzle_options(ui: &mut Ui, model: &mut Generator, text: Language) {
    fields::number(ui, text, &say!(text, "how-many"), &mut model.puzzles);
    layout::pair(ui, |left, right| {
        let levels = [None].into_iter().chain(Level::ALL.map(Some));
        choices::list(left, &say!(text, "level"), &mut model.choices.level, levels, |level| {
            level.map_or(say!(text, "any"), |level| level.words(text))
        });
        let symmetry = &mut model.choices.symmetry;
        choices::list(right, &say!(text, "symmetry"), symmetry, Symmetry::ALL, |symmetry| {
            symmetry.words(text)
        });
    });
    choices::switch(ui, &mut model.choices.limit_clues, &say!(text, "limit-clues"))
        .on_hover_text(say!(text, "limit-clues-tip"));
    if model.choices.limit_clues {
        layout::pair(ui, |left, right| {
            fields::number(left, text, &say!(text, "fewest-clues"), &mut model.fewest_clues);
            fields::number(right, text, &say!(text, "most-clues"), &mut model.most_clues);
        });
    }
    if let Some(error) = model.impossible_order() {
        labels::coloured_note(ui, Palette::of(ui).danger, text.failure(&error.into()));
    }
    seed(ui, model, text);
    labels::caption(ui, say!(text, "format"));
    let formats = [PuzzleFormat::Grid, PuzzleFormat::Line, PuzzleFormat::Csv];
    choices::segments(ui, &mut model.choices.puzzle_format, &formats, |format| match format {
        PuzzleFormat::Grid => say!(text, "grid-format"),
        PuzzleFormat::Line => say!(text, "line-format"),
        PuzzleFormat::Csv | PuzzleFormat::Pdf => "CSV".into(),
    });
}

fn seed(ui: &mut Ui, model: &mut Generator, text: Language) {
    layout::split(ui, 92.0, |left, right| {
        fields::number(left, text, &say!(text, "seed"), &mut model.seed);
        labels::caption(right, "");
        if Button::new(say!(text, "new-seed")).wide().tip(say!(text, "seed-tip")).clicked(right) {
            model.seed.set(fresh_seed());
        }
    });
}

fn foot(ui: &mut Ui, model: &mut Generator, shell: &mut Shell) {
    let (text, why_not) = (shell.text, model.why_not_save(shell));
    job_bar::outcome(ui, shell, &mut model.saving.outcome);
    job_bar::waiting_save(ui, text, model.waiting_save());
    if model.choices.product == Product::Puzzles {
        offer_to_keep(ui, model, shell);
    }
    labels::fact(
        ui,
        &say!(text, "file-size"),
        model.file_size().map_or(say!(text, "unknown"), size),
    );
    let save = |ui: &mut Ui, shell: &mut Shell, label| {
        if job_bar::start_or_cancel(
            ui,
            shell,
            model.running(),
            Button::new(label).accent().disabled(why_not.as_ref()),
        ) {
            model.ask_to_save(shell);
        }
    };
    match model.choices.product {
        Product::Boards => save(ui, shell, say!(text, "save-boards")),
        Product::Puzzles => layout::pair(ui, |left, right| {
            save(left, shell, say!(text, "save-puzzles"));
            if Button::new(say!(text, "export-pdf"))
                .wide()
                .disabled(why_not.as_ref())
                .clicked(right)
            {
                shell.request(Effect::Print(Purpose::PrintPuzzles, model.choices.puzzles));
            }
        }),
    }
}

fn offer_to_keep(ui: &mut Ui, model: &mut Generator, shell: &Shell) {
    let stopped =
        model.making.as_ref().filter(|making| !making.is_complete() && making.running().is_none());
    let Some((made, count)) = stopped.map(|making| (making.made(), making.count)) else { return };
    let text = shell.text;
    notice::card(ui, Palette::of(ui).caution, |ui| {
        ui.label(say!(text, "stopped-making", made = made, count = count));
        layout::pair(ui, |left, right| {
            let why_not = (made == 0).then_some(say!(text, "none-found"));
            if Button::new(say!(text, "keep-these")).wide().disabled(why_not.as_ref()).clicked(left)
            {
                model.keep_what_was_made();
            }
            if Button::new(say!(text, "start-again")).wide().clicked(right) {
                model.make(shell);
            }
        });
    });
}

fn preview(ui: &mut Ui, model: &mut Generator, shell: &mut Shell) {
    let text = shell.text;
    let Some(grid) = model.shown() else { return no_preview(ui, model, shell) };
    let (stage, count) = (Stage::new(ui), model.shown_count());
    let (number, total) = (grouped(model.index + 1), grouped(count));
    match model.choices.product {
        Product::Boards => stage.heading(
            ui,
            &say!(text, "board-of", number = number, total = total),
            &say!(text, "preview-of-the-file"),
        ),
        Product::Puzzles => {
            let rating = model.making.as_ref().and_then(|making| making.rating);
            stage.heading(
                ui,
                &say!(text, "puzzle-of", number = number, total = total),
                &text.puzzle_facts(&grid, rating),
            );
        }
    }
    SudokuGrid::new(&grid, &grid).show(ui, stage.board);

    let is_puzzle = model.choices.product == Product::Puzzles;
    stage.row(ui, pager::WIDTH + if is_puzzle { 132.0 } else { 0.0 }, |ui| {
        if let Some(to) = Pager::at(model.index, count).show(ui, text) {
            model.command(Command::Go(to), shell);
        }
        if is_puzzle && Button::new(say!(text, "open-in-solver")).width(124.0).clicked(ui) {
            shell.request(Effect::Replace(Replacement::Open(Origin::Generated(grid))));
        }
    });
}

fn no_preview(ui: &mut Ui, model: &mut Generator, shell: &Shell) {
    let text = shell.text;
    match (model.why_not_save(shell), model.running()) {
        (_, Some(running)) if !running.is_noticeable() => {}
        (_, Some(_)) => layout::invitation(
            ui,
            &say!(text, "looking-for-puzzles"),
            &say!(text, "rare-orders-take-long"),
            |_| {},
        ),
        (Some(reason), None) => {
            layout::invitation(ui, &say!(text, "nothing-to-preview"), &reason, |_| {})
        }
        (None, None) => layout::invitation(
            ui,
            &say!(text, "ready-to-make"),
            &say!(text, "rare-orders-take-long"),
            |ui| {
                if Button::new(say!(text, "make-puzzles")).clicked(ui) {
                    model.make(shell);
                }
            },
        ),
    }
}
