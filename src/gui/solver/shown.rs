//! The puzzle on screen, and what is found out about it in the background.

use crate::format::results::Record;
use crate::gui::shell::Shell;
use crate::gui::worker::{Job, Slot};
use crate::job::Control;
use crate::sudoku::logic::{Rating, rate};
use crate::sudoku::model::Puzzle;
use crate::sudoku::solve::prove;
use crate::tasks::TaskError;

/// What is known of a puzzle with exactly one solution, whichever method solved the file.
pub struct Analysis {
    pub solution: Puzzle,
    pub rating: Rating,
}

pub struct Shown {
    pub record: Record,
    pub analysis: Option<Analysis>,
    analysing: Option<Job<Option<Analysis>>>,
}

impl Shown {
    pub fn new(record: Record, shell: &Shell) -> Self {
        let unsolved = record.puzzle.clone().ok().filter(|puzzle| !puzzle.is_solved());
        let start = |puzzle| shell.workers.start(move |control| analyse(&puzzle, control));
        Self { record, analysis: None, analysing: unsolved.map(start) }
    }

    pub fn update(&mut self) -> Result<(), TaskError> {
        if let Some(analysed) = self.analysing.finished() {
            self.analysis = analysed.result?;
        }
        Ok(())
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
