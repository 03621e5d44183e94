//! What covers the solutions until Esc.

use super::growth::Growth;
use super::model::Queens;
use crate::gui::checking::Holding;
use crate::gui::command::Command;
use crate::gui::shell::{Effect, Shell};
use crate::gui::worker::Running;

pub enum Tool {
    Growth(Growth),
    /// Its state is the panel's [`Checking`](crate::gui::checking::Checking), which outlasts it.
    Check,
}

impl Tool {
    pub fn running(&self) -> Option<Running> {
        match self {
            Self::Growth(growth) => growth.running(),
            Self::Check => None,
        }
    }
}

impl Queens {
    pub fn is_checking(&self) -> bool {
        matches!(self.tool, Some(Tool::Check))
    }

    pub(super) fn update_tool(&mut self, shell: &Shell) {
        // Browsing another size must not check the files again, unseen.
        if self.is_checking() {
            self.checking.form.holding = Holding::Queens(self.choices.size);
        }
        self.checking.update(shell);
        if let Some(Tool::Growth(growth)) = &mut self.tool
            && let Err(error) = growth.update()
        {
            self.saving.fail(error);
        }
    }

    pub(super) fn command_tool(&mut self, command: Command, shell: &mut Shell) {
        if self.is_checking() && self.checking.command(command, &self.saving, shell) {
            return;
        }
        match (command, &self.tool) {
            (Command::Cancel, _) => self.tool = None,
            (Command::Copy, Some(Tool::Growth(growth))) => {
                shell.request(Effect::Copy(growth.csv()))
            }
            (Command::Save, Some(Tool::Growth(_))) => self.ask_to_save_growth(shell),
            _ => {}
        }
    }
}
