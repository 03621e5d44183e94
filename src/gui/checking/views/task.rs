//! The column: the files, and the task that they are held to.

use crate::gui::checking::form::{Form, Mistake};
use crate::gui::checking::{Checking, Holding};
use crate::gui::dialogs::Purpose;
use crate::gui::origin::Told;
use crate::gui::shell::{Effect, Shell};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::icons::Icon;
use crate::gui::widgets::{choices, fields, genre, labels, layout, reading};
use crate::sudoku::logic::Level;
use crate::text::{Language, Worded, say};
use eframe::egui::{Align2, Ui};

pub fn controls(ui: &mut Ui, model: &mut Checking, shell: &mut Shell) {
    files(ui, model, shell);
    let (text, form) = (shell.text, &mut model.form);
    let is_sudoku = !matches!(form.holding, Holding::Queens(_));
    if is_sudoku {
        choices::segments(ui, &mut form.holding, &[Holding::Boards, Holding::Puzzles], |it| {
            if it == Holding::Boards {
                say!(text, "files-of-boards")
            } else {
                say!(text, "files-of-puzzles")
            }
        });
    }
    match form.holding {
        Holding::Boards => boards(ui, form, shell),
        Holding::Puzzles => puzzles(ui, form, text),
        Holding::Queens(_) => {}
    }
    let tip = if is_sudoku { say!(text, "exact-grid-tip") } else { say!(text, "exact-queens-tip") };
    choices::switch(ui, &mut form.is_strict, &say!(text, "exact-layout")).on_hover_text(tip);
    layout::more_unless(ui, text, form.told != Told::default(), |ui| {
        if is_sudoku {
            genre::to_read(ui, text, &mut form.told.asked, None);
        }
        form.told.encoding = reading::encoding(ui, text, form.told.encoding);
    });
}

fn ask(shell: &mut Shell, purpose: Purpose) {
    shell.request(Effect::Ask(purpose, String::new()));
}

fn files(ui: &mut Ui, model: &mut Checking, shell: &mut Shell) {
    let text = shell.text;
    layout::pair(ui, |left, right| {
        if Button::new(say!(text, "choose-files")).wide().clicked(left) {
            ask(shell, Purpose::CheckFiles);
        }
        if Button::new(say!(text, "choose-folder")).wide().clicked(right) {
            ask(shell, Purpose::CheckFolder);
        }
    });
    let chosen = match &model.files[..] {
        [] => say!(text, "none-chosen"),
        [one] => one.words(text),
        several => say!(text, "several-chosen", count = several.len()),
    };
    layout::pair(ui, |left, right| {
        left.horizontal(|ui| labels::strong(ui, chosen));
        let why_not = model.files.is_empty().then(|| say!(text, "none-chosen"));
        if Button::new(say!(text, "check-again")).quiet().wide().disabled(why_not).clicked(right) {
            model.start(shell);
        }
    });
}

fn boards(ui: &mut Ui, form: &mut Form, shell: &mut Shell) {
    let text = shell.text;
    layout::pair(ui, |left, right| {
        count(left, form, text);
        let digits = [None].into_iter().chain((1..=form.side() as u8).map(Some));
        choices::list(right, &say!(text, "task-corner"), &mut form.corner, digits, |digit| {
            digit.map_or(say!(text, "any"), |digit| digit.to_string())
        });
    });
    labels::caption(ui, say!(text, "their-puzzles"));
    let Some(name) = form.against.as_ref().map(|puzzles| puzzles.words(text)) else {
        if Button::new(say!(text, "choose-puzzles")).wide().clicked(ui) {
            ask(shell, Purpose::CheckAgainst);
        }
        return;
    };
    layout::split(ui, 36.0, |left, right| {
        left.horizontal(|ui| labels::strong(ui, name));
        if Button::icon(Icon::Close, say!(text, "remove-puzzles")).clicked(right) {
            form.against = None;
        }
    });
}

fn puzzles(ui: &mut Ui, form: &mut Form, text: Language) {
    layout::pair(ui, |left, right| {
        count(left, form, text);
        let mistake = form.holes().err();
        optional(right, text, &say!(text, "task-blanks"), &mut form.holes, mistake);
    });
    let levels = [None].into_iter().chain(Level::ALL.map(Some));
    choices::list(ui, &say!(text, "level"), &mut form.level, levels, |level| {
        level.map_or(say!(text, "any"), |level| level.words(text))
    });
}

fn count(ui: &mut Ui, form: &mut Form, text: Language) {
    let mistake = form.count().err();
    optional(ui, text, &say!(text, "task-count"), &mut form.count, mistake);
}

/// A field that may stay empty.
fn optional(ui: &mut Ui, text: Language, name: &str, typed: &mut String, mistake: Option<Mistake>) {
    labels::caption(ui, name);
    let field = fields::line(ui, typed, name, Align2::LEFT_CENTER);
    if typed.is_empty() {
        fields::hint(ui, &field, say!(text, "any"));
    } else if let Some(mistake) = mistake {
        fields::mark_wrong(ui, &field, mistake.words(text));
    }
}
