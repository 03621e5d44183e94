//! Play: the puzzle without its solution, and the person's own digits.

use super::parts::{self, View};
use super::{reading, typing};
use crate::draw::Figure;
use crate::gui::shell::Shell;
use crate::gui::solver::document::Document;
use crate::gui::solver::mode::Mode;
use crate::gui::solver::model::Solver;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::labels;
use crate::gui::widgets::layout::{self, Stage};
use crate::text::say;
use eframe::egui::Ui;

pub const VIEW: View = View { controls, actions, stage };

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, palette) = (shell.text, Palette::of(ui));
    let (Mode::Play(Some(playing)), Some(document), Some(shown)) =
        (&model.mode, model.document(), model.shown())
    else {
        return parts::puzzle(ui, model, shell);
    };
    let editor = &model.desk[playing.game].editor;
    let board = editor.board();
    let checked_against = model.solution().filter(|_| playing.checked.as_ref() == Some(board));
    let mistakes = checked_against.map(|solution| editor.mistakes(solution));

    let (detail, colour) = match (mistakes.as_deref(), parts::fault(text, board)) {
        _ if board.is_solved() && !editor.is_bare() => (say!(text, "you-solved-it"), palette.good),
        (Some([]), _) => (say!(text, "no-mistakes"), palette.good),
        (Some(wrong), _) => (say!(text, "mistakes-marked", count = wrong.len()), palette.danger),
        (None, Some(fault)) => (fault, palette.danger),
        (None, None) => parts::facts(ui, shown, text),
    };
    let stage = Stage::with_aside(ui);
    stage.coloured_heading(ui, &parts::title(document, text), &detail, colour);

    let mut figure = Figure::new(editor.fixed(), board);
    for (cell, &marks) in board.geometry().cells().zip(&model.desk[playing.game].marks) {
        figure.pencil(cell, marks);
    }
    mistakes.into_iter().flatten().for_each(|cell| figure.mark_wrong(cell));
    typing::board(ui, &stage, &figure, model, text);
    parts::pager(ui, &stage, model, shell);
}

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    if model.mode.is_waiting() {
        labels::muted(ui, say!(text, "cannot-play-damage"));
        return;
    }
    if model.document().is_some_and(Document::may_lack_rules) {
        labels::coloured_note(ui, Palette::of(ui).caution, say!(text, "may-lack-rules"));
        reading::document_genre(ui, model, shell);
    } else {
        labels::muted(ui, say!(text, "about-playing"));
    }
    typing::controls(ui, model, shell);
    let check = Button::new(say!(text, "check")).tip(say!(text, "check-tip"));
    if check.wide().disabled(parts::why_no_logic(model, text)).clicked(ui) {
        model.check_game();
    }
}

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    layout::pair(ui, |left, right| {
        let hint = Button::new(say!(text, "hint")).accent().wide();
        if hint.disabled(parts::why_no_logic(model, text)).clicked(left) {
            model.hint(shell);
        }
        parts::save_button(right, model, shell, Button::new(say!(text, "save-progress")));
    });
}
