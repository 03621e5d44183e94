//! One open file: its results as they arrive, and the place in them.

use super::shown::Shown;
use crate::format::print::PageSetup;
use crate::format::read::ReadSummary;
use crate::format::results::{Outcome, ResultFormat};
use crate::gui::command::Move;
use crate::gui::origin::{Origin, Told};
use crate::gui::shell::{Saving, Shell};
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::sudoku::solve::Verdict;
use crate::tasks::TaskError;
use crate::tasks::solve::{Filter, Options, Results, Selection, find_levels, solve_into};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// What to write of a document.
pub enum Export {
    /// `None` is the format that `solve` would choose.
    Results(Option<ResultFormat>),
    Pages(PageSetup),
}

pub struct Document {
    pub origin: Origin,
    pub told: Told,
    pub options: Options,
    pub results: Arc<Results>,
    /// Present once the whole file is solved.
    pub summary: Option<(ReadSummary, Duration)>,
    /// Paging covers only these puzzles.
    pub filter: Option<Filter>,
    /// The place of the puzzle shown among those that paging covers.
    pub place: u64,
    pub shown: Option<Shown>,
    /// A save that waits for the last puzzle.
    pub waiting_save: Option<(PathBuf, Export)>,
    solving: Option<Job<ReadSummary>>,
    rating: Option<Job<()>>,
}

impl Document {
    pub fn solve(
        origin: Origin,
        told: Told,
        options: Options,
        shell: &Shell,
    ) -> Result<Self, TaskError> {
        let results = Arc::new(Results::new()?);
        let source = origin.source(told);
        let (asked, filled) = (options.clone(), results.clone());
        let job = shell.workers.start(move |control| solve_into(&source, &asked, &filled, control));
        Ok(Self {
            origin,
            told,
            options,
            results,
            summary: None,
            filter: None,
            place: 0,
            shown: None,
            waiting_save: None,
            solving: Some(job),
            rating: None,
        })
    }

    pub fn running(&self) -> Option<Running> {
        self.solving.running(Activity::Solving)
    }

    pub fn rating(&self) -> Option<Running> {
        self.rating.running(Activity::Rating)
    }

    /// Whether the counts may still change.
    pub fn is_busy(&self) -> bool {
        self.solving.is_some() || self.rating.is_some()
    }

    /// Whether [`rate`](Self::rate) would tell more than the heading of the puzzle shown does.
    pub fn can_be_rated(&self) -> bool {
        let (counts, total) = (self.results.counts(), self.results.len());
        let may_have_levels = counts[Verdict::Unique.into()] + counts[Verdict::Solved.into()] > 0;
        !self.is_busy() && may_have_levels && total > 1 && self.results.rated() < total
    }

    pub fn rate(&mut self, shell: &Shell) {
        if self.can_be_rated() {
            let (results, threads) = (self.results.clone(), shell.threads);
            self.rating =
                Some(shell.workers.start(move |control| find_levels(&results, threads, control)));
        }
    }

    /// Whether solving ended before the file did.
    pub fn is_cut_short(&self) -> bool {
        self.summary.is_none() && self.solving.is_none()
    }

    /// Whether these look like a variant's givens, read without its rules.
    pub fn may_lack_rules(&self) -> bool {
        let several = self.results.counts()[Outcome::Verdict(Verdict::Multiple)];
        let whole_file = self.summary.as_ref().filter(|_| self.origin.puzzle().is_none());
        whole_file.is_some_and(|(read, _)| read.may_lack_rules(several, self.results.len()))
    }

    /// The puzzles that paging covers.
    pub fn selection(&self) -> Selection {
        Selection { results: self.results.clone(), filter: self.filter }
    }

    pub fn count(&self) -> u64 {
        self.selection().len()
    }

    /// The index in the file of the puzzle shown.
    pub fn index(&self) -> u64 {
        self.shown.as_ref().map_or(0, |shown| shown.record.index)
    }

    pub fn go(&mut self, to: Move, shell: &Shell) -> Result<(), TaskError> {
        self.place = to.within(self.place, self.count());
        if let Some(index) = self.selection().index_at(self.place)?
            && self.shown.as_ref().is_none_or(|shown| shown.record.index != index)
        {
            self.shown = Some(Shown::read(&self.results, index, shell)?);
        }
        Ok(())
    }

    /// Pages through one status or level only, or through all again if it was chosen already.
    pub fn toggle_filter(&mut self, filter: Filter, shell: &Shell) -> Result<(), TaskError> {
        self.filter = (self.filter != Some(filter)).then_some(filter);
        self.go(if self.filter.is_some() { Move::First } else { Move::To(self.index()) }, shell)
    }

    /// Collects finished jobs. If solving failed or was cancelled, a waiting save ends with it.
    pub fn update(&mut self, saving: &mut Saving) {
        if let Some(solved) = self.solving.finished() {
            let time = solved.time;
            self.summary = saving.accept(solved).map(|summary| (summary, time));
            if let Some((path, _)) = self.waiting_save.take_if(|_| self.summary.is_none()) {
                saving.give_up(path);
            }
        }
        if let Some(rated) = self.rating.finished() {
            saving.accept(rated);
        }
        if let Some(Err(error)) = self.shown.as_mut().map(Shown::update) {
            saving.fail(error);
        }
    }
}
