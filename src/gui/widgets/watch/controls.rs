//! The speed, timeline and buttons of a [`Player`].

use crate::gui::command::{Command, Move};
use crate::gui::player::{Player, SPEEDS, Scene};
use crate::gui::theme::{CONTROL_HEIGHT, Palette, SMALL, regular};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::icons::Icon;
use crate::gui::widgets::pager::{self, arrow};
use crate::gui::widgets::{choices, labels, layout};
use crate::text::{Language, Worded, say};
use eframe::egui::{
    Align, Align2, Layout, Rect, Role, Sense, Ui, WidgetInfo, pos2, remap_clamp, vec2,
};
use std::time::Duration;

const PLAY_WIDTH: f32 = 72.0;
const FIELD_WIDTH: f32 = 108.0;

/// Advances the player by this frame's time. Call it before drawing the scene.
pub fn drive<S: Scene>(ui: &Ui, player: &mut Player<S>) {
    player.update(f64::from(ui.input(|input| input.stable_dt).min(0.25)));
    if player.is_moving() {
        ui.ctx().request_repaint();
    } else if player.recording.wants_to_read_ahead_of(player.frame.steps) {
        ui.ctx().request_repaint_after(Duration::from_millis(50));
    }
}

pub fn speed<S: Scene>(ui: &mut Ui, text: Language, player: &mut Player<S>) {
    labels::caption(ui, say!(text, "speed", steps = SPEEDS[player.speed]));
    choices::slider(ui, &mut player.speed, 0..=SPEEDS.len() - 1, &say!(text, "speed-slider"));
}

/// Every step that is known so far, with a tick for each solution.
pub(super) fn timeline<S: Scene>(ui: &Ui, text: Language, room: Rect, player: &mut Player<S>) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let (furthest, steps) = (player.recording.furthest, player.frame.steps);
    let length = match player.recording.length() {
        Some(length) => say!(text, "steps-in-all", count = length),
        None => say!(text, "steps-at-least", count = furthest),
    };
    // The label's room does not depend on its figure, or the rail would shake as that grows.
    let (row, end) = room.split_left_right_at_x(room.right() - 112.0);
    painter.text(end.right_center(), Align2::RIGHT_CENTER, &length, regular(SMALL), palette.muted);

    // The keyboard has the arrows and the number field, so this takes no focus.
    let response = ui.interact(row, ui.make_persistent_id("timeline"), Sense::CLICK | Sense::DRAG);
    let name = || say!(text, "timeline", length = &length);
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, name()));
    let rail = f64::from(row.left() + 7.0)..=f64::from(row.right() - 7.0);
    let all = 0.0..=furthest.max(1) as f64;
    let x_of = |step: u64| remap_clamp(step as f64, all.clone(), rail.clone()) as f32;

    let track = Rect::from_center_size(row.center(), vec2(row.width(), 4.0));
    painter.rect_filled(track, 2, palette.border);
    painter.rect_filled(track.with_max_x(x_of(steps)), 2, palette.accent);
    for &solution in &player.recording.solutions {
        painter.vline(x_of(solution), track.expand(3.0).y_range(), (1.5, palette.good));
    }
    painter.circle(pos2(x_of(steps), row.center().y), 6.0, palette.card, (2.5, palette.accent));

    // A pointer that rests must not chase the end, which moves on as more steps are read.
    let has_moved = ui.input(|input| input.pointer.any_pressed() || input.pointer.delta().x != 0.0);
    if let Some(pointer) =
        response.interact_pointer_pos().filter(|_| has_moved || response.clicked())
    {
        player.go(Move::To(remap_clamp(f64::from(pointer.x), rail, all).round() as u64));
        ui.ctx().request_repaint();
    }
}

pub(super) fn transport<S: Scene>(ui: &mut Ui, text: Language, room: Rect, player: &mut Player<S>) {
    let size = vec2(5.0 * 44.0 + PLAY_WIDTH + 8.0 + FIELD_WIDTH, CONTROL_HEIGHT);
    let row = Rect::from_center_size(room.center(), size);
    layout::within(ui, row, Layout::left_to_right(Align::Center), |ui| {
        let no_earlier = (player.frame.steps == 0).then_some(say!(text, "nothing-earlier"));
        let no_later = player.has_ended().then_some(say!(text, "search-has-ended"));
        let (no_earlier, no_later) = (no_earlier.as_deref(), no_later.as_deref());
        let first = arrow(ui, Icon::First, &say!(text, "rewind"), Move::First, no_earlier);
        let back = arrow(ui, Icon::Previous, &say!(text, "step-back"), Move::PREVIOUS, no_earlier);
        let play = match player.is_moving() {
            true => Button::icon(Icon::Pause, say!(text, "pause")),
            false => Button::icon(Icon::Play, say!(text, "play")),
        };
        if play.accent().width(PLAY_WIDTH).disabled(no_later).clicked(ui) {
            player.play_or_pause();
        }
        let on = arrow(ui, Icon::Next, &say!(text, "step-forward"), Move::NEXT, no_later);
        let dead_end = Button::icon(Icon::DeadEnd, Command::NextDeadEnd.words(text));
        if dead_end.key(Command::NextDeadEnd).disabled(no_later).clicked(ui) {
            player.run_to_dead_end();
        }
        let last = arrow(ui, Icon::Last, &say!(text, "run-to-solution"), Move::Last, no_later);
        let steps = 0..=player.recording.length().unwrap_or(u64::MAX);
        let typed = ui.allocate_ui(vec2(FIELD_WIDTH, CONTROL_HEIGHT), |ui| {
            pager::number(ui, text, Some(player.frame.steps), steps)
        });
        if let Some(to) = first.or(back).or(on).or(last).or(typed.inner.map(Move::To)) {
            player.go(to);
        }
    });
}
