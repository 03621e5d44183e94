//! Draws the textbook search while it is watched.

use super::model::Queens;
use super::scene::Search;
use super::{arrays_view, size_view};
use crate::draw::{Chessboard, Piece};
use crate::gui::player::tree::Counts;
use crate::gui::player::{Frame, Player};
use crate::gui::shell::Shell;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::watch::{self, WatchStage};
use crate::gui::widgets::{chessboard, labels, layout, scene};
use crate::queens::textbook::Step;
use crate::text::numbers::grouped;
use crate::text::{Language, say};
use eframe::egui::{Layout, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let text = shell.text;
    if let Some(player) = &mut model.player {
        watch::controls::drive(ui, player);
    }
    layout::column(
        ui,
        model,
        |ui, model| column(ui, model, text),
        |ui, model| foot(ui, model, shell),
    );
    if let Some(player) = &mut model.player {
        stage(ui, text, model.browser.problem.size, player);
    }
}

fn column(ui: &mut Ui, model: &mut Queens, text: Language) {
    let Some(player) = &mut model.player else { return };
    size_view::show(ui, &mut model.choices.size, text);
    watch::controls::speed(ui, text, player);
    if !watch::has_code_beside(ui) {
        commentary(ui, text, &player.frame.scene);
    }
}

fn foot(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let (text, why_not) = (shell.text, model.why_not_save(shell));
    if Button::new(say!(text, "save-this-board")).wide().disabled(why_not).clicked(ui) {
        model.ask_to_save(shell);
    }
    if Button::new(say!(text, "back-to-solutions")).wide().clicked(ui) {
        model.player = None;
    }
}

/// The pseudocode, the key to the board, and what the search leaves out.
fn commentary(ui: &mut Ui, text: Language, search: &Search) {
    watch::code::show(ui, &search.code(text));
    watch::key(ui, |ui| {
        for (sample, meaning) in [
            (Chessboard::safe_sample(), say!(text, "safe-square")),
            (Chessboard::attacked_sample(), say!(text, "attacked-square")),
            (Piece::Placed.sample(), say!(text, "just-placed")),
            (Piece::Rejected.sample(), say!(text, "tried-but-attacked")),
            (Piece::Withdrawn.sample(), say!(text, "taken-back")),
        ] {
            watch::entry(ui, &meaning, |ui, square| scene::paint(ui, square, &sample));
        }
        watch::entry(ui, &say!(text, "true-in-array"), |ui, square| {
            ui.painter().rect_filled(square.shrink(1.5), 2, Palette::of(ui).muted);
        });
    });
    labels::note(ui, say!(text, "about-textbook-search"));
}

fn stage(ui: &mut Ui, text: Language, size: usize, player: &mut Player<Search>) {
    let (stage, frame) = (WatchStage::new(ui, arrays_view::HEIGHT), &player.frame);
    let title = match frame.scene.last {
        Some(Step::Solution) => {
            say!(text, "solution-number", number = frame.tree.counts().solutions)
        }
        _ => say!(text, "step-number", number = frame.steps),
    };
    let detail = match player.has_ended() {
        true => say!(text, "search-has-ended"),
        false => frame.scene.sentence(text),
    };
    stage.heading(ui, &title, &detail);
    if player.has_ended() {
        chessboard::show(ui, stage.board, &Chessboard::new(size, Vec::new()), &detail);
        stage.within(ui, stage.board, |ui| summary(ui, text, size, frame));
    } else {
        chessboard::show(ui, stage.board, &frame.scene.figure(size), &detail);
    }
    stage.within(ui, stage.under, |ui| arrays_view::show(ui, text, size, &frame.scene));
    stage.code(ui, |ui| commentary(ui, text, &frame.scene));
    stage.within(ui, stage.tree, |ui| watch::tree::show(ui, text, player));
    stage.controls(ui, text, player);
}

/// A card on the board, which the search has left empty.
fn summary(ui: &mut Ui, text: Language, size: usize, frame: &Frame<Search>) {
    let Counts { choices, dead_ends, solutions, .. } = frame.tree.counts();
    let (scale, middle) = (labels::scale(ui), ui.max_rect().center() + vec2(0.0, 8.0));
    let card = Rect::from_center_size(middle, vec2(204.0, 146.0) * scale);
    let room = watch::card(ui, card).shrink(6.0 * scale);
    layout::within(ui, room, Layout::default(), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0 * scale;
        labels::strong(ui, say!(text, "search-summary", size = size, count = solutions));
        layout::divider(ui);
        labels::fact(ui, &say!(text, "squares-tried"), grouped(frame.scene.squares_tried));
        labels::fact(ui, &say!(text, "queens-placed"), grouped(choices));
        labels::fact(ui, &say!(text, "dead-ends"), grouped(dead_ends));
        labels::fact(ui, &say!(text, "steps"), grouped(frame.steps));
    });
}
