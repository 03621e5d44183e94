//! The solutions of a puzzle in Results that has several: the first of them, and their number.

use crate::format::results::{Outcome, Record};
use crate::gui::command::Move;
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::sudoku::count::{Count, USUAL_LIMIT, count};
use crate::sudoku::model::Puzzle;
use crate::sudoku::review::{MOST_COUNTED, Solutions};
use crate::sudoku::solve::Verdict;
use crate::tasks::TaskError;

/// Paging through a file must not keep every core busy for minutes.
const LIMIT_UNASKED: u64 = 1_000_000;

pub struct Several {
    pub givens: Puzzle,
    /// Those that can be flipped through. The first is the one that is saved with the results.
    pub listed: Vec<Puzzle>,
    pub page: u64,
    pub total: Count,
    listing: Option<Job<Solutions>>,
    counting: Option<Job<Count>>,
}

impl Several {
    /// `None` unless the record is known to have several solutions.
    pub fn find(record: &Record, shell: &Shell) -> Option<Self> {
        let (givens, first) = givens_and_first(record)?;
        let puzzle = givens.clone();
        Some(Self {
            givens: givens.clone(),
            listed: vec![first.clone()],
            page: 0,
            total: Count::AtLeast(2),
            listing: Some(shell.workers.start(move |control| Ok(Solutions::of(&puzzle, control)?))),
            counting: None,
        })
    }

    pub fn is_of(&self, record: &Record) -> bool {
        givens_and_first(record) == Some((&self.givens, &self.listed[0]))
    }

    pub fn running(&self) -> Option<Running> {
        self.listing.running(Activity::Counting).or(self.counting.running(Activity::Counting))
    }

    pub fn update(&mut self, shell: &Shell) -> Result<(), TaskError> {
        if let Some(listed) = self.listing.finished() {
            let Solutions { mut found, are_all } = listed.result?;
            found.retain(|solution| *solution != self.listed[0]);
            self.listed.extend(found);
            let known = self.listed.len() as u64;
            self.listed.truncate(MOST_COUNTED);
            if are_all {
                self.total = Count::Exactly(known);
            } else {
                self.total = Count::AtLeast(self.listed.len().max(2) as u64);
                self.count_up_to(LIMIT_UNASKED, shell);
            }
        }
        if let Some(counted) = self.counting.finished() {
            self.total = counted.result?;
        }
        Ok(())
    }

    pub fn can_count_on(&self) -> bool {
        self.running().is_none() && matches!(self.total, Count::AtLeast(..USUAL_LIMIT))
    }

    pub fn count_up_to(&mut self, limit: u64, shell: &Shell) {
        let (puzzle, threads) = (self.givens.clone(), shell.threads);
        let job = shell.workers.start(move |control| Ok(count(&puzzle, limit, threads, control)?));
        self.counting = Some(job);
    }

    pub fn go(&mut self, to: Move) {
        self.page = to.within(self.page, self.listed.len() as u64);
    }

    pub fn shown(&self) -> &Puzzle {
        &self.listed[self.page as usize]
    }
}

fn givens_and_first(record: &Record) -> Option<(&Puzzle, &Puzzle)> {
    let has_several = record.outcome == Outcome::Verdict(Verdict::Multiple);
    record.puzzle.as_ref().ok().zip(record.solution.as_ref()).filter(|_| has_several)
}
