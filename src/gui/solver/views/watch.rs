//! Watch: a classic method's search, step by step.

use super::parts::{self, View};
use super::plot;
use crate::draw::{Ink, Mark, Sign};
use crate::gui::player::Player;
use crate::gui::shell::Shell;
use crate::gui::solver::mode::Mode;
use crate::gui::solver::model::Solver;
use crate::gui::solver::watching::Search;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::watch::{self, WatchStage};
use crate::gui::widgets::{choices, labels, layout, scene, sudoku_grid};
use crate::sudoku::methods::Method;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub const VIEW: View = View { controls, actions, stage };

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    parts::save_button(ui, model, shell, Button::new(say!(shell.text, "save-board")));
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let Mode::Watch(Some(player)) = &mut model.mode else {
        return parts::puzzle(ui, model, shell);
    };
    let (text, stage, search) = (shell.text, WatchStage::new(ui, 0.0), &player.frame.scene);
    let title = say!(text, "step-number", number = player.frame.steps);
    stage.heading(ui, &title, &last_step(player, text));
    sudoku_grid::show(ui, text, stage.board, &search.figure());
    stage.code(ui, |ui| commentary(ui, text, search));
    let mut tree = stage.tree;
    // Annealing's tree is only a row of rounds, and its plot says more.
    if search.method.is_random() {
        let (above, below) = tree.split_top_bottom_at_fraction(0.55);
        tree = above.with_max_y(above.bottom() - 8.0);
        stage.within(ui, below, |ui| plot::show(ui, text, &search.plot));
    }
    stage.within(ui, tree, |ui| watch::tree::show(ui, text, player));
    stage.controls(ui, text, player);
}

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let (text, mut method) = (shell.text, model.watched);
    let Mode::Watch(Some(player)) = &mut model.mode else {
        labels::muted(ui, say!(text, "needs-a-sound-puzzle"));
        return;
    };
    watch::controls::drive(ui, player);
    let watchable = Method::ALL.into_iter().filter(|method| method.has_steps());
    ui.add_space(-4.0);
    layout::split(ui, 120.0, |left, right| {
        choices::list(left, &say!(text, "method"), &mut method, watchable, |it| it.words(text));
        watch::controls::speed(right, text, player);
    });
    if !watch::has_code_beside(ui) {
        commentary(ui, text, &player.frame.scene);
    }
    if method != model.watched {
        model.watch_with(method);
    }
}

/// The pseudocode, the method in a sentence, and the key to the board.
fn commentary(ui: &mut Ui, text: Language, search: &Search) {
    watch::code::show(ui, &search.code(text));
    labels::note(ui, text.about_method(search.method));
    if search.method.is_random() {
        return;
    }
    watch::key(ui, |ui| {
        for (sample, meaning) in [
            (Ink::Guessed.sample(), say!(text, "a-guess")),
            (Ink::Added.sample(), say!(text, "a-deduction")),
            (Sign::Mark(Mark::Removed).sample(), say!(text, "a-candidate-lost")),
        ] {
            watch::entry(ui, &meaning, |ui, square| scene::paint(ui, square.expand(2.0), &sample));
        }
    });
}

fn last_step(player: &Player<Search>, text: Language) -> String {
    let counts = player.frame.tree.counts();
    if player.has_ended() && counts.solutions == 0 {
        return say!(text, "search-found-nothing");
    }
    player.frame.scene.sentence(text, counts)
}
