//! Saves the settings soon after they change, off the window's thread.

use crate::gui::settings::{Settings, SettingsFile, Trouble};
use crate::gui::shell::Shell;
use crate::gui::worker::{Job, Slot};
use crate::text::{Language, Worded};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Long enough that dragging a slider writes the file once, not in every frame.
const DELAY: Duration = Duration::from_millis(500);

pub struct Keeping {
    pub trouble: Option<Trouble>,
    /// `None` where the settings must not, or cannot, be written.
    folder: Option<PathBuf>,
    stored: Settings,
    changed_at: Option<Instant>,
    job: Option<Job<()>>,
}

impl Keeping {
    pub fn new(file: SettingsFile) -> Self {
        let SettingsFile { folder, stored, trouble, may_overwrite } = file;
        Self {
            trouble,
            folder: folder.filter(|_| may_overwrite),
            stored,
            changed_at: None,
            job: None,
        }
    }

    /// Returns how soon to call again, if a change is waiting to be saved.
    pub fn update(&mut self, current: Settings, shell: &Shell) -> Option<Duration> {
        if let Some(Err(error)) = self.job.finished().map(|finished| finished.result) {
            (self.trouble, self.folder) = (Some(Trouble::NotSaved(error)), None);
        }
        let folder = self.folder.clone().filter(|_| current != self.stored)?;
        if self.changed_at.get_or_insert_with(Instant::now).elapsed() < DELAY || self.job.is_some()
        {
            return Some(DELAY);
        }
        (self.stored, self.changed_at) = (current.clone(), None);
        self.job = Some(shell.workers.start(move |_| Ok(current.save(&folder)?)));
        None
    }

    pub fn finish(&self, current: &Settings) {
        if let Some(folder) = self.folder.as_ref().filter(|_| *current != self.stored)
            && let Err(error) = current.save(folder)
        {
            eprintln!("{}", error.words(Language::english()));
        }
    }
}
