//! "How it grows": the sizes measured so far, while more arrive.

use super::model::Queens;
use super::tool::Tool;
use crate::gui::dialogs::Purpose;
use crate::gui::shell::{Effect, Shell, Written};
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::tasks::TaskError;
use crate::tasks::queens::growth::{self, Row};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// The choices of how long a size may take before a search drops out.
pub const PATIENCES: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_secs(1), Duration::from_secs(10)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charted {
    Time,
    Counts,
}

pub struct Growth {
    pub rows: Vec<Row>,
    pub patience: Duration,
    pub charted: Charted,
    arrivals: Receiver<Row>,
    job: Option<Job<()>>,
}

impl Growth {
    pub fn new(shell: &Shell) -> Self {
        Self::measuring(PATIENCES[0], Charted::Time, shell)
    }

    pub fn measure_again(&mut self, shell: &Shell) {
        *self = Self::measuring(self.patience, self.charted, shell);
    }

    fn measuring(patience: Duration, charted: Charted, shell: &Shell) -> Self {
        let (sender, arrivals) = channel();
        let job = shell.workers.start(move |control| {
            growth::measure(patience, control, |row| sender.send(row).unwrap_or_default())
        });
        Self { rows: Vec::new(), patience, charted, arrivals, job: Some(job) }
    }

    /// A cancel keeps the rows that have arrived.
    pub fn update(&mut self) -> Result<(), TaskError> {
        let ending = self.job.finished().map_or(Ok(()), |finished| finished.result);
        self.rows.extend(self.arrivals.try_iter());
        ending
    }

    pub fn running(&self) -> Option<Running> {
        self.job.running(Activity::Measuring)
    }

    pub fn csv(&self) -> String {
        growth::csv(&self.rows)
    }
}

impl Queens {
    pub(super) fn ask_to_save_growth(&self, shell: &mut Shell) {
        if self.saving.running().is_none() {
            shell.request(Effect::Ask(Purpose::SaveGrowth, "queens-growth.csv".into()));
        }
    }

    pub fn save_growth(&mut self, path: PathBuf, shell: &Shell) {
        let Some(Tool::Growth(growth)) = &self.tool else { return };
        let table = growth.csv();
        self.saving.start_whole(shell, path, Vec::new(), Written::Report, || table.into());
    }
}
