//! A path of logical steps, and the one that is shown.

use crate::draw::Figure;
use crate::format::boards::puzzle_text;
use crate::gui::command::Move;
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::sudoku::logic::{self, Step};
use crate::sudoku::model::{Geometry, Position, Puzzle};
use crate::tasks::TaskError;
use crate::text::{Language, Worded, steps};

pub struct Explanation {
    start: Position,
    /// Empty until they are found.
    pub steps: Vec<Step>,
    pub index: usize,
    finding: Option<Job<Vec<Step>>>,
}

impl Explanation {
    /// Every step from `puzzle` to `solution`, its only one.
    pub fn find(puzzle: &Puzzle, solution: &Puzzle, shell: &Shell) -> Self {
        let (from, to) = (puzzle.clone(), solution.clone());
        let job = shell.workers.start(move |control| Ok(logic::explain(&from, &to, control)?));
        Self::awaiting(Position::new(puzzle), job)
    }

    /// The easiest step from a position that has a blank, and agrees with `solution`.
    pub fn hint(position: Position, solution: &Puzzle, shell: &Shell) -> Self {
        let (from, to) = (position.clone(), solution.clone());
        let job =
            shell.workers.start(move |control| Ok(vec![logic::next_step(&from, &to, control)?]));
        Self::awaiting(position, job)
    }

    fn awaiting(start: Position, job: Job<Vec<Step>>) -> Self {
        Self { start, steps: Vec::new(), index: 0, finding: Some(job) }
    }

    pub fn geometry(&self) -> &Geometry {
        self.start.board().geometry()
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
        let mut position = self.start.clone();
        self.steps[..self.index].iter().for_each(|step| step.apply_to(&mut position));
        position
    }

    pub fn figure(&self, givens: &Puzzle) -> Figure {
        match self.step() {
            Some(step) => Figure::of_step(givens, &self.position(), step),
            None => Figure::new(givens, self.start.board()),
        }
    }

    /// What "Save the steps" writes.
    pub fn text(&self, text: Language) -> String {
        let mut lines = puzzle_text(self.start.board()) + "\n";
        for (number, step) in (1..).zip(&self.steps) {
            let sentence = text.sentence(steps::clause(text, self.geometry(), step));
            lines += &format!(
                "{number}. {} ({}): {sentence}\n",
                step.technique.words(text),
                step.rating
            );
        }
        lines
    }
}
