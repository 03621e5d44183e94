//! The games and drafts to go on with: a short list for menus, and the whole one as a tool.

use super::parts::View;
use crate::draw::Figure;
use crate::gui::shell::Shell;
use crate::gui::solver::desk::{Paper, PaperId};
use crate::gui::solver::model::Solver;
use crate::gui::solver::tool::Tool;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{labels, layout, scene};
use crate::text::{Language, Worded, say};
use eframe::egui::{Ui, Vec2};

pub const VIEW: View = View { controls, actions, stage };

const THUMBNAIL: f32 = 108.0;

/// The latest few, and the way to all of them. `item` draws one and says if it was chosen.
pub fn latest(
    ui: &mut Ui,
    model: &mut Solver,
    shell: &Shell,
    item: impl Fn(&mut Ui, String) -> bool,
) {
    const MOST: usize = 3;
    let text = shell.text;
    let latest: Vec<_> =
        model.desk.kept().take(MOST).map(|(id, it)| (id, it.words(text))).collect();
    for (id, label) in latest {
        if item(ui, label) {
            model.resume(id, shell);
        }
    }
    if item(ui, say!(text, "all-games-and-drafts", count = model.desk.kept().count())) {
        model.tool = Some(Tool::Papers);
    }
}

fn controls(ui: &mut Ui, _: &mut Solver, shell: &mut Shell) {
    labels::muted(ui, say!(shell.text, "about-games-and-drafts"));
}

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    if Button::new(say!(shell.text, "back")).wide().clicked(ui) {
        model.back(shell);
    }
}

enum Choice {
    GoOn,
    Discard,
    BringBack,
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let mut chosen: Option<(PaperId, Choice)> = None;
    layout::sheet(ui, |ui| {
        labels::title(ui, say!(text, "games-and-drafts"));
        for (id, paper) in model.desk.listed() {
            layout::divider(ui);
            if let Some(choice) = ui.horizontal(|ui| row(ui, paper, text)).inner {
                chosen = Some((id, choice));
            }
        }
    });
    match chosen {
        Some((id, Choice::GoOn)) => model.resume(id, shell),
        Some((id, Choice::Discard)) => model.desk[id].is_discarded = true,
        Some((id, Choice::BringBack)) => model.desk[id].is_discarded = false,
        None => {}
    }
}

fn row(ui: &mut Ui, paper: &Paper, text: Language) -> Option<Choice> {
    let (_, square) = ui.allocate_space(Vec2::splat(THUMBNAIL));
    if ui.is_rect_visible(square) && !paper.is_discarded {
        let figure = Figure::new(paper.work().puzzle(), paper.work().board());
        ui.painter().rect_filled(square, 0, Palette::of(ui).card);
        scene::paint(ui, square, &figure.scene());
    }
    ui.add_space(8.0);
    let shown = ui.vertical(|ui| {
        if paper.is_discarded {
            labels::muted(ui, paper.words(text));
            return Button::new(say!(text, "bring-back")).clicked(ui).then_some(Choice::BringBack);
        }
        ui.label(paper.words(text));
        labels::note(ui, age(paper, text));
        let buttons = ui.horizontal(|ui| {
            let go_on = Button::new(say!(text, "go-on")).clicked(ui);
            let discard = Button::new(say!(text, "discard")).quiet().clicked(ui);
            go_on.then_some(Choice::GoOn).or(discard.then_some(Choice::Discard))
        });
        buttons.inner
    });
    shown.inner
}

fn age(paper: &Paper, text: Language) -> String {
    let minutes = paper.changed.elapsed().unwrap_or_default().as_secs() / 60;
    match minutes / 60 {
        0 => say!(text, "minutes-ago", count = minutes),
        hours @ ..48 => say!(text, "hours-ago", count = hours),
        hours => say!(text, "days-ago", count = hours / 24),
    }
}
