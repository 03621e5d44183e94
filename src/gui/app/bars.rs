//! What surrounds the panels: the tabs, the status strip and the drop target.

use super::App;
use super::questions::Question;
use crate::draw::{Colour, emblem};
use crate::gui::command::{Command, Panel};
use crate::gui::theme::{Palette, TITLE, semibold};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{choices, job_bar, labels, layout, scene};
use crate::gui::worker::Running;
use crate::gui::{generator, keys, queens, solver};
use crate::text::{Worded, say};
use eframe::egui::{
    self, Align, Align2, Frame, Id, LayerId, Layout, Margin, Order, Rect, StrokeKind, Ui, Vec2,
    vec2,
};

fn bar(ui: &mut Ui, panel: egui::Panel, height: f32, add: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(Margin::symmetric(16, 0));
    panel
        .exact_size(height)
        .resizable(false)
        .frame(frame)
        .show(ui, |ui| ui.horizontal_centered(add));
}

impl App {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        let (text, palette) = (self.shell.text, Palette::of(ui));
        bar(ui, egui::Panel::top("tabs"), 52.0, |ui| {
            let whole = ui.max_rect();
            let (_, badge) = ui.allocate_space(Vec2::splat(28.0));
            ui.painter().rect_filled(badge, 7, palette.accent);
            scene::paint(ui, badge.shrink(2.0), &emblem(Colour::Inverse));
            labels::title(ui, "Gridsmith");

            let tabs = Rect::from_center_size(whole.center(), vec2(424.0, 32.0));
            layout::within(ui, tabs, Layout::default(), |ui| {
                choices::segments(ui, &mut self.settings.panel, &Panel::ALL, |panel| {
                    Command::Show(panel).words(text)
                });
            });
            let corner = Align2::RIGHT_CENTER.align_size_within_rect(vec2(156.0, 32.0), whole);
            layout::within(ui, corner, Layout::left_to_right(Align::Center), |ui| {
                if Button::new(say!(text, "keys")).quiet().width(64.0).tip("F1").clicked(ui) {
                    self.question = Some(Question::Keys);
                }
                if Button::new(say!(text, "settings")).quiet().width(84.0).clicked(ui) {
                    self.question = Some(Question::Settings);
                }
            });
        });
    }

    /// Speaks for every panel, the one shown first, so that no job goes unseen.
    pub(super) fn status_strip(&self, ui: &mut Ui) {
        let mut panels = [self.settings.panel].into_iter().chain(Panel::ALL);
        let job = panels.find_map(|panel| {
            Some((panel, self.running_in(panel).filter(Running::is_noticeable)?))
        });
        bar(ui, egui::Panel::bottom("status"), 36.0, |ui| match job {
            Some((panel, job)) => self.job_line(ui, panel, &job),
            None => {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                labels::note(ui, self.idle_line(ui.ctx()));
            }
        });
    }

    fn job_line(&self, ui: &mut Ui, panel: Panel, job: &Running) {
        let text = self.shell.text;
        layout::split(ui, 72.0, |left, right| {
            left.horizontal_centered(|ui| {
                if panel != self.settings.panel {
                    labels::note(ui, Command::Show(panel).words(text));
                }
                job_bar::progress(ui, text, job);
            });
            right.horizontal_centered(|ui| {
                if Button::new(say!(text, "stop")).quiet().wide().clicked(ui) {
                    job.control.cancel();
                }
            });
        });
    }

    fn idle_line(&self, ctx: &egui::Context) -> String {
        let text = self.shell.text;
        let key = |command| keys::name(ctx, command).unwrap_or_default();
        match (&self.remark, self.settings.panel) {
            _ if self.files.is_asking() => say!(text, "waiting-for-dialog"),
            (Some(remark), _) => remark.words.clone(),
            (None, Panel::Queens) => queens::view::key_hints(&self.queens, text, key),
            (None, Panel::Generator) => generator::view::key_hints(&self.generator, text, key),
            (None, Panel::Solver) => solver::views::key_hints(&self.solver, text, key),
        }
    }

    pub(super) fn drop_target(&self, ui: &Ui) {
        if ui.input(|input| input.raw.hovered_files.is_empty()) {
            return;
        }
        let (palette, all) = (Palette::of(ui), ui.ctx().content_rect());
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("drop")));
        painter.rect(
            all.shrink(8.0),
            12,
            palette.card.gamma_multiply(0.92),
            (2.0, palette.accent),
            StrokeKind::Inside,
        );
        painter.text(
            all.center(),
            Align2::CENTER_CENTER,
            if self.is_checking() {
                say!(self.shell.text, "drop-to-check")
            } else {
                say!(self.shell.text, "drop-to-solve")
            },
            semibold(TITLE),
            palette.accent,
        );
    }
}
