//! Draws the textbook search while it is watched.

use super::model::Queens;
use super::scene::Search;
use super::size_view;
use crate::draw::{Chessboard, Piece};
use crate::gui::player::Player;
use crate::gui::shell::Shell;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::{chessboard, labels, player_controls, scene};
use crate::queens::textbook::Step;
use crate::text::numbers::grouped;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    let text = shell.text;
    if let Some(player) = &mut model.player {
        player_controls::drive(ui, player);
    }
    layout::column(
        ui,
        model,
        |ui, model| column(ui, model, text),
        |ui, model| foot(ui, model, shell),
    );
    if let Some(player) = &mut model.player {
        board(ui, text, model.browser.problem.size, player);
    }
}

fn column(ui: &mut Ui, model: &mut Queens, text: Language) {
    let Some(player) = &mut model.player else { return };
    size_view::show(ui, &mut model.choices.size, text);
    player_controls::speed(ui, text, player);
    if !layout::has_aside(ui) {
        commentary(ui, text, player);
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

/// The counters, the method and the key to the colours.
fn commentary(ui: &mut Ui, text: Language, player: &Player<Search>) {
    player_controls::counters(ui, text, player);
    labels::fact(ui, &say!(text, "solutions-found"), grouped(player.frame.solutions));
    layout::divider(ui);
    labels::muted(ui, say!(text, "about-textbook-search"));
    player_controls::legend(ui, &say!(text, "attacked-square"), |ui, rect| {
        scene::paint(ui, rect, &Chessboard::attacked_sample())
    });
    for (piece, meaning) in [
        (Piece::Placed, say!(text, "just-placed")),
        (Piece::Rejected, say!(text, "tried-but-attacked")),
        (Piece::Withdrawn, say!(text, "taken-back")),
    ] {
        player_controls::legend(ui, &meaning, |ui, rect| scene::paint(ui, rect, &piece.sample()));
    }
}

fn board(ui: &mut Ui, text: Language, size: usize, player: &mut Player<Search>) {
    let (stage, frame) = (Stage::with_aside(ui), &player.frame);
    let last = &frame.scene.last;
    let solved = matches!(last, Some(Step::Solution));
    let title = match solved {
        true => say!(text, "solution-number", number = frame.solutions),
        false => say!(text, "step-number", number = frame.steps),
    };
    let detail = match last {
        _ if player.has_ended() => say!(text, "search-has-ended"),
        Some(step) => step.words(text),
        None => say!(text, "how-to-play"),
    };
    stage.heading(ui, &title, &detail);

    chessboard::show(ui, stage.board, &frame.scene.figure(size), &detail);
    stage.aside(ui, |ui| commentary(ui, text, player));
    player_controls::transport(ui, text, &stage, player);
}
