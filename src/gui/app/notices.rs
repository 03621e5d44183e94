//! How jobs ended, for every panel. The notices float, so none ever moves a control.

use super::App;
use crate::gui::command::{Command, Panel};
use crate::gui::dialogs::file_name;
use crate::gui::queens;
use crate::gui::shell::{Effect, Outcome, Shell};
use crate::gui::widgets::labels;
use crate::gui::widgets::notice::{self, Tone};
use crate::tasks::TaskError;
use crate::tasks::queens::QueensError;
use crate::text::{Language, Worded, say};
use eframe::egui::{Align2, Area, Context, Id, Order, Ui, vec2};
use std::time::Duration;

/// How long good news stays, and how long it then takes to fade.
const SECONDS_SHOWN: f64 = 6.0;
const SECONDS_FADING: f64 = 0.5;

/// Words that take the place of the strip's hints for a moment.
pub struct Remark {
    pub words: String,
    until: f64,
}

impl App {
    pub(super) fn remark(&mut self, ctx: &Context, words: String) {
        self.remark = Some(Remark { words, until: ctx.input(|input| input.time) + SECONDS_SHOWN });
        ctx.request_repaint();
    }

    pub(super) fn show_notices(&mut self, ctx: &Context) {
        self.follow_remarks(ctx);
        // Above the strip and the row of buttons under the board.
        let corner = ctx.content_rect().right_bottom() - vec2(16.0, 100.0);
        let area = Area::new(Id::unique("notices")).order(Order::Middle).constrain(false);
        let shown = area.pivot(Align2::RIGHT_BOTTOM).fixed_pos(corner).show(ctx, |ui| {
            ui.set_max_width(320.0);
            self.settings_notice(ui);
            self.games_notice(ui);
            if queens::view::stopped_count_notice(ui, &mut self.queens, &self.shell) {
                self.settings.panel = Panel::Queens;
            }
            for panel in Panel::ALL {
                self.outcome_notice(ui, panel);
            }
            let (shell, outcome) = (&mut self.shell, &mut self.pictures.saving.outcome);
            outcome.take_if(|outcome| {
                ui.push_id("picture", |ui| show(ui, shell, outcome, None)).inner
            });
        });
        // An area is placed by its last size, so a new size takes another frame.
        if (shown.response.rect.bottom() - corner.y).abs() > 1.0 {
            ctx.request_repaint();
        }
    }

    fn follow_remarks(&mut self, ctx: &Context) {
        for panel in Panel::ALL {
            let outcome = &mut self.saving_in_mut(panel).outcome;
            if outcome.take_if(|outcome| matches!(outcome, Outcome::Cancelled)).is_some() {
                self.remark(ctx, say!(self.shell.text, "cancelled-nothing-changed"));
            }
        }
        let now = ctx.input(|input| input.time);
        if let Some(Remark { until, .. }) = self.remark {
            ctx.request_repaint_after(Duration::from_secs_f64((until - now).max(0.0)));
            self.remark.take_if(|_| now >= until);
        }
    }

    fn settings_notice(&mut self, ui: &mut Ui) {
        let text = self.shell.text;
        let Some(trouble) = &self.keeping.trouble else { return };
        let title = say!(text, "settings");
        let detail = |ui: &mut Ui| drop(labels::small(ui, trouble.words(text)));
        if notice::floating(ui, text, Tone::Caution, &title, detail) {
            self.keeping.trouble = None;
        }
    }

    /// One at a time, since a folder may hold any number of damaged files.
    fn games_notice(&mut self, ui: &mut Ui) {
        let (text, troubles) = (self.shell.text, &mut self.solver.keeper.troubles);
        let Some(trouble) = troubles.last() else { return };
        let detail = |ui: &mut Ui| drop(labels::small(ui, trouble.words(text)));
        let title = say!(text, "notices-of-games", count = troubles.len());
        if notice::floating(ui, text, Tone::Caution, &title, detail) {
            troubles.pop();
        }
    }

    fn outcome_notice(&mut self, ui: &mut Ui, panel: Panel) {
        let Some(mut outcome) = self.saving_in_mut(panel).outcome.take() else { return };
        let elsewhere =
            (panel != self.settings.panel).then(|| Command::Show(panel).words(self.shell.text));
        let shell = &mut self.shell;
        let shown = ui.push_id(panel as usize, |ui| show(ui, shell, &mut outcome, elsewhere));
        if !shown.inner {
            self.saving_in_mut(panel).outcome = Some(outcome);
        }
    }
}

/// Returns whether the notice is over. `elsewhere` names the panel, if another is in view.
fn show(ui: &mut Ui, shell: &mut Shell, outcome: &mut Outcome, elsewhere: Option<String>) -> bool {
    let text = shell.text;
    let failure = |ui: &mut Ui, title: String, cause: String| {
        notice::floating(ui, text, Tone::Bad, &title, |ui| {
            labels::small(ui, cause);
            if let Some(panel) = elsewhere {
                labels::note(ui, panel);
            }
        })
    };
    match outcome {
        Outcome::Saved { path, written, time, shown_at } => {
            let now = ui.input(|input| input.time);
            let opacity = fade(ui, now - *shown_at.get_or_insert(now));
            let dismissed = notice::floating(ui, text, Tone::Good, &written.words(text), |ui| {
                labels::note(ui, format!("{} · {}", file_name(path), text.duration(*time)))
                    .on_hover_text(path.display().to_string());
                if ui.link(say!(text, "show-in-folder")).clicked() {
                    shell.request(Effect::ShowInFolder(path.clone()));
                }
            });
            if ui.ui_contains_pointer() {
                *shown_at = None;
            }
            dismissed || opacity == 0.0
        }
        Outcome::NotWritten(path) => {
            let cause = say!(text, "not-written", name = file_name(path));
            failure(ui, say!(text, "failure-title-not-saved"), cause)
        }
        Outcome::Failed(error) => {
            failure(ui, failure_title(error, text), failure_cause(error, text))
        }
        Outcome::Cancelled => false,
    }
}

/// Draws what follows as faintly as its age requires, and asks for the next frame that differs.
fn fade(ui: &mut Ui, age: f64) -> f32 {
    let opacity = (1.0 - (age - SECONDS_SHOWN) / SECONDS_FADING).clamp(0.0, 1.0) as f32;
    ui.multiply_opacity(opacity);
    ui.ctx().request_repaint_after(Duration::from_secs_f64((SECONDS_SHOWN - age).max(0.0)));
    opacity
}

fn failure_title(error: &TaskError, text: Language) -> String {
    match error {
        TaskError::Read(_) => say!(text, "failure-title-not-opened"),
        TaskError::Output(_) => say!(text, "failure-title-not-saved"),
        _ => say!(text, "failure-title-not-done"),
    }
}

fn failure_cause(error: &TaskError, text: Language) -> String {
    match error {
        // These start with a path, whose case must stay.
        TaskError::Queens(QueensError::Damaged { .. } | QueensError::OtherCheckpoint { .. }) => {
            say!(text, "unusable-checkpoint", cause = error.words(text))
        }
        _ => text.sentence(error.words(text)),
    }
}
