//! The buttons, speed and counters of a [`Player`].

use super::buttons::Button;
use super::icons::Icon;
use super::layout::Stage;
use super::pager::arrow;
use super::{choices, labels};
use crate::gui::command::Move;
use crate::gui::player::{Player, SPEEDS, Scene};
use crate::text::numbers::grouped;
use crate::text::{Language, say};
use eframe::egui::{Align, Layout, Rect, Ui, Vec2, vec2};

/// Advances the player by this frame's time. Call it before drawing the scene.
pub fn drive<S: Scene>(ui: &Ui, player: &mut Player<S>) {
    if player.is_moving() {
        player.update(f64::from(ui.input(|input| input.stable_dt).min(0.25)));
        ui.ctx().request_repaint();
    }
}

pub fn transport<S: Scene>(ui: &mut Ui, text: Language, stage: &Stage, player: &mut Player<S>) {
    let no_earlier = (player.frame.steps == player.earliest()).then_some(match player.earliest() {
        0 => say!(text, "nothing-earlier"),
        _ => say!(text, "earlier-steps-forgotten"),
    });
    let no_later = player.has_ended().then_some(say!(text, "search-has-ended"));
    stage.row(ui, 4.0 * 44.0 + 72.0, |ui| {
        let first =
            arrow(ui, Icon::First, &say!(text, "rewind"), Move::First, no_earlier.as_deref());
        let back = arrow(
            ui,
            Icon::Previous,
            &say!(text, "step-back"),
            Move::PREVIOUS,
            no_earlier.as_deref(),
        );
        let play = match player.is_moving() {
            true => Button::icon(Icon::Pause, say!(text, "pause")),
            false => Button::icon(Icon::Play, say!(text, "play")),
        };
        if play.accent().width(72.0).disabled(no_later.as_deref()).clicked(ui) {
            player.play_or_pause();
        }
        let on =
            arrow(ui, Icon::Next, &say!(text, "step-forward"), Move::NEXT, no_later.as_deref());
        let last =
            arrow(ui, Icon::Last, &say!(text, "run-to-solution"), Move::Last, no_later.as_deref());
        if let Some(to) = first.or(back).or(on).or(last) {
            player.go(to);
        }
    });
}

pub fn speed<S: Scene>(ui: &mut Ui, text: Language, player: &mut Player<S>) {
    labels::caption(ui, say!(text, "speed", steps = SPEEDS[player.speed]));
    choices::slider(ui, &mut player.speed, 0..=SPEEDS.len() - 1, &say!(text, "speed-slider"));
}

pub fn counters<S: Scene>(ui: &mut Ui, text: Language, player: &Player<S>) {
    labels::fact(ui, &say!(text, "steps"), grouped(player.frame.steps));
    labels::fact(ui, &say!(text, "dead-ends"), grouped(player.frame.dead_ends));
}

/// One line of a key to the board's colours. `sample` paints into a small square.
pub fn legend(ui: &mut Ui, meaning: &str, sample: impl FnOnce(&Ui, Rect)) {
    let row = vec2(ui.available_width(), 22.0);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        let (_, square) = ui.allocate_space(Vec2::splat(22.0));
        sample(ui, square);
        labels::note(ui, meaning);
    });
}
