//! A path of logical steps, and the one that is shown.

use crate::gui::command::Move;
use crate::sudoku::Grid;
use crate::sudoku::logic::Step;
use crate::sudoku::model::Position;

pub struct Explanation {
    start: Grid,
    /// Never empty.
    pub steps: Vec<Step>,
    pub index: usize,
    /// The candidates before the step shown.
    pub position: Position,
    pub is_hint: bool,
}

impl Explanation {
    /// A hint stops at the first step that places a digit. `None` if there is nothing to do.
    pub fn new(start: Grid, mut steps: Vec<Step>, is_hint: bool) -> Option<Self> {
        if is_hint {
            steps.truncate(steps.iter().position(|step| step.placed.is_some())? + 1);
        }
        (!steps.is_empty()).then(|| Self {
            start,
            steps,
            index: 0,
            position: Position::new(&start.into()),
            is_hint,
        })
    }

    pub fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    pub fn go(&mut self, to: Move) {
        self.index = to.within(self.index as u64, self.steps.len() as u64) as usize;
        self.position = Position::new(&self.start.into());
        for step in &self.steps[..self.index] {
            step.apply_to(&mut self.position);
        }
    }
}
