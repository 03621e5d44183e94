//! A check of someone else's boards, optionally against their puzzles.

use crate::format::read::Source;
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::tasks::{TaskError, check};
use std::path::PathBuf;

pub struct Checking {
    pub boards: PathBuf,
    pub against: Option<PathBuf>,
    pub report: Option<Result<check::Report, TaskError>>,
    job: Option<Job<check::Report>>,
}

impl Checking {
    pub fn start(boards: PathBuf, against: Option<PathBuf>, shell: &Shell) -> Self {
        let request = check::Request {
            boards: Source::Path(boards.clone()),
            against: against.clone().map(Source::Path),
            threads: shell.threads,
        };
        let job = Some(shell.workers.start(move |control| check::run(&request, control)));
        Self { boards, against, report: None, job }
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
