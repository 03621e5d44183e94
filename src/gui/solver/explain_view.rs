//! Draws an explanation or a hint, one step at a time.

use super::explanation::Explanation;
use super::model::Solver;
use super::tools::Tool;
use super::view::tool_column;
use crate::gui::command::Move;
use crate::gui::theme::Palette;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::pager::Pager;
use crate::gui::widgets::player_controls::legend;
use crate::gui::widgets::sudoku_grid::{Mark, SudokuGrid, paint_mark};
use crate::gui::widgets::{choices, labels, notice};
use crate::sudoku::Grid;
use crate::sudoku::logic::{Level, Step};
use crate::sudoku::model::{Cell, Geometry};
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, model: &mut Solver, text: Language) {
    tool_column(ui, model, text, |ui, model| {
        let Some(Tool::Explain(explanation)) = &mut model.tool else { return };
        ui.add_space(4.0);
        notice::card(ui, Palette::of(ui).accent, |ui| {
            ui.set_min_height(120.0);
            labels::strong(ui, explanation.step().technique.words(text));
            ui.label(text.step_sentence(explanation.step()));
        });
        for (mark, meaning) in [
            (Mark::Pattern, say!(text, "the-pattern")),
            (Mark::Removed, say!(text, "removed-candidate")),
            (Mark::Placed, say!(text, "placed-digit")),
        ] {
            legend(ui, &meaning, |ui, rect| paint_mark(ui, rect.center(), 8.0, mark));
        }
        layout::divider(ui);
        techniques(ui, text, explanation);
        labels::note(ui, say!(text, "about-ratings"));
    });
    let givens = model.shown().map_or(Grid::EMPTY, |shown| shown.record.puzzle);
    if let Some(Tool::Explain(explanation)) = &mut model.tool {
        board(ui, text, &givens, explanation);
    }
}

/// The techniques on the path, hardest first. A click goes to the next use of one.
fn techniques(ui: &mut Ui, text: Language, explanation: &mut Explanation) {
    let (palette, steps) = (Palette::of(ui), &explanation.steps);
    let mut by_rating: Vec<&Step> = steps.iter().collect();
    by_rating.sort_by_key(|step| std::cmp::Reverse(step.rating));
    let (mut listed, mut jump) = (Vec::new(), None);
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
            let is_shown = explanation.step().technique == technique;
            if choices::tally(ui, colour, &technique.words(text), uses.len().to_string(), is_shown)
                .clicked()
            {
                jump =
                    uses.iter().find(|&&index| index > explanation.index).or(uses.first()).copied();
            }
        }
    });
    if let Some(index) = jump {
        explanation.go(Move::To(index as u64));
    }
}

fn board(ui: &mut Ui, text: Language, givens: &Grid, explanation: &mut Explanation) {
    let (stage, step) = (Stage::new(ui), explanation.step());
    let (index, count) = (explanation.index, explanation.steps.len());
    let title = if explanation.is_hint {
        say!(text, "hint-of", number = index + 1, total = count)
    } else {
        say!(text, "step-of", number = index + 1, total = count)
    };
    stage.heading(ui, &title, &format!("{} · {}", step.technique.words(text), step.rating));

    let mut grid =
        SudokuGrid::new(givens, &explanation.position.board().to_grid().unwrap_or_default());
    for (index, cell) in grid.cells.iter_mut().enumerate().filter(|(_, cell)| cell.digit == 0) {
        cell.candidates = explanation.position.candidates(Cell::new(index)).bits() as u16;
    }
    for &cell in step.houses.iter().flat_map(|&house| Geometry::classic().cells_in(house)) {
        grid.cells[cell.index()].tint = Some(Palette::of(ui).accent);
    }
    for (candidates, mark) in [
        (step.pattern.as_slice(), Mark::Pattern),
        (step.removed.as_slice(), Mark::Removed),
        (step.placed.as_slice(), Mark::Placed),
    ] {
        grid.marks.extend(candidates.iter().map(|&candidate| (candidate, mark)));
    }
    grid.links = &step.links;
    grid.show(ui, stage.board);

    if let Some(to) = Pager::at(index as u64, count as u64).show_on(ui, text, &stage) {
        explanation.go(to);
    }
}
