//! A path of logical steps, the one that is shown, and the walk through its proof.

use crate::draw::{Figure, Sign};
use crate::format::boards::puzzle_text;
use crate::gui::command::Move;
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::sudoku::logic::{self, Proof, Step};
use crate::sudoku::model::{Geometry, Position, Puzzle};
use crate::tasks::TaskError;
use crate::text::steps::Teller;
use crate::text::{Language, Worded};

pub struct Explanation {
    start: Position,
    /// Empty until they are found.
    pub steps: Vec<Step>,
    pub index: usize,
    /// 0 shows the whole step, and any other number that statement of its proof.
    stop: usize,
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
        Self { start, steps: Vec::new(), index: 0, stop: 0, finding: Some(job) }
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
        self.stop = 0;
    }

    /// That of the step shown, unless it is one statement, which would only repeat the step.
    pub fn proof(&self) -> Option<&Proof> {
        self.step().map(|step| &step.proof).filter(|proof| proof.statements.len() > 1)
    }

    /// The index of the statement shown. `None` while the whole step is.
    pub fn statement(&self) -> Option<usize> {
        self.stop.checked_sub(1)
    }

    /// Moves through the proof. The whole step comes before its first statement.
    pub fn walk(&mut self, to: Move) {
        let stops = 1 + self.proof().map_or(0, |proof| proof.statements.len());
        self.stop = to.within(self.stop as u64, stops as u64) as usize;
    }

    pub fn show_statement(&mut self, index: usize) {
        self.walk(Move::To(index as u64 + 1));
    }

    /// The board just before the step shown.
    pub fn position(&self) -> Position {
        let mut position = self.start.clone();
        self.steps[..self.index].iter().for_each(|step| step.apply_to(&mut position));
        position
    }

    pub fn figure(&self, givens: &Puzzle) -> Figure {
        match (self.step(), self.statement()) {
            (Some(step), Some(index)) => {
                Figure::of_statement(givens, &self.position(), step, index)
            }
            (Some(step), None) => Figure::of_step(givens, &self.position(), step),
            (None, _) => Figure::new(givens, self.start.board()),
        }
    }

    /// Those of the figure, for a legend.
    pub fn signs(&self) -> Vec<Sign> {
        self.figure(self.start.board()).signs()
    }

    /// What "Save the steps" writes.
    pub fn text(&self, text: Language, with_proofs: bool) -> String {
        let teller = Teller::new(text, self.geometry());
        let mut lines = puzzle_text(self.start.board()) + "\n";
        for (number, step) in (1..).zip(&self.steps) {
            let (technique, sentence) =
                (step.technique.words(text), text.sentence(teller.step(step)));
            lines += &format!("{number}. {technique} ({}): {sentence}\n", step.rating);
            if with_proofs {
                lines += &teller.proof(&step.proof);
            }
        }
        lines
    }
}
