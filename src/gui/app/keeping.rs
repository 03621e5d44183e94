//! Saves the settings soon after they change, off the window's thread.

use crate::gui::settings::{Settings, SettingsFile, Trouble};
use crate::gui::shell::Shell;
use crate::gui::worker::{Job, Slot};
use crate::job::lock;
use crate::text::{Language, Worded};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Long enough that dragging a slider writes the file once, not in every frame.
const DELAY: Duration = Duration::from_millis(500);

pub struct Keeping {
    pub trouble: Option<Trouble>,
    /// `None` where the settings must not, or cannot, be written.
    folder: Option<PathBuf>,
    stored: Settings,
    /// The settings of the last frame and their folder, once they have changed in this run.
    latest: Arc<Mutex<Option<(Settings, PathBuf)>>>,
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
            latest: Arc::default(),
            changed_at: None,
            job: None,
        }
    }

    /// Returns how soon to call again, if a change is waiting to be saved.
    pub fn update(&mut self, current: Settings, shell: &Shell) -> Option<Duration> {
        if let Some(Err(error)) = self.job.finished().map(|finished| finished.result) {
            self.trouble = Some(Trouble::NotSaved(error));
            self.folder = None;
        }
        let folder = self.folder.clone()?;
        let mut latest = lock(&self.latest);
        if current != self.stored || latest.is_some() {
            *latest = Some((current.clone(), folder.clone()));
        }
        if current == self.stored {
            return None;
        }
        let waited = self.changed_at.get_or_insert_with(Instant::now).elapsed();
        if waited < DELAY || self.job.is_some() {
            return Some(DELAY);
        }
        self.stored = current.clone();
        self.changed_at = None;
        self.job = Some(shell.workers.start(move |_| Ok(current.save(&folder)?)));
        None
    }

    /// The means to write the latest settings at once, from any thread, as the program ends.
    pub fn last_save(&self) -> impl Fn() + Send + 'static {
        let latest = self.latest.clone();
        move || {
            if let Some((settings, folder)) = &*lock(&latest)
                && let Err(error) = settings.save(folder)
            {
                eprintln!("{}", error.words(Language::english()));
            }
        }
    }
}
