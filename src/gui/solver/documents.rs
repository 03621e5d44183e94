//! The open document, and how another takes its place without anything being lost.

use super::document::{Document, Export};
use crate::gui::command::Move;
use crate::gui::origin::{Origin, Told};
use crate::gui::shell::{Saving, Shell};
use crate::gui::worker::Running;
use crate::tasks::TaskError;
use crate::tasks::solve::{Options, Results};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum Coming {
    Another,
    /// The open one, solved once more.
    Again,
}

#[derive(Default)]
pub struct Documents {
    pub current: Option<Document>,
    /// Takes over only when it has a puzzle to show, so a bad file costs nothing that was open.
    incoming: Option<(Document, Coming)>,
    /// The file that a single typed or generated puzzle covers, to go back to.
    covered: Option<Document>,
    /// One that was replaced while its save was waiting, and is solved to the end for it.
    finishing: Option<Document>,
}

impl Documents {
    pub fn open(
        &mut self,
        origin: Origin,
        options: Options,
        shell: &Shell,
    ) -> Result<(), TaskError> {
        self.bring(Document::solve(origin, Told::default(), options, shell)?);
        Ok(())
    }

    fn bring(&mut self, document: Document) {
        let is_single = document.origin.puzzle().is_some();
        match self.incoming.replace((document, Coming::Another)) {
            Some((file, _)) if is_single && file.origin.puzzle().is_none() => self.cover(file),
            Some((displaced, _)) => self.close(displaced),
            None => {}
        }
    }

    /// Solves the newest document with other options. A waiting save will get the new results.
    pub fn solve_again(
        &mut self,
        told: Told,
        options: Options,
        shell: &Shell,
    ) -> Result<(), TaskError> {
        let coming = self.incoming.as_ref().map_or(Coming::Again, |&(_, coming)| coming);
        let Some(newest) = self.newest_mut() else { return Ok(()) };
        let mut document = Document::solve(newest.origin.clone(), told, options, shell)?;
        document.waiting_save = newest.waiting_save.take();
        self.incoming = Some((document, coming));
        Ok(())
    }

    /// Collects finished jobs.
    pub fn update(&mut self, saving: &mut Saving) {
        self.finishing.take_if(|document| document.waiting_save.is_none());
        self.covered.take_if(|file| file.is_cut_short() && file.results.len() == 0);
        self.all_mut().for_each(|document| document.update(saving));
    }

    /// Shows the incoming document if it is ready. Tells whether that is a different file.
    pub fn take_over(&mut self, shell: &Shell) -> Result<bool, TaskError> {
        let Some((mut next, coming)) = self.incoming.take() else { return Ok(false) };
        let index = match (&self.current, coming) {
            (Some(current), Coming::Again) => current.index(),
            _ => next.place,
        };
        // Solved once more, a file may turn out to have become shorter.
        if next.results.len() <= index && next.summary.is_none() {
            self.incoming = next.running().is_some().then_some((next, coming));
            return Ok(false);
        }
        next.go(Move::To(index), shell)?;
        let is_single = next.origin.puzzle().is_some();
        match self.current.replace(next) {
            Some(file) if is_single && file.origin.puzzle().is_none() && self.covered.is_none() => {
                self.cover(file)
            }
            Some(earlier) => self.close(earlier),
            None => {}
        }
        if let Some(covered) = self.covered.take_if(|_| !is_single) {
            self.close(covered);
        }
        Ok(coming == Coming::Another)
    }

    pub fn covered(&self) -> Option<&Document> {
        self.covered.as_ref()
    }

    pub fn uncover(&mut self) {
        if let Some(file) = self.covered.take() {
            self.bring(file);
        }
    }

    pub fn is_opening(&self) -> bool {
        self.incoming.is_some()
    }

    /// Another file, once it has taken noticeably long to yield a puzzle.
    pub fn slow_to_open(&self) -> Option<&Document> {
        let (document, Coming::Another) = self.incoming.as_ref()? else { return None };
        document.running()?.is_noticeable().then_some(document)
    }

    /// The files that a save must not replace.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.all().filter_map(|document| document.origin.path())
    }

    /// The one that was asked for last, even if it is not on screen yet.
    pub fn newest(&self) -> Option<&Document> {
        self.incoming.as_ref().map(|(document, _)| document).or(self.current.as_ref())
    }

    pub fn newest_mut(&mut self) -> Option<&mut Document> {
        self.incoming.as_mut().map(|(document, _)| document).or(self.current.as_mut())
    }

    pub fn running(&self) -> Option<Running> {
        self.all().find_map(|document| document.running().or(document.rating()))
    }

    pub fn waiting_save(&self) -> Option<&Path> {
        self.all().find_map(|document| Some(document.waiting_save.as_ref()?.0.as_path()))
    }

    /// A save whose document is now solved.
    pub fn take_ready_save(&mut self) -> Option<(Arc<Results>, PathBuf, Export)> {
        self.all_mut().filter(|document| document.running().is_none()).find_map(|document| {
            let (path, export) = document.waiting_save.take()?;
            Some((document.results.clone(), path, export))
        })
    }

    fn cover(&mut self, file: Document) {
        if let Some(earlier) = self.covered.replace(file) {
            self.close(earlier);
        }
    }

    fn close(&mut self, document: Document) {
        if document.waiting_save.is_some() {
            self.finishing = Some(document);
        }
    }

    fn all(&self) -> impl Iterator<Item = &Document> {
        let incoming = self.incoming.iter().map(|(document, _)| document);
        incoming.chain(&self.current).chain(&self.covered).chain(&self.finishing)
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Document> {
        let incoming = self.incoming.iter_mut().map(|(document, _)| document);
        incoming.chain(&mut self.current).chain(&mut self.covered).chain(&mut self.finishing)
    }
}
