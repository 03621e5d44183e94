//! Closing the window: what would be lost, and saving it first.

use super::App;
use super::questions::Question;
use crate::gui::command::Panel;
use crate::gui::shell::Outcome;
use crate::text::say;
use eframe::egui::{Context, ViewportCommand};

#[derive(Clone, Copy, PartialEq)]
pub enum Closing {
    No,
    /// As soon as this panel has saved its work.
    AfterSave(Panel),
    Now,
}

impl App {
    /// What closing now would lose, in words.
    pub(super) fn at_stake(&self) -> Vec<String> {
        let text = self.shell.text;
        let is_at_work = Panel::ALL.iter().any(|&panel| {
            self.is_saving(panel) || self.work_in(panel).is_some_and(|job| job.is_noticeable())
        });
        let sets = self.generator.shelf.unsaved();
        let risks = [
            (self.solver.has_unsaved_work(), say!(text, "typing-would-be-lost")),
            (sets > 0, say!(text, "puzzles-would-be-lost", sets = sets)),
            (is_at_work, say!(text, "job-would-be-lost")),
        ];
        risks.into_iter().filter_map(|(applies, loss)| applies.then_some(loss)).collect()
    }

    fn is_saving(&self, panel: Panel) -> bool {
        let waiting = match panel {
            Panel::Queens => None,
            Panel::Generator => self.generator.waiting_save(),
            Panel::Solver => self.solver.waiting_save(),
        };
        waiting.is_some() || self.saving_in(panel).running().is_some()
    }

    /// A panel that has unsaved work and is free to save it.
    pub(super) fn panel_to_save(&self) -> Option<Panel> {
        let has_work = |panel| match panel {
            Panel::Queens => false,
            Panel::Generator => self.generator.has_unsaved_work(),
            Panel::Solver => self.solver.has_unsaved_work(),
        };
        Panel::ALL.into_iter().rfind(|&panel| has_work(panel) && !self.is_saving(panel))
    }

    pub(super) fn save_and_close(&mut self) {
        let Some(panel) = self.panel_to_save() else { return };
        self.settings.panel = panel;
        self.saving_in_mut(panel).outcome = None;
        if panel == Panel::Solver {
            self.solver.ask_to_save_work(&mut self.shell);
        } else {
            self.generator.ask_to_save_work(&mut self.shell);
        }
        self.closing = Closing::AfterSave(panel);
    }

    pub(super) fn close_now(&mut self, ctx: &Context) {
        self.closing = Closing::Now;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    pub(super) fn follow_closing(&mut self, ctx: &Context) {
        let is_requested = ctx.input(|input| input.viewport().close_requested());
        match self.closing {
            Closing::Now => {}
            _ if is_requested && !self.at_stake().is_empty() => {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
                self.question = Some(Question::Close);
                self.closing = Closing::No;
            }
            Closing::AfterSave(panel) if !self.is_asking() && !self.is_saving(panel) => {
                self.closing = Closing::No;
                // Only a request, so that any other unsaved work is asked about in its turn.
                if matches!(self.saving_in(panel).outcome, Some(Outcome::Saved { .. })) {
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
            Closing::AfterSave(_) | Closing::No => {}
        }
    }

    fn is_asking(&self) -> bool {
        self.files.is_asking() || self.question.is_some() || !self.shell.effects.is_empty()
    }
}
