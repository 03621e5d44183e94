//! A hint, told a level at a time.

use super::explanation::Explanation;
use crate::gui::shell::Shell;
use crate::sudoku::logic::Step;
use crate::sudoku::model::{Cell, Geometry, House, Puzzle};
use crate::sudoku::play::{Game, Mistake};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Where,
    Which,
    Whole,
}

pub enum Subject {
    Mistake(Mistake),
    Step(Explanation),
}

pub struct Hint {
    pub level: Level,
    pub subject: Subject,
}

/// Where to look for a step.
pub enum Whereabouts {
    Houses(Vec<House>),
    Cells(Vec<Cell>),
}

impl Hint {
    /// No sound step follows from a mistake, so that comes first.
    pub fn find(game: &Game, solution: &Puzzle, shell: &Shell) -> Self {
        let (level, subject) = match game.mistakes(solution).first() {
            Some(&wrong @ Mistake::WrongDigit(_)) => (Level::Whole, Subject::Mistake(wrong)),
            // Its digit would give the cell away, so that waits for the next level.
            Some(&lost @ Mistake::LostMark(_)) => (Level::Which, Subject::Mistake(lost)),
            None => {
                (Level::Where, Subject::Step(Explanation::hint(game.position(), solution, shell)))
            }
        };
        Self { level, subject }
    }

    pub fn deeper(self) -> Self {
        Self { level: if self.level == Level::Where { Level::Which } else { Level::Whole }, ..self }
    }

    /// Whether there is nothing more to tell.
    pub fn is_whole(&self) -> bool {
        let is_found = self.explanation().is_none_or(|it| it.step().is_some());
        self.level == Level::Whole && is_found
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        if let Subject::Step(explanation) = &self.subject { Some(explanation) } else { None }
    }

    pub fn explanation_mut(&mut self) -> Option<&mut Explanation> {
        if let Subject::Step(explanation) = &mut self.subject { Some(explanation) } else { None }
    }

    pub fn apply_to(&self, game: &mut Game) {
        match &self.subject {
            Subject::Mistake(mistake) => game.mend(*mistake),
            Subject::Step(explanation) => {
                explanation.step().into_iter().for_each(|it| game.apply(it))
            }
        }
    }
}

impl Whereabouts {
    /// A step with no house or cage of its own is in the box where it has its effect.
    pub fn of(step: &Step, geometry: &Geometry) -> Self {
        if !step.houses.is_empty() {
            Self::Houses(step.houses.clone())
        } else if !step.cells.is_empty() {
            Self::Cells(step.cells.clone())
        } else {
            let effect = step.placed.iter().chain(&step.removed).take(1);
            Self::Houses(effect.map(|candidate| geometry.houses_of(candidate.cell)[0]).collect())
        }
    }

    pub fn cells(&self, geometry: &Geometry) -> Vec<Cell> {
        match self {
            Self::Houses(houses) => {
                houses.iter().flat_map(|&it| geometry.cells_in(it)).copied().collect()
            }
            Self::Cells(cells) => cells.clone(),
        }
    }
}
