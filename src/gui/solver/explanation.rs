//! A path of logical steps, and the one that is shown.

use crate::draw::Figure;
use crate::gui::command::Move;
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::sudoku::logic::{Step, explain};
use crate::sudoku::model::{Position, Puzzle};
use crate::tasks::TaskError;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Solution,
    /// As far as the first digit placed: a hint.
    NextDigit,
}

pub struct Explanation {
    pub start: Puzzle,
    /// Empty until they are found.
    pub steps: Vec<Step>,
    pub index: usize,
    finding: Option<Job<Vec<Step>>>,
}

impl Explanation {
    /// `start` must agree with `solution`.
    pub fn find(start: &Puzzle, solution: &Puzzle, reach: Reach, shell: &Shell) -> Self {
        let (from, to) = (start.clone(), solution.clone());
        let job = shell.workers.start(move |control| {
            let mut steps = explain(&from, &to, control)?;
            let first_digit = steps.iter().position(|step| step.placed.is_some());
            if let (Reach::NextDigit, Some(place)) = (reach, first_digit) {
                steps.truncate(place + 1);
            }
            Ok(steps)
        });
        Self { start: start.clone(), steps: Vec::new(), index: 0, finding: Some(job) }
    }

    pub fn update(&mut self) -> Result<(), TaskError> {
        if let Some(found) = self.finding.finished() {
            self.steps = found.result?;
        }
        Ok(())
    }

    pub fn running(&self) -> Option<Running> {
        self.finding.running(Activity::Explaining)
    }

    pub fn step(&self) -> Option<&Step> {
        self.steps.get(self.index)
    }

    pub fn go(&mut self, to: Move) {
        self.index = to.within(self.index as u64, self.steps.len() as u64) as usize;
    }

    /// The board just before the step shown.
    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.start);
        self.steps[..self.index].iter().for_each(|step| step.apply_to(&mut position));
        position
    }

    pub fn figure(&self, givens: &Puzzle) -> Figure {
        match self.step() {
            Some(step) => Figure::of_step(givens, &self.position(), step),
            None => Figure::new(givens, &self.start),
        }
    }
}
