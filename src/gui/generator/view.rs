//! Draws the Generator panel.

use super::choices::Product;
use super::model::Generator;
use super::options_view;
use crate::draw::Figure;
use crate::gui::command::Command;
use crate::gui::origin::Origin;
use crate::gui::shell::{Effect, Shell};
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::pager::{self, Pager};
use crate::gui::widgets::sudoku_grid;
use crate::gui::widgets::{job_bar, labels, notice};
use crate::gui::worker::Running;
use crate::sudoku::model::{Genre, Geometry, Puzzle, Rules};
use crate::text::numbers::{grouped, size};
use crate::text::{Language, Worded, say};
use eframe::egui::{ScrollArea, Ui};

pub fn show(ui: &mut Ui, model: &mut Generator, shell: &mut Shell) {
    let text = shell.text;
    layout::column(
        ui,
        model,
        |ui, model| options_view::show(ui, model, text),
        |ui, model| foot(ui, model, shell),
    );
    preview(ui, model, shell);
}

pub fn key_hints(model: &Generator, text: Language, key: impl Fn(Command) -> String) -> String {
    let (copy, save) = (key(Command::Copy), key(Command::Save));
    match model.choices.product {
        Product::Boards => say!(text, "hints-boards", copy = copy, save = save),
        Product::Puzzles => say!(text, "hints-puzzles", copy = copy, save = save),
    }
}

fn foot(ui: &mut Ui, model: &mut Generator, shell: &mut Shell) {
    let (text, why_not) = (shell.text, model.why_not_save(shell));
    let is_puzzle = model.choices.product == Product::Puzzles;
    let uneven = model.shelf.current.as_ref().filter(|it| is_puzzle && it.running().is_none());
    let uneven = uneven.and_then(|making| making.uneven_levels(text));
    earlier_puzzles(ui, model, text);
    job_bar::waiting_save(ui, text, model.waiting_save());
    if is_puzzle && let Some(stopped) = model.stopped() {
        let (made, count) = (stopped.made(), stopped.count);
        let words = match uneven {
            Some(levels) => say!(text, "stopped-among-levels", levels = levels),
            None => say!(text, "stopped-making", made = made, count = count),
        };
        offer_to_keep(ui, model, words, made, shell);
    } else if let Some(levels) = uneven {
        labels::muted(ui, levels);
    } else if model.waiting_save().is_none() {
        let bytes = model.file_size().map_or(say!(text, "unknown"), size);
        labels::fact(ui, &say!(text, "file-size"), bytes);
    }
    let save = |ui: &mut Ui, shell: &mut Shell, running, label| {
        let button = Button::new(label).accent().disabled(why_not.as_ref());
        if job_bar::start_or_cancel(ui, shell, running, button) {
            model.ask_to_save(shell);
        }
    };
    if !is_puzzle {
        return save(ui, shell, model.saving.running(), say!(text, "save-boards"));
    }
    let wants_print = layout::pair(ui, |left, right| {
        save(left, shell, model.running(), say!(text, "save-puzzles"));
        Button::new(say!(text, "print")).wide().disabled(why_not.as_ref()).clicked(right)
    });
    if wants_print {
        model.ask_to_print(shell);
    }
}

fn earlier_puzzles(ui: &mut Ui, model: &mut Generator, text: Language) {
    if model.shelf.earlier.is_empty() {
        return;
    }
    let label = say!(text, "earlier-puzzles", unsaved = model.shelf.earlier_unsaved());
    let why_not = model.waiting_save().map(|_| say!(text, "already-saving"));
    let mut chosen = None;
    Button::new(label).wide().disabled(why_not).tip(say!(text, "earlier-tip")).menu(ui, |ui| {
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for (place, making) in model.shelf.earlier.iter().enumerate() {
                if ui.button(making.words(text)).clicked() {
                    chosen = Some(place);
                }
            }
        });
    });
    if let Some(place) = chosen {
        model.bring_back(place);
    }
}

fn offer_to_keep(ui: &mut Ui, model: &mut Generator, words: String, made: u64, shell: &Shell) {
    let text = shell.text;
    notice::card(ui, Palette::of(ui).caution, |ui| {
        labels::small(ui, words);
        layout::pair(ui, |left, right| {
            let why_not = (made == 0).then_some(say!(text, "none-found"));
            if Button::new(say!(text, "keep-these")).wide().disabled(why_not).clicked(left) {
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
    let Some(grid) = model.shown().cloned().or_else(|| blank_meanwhile(model, shell)) else {
        return no_preview(ui, model, shell);
    };
    let (stage, count) = (Stage::new(ui), model.shown_count());
    let (number, total) = (grouped(model.index + 1), grouped(count));
    match model.choices.product {
        Product::Boards => {
            let detail = match model.preview.running() {
                Some(search) if search.is_noticeable() => say!(text, "looking-for-a-board"),
                _ => say!(text, "preview-of-the-file"),
            };
            let title = say!(text, "board-of", number = number, total = total);
            stage.heading(ui, &title, &text.after_genre(model.choices.genre, detail));
        }
        Product::Puzzles => {
            let rating = model.shelf.current.as_ref().and_then(|making| making.rating);
            stage.heading(
                ui,
                &say!(text, "puzzle-of", number = number, total = total),
                &text.puzzle_facts_with_blanks(&grid, rating.map(|(rating, _)| rating)),
            );
        }
    }
    sudoku_grid::show(ui, text, stage.board, &Figure::new(&grid, &grid));

    let is_puzzle = model.choices.product == Product::Puzzles;
    stage.row(ui, pager::WIDTH + if is_puzzle { 132.0 } else { 0.0 }, |ui| {
        if let Some(to) = Pager::at(model.index, count).show(ui, text) {
            model.command(Command::Go(to), shell);
        }
        if is_puzzle && Button::new(say!(text, "play-it")).width(124.0).clicked(ui) {
            shell.request(Effect::Open(Origin::Generated(grid)));
        }
    });
}

/// Stands in for a full board that is being looked for, so that the pager stays where it is.
fn blank_meanwhile(model: &Generator, shell: &Shell) -> Option<Puzzle> {
    let is_wanted = model.choices.product == Product::Boards && model.fault(shell).is_none();
    is_wanted.then(|| Puzzle::empty(&Geometry::of(&Rules::of(model.choices.genre))))
}

fn no_preview(ui: &mut Ui, model: &mut Generator, shell: &Shell) {
    let text = shell.text;
    let making = model.shelf.current.as_ref().and_then(|making| making.running());
    let mut outlook = what_to_expect(model, making.as_ref(), text);
    if let Some(range) = clues_and_blanks(model, text) {
        outlook = format!("{range}\n{outlook}");
    }
    match (model.fault(shell), making) {
        (None, Some(running)) if !running.is_noticeable() => {}
        (None, Some(_)) => {
            layout::invitation(ui, &say!(text, "looking-for-puzzles"), &outlook, |_| {})
        }
        (Some(reason), _) => {
            layout::invitation(ui, &say!(text, "nothing-to-preview"), &reason, |_| {})
        }
        (None, None) => layout::invitation(ui, &say!(text, "ready-to-make"), &outlook, |ui| {
            if Button::new(say!(text, "make-puzzles")).clicked(ui) {
                model.make(shell);
            }
        }),
    }
}

/// While no puzzle has been found. An order is called rare only if it is known or seen to be.
fn what_to_expect(model: &Generator, making: Option<&Running>, text: Language) -> String {
    const MANY_TRIES: u64 = 1_000;
    let tries = making.map_or(0, |running| running.progress.tries);
    match model.order() {
        Some((order, _)) if order.has_rarely_few_clues() => say!(text, "rare-orders-take-long"),
        _ if tries >= MANY_TRIES => say!(text, "order-proves-rare", tries = tries),
        _ if model.choices.genre != Genre::CLASSIC => say!(text, "large-orders-take-long"),
        _ => say!(text, "orders-can-be-cancelled"),
    }
}

/// The range of clues, with the blanks that it leaves.
fn clues_and_blanks(model: &Generator, text: Language) -> Option<String> {
    let (order, _) = model.order()?;
    let (fewest, most) = order.clues?;
    let left = |clues: u16| order.genre.side().pow(2).saturating_sub(clues.into());
    let [clues, blanks] = match fewest == most {
        true => [say!(text, "clues", count = most), say!(text, "blanks", count = left(most))],
        false => [
            say!(text, "made-clues", fewest = fewest, most = most),
            say!(text, "range-of-blanks", fewest = left(most), most = left(fewest)),
        ],
    };
    Some(say!(text, "with-blanks", clues = clues, blanks = blanks))
}
