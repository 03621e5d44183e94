//! What is found out about a draft after each change: its solutions first, then its rating and the
//! advice, which take longer.

use crate::gui::command::Move;
use crate::gui::shell::Shell;
use crate::gui::worker::{Job, Slot};
use crate::sudoku::logic::{Rating, rate};
use crate::sudoku::model::{Candidate, Cell, Puzzle};
use crate::sudoku::review::{Advice, MOST_COUNTED, Repair, Solutions};
use crate::sudoku::setter::Symmetry;
use crate::tasks::TaskError;

#[derive(Default)]
pub struct Findings {
    pub solutions: Option<Solutions>,
    pub rating: Option<Rating>,
    pub advice: Option<Advice>,
    /// The solution or repair that the arrows are on. No solution is shown unasked, since the
    /// person may mean to play the puzzle.
    pub page: Option<u64>,
    subject: Option<(Puzzle, Symmetry)>,
    counting: Option<Job<Solutions>>,
    rating_job: Option<Job<Rating>>,
    advising: Option<Job<Option<Advice>>>,
}

/// A change that one press makes.
pub enum Offer {
    Clue(Candidate),
    Removal(Vec<Cell>),
    Repair(Repair),
}

impl Findings {
    /// Starts again if the puzzle has changed, and collects finished jobs.
    pub fn follow(
        &mut self,
        puzzle: &Puzzle,
        symmetry: Symmetry,
        shell: &Shell,
    ) -> Result<(), TaskError> {
        if self.subject.as_ref().is_none_or(|(old, under)| old != puzzle || *under != symmetry) {
            *self = Self { subject: Some((puzzle.clone(), symmetry)), ..Self::default() };
            let rules = puzzle.geometry().rules();
            if rules.check().is_ok() && (puzzle.clues() > 0 || rules.has_shapes()) {
                let puzzle = puzzle.clone();
                self.counting =
                    Some(shell.workers.start(move |control| Ok(Solutions::of(&puzzle, control)?)));
            }
        }
        if let Some(counted) = self.counting.finished() {
            self.look_closer(puzzle.clone(), counted.result?, symmetry, shell);
        }
        if let Some(rated) = self.rating_job.finished() {
            self.rating = Some(rated.result?);
        }
        if let Some(advised) = self.advising.finished() {
            self.advice = advised.result?;
        }
        Ok(())
    }

    fn look_closer(
        &mut self,
        puzzle: Puzzle,
        solutions: Solutions,
        symmetry: Symmetry,
        shell: &Shell,
    ) {
        self.solutions = Some(solutions.clone());
        if let Some(solution) = solutions.only().filter(|&it| *it != puzzle).cloned() {
            let puzzle = puzzle.clone();
            self.rating_job =
                Some(shell.workers.start(move |control| Ok(rate(&puzzle, &solution, control)?.0)));
        }
        self.advising = Some(
            shell.workers.start(move |control| Ok(solutions.advice(&puzzle, symmetry, control)?)),
        );
    }

    pub fn is_looking(&self) -> bool {
        self.counting.is_some() || self.advising.is_some()
    }

    pub fn repairs(&self) -> &[Repair] {
        if let Some(Advice::Repairs(repairs)) = &self.advice { repairs } else { &[] }
    }

    /// The solutions, if there are several.
    pub fn several(&self) -> &[Puzzle] {
        let found = self.solutions.as_ref().map(|it| &it.found).filter(|found| found.len() > 1);
        found.map_or(&[], |found| &found[..found.len().min(MOST_COUNTED)])
    }

    /// How many solutions or repairs there are to flip through.
    pub fn pages(&self) -> u64 {
        self.repairs().len().max(self.several().len()) as u64
    }

    pub fn go(&mut self, to: Move) {
        self.page = match self.page {
            _ if self.pages() == 0 => None,
            None if self.repairs().is_empty() && matches!(to, Move::By(_)) => Some(0),
            page => Some(to.within(page.unwrap_or(0), self.pages())),
        };
    }

    pub fn solution_shown(&self) -> Option<&Puzzle> {
        self.several().get(self.page? as usize)
    }

    pub fn repair_shown(&self) -> Option<Repair> {
        self.repairs().get(self.page.unwrap_or(0) as usize).copied()
    }

    pub fn put_solutions_away(&mut self) {
        self.page = None;
    }

    pub fn offer(&self) -> Option<Offer> {
        match self.advice.as_ref()? {
            Advice::Repairs(_) => self.repair_shown().map(Offer::Repair),
            Advice::Spare(spare) if spare.together.is_empty() => None,
            Advice::Spare(spare) => Some(Offer::Removal(spare.together.clone())),
            Advice::Ambiguity(ambiguity) => ambiguity.clue.map(Offer::Clue),
        }
    }
}
