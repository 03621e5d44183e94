//! A hint's first levels, on the board and in words. Its whole step is shown as Explain shows one.

use crate::draw::{Colour, Figure};
use crate::gui::solver::explanation::Explanation;
use crate::gui::solver::hint::{Hint, Level, Subject, Whereabouts};
use crate::gui::solver::model::Solver;
use crate::gui::theme::Palette;
use crate::gui::widgets::{labels, notice};
use crate::sudoku::model::Geometry;
use crate::sudoku::play::Mistake;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

/// The step, once the hint has come as far as showing it.
pub fn whole_step(model: &Solver) -> Option<&Explanation> {
    model.playing()?.0.hint.as_ref().filter(|hint| hint.is_whole())?.explanation()
}

/// What the hint button does next.
pub fn next_level(hint: Option<&Hint>, text: Language) -> String {
    match hint {
        None => say!(text, "hint"),
        Some(hint) if hint.is_whole() => say!(text, "apply-hint"),
        Some(_) => say!(text, "more-of-the-hint"),
    }
}

pub fn mark(figure: &mut Figure, mistake: Mistake) {
    match mistake {
        Mistake::WrongDigit(_) => figure.mark_wrong(mistake.cell()),
        Mistake::LostMark(_) => figure.frame(mistake.cell(), Colour::Caution),
    }
}

pub fn point_out(figure: &mut Figure, hint: &Hint) {
    match &hint.subject {
        Subject::Mistake(mistake) => mark(figure, *mistake),
        Subject::Step(explanation) => {
            let geometry = explanation.geometry();
            let whereabouts = explanation.step().map(|step| Whereabouts::of(step, geometry));
            for cell in whereabouts.iter().flat_map(|it| it.cells(geometry)) {
                figure.tint(cell, Colour::Caution);
            }
        }
    }
}

/// Returns whether it is to be put away.
pub fn card(ui: &mut Ui, hint: &Hint, geometry: &Geometry, text: Language) -> bool {
    let (title, words) = match &hint.subject {
        Subject::Mistake(mistake) => {
            (say!(text, "mend-this-first"), of_mistake(*mistake, hint.level, geometry, text))
        }
        Subject::Step(explanation) => of_step(explanation, hint.level, text),
    };
    let mut is_dismissed = false;
    notice::card(ui, Palette::of(ui).caution, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        labels::strong(ui, title);
        labels::small(ui, words);
        is_dismissed = ui.link(say!(text, "put-the-hint-away")).clicked();
    });
    is_dismissed
}

fn of_mistake(mistake: Mistake, level: Level, geometry: &Geometry, text: Language) -> String {
    let cell = text.cell(geometry, mistake.cell());
    match (mistake, level) {
        (Mistake::WrongDigit(wrong), _) => {
            say!(text, "hint-wrong-digit", digit = wrong.digit, cell = cell)
        }
        (Mistake::LostMark(lost), Level::Whole) => {
            say!(text, "hint-lost-mark-is", digit = lost.digit, cell = cell)
        }
        (Mistake::LostMark(_), _) => say!(text, "hint-lost-mark", cell = cell),
    }
}

fn of_step(explanation: &Explanation, level: Level, text: Language) -> (String, String) {
    let geometry = explanation.geometry();
    let Some(step) = explanation.step() else {
        return (say!(text, "hint"), say!(text, "finding-steps"));
    };
    let place = match Whereabouts::of(step, geometry) {
        Whereabouts::Houses(houses) => {
            say!(text, "look-at", place = text.houses(geometry, &houses))
        }
        Whereabouts::Cells(_) => say!(text, "look-at-the-tinted-cells"),
    };
    match level {
        Level::Where => (say!(text, "where-to-look"), place),
        Level::Which | Level::Whole => {
            (step.technique.words(text), text.about_technique(step.technique))
        }
    }
}
