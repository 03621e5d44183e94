//! Edit: a new puzzle, or a copy of the one shown.

use super::parts::{self, View};
use super::{advice, typing};
use crate::draw::{Colour, Figure};
use crate::gui::command::{Command, Tab};
use crate::gui::shell::Shell;
use crate::gui::solver::editing::{Editing, Pen};
use crate::gui::solver::model::Solver;
use crate::gui::stroke::Stroke;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::number_pad::PadKey;
use crate::gui::widgets::{choices, genre, job_bar, labels};
use crate::gui::worker::{Activity, Slot};
use crate::sudoku::model::{Digit, Puzzle};
use crate::sudoku::play::Draft;
use crate::sudoku::setter::Symmetry;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub const VIEW: View = View { controls, actions, stage };

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let Some((editing, draft)) = model.editing() else { return };
    let (text, palette, stage) = (shell.text, Palette::of(ui), Stage::with_aside(ui));
    let (detail, colour) =
        match broken_rule(draft, text).or_else(|| parts::fault(text, draft.puzzle())) {
            Some(fault) => (fault, palette.danger),
            None => (advice::facts(&editing.findings, draft.puzzle(), text), palette.muted),
        };
    stage.coloured_heading(ui, &advice::title(&editing.findings, text), &detail, colour);
    let figure = match editing.pen {
        Pen::Regions if editing.findings.page.is_none() => regions(draft),
        _ => figure(model, editing, draft),
    };
    typing::board(ui, &stage, &figure, model, text);
    stage.aside(ui, |ui| {
        pen_controls(ui, model, shell);
        advice::card(ui, model, shell);
    });
    advice::pager(ui, &stage, model, shell);
}

fn figure(model: &Solver, editing: &Editing, draft: &Draft) -> Figure {
    let (puzzle, geometry) = (draft.puzzle(), draft.puzzle().geometry());
    let mut figure = Figure::new(puzzle, editing.findings.solution_shown().unwrap_or(puzzle));
    let image = |cell| model.choices.symmetry.image(geometry.side(), cell);
    let cursor = model.hand.cursor(geometry);
    match editing.pen {
        Pen::Cages => {
            draft.cage_at(cursor).iter().flat_map(|it| &it.cells).for_each(|&it| figure.shade(it))
        }
        _ if image(cursor) != cursor => figure.tint(image(cursor), Colour::Muted),
        _ => {}
    }
    for cell in geometry.cells().filter(|&cell| puzzle.get(cell).is_none()) {
        if draft.is_in_pattern(cell) {
            figure.ring(cell, Colour::Accent);
            figure.tint(cell, Colour::Accent);
        } else if draft.is_in_pattern(image(cell)) {
            figure.frame(cell, Colour::Guide);
        }
    }
    advice::point_out(&mut figure, &editing.findings);
    figure
}

/// Each cell with its region's number, and tinted while that region is too large or too small.
fn regions(draft: &Draft) -> Figure {
    let geometry = draft.puzzle().geometry();
    let blank = Puzzle::empty(geometry);
    let mut figure = Figure::new(&blank, &blank);
    let sizes: Vec<usize> = (0..geometry.side()).map(|region| draft.region_size(region)).collect();
    for cell in geometry.cells() {
        figure.label(cell, Digit::from_index(geometry.region_of(cell)));
        match sizes[geometry.region_of(cell)].cmp(&geometry.side()) {
            std::cmp::Ordering::Less => figure.tint(cell, Colour::Caution),
            std::cmp::Ordering::Equal => {}
            std::cmp::Ordering::Greater => figure.tint(cell, Colour::Danger),
        }
    }
    figure
}

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let Some(before) = model.draft_genre() else { return };
    let mut chosen = before;
    ui.add_space(-8.0);
    genre::to_type(ui, text, &mut chosen);
    let (caption, symmetry) = (say!(text, "symmetry"), &mut model.choices.symmetry);
    layout::pair(ui, |left, right| {
        left.horizontal(|ui| labels::muted(ui, &caption));
        choices::bare_list(right, &caption, symmetry, Symmetry::ALL, |it| it.words(text));
    });
    if chosen != before {
        model.change_genre(chosen);
    }
    if !layout::has_aside(ui) {
        pen_controls(ui, model, shell);
    }
    typing::history(ui, say!(text, "clear"), model, text);
    if !layout::has_aside(ui) {
        advice::card(ui, model, shell);
    }
}

fn pen_controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let Some(before) = model.editing().map(|(editing, _)| editing.pen) else { return };
    let mut pen = before;
    choices::segments(ui, &mut pen, &Pen::ALL, |pen| pen.words(text));
    if pen != before {
        model.take_pen(pen);
    }
    let Some((_, draft)) = model.editing() else { return };
    let digits = draft.puzzle().geometry().digits();
    let sized = |digit: Digit| {
        let count = draft.region_size(digit.index());
        let count = Some((count, say!(text, "cells-in-region", count = count)));
        PadKey { count, ..Stroke::Digit(digit).into() }
    };
    let figures = (1..=9).chain([0]).map(|figure| Stroke::Figure(figure, 0.0));
    let keys: Vec<PadKey> = match pen {
        Pen::Clues => digits.map(Stroke::Digit).chain([Stroke::Erase]).map(PadKey::from).collect(),
        Pen::Cages => figures.chain([Stroke::Erase]).map(PadKey::from).collect(),
        Pen::Regions => digits.map(sized).collect(),
        Pen::Pattern => return fill_button(ui, model, shell),
    };
    typing::pad(ui, &keys, model, text);
}

fn fill_button(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let Some((editing, draft)) = model.editing() else { return };
    let cells = draft.pattern().len();
    let no_cells = (cells == 0).then(|| say!(text, "choose-cells-first"));
    let fill = typing::keyed(say!(text, "fill-pattern"), Command::Fill, text);
    let fill = fill.disabled(broken_rule(draft, text).or(no_cells));
    let running = editing.filling.running(Activity::Filling);
    labels::muted(ui, say!(text, "cells-in-pattern", count = cells));
    if job_bar::start_or_cancel(ui, shell, running, fill) {
        model.fill_pattern(shell);
    }
}

fn broken_rule(draft: &Draft, text: Language) -> Option<String> {
    draft.check().err().map(|error| text.sentence(error.words(text)))
}

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let unfinished = model.editing().map(|(_, draft)| draft).filter(|draft| !draft.is_a_puzzle());
    let why_not =
        unfinished.map(|it| broken_rule(it, text).unwrap_or(say!(text, "type-digits-first")));
    let button = |label| Button::new(label).wide().disabled(why_not.as_ref());
    ui.columns_const(|[first, second, third]| {
        if button(say!(text, "play-it")).accent().clicked(first) {
            model.switch_to(Tab::Play, shell);
        }
        if button(say!(text, "solve")).clicked(second) {
            model.switch_to(Tab::Results, shell);
        }
        parts::save_button(third, model, shell, Button::new(say!(text, "save-first")));
    });
}
