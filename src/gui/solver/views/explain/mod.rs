//! Explain: one logical step at a time.

mod card;
mod legend;
mod proof;

pub use card::reason;

use super::parts::{self, View};
use crate::gui::command::Move;
use crate::gui::shell::Shell;
use crate::gui::solver::explanation::Explanation;
use crate::gui::solver::model::Solver;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::pager::Pager;
use crate::gui::widgets::{choices, labels, sudoku_grid, tally};
use crate::sudoku::logic::{Level, Step};
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;
use std::cmp::Reverse;

const NOTES_HEIGHT: f32 = 96.0;

pub const VIEW: View = View { controls, actions, stage };

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    layout::split(ui, 88.0, |left, right| {
        let label = match model.choices.save_proofs {
            true => say!(text, "save-with-proofs"),
            false => say!(text, "save-steps"),
        };
        parts::save_button(left, model, shell, Button::new(label).accent());
        Button::new(say!(text, "more")).wide().menu(right, |ui| {
            ui.set_width(220.0);
            choices::switch(ui, &mut model.choices.save_proofs, &say!(text, "save-proofs-too"));
        });
    });
}

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let why_not = parts::why_no_logic(model, text);
    let Some(explanation) = model.mode.explanation_mut() else {
        labels::muted(ui, why_not.unwrap_or_default());
        return;
    };
    if layout::has_aside(ui) {
        techniques(ui, text, explanation);
    } else {
        Button::new(say!(text, "go-to-technique")).wide().menu(ui, |ui| {
            ui.set_width(252.0);
            techniques(ui, text, explanation);
        });
    }
    if !layout::has_aside(ui) {
        reason(ui, text, explanation);
    }
    // The notes give way to a long sentence or a proof.
    if ui.available_height() < NOTES_HEIGHT {
        return;
    }
    if explanation.geometry().side() > 9 {
        labels::note(ui, say!(text, "point-to-enlarge"));
    }
    match explanation.geometry().is_classic() {
        true => labels::note(ui, say!(text, "about-ratings")),
        false => labels::note(ui, say!(text, "about-own-ratings")),
    };
}

/// The techniques on the path, hardest first. A click goes to the next use of one.
fn techniques(ui: &mut Ui, text: Language, explanation: &mut Explanation) {
    let (palette, steps) = (Palette::of(ui), &explanation.steps);
    let mut by_rating: Vec<&Step> = steps.iter().collect();
    by_rating.sort_by_key(|step| Reverse(step.rating));
    let mut listed = Vec::new();
    let mut jump = None;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for &Step { technique, rating, .. } in by_rating {
            if listed.contains(&technique) {
                continue;
            }
            listed.push(technique);
            let uses: Vec<usize> =
                (0..steps.len()).filter(|&index| steps[index].technique == technique).collect();
            let colour = match rating.level() {
                Level::Easy => palette.good,
                Level::Medium => palette.accent,
                Level::Hard => palette.caution,
                Level::Expert => palette.danger,
            };
            let (name, is_shown) = (technique.words(text), uses.contains(&explanation.index));
            if tally::row(ui, tally::ROOMY, colour, &name, uses.len() as u64, is_shown).clicked() {
                let later = uses.iter().find(|&&index| index > explanation.index);
                jump = later.or(uses.first()).copied();
            }
        }
    });
    if let Some(index) = jump {
        explanation.go(Move::To(index as u64));
    }
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (Some(explanation), Some(givens), Some(document)) =
        (model.mode.explanation(), model.puzzle(), model.document())
    else {
        return parts::puzzle(ui, model, shell);
    };
    let (text, stage) = (shell.text, Stage::with_aside(ui));
    sudoku_grid::show(ui, text, stage.board, &explanation.figure(givens));
    let puzzle = parts::title(document, text);
    let Some(step) = explanation.step() else {
        return stage.heading(ui, &puzzle, &say!(text, "finding-steps"));
    };
    let (index, total) = (explanation.index as u64, explanation.steps.len() as u64);
    let title = say!(text, "step-of", number = index + 1, total = total);
    let detail = format!("{puzzle} · {} · {}", step.technique.words(text), step.rating);
    stage.heading(ui, &title, &detail);
    if let Some(explanation) = model.mode.explanation_mut() {
        stage.aside(ui, |ui| reason(ui, text, explanation));
    }
    if let Some(to) = Pager::at(index, total).show_on(ui, text, &stage) {
        model.go(to, shell);
    }
}
