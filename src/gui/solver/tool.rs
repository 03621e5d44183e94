//! What covers the mode until Esc: a check, a comparison of the methods, or a list.

use super::model::Solver;
use crate::gui::shell::Shell;
use crate::gui::worker::{Job, Slot};
use crate::tasks::solve::{self, Comparison};
use std::time::Duration;

pub enum Tool {
    /// Its state is the panel's [`Checking`](crate::gui::checking::Checking), which outlasts it.
    Check,
    SkippedLines,
    /// Every game and draft.
    Papers,
    Compare {
        comparison: Option<Comparison>,
        job: Option<Job<Comparison>>,
    },
}

impl Solver {
    pub fn is_checking(&self) -> bool {
        matches!(self.tool, Some(Tool::Check))
    }

    pub(super) fn open_checking(&mut self) {
        self.tool = Some(Tool::Check);
    }

    pub(super) fn compare(&mut self, shell: &Shell) {
        let Some(document) = self.document() else { return };
        let (results, mut options) = (document.results.clone(), self.options(shell));
        // Every method runs, so the limit holds even where the chosen one needs none.
        options.approach.time_limit = Duration::from_secs(self.choices.time_limit_seconds);
        let job = shell.workers.start(move |control| solve::compare(&results, &options, control));
        self.tool = Some(Tool::Compare { comparison: None, job: Some(job) });
    }

    pub(super) fn update_tools(&mut self, shell: &Shell) {
        self.checking.update(shell);
        if let Some(Tool::Compare { comparison, job }) = &mut self.tool
            && let Some(finished) = job.finished()
        {
            *comparison = self.saving.accept(finished);
            if comparison.is_none() {
                self.tool = None;
            }
        }
    }
}
