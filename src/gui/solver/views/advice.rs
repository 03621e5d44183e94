//! What Edit has found out about the draft: in its heading, on its board and in a card.

use super::typing;
use crate::draw::{Colour, Figure};
use crate::gui::command::{Command, Move};
use crate::gui::shell::Shell;
use crate::gui::solver::editing::Pen;
use crate::gui::solver::findings::{Findings, Offer};
use crate::gui::solver::model::Solver;
use crate::gui::theme::Palette;
use crate::gui::widgets::layout::Stage;
use crate::gui::widgets::pager::Pager;
use crate::gui::widgets::{labels, notice, sudoku_grid};
use crate::sudoku::model::{Geometry, Puzzle};
use crate::sudoku::review::{Advice, MOST_COUNTED, Repair, Solutions};
use crate::text::places::short_name;
use crate::text::{Language, say};
use eframe::egui::Ui;

pub fn title(findings: &Findings, text: Language) -> String {
    match findings.page.filter(|_| findings.solution_shown().is_some()) {
        Some(page) => say!(text, "draft-solution", number = page + 1),
        None => say!(text, "your-puzzle"),
    }
}

/// `One solution · 24 clues · Hard, rated 3.2`.
pub fn facts(findings: &Findings, puzzle: &Puzzle, text: Language) -> String {
    let facts = text.puzzle_facts(puzzle, findings.rating);
    let Some(Solutions { found, are_all }) = &findings.solutions else { return facts };
    let solutions = match (found.len(), are_all) {
        (0, true) => say!(text, "status-none"),
        (1, true) => say!(text, "status-unique"),
        (count, true) => say!(text, "exact-solutions", count = count),
        (0, false) => say!(text, "solutions-unknown"),
        (count, false) if count > MOST_COUNTED => {
            say!(text, "more-solutions", count = MOST_COUNTED)
        }
        (count, false) => say!(text, "at-least-solutions", count = count.max(2)),
    };
    format!("{solutions} · {facts}")
}

pub fn point_out(figure: &mut Figure, findings: &Findings) {
    let geometry = figure.board().geometry().clone();
    match &findings.advice {
        Some(Advice::Repairs(repairs)) => {
            repairs.iter().for_each(|repair| figure.frame(repair.cell(), Colour::Danger));
            let cells = match findings.repair_shown() {
                Some(Repair::Clue { cell, .. }) => vec![cell],
                Some(Repair::Sum { cell, .. }) => geometry
                    .cage_of(cell)
                    .map_or(vec![], |cage| geometry.cages()[cage].cells.clone()),
                None => Vec::new(),
            };
            cells.into_iter().for_each(|cell| figure.tint(cell, Colour::Danger));
        }
        Some(Advice::Spare(spare)) => {
            spare.each.iter().for_each(|&it| figure.ring(it, Colour::Guide))
        }
        // While a puzzle is typed in, nearly every blank differs.
        Some(Advice::Ambiguity(ambiguity)) if is_counted(findings) || findings.page.is_some() => {
            ambiguity.cells.iter().for_each(|&cell| figure.tint(cell, Colour::Caution));
            ambiguity.clue.iter().for_each(|clue| figure.frame(clue.cell, Colour::Caution));
        }
        Some(Advice::Ambiguity(_)) | None => {}
    }
}

fn is_counted(findings: &Findings) -> bool {
    findings.solutions.as_ref().is_some_and(|solutions| solutions.are_all)
}

/// How to use the pen, until there is advice to give.
pub fn card(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, palette) = (shell.text, Palette::of(ui));
    let Some((editing, draft)) = model.editing() else { return };
    let (findings, geometry) = (&editing.findings, draft.puzzle().geometry());
    let (colour, words) = match &findings.advice {
        Some(Advice::Repairs(_)) => (palette.danger, of_repairs(findings, geometry, text)),
        Some(Advice::Spare(_)) if draft.puzzle().clues() == 0 => {
            (palette.good, say!(text, "needs-no-clue"))
        }
        Some(Advice::Spare(spare)) => {
            (palette.good, say!(text, "spare-clues", count = spare.each.len()))
        }
        Some(Advice::Ambiguity(ambiguity)) if editing.pen == Pen::Clues || is_counted(findings) => {
            let cell = ambiguity.clue.map_or(String::new(), |clue| short_name(geometry, clue.cell));
            let words = match ambiguity.leaves {
                Some(count) => say!(
                    text,
                    "a-clue-leaves",
                    cells = ambiguity.cells.len(),
                    cell = cell,
                    count = count
                ),
                None => say!(text, "many-clues-lacking"),
            };
            (palette.caution, words)
        }
        _ if findings.is_looking() && editing.pen == Pen::Clues => {
            return drop(labels::note(ui, say!(text, "solving")));
        }
        _ => return drop(labels::note(ui, about(editing.pen, text))),
    };
    let offer = findings.offer().map(|offer| label(&offer, text));
    let can_flip = !findings.several().is_empty();
    let is_flipping = findings.solution_shown().is_some();
    notice::card(ui, colour, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        labels::small(ui, words);
        if let Some(label) = offer
            && typing::keyed(label, Command::Hint, text).clicked(ui)
        {
            model.take_offer();
        }
        if is_flipping && ui.link(say!(text, "hide-the-solutions")).clicked() {
            model.back(shell);
        } else if !is_flipping && can_flip && ui.link(say!(text, "show-the-solutions")).clicked() {
            flip(ui, model, Move::First, shell);
        }
    });
}

fn about(pen: Pen, text: Language) -> String {
    match pen {
        Pen::Clues => say!(text, "about-pen-clues"),
        Pen::Cages => say!(text, "about-pen-cages"),
        Pen::Regions => say!(text, "about-pen-regions"),
        Pen::Pattern => say!(text, "about-pen-pattern"),
    }
}

fn of_repairs(findings: &Findings, geometry: &Geometry, text: Language) -> String {
    let Some(repair) = findings.repair_shown() else { return say!(text, "no-single-repair") };
    let suspects = say!(text, "repair-suspects", count = findings.repairs().len());
    let cell = short_name(geometry, repair.cell());
    match repair {
        Repair::Clue { better: Some(digit), .. } => {
            say!(text, "repair-clue", suspects = suspects, cell = cell, digit = digit)
        }
        Repair::Sum { better: Some(sum), .. } => {
            say!(text, "repair-sum", suspects = suspects, cell = cell, sum = sum)
        }
        _ => say!(text, "repair-removal", suspects = suspects, cell = cell),
    }
}

fn label(offer: &Offer, text: Language) -> String {
    match offer {
        Offer::Clue(_) => say!(text, "add-the-clue"),
        Offer::Removal(cells) => say!(text, "remove-spare-clues", count = cells.len()),
        Offer::Repair(repair) if repair.leaves_one_solution() => say!(text, "change-it"),
        Offer::Repair(_) => say!(text, "remove-it"),
    }
}

pub fn pager(ui: &mut Ui, stage: &Stage, model: &mut Solver, shell: &Shell) {
    let Some((editing, _)) = model.editing() else { return };
    let (findings, pages) = (&editing.findings, editing.findings.pages());
    let page = findings.page.or(findings.repair_shown().map(|_| 0));
    if let Some(page) = page.filter(|_| pages > 1)
        && let Some(to) = Pager::at(page, pages).show_on(ui, shell.text, stage)
    {
        flip(ui, model, to, shell);
    }
}

/// The arrows go on flipping, and not moving the cursor.
fn flip(ui: &Ui, model: &mut Solver, to: Move, shell: &Shell) {
    model.go(to, shell);
    sudoku_grid::release(ui.ctx());
}
