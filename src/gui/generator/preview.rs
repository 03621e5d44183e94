//! The full board on screen. Under other rules than the classic ones, it may take a search.

use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::job::Control;
use crate::sudoku::model::{Genre, Puzzle};
use crate::tasks::TaskError;
use crate::tasks::generate::{self, Series};

/// One board of a file.
#[derive(Clone, Copy, PartialEq)]
pub struct Wanted {
    pub series: Series,
    pub count: u64,
    pub index: u64,
}

#[derive(Default)]
pub struct Preview {
    wanted: Option<Wanted>,
    /// The board, or why the file cannot be made.
    pub found: Option<Result<Puzzle, TaskError>>,
    job: Option<Job<Puzzle>>,
}

impl Preview {
    pub fn follow(&mut self, wanted: Option<Wanted>, shell: &Shell) {
        if wanted != self.wanted {
            *self = Self { wanted, ..Self::default() };
            match wanted {
                Some(it) if it.series.genre == Genre::CLASSIC => {
                    self.found = Some(it.find(&Control::default()));
                }
                Some(it) => self.job = Some(shell.workers.start(move |control| it.find(control))),
                None => {}
            }
        }
        if let Some(finished) = self.job.finished() {
            self.found = Some(finished.result);
        }
    }

    /// What is wrong with the file. A cancelled search shows nothing wrong.
    pub fn refusal(&self) -> Option<&TaskError> {
        let error = self.found.as_ref()?.as_ref().err();
        error.filter(|error| !matches!(error, TaskError::Cancelled(_)))
    }

    pub fn running(&self) -> Option<Running> {
        self.job.running(Activity::Searching)
    }
}

impl Wanted {
    fn find(self, control: &Control) -> Result<Puzzle, TaskError> {
        generate::preview(&self.series, self.count, self.index, control)
    }
}
