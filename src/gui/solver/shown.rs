//! The puzzle on screen, and what is found out about it in the background.

use crate::format::read::{Excerpt, SavedGame};
use crate::format::results::{Outcome, Record};
use crate::gui::shell::Shell;
use crate::gui::worker::{Job, Slot};
use crate::job::Control;
use crate::sudoku::logic::{Rating, rate};
use crate::sudoku::model::Puzzle;
use crate::sudoku::solve::{Verdict, prove};
use crate::tasks::TaskError;
use crate::tasks::solve::Results;

/// What is known of a puzzle with exactly one solution, whichever method solved the file.
pub struct Analysis {
    pub solution: Puzzle,
    pub rating: Rating,
}

pub struct Shown {
    pub record: Record,
    /// The text of an unreadable puzzle.
    pub excerpt: Option<Excerpt>,
    /// The progress that the file holds beside the givens.
    pub game: Option<SavedGame>,
    pub analysis: Option<Analysis>,
    analysing: Option<Job<Option<Analysis>>>,
}

impl Shown {
    pub fn read(results: &Results, index: u64, shell: &Shell) -> Result<Self, TaskError> {
        let record = results.get(index)?;
        let unsolved = record.puzzle.clone().ok().filter(|puzzle| !puzzle.is_solved());
        let start = |puzzle| shell.workers.start(move |control| analyse(&puzzle, control));
        Ok(Self {
            record,
            excerpt: results.excerpt(index)?,
            game: results.saved_game(index)?,
            analysis: None,
            analysing: unsolved.map(start),
        })
    }

    pub fn update(&mut self) -> Result<(), TaskError> {
        if let Some(analysed) = self.analysing.finished() {
            self.analysis = analysed.result?;
        }
        Ok(())
    }

    /// Solving the file has usually proved it already, so it need not wait for the rating.
    pub fn only_solution(&self) -> Option<&Puzzle> {
        let is_proved = self.record.outcome == Outcome::Verdict(Verdict::Unique);
        let proved =
            self.record.solution.as_ref().filter(|_| is_proved && self.is_being_analysed());
        proved.or(self.analysis.as_ref().map(|analysis| &analysis.solution))
    }

    pub fn is_being_analysed(&self) -> bool {
        self.analysing.is_some()
    }
}

fn analyse(puzzle: &Puzzle, control: &Control) -> Result<Option<Analysis>, TaskError> {
    let Some(solution) = prove(puzzle, control)?.unique() else { return Ok(None) };
    let (rating, _) = rate(puzzle, &solution, control)?;
    Ok(Some(Analysis { solution, rating }))
}
