//! A check of someone else's boards, optionally against their puzzles.

use crate::gui::origin::{Origin, Told};
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::tasks::TaskError;
use crate::tasks::check::{self, Report, Request};

/// Each file stays until it is itself changed, so many answers meet the same puzzles.
#[derive(Default)]
pub struct Checking {
    pub boards: Option<Origin>,
    pub puzzles: Option<Origin>,
    /// Of both files.
    pub told: Told,
    pub report: Option<Result<(Request, Report), TaskError>>,
    job: Option<Job<(Request, Report)>>,
}

impl Checking {
    pub fn choose_boards(&mut self, boards: Origin, shell: &Shell) {
        self.boards = Some(boards);
        self.start(shell);
    }

    pub fn choose_puzzles(&mut self, puzzles: Option<Origin>, shell: &Shell) {
        self.puzzles = puzzles;
        self.start(shell);
    }

    pub fn start(&mut self, shell: &Shell) {
        let Some(boards) = &self.boards else { return };
        let source = |file: &Origin| file.source(self.told);
        let request = Request {
            boards: source(boards),
            against: self.puzzles.as_ref().map(source),
            threads: shell.threads,
        };
        self.report = None;
        self.job = Some(shell.workers.start(move |control| {
            let report = check::run(&request, control)?;
            Ok((request, report))
        }));
    }

    pub fn update(&mut self) {
        if let Some(finished) = self.job.finished() {
            self.report = Some(finished.result);
        }
    }

    pub fn running(&self) -> Option<Running> {
        self.job.running(Activity::Checking)
    }
}
