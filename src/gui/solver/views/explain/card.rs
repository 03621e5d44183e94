//! What is said of one step: its sentence or its proof, and a key to its picture.

use super::legend::Legend;
use super::proof::Walk;
use crate::gui::command::{Command, Move};
use crate::gui::solver::explanation::Explanation;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::icons::Icon;
use crate::gui::widgets::{choices, labels, layout, notice};
use crate::sudoku::logic::{Proof, Step};
use crate::sudoku::model::Geometry;
use crate::text::steps::Teller;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

/// A proof takes all the height that is left, so this should come last.
pub fn reason(ui: &mut Ui, text: Language, explanation: &mut Explanation) {
    // The buttons are above whatever changes its height, so that they stay under the pointer.
    if let Some(proof) = explanation.proof()
        && let Some(to) = walk_buttons(ui, text, proof, explanation.statement())
    {
        explanation.walk(to);
    }
    let Some(step) = explanation.step() else { return };
    let teller = Teller::new(text, explanation.geometry());
    let legend = Legend::new(ui, text, explanation.signs(), step.proof.branches().len() > 1);
    match explanation.statement() {
        None => summary(ui, text, teller, step, explanation.geometry()),
        Some(current) => {
            let walk = Walk { text, teller, proof: &step.proof, current };
            if let Some(clicked) = walk.show(ui, legend.height) {
                explanation.show_statement(clicked);
            }
        }
    }
    legend.show(ui);
}

fn summary(ui: &mut Ui, text: Language, teller: Teller, step: &Step, geometry: &Geometry) {
    notice::card(ui, Palette::of(ui).accent, |ui| {
        ui.set_min_height(120.0);
        labels::strong(ui, step.technique.words(text));
        ui.label(text.sentence(teller.step(step)));
        let width = ui.available_width();
        Button::new(say!(text, "what-is-this")).menu(ui, |ui| {
            ui.set_width(width);
            ui.label(text.about_technique(step.technique));
            if geometry.has_extra_houses() || geometry.rules().regions.is_some() {
                labels::note(
                    ui,
                    say!(text, "about-houses", houses = text.kinds_of_house(geometry)),
                );
            }
        });
    });
}

/// Summary or proof, and up and down. Returns a move for [`Explanation::walk`].
fn walk_buttons(
    ui: &mut Ui,
    text: Language,
    proof: &Proof,
    current: Option<usize>,
) -> Option<Move> {
    let width = 36.0 * labels::scale(ui);
    let button = |ui: &mut Ui, icon, label: String, command, why_not: Option<String>| {
        Button::icon(icon, label).width(width).key(command).disabled(why_not).clicked(ui)
    };
    layout::split(ui, 2.0 * width + ui.spacing().item_spacing.x, |left, right| {
        let mut is_walking = current.is_some();
        choices::segments(left, &mut is_walking, &[false, true], |is_proof| match is_proof {
            false => say!(text, "step-summary"),
            true => say!(text, "step-proof"),
        });
        let at_start = current.is_none().then(|| say!(text, "nothing-earlier"));
        let at_end =
            (current == Some(proof.statements.len() - 1)).then(|| say!(text, "nothing-later"));
        let (up, down) = layout::pair(right, |up, down| {
            (
                button(up, Icon::Up, say!(text, "previous-statement"), Command::Up, at_start),
                button(down, Icon::Down, say!(text, "next-statement"), Command::Down, at_end),
            )
        });
        match current {
            Some(_) if !is_walking => Some(Move::First),
            _ if down || is_walking != current.is_some() => Some(Move::NEXT),
            _ => up.then_some(Move::PREVIOUS),
        }
    })
}
