//! A puzzle with several solutions in Results: which one is shown, and the buttons that flip.

use super::parts;
use crate::draw::{Colour, Figure};
use crate::gui::command::Command;
use crate::gui::shell::Shell;
use crate::gui::solver::mode::Mode;
use crate::gui::solver::model::Solver;
use crate::gui::solver::several::Several;
use crate::gui::theme::CONTROL_HEIGHT;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::icons::Icon;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::{pager, sudoku_grid};
use crate::sudoku::count::{Count, USUAL_LIMIT};
use crate::text::{Language, say};
use eframe::egui::{Align, Layout, Rect, Ui, vec2};

/// The room for the arrows, to the right of the board.
const MARGIN: f32 = 44.0;

pub fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (Some(document), Mode::Results(Some(several))) =
        (&model.documents.current, &mut model.mode)
    else {
        return parts::puzzle(ui, model, shell);
    };
    let (text, stage) = (shell.text, Stage::new(ui));
    let detail = format!("{} · {}", place(several, text), text.puzzle_facts(&several.givens, None));
    stage.heading(ui, &parts::title(document, text), &detail);

    let board = stage.board.shrink((stage.board.right() + MARGIN - stage.foot.right()).max(0.0));
    sudoku_grid::show(ui, text, board, &figure(several));
    let centre = board.right_center() + vec2(MARGIN / 2.0, 0.0);
    let beside = Rect::from_center_size(centre, vec2(MARGIN, 2.0 * CONTROL_HEIGHT + 8.0));
    let flip =
        layout::within(ui, beside, Layout::top_down(Align::Center), |ui| arrows(ui, several, text));

    // The pager stays where it is for the file's other puzzles.
    let after_pager = stage.foot.with_min_x(stage.foot.center().x + pager::WIDTH / 2.0 + 8.0);
    let count =
        Button::new(say!(text, "count")).tip(say!(text, "count-up-to", limit = USUAL_LIMIT));
    if several.can_count_on()
        && layout::within(ui, after_pager, Layout::default(), |ui| count.clicked(ui))
    {
        several.count_up_to(USUAL_LIMIT, shell);
    }
    if let Some(command) = flip {
        model.command(command, shell);
    }
    parts::pager(ui, &stage, model, shell);
}

/// `Solution 3 of 24`, or `of 1,000,000+`.
fn place(several: &Several, text: Language) -> String {
    let number = several.page + 1;
    match several.total {
        Count::Exactly(total) => say!(text, "solution-of", number = number, total = total),
        Count::AtLeast(total) => say!(text, "solution-of-more", number = number, total = total),
    }
}

/// Two solutions may differ in only four cells, which the eye would miss.
fn figure(several: &Several) -> Figure {
    let (first, shown) = (&several.listed[0], several.shown());
    let mut figure = Figure::new(&several.givens, shown);
    for cell in shown.geometry().cells().filter(|&cell| shown.get(cell) != first.get(cell)) {
        figure.tint(cell, Colour::Accent);
    }
    figure
}

fn arrows(ui: &mut Ui, several: &Several, text: Language) -> Option<Command> {
    let listed = several.listed.len() as u64;
    let no_earlier = (several.page == 0).then(|| say!(text, "nothing-earlier"));
    let no_later = (several.page + 1 == listed).then(|| {
        if several.total == Count::Exactly(listed) {
            say!(text, "nothing-later")
        } else {
            say!(text, "no-more-are-listed")
        }
    });
    let mut arrow = |icon, command, label: String, why_not: Option<String>| {
        Button::icon(icon, label).key(command).disabled(why_not).clicked(ui).then_some(command)
    };
    let up = arrow(Icon::Up, Command::Up, say!(text, "previous-solution"), no_earlier);
    up.or(arrow(Icon::Down, Command::Down, say!(text, "next-solution"), no_later))
}
