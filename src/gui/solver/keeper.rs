//! Saves every game and draft as soon as it changes, off the window's thread.

use super::desk::{Desk, PaperId};
use super::drawer::{Drawer, Trouble};
use crate::format::game;
use crate::gui::shell::Shell;
use crate::gui::worker::{Job, Slot};
use crate::sudoku::play::Work;
use crate::text::{Language, Worded};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Keeper {
    /// Each is shown until it is dismissed.
    pub troubles: Vec<Trouble>,
    /// `None` where the system has no folder for settings.
    drawer: Option<Arc<Drawer>>,
    /// What the drawer has been told to keep.
    handed: BTreeMap<PaperId, Work>,
    has_news: bool,
    has_failed: bool,
    job: Option<Job<()>>,
}

impl Keeper {
    /// Puts the work of earlier runs on the desk.
    pub fn open(desk: &mut Desk, shell: &Shell) -> Self {
        let opened = shell.folder.as_ref().map(|folder| Drawer::open(folder.join("games"), desk));
        let (drawer, troubles) = opened.unzip();
        Self {
            troubles: troubles.unwrap_or_default(),
            drawer: drawer.map(Arc::new),
            handed: desk.kept().map(|(id, paper)| (id, paper.work().clone())).collect(),
            has_news: false,
            has_failed: false,
            job: None,
        }
    }

    /// Whether closing the window loses nothing.
    pub fn is_at_work(&self) -> bool {
        self.drawer.is_some() && !self.has_failed
    }

    pub fn update(&mut self, desk: &Desk, shell: &Shell) {
        let Some(drawer) = self.drawer.clone() else { return };
        let kept: BTreeMap<_, _> = desk.kept().collect();
        for (id, _) in self.handed.extract_if(.., |id, _| !kept.contains_key(id)) {
            drawer.hand_in(id, None);
            self.has_news = true;
        }
        for (id, paper) in kept {
            if self.handed.get(&id) != Some(paper.work()) {
                drawer.hand_in(id, Some(game::text(paper.work(), paper.place.as_ref())));
                self.handed.insert(id, paper.work().clone());
                self.has_news = true;
            }
        }
        if let Some(finished) = self.job.finished() {
            let had_failed = std::mem::replace(&mut self.has_failed, finished.result.is_err());
            self.troubles
                .extend(finished.result.err().filter(|_| !had_failed).map(Trouble::NotSaved));
        }
        if self.job.is_none() && std::mem::take(&mut self.has_news) {
            self.job = Some(shell.workers.start(move |_| Ok(drawer.flush()?)));
        }
    }

    /// The means to write the latest changes at once, from any thread, as the program ends.
    pub fn last_save(&self) -> impl Fn() + Send + 'static {
        let drawer = self.drawer.clone();
        move || {
            if let Some(Err(error)) = drawer.as_ref().map(|drawer| drawer.flush()) {
                eprintln!("{}", error.words(Language::english()));
            }
        }
    }
}
