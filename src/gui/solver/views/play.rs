//! Play: the puzzle without its solution, and the person's own digits and marks.

use super::parts::{self, View};
use super::{explain, hint, reading, typing};
use crate::draw::{Colour, Figure};
use crate::gui::command::{Command, Move};
use crate::gui::shell::Shell;
use crate::gui::solver::document::Document;
use crate::gui::solver::model::Solver;
use crate::gui::solver::playing::Playing;
use crate::gui::stroke::Stroke;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::notice::{self, Tone};
use crate::gui::widgets::number_pad::PadKey;
use crate::gui::widgets::{choices, labels, sudoku_grid};
use crate::sudoku::play::{Game, Mistake};
use crate::text::{Language, say};
use eframe::egui::{Color32, Key, Ui};

pub const VIEW: View = View { controls, actions, stage };

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (Some((playing, game)), Some(document), Some(shown)) =
        (model.playing(), model.document(), model.shown())
    else {
        return parts::puzzle(ui, model, shell);
    };
    let (text, stage) = (shell.text, Stage::with_aside(ui));
    let (detail, colour) =
        news(ui, playing, game, text).unwrap_or_else(|| parts::facts(ui, shown, text));
    stage.coloured_heading(ui, &parts::title(document, text), &detail, colour);
    let has_others = document.count() > 1;
    let figure = match hint::whole_step(model) {
        Some(explanation) => explanation.figure(game.givens()),
        None => figure(model, playing, game),
    };
    let has_hint = playing.hint.is_some();
    if hint::whole_step(model).is_some_and(|step| step.proof().is_some()) {
        // Up and Down are to walk the proof.
        sudoku_grid::release(ui.ctx());
    }
    // The board would keep the first Esc for itself.
    if has_hint && ui.input(|input| input.key_pressed(Key::Escape)) {
        model.back(shell);
    }
    typing::board(ui, &stage, &figure, model, text);
    stage.aside(ui, |ui| beside_the_board(ui, model, shell, |_, _| {}));
    if has_others {
        parts::pager(ui, &stage, model, shell);
    }
}

/// What the last move, or Check, has to say.
fn news(ui: &Ui, playing: &Playing, game: &Game, text: Language) -> Option<(String, Color32)> {
    let palette = Palette::of(ui);
    if game.is_won() {
        return Some((say!(text, "you-solved-it"), palette.good));
    }
    if let Some(peer) = playing.ruled_out_by {
        let cell = text.cell(game.board().geometry(), peer.cell);
        return Some((
            say!(text, "mark-ruled-out", digit = peer.digit, cell = cell),
            palette.caution,
        ));
    }
    let Some(found) = &playing.checked else {
        return Some((parts::fault(text, game.board())?, palette.danger));
    };
    Some(match found.iter().filter(|it| matches!(it, Mistake::WrongDigit(_))).count() {
        0 if found.is_empty() => (say!(text, "no-mistakes"), palette.good),
        0 => (say!(text, "marks-lost", count = found.len()), palette.caution),
        wrong => (say!(text, "mistakes-marked", count = wrong), palette.danger),
    })
}

fn figure(model: &Solver, playing: &Playing, game: &Game) -> Figure {
    let geometry = game.board().geometry();
    let mut figure = Figure::new(game.givens(), game.board());
    geometry.cells().for_each(|cell| figure.pencil(cell, game.marks(cell)));
    if game.is_won() {
        geometry.cells().for_each(|cell| figure.tint(cell, Colour::Good));
    } else if let Some(hint) = &playing.hint {
        hint::point_out(&mut figure, hint);
    } else {
        geometry.peers(model.hand.cursor(geometry)).iter().for_each(|&peer| figure.shade(peer));
        model.hand.digit.into_iter().for_each(|digit| figure.spotlight(digit));
    }
    playing.checked.iter().flatten().for_each(|&mistake| hint::mark(&mut figure, mistake));
    figure
}

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    if model.mode.is_waiting() {
        labels::muted(ui, say!(text, "cannot-play-damage"));
        return;
    }
    if layout::has_aside(ui) {
        buttons(ui, model, text);
    } else {
        beside_the_board(ui, model, shell, |ui, model| buttons(ui, model, text));
    }
    if model.document().is_some_and(Document::may_lack_rules) {
        labels::coloured_note(ui, Palette::of(ui).caution, say!(text, "may-lack-rules"));
        reading::document_genre(ui, model, shell);
    } else if model.shown().is_some_and(|shown| !shown.is_being_analysed())
        && let Some(reason) = parts::why_no_hints(model, text)
    {
        labels::coloured_note(ui, Palette::of(ui).caution, reason);
    }
}

/// The pad and the hint, with `between` them what else the column has. A whole step needs all the room.
fn beside_the_board(
    ui: &mut Ui,
    model: &mut Solver,
    shell: &mut Shell,
    between: impl FnOnce(&mut Ui, &mut Solver),
) {
    let text = shell.text;
    if hint::whole_step(model).is_some()
        && let Some(explanation) = model.mode.explanation_mut()
    {
        return explain::reason(ui, text, explanation);
    }
    pad(ui, model, text);
    between(ui, model);
    let Some((playing, game)) = model.playing() else { return };
    if game.is_won() {
        ending(ui, model, shell);
    } else if let Some(hint) = &playing.hint
        && hint::card(ui, hint, game.board().geometry(), text)
    {
        model.put_hint_away();
    }
}

fn pad(ui: &mut Ui, model: &mut Solver, text: Language) {
    let Some((playing, game)) = model.playing() else { return };
    let key = |digit| {
        let left = game.remaining(digit);
        PadKey {
            stroke: Stroke::Digit(digit),
            count: Some((left, say!(text, "digits-left", count = left))),
            is_chosen: model.hand.digit == Some(digit),
            is_done: left == 0,
        }
    };
    let digits = game.board().geometry().digits();
    let keys: Vec<PadKey> = digits.map(key).chain([Stroke::Erase.into()]).collect();
    let mut is_marking = playing.is_marking;
    choices::segments(ui, &mut is_marking, &[false, true], |is_marking| match is_marking {
        false => say!(text, "pen-digits"),
        true => say!(text, "pen-marks"),
    });
    model.set_marking(is_marking);
    typing::pad(ui, &keys, model, text);
}

fn buttons(ui: &mut Ui, model: &mut Solver, text: Language) {
    let Some((_, game)) = model.playing() else { return };
    let is_marked = game.has_marks() && !game.lacks_marks();
    let fill = if is_marked { say!(text, "clear-marks") } else { say!(text, "fill-marks") };
    let no_blank = (!is_marked && !game.lacks_marks()).then(|| say!(text, "already-complete"));
    layout::pair(ui, |left, right| {
        if typing::keyed(fill, Command::Fill, text).disabled(no_blank).clicked(left) {
            model.fill_marks();
        }
        let check = typing::keyed(say!(text, "check"), Command::Check, text);
        if check.disabled(parts::why_no_hints(model, text)).clicked(right) {
            model.check_game();
        }
    });
    typing::history(ui, say!(text, "restart"), model, text);
}

fn ending(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let text = shell.text;
    notice::verdict(ui, Tone::Good, say!(text, "game-won"), say!(text, "every-rule-holds"));
    let has_next = model.document().is_some_and(|document| document.place + 1 < document.count());
    if has_next && Button::new(say!(text, "next-puzzle")).wide().clicked(ui) {
        model.go(Move::NEXT, shell);
        model.hand.rewind();
    }
}

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let is_won = model.playing().is_some_and(|(_, game)| game.is_won());
    let why_not =
        is_won.then(|| say!(text, "already-complete")).or(parts::why_no_hints(model, text));
    let label = hint::next_level(model.playing().and_then(|(it, _)| it.hint.as_ref()), text);
    layout::pair(ui, |left, right| {
        if typing::keyed(label, Command::Hint, text).accent().disabled(why_not).clicked(left) {
            model.hint(shell);
        }
        if hint::whole_step(model).is_none() {
            parts::save_button(right, model, shell, Button::new(say!(text, "save-game")));
        } else if Button::new(say!(text, "back")).wide().clicked(right) {
            model.back(shell);
        }
    });
}
