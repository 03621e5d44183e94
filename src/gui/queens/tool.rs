//! What covers the solutions until Esc.

use super::growth::Growth;
use super::model::Queens;
use crate::gui::command::Command;
use crate::gui::shell::{Effect, Shell};
use crate::gui::worker::Running;

pub enum Tool {
    Growth(Growth),
}

impl Tool {
    pub fn running(&self) -> Option<Running> {
        match self {
            Self::Growth(growth) => growth.running(),
        }
    }
}

impl Queens {
    pub(super) fn update_tool(&mut self) {
        if let Some(Tool::Growth(growth)) = &mut self.tool
            && let Err(error) = growth.update()
        {
            self.saving.fail(error);
        }
    }

    pub(super) fn command_tool(&mut self, command: Command, shell: &mut Shell) {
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
