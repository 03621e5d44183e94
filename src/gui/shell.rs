//! What a panel may use outside itself, and how its jobs end.

use super::dialogs::Purpose;
use super::origin::Origin;
use super::printing::Printable;
use super::worker::{Activity, Finished, Job, Running, Slot, Workers};
use crate::format::output::{Destination, Output};
use crate::job::Control;
use crate::tasks::TaskError;
use crate::text::{Language, Worded, say};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Shell {
    pub text: Language,
    pub workers: Workers,
    pub threads: usize,
    /// The folder of the settings, if the system has one.
    pub folder: Option<PathBuf>,
    /// Whether a file dropped on the window arrives. Under Wayland, winit never reports one.
    pub can_drop: bool,
    /// Carried out by the app at the end of the frame.
    pub effects: Vec<Effect>,
}

pub enum Effect {
    /// Open a file dialog, with a suggested name if it saves.
    Ask(Purpose, String),
    /// Ask how to lay out these puzzles, then open a file dialog.
    Print(Printable),
    Copy(String),
    Paste,
    ShowInFolder(PathBuf),
    /// Show these puzzles in the Solver panel.
    Open(Origin),
}

impl Shell {
    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}

/// How a panel's last job ended.
pub enum Outcome {
    Saved {
        path: PathBuf,
        written: Written,
        time: Duration,
        /// When its notice appeared, by the window's clock.
        shown_at: Option<f64>,
    },
    /// A save was waiting for a job that stopped short.
    NotWritten(PathBuf),
    Cancelled,
    Failed(TaskError),
}

impl From<TaskError> for Outcome {
    fn from(error: TaskError) -> Self {
        match error {
            TaskError::Cancelled(_) => Self::Cancelled,
            error => Self::Failed(error),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Solutions(u64),
    Boards(u64),
    Puzzles(u64),
    Results(u64),
    Steps(u64),
    Pictures(u64),
    Report,
    Game,
}

impl Worded for Written {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Solutions(count) => say!(language, "saved-solutions", count = count),
            Self::Boards(count) => say!(language, "saved-boards", count = count),
            Self::Puzzles(count) => say!(language, "saved-puzzles", count = count),
            Self::Results(count) => say!(language, "saved-results", count = count),
            Self::Steps(count) => say!(language, "saved-steps", count = count),
            Self::Pictures(count) => say!(language, "saved-pictures", count = count),
            Self::Game => say!(language, "saved-game"),
            Self::Report => say!(language, "saved-report"),
        }
    }
}

/// A panel's one save at a time, and its last outcome, which the app shows.
#[derive(Default)]
pub struct Saving {
    job: Option<Job<(PathBuf, Written)>>,
    pub outcome: Option<Outcome>,
}

impl Saving {
    pub fn start(
        &mut self,
        shell: &Shell,
        path: PathBuf,
        save: impl FnOnce(Destination, &Control) -> Result<Written, TaskError> + Send + 'static,
    ) {
        self.outcome = None;
        self.job = Some(shell.workers.start(move |control| {
            save(Destination::File(path.clone()), control).map(|written| (path, written))
        }));
    }

    /// Saves a file that is made in one piece. It may replace none of the `inputs`.
    pub fn start_whole(
        &mut self,
        shell: &Shell,
        path: PathBuf,
        inputs: Vec<PathBuf>,
        written: Written,
        contents: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) {
        self.start(shell, path, move |to, _| {
            let inputs: Vec<&Path> = inputs.iter().map(PathBuf::as_path).collect();
            let bytes = contents();
            let mut output = Output::create(&to, Some(bytes.len() as u64), &inputs)?;
            output.write(&bytes)?;
            output.finish()?;
            Ok(written)
        });
    }

    /// Returns what was written, in the frame when the save succeeds.
    pub fn update(&mut self) -> Option<Written> {
        let finished = self.job.finished()?;
        let time = finished.time;
        let (path, written) = self.accept(finished)?;
        self.outcome = Some(Outcome::Saved { path, written, time, shown_at: None });
        Some(written)
    }

    /// The value of any finished job of the panel. A failure becomes the outcome shown.
    pub fn accept<T>(&mut self, finished: Finished<T>) -> Option<T> {
        finished.result.map_err(|error| self.fail(error)).ok()
    }

    /// Shows how a job ended early. A mere cancel never hides a failure.
    pub fn fail(&mut self, error: TaskError) {
        if !matches!(error, TaskError::Cancelled(_)) || !self.has_failed() {
            self.outcome = Some(error.into());
        }
    }

    /// Says that a waiting save will not happen, unless a failure already says why.
    pub fn give_up(&mut self, path: PathBuf) {
        if !self.has_failed() {
            self.outcome = Some(Outcome::NotWritten(path));
        }
    }

    fn has_failed(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Failed(_) | Outcome::NotWritten(_)))
    }

    pub fn running(&self) -> Option<Running> {
        self.job.running(Activity::Saving)
    }
}
