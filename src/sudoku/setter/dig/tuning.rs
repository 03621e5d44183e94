//! Brings a dug puzzle to a rating or a technique.
//!
//! Few puzzles have a given technique as their hardest, but many need it on the way to something
//! harder. One more clue can remove that harder part, and needs no solver, since the solution
//! stays the only one.

use super::Depth;
use super::one::Dig;
use crate::job::{Cancelled, Control};
use crate::sudoku::logic::Technique;
use crate::sudoku::model::Cell;
use crate::sudoku::setter::LARGEST_MINIMAL_SIDE;
use crate::sudoku::setter::aim::{Aim, Grade};
use crate::sudoku::solve::Searcher;

/// Whether the puzzle meets the aim afterwards.
pub fn tune<const N: usize>(
    dig: &mut Dig<N>,
    aim: Aim,
    depth: Depth,
    control: &Control,
) -> Result<bool, Cancelled> {
    let mut tuner = Tuner { dig, aim, control };
    match (tuner.grade()?, depth) {
        (Grade::Met, _) => Ok(true),
        // A killer has the givens that were ordered, and no others.
        (_, Depth::Floor) => Ok(false),
        (Grade::TooHard { blanks, is_promising: true }, _) => tuner.ease(blanks),
        (Grade::TooEasy(_), Depth::Easy | Depth::Singles | Depth::Subsets) => tuner.deepen(),
        _ => Ok(false),
    }
}

struct Tuner<'a, 'b, const N: usize> {
    dig: &'a mut Dig<'b, N>,
    aim: Aim,
    control: &'a Control,
}

impl<const N: usize> Tuner<'_, '_, N> {
    /// Gives clues where the steps got stuck, each unless the wanted step would then not be needed.
    fn ease(&mut self, mut stuck: Vec<Cell>) -> Result<bool, Cancelled> {
        for &orbit in self.dig.orbits {
            if !orbit.iter().any(|cell| stuck.contains(cell)) {
                continue;
            }
            self.dig.restore(orbit);
            match self.grade()? {
                Grade::Met => return self.prune().map(|()| true),
                Grade::TooHard { blanks, is_promising: true } => stuck = blanks,
                _ => self.dig.blank(orbit),
            }
        }
        Ok(false)
    }

    /// Takes away the clues that easing has made needless.
    fn prune(&mut self) -> Result<(), Cancelled> {
        let mut searcher = self.start_over();
        while let Some(grade) = self.blank_next(&mut searcher)? {
            if !matches!(grade, Grade::Met) {
                self.dig.undo();
            }
        }
        Ok(())
    }

    /// Takes clues away until the puzzle is hard enough, each unless it would then be too hard.
    fn deepen(&mut self) -> Result<bool, Cancelled> {
        let mut searcher = self.start_over();
        while let Some(grade) = self.blank_next(&mut searcher)? {
            match grade {
                Grade::Met => return Ok(true),
                Grade::TooEasy(_) => {}
                Grade::TooHard { blanks, is_promising: true } => return self.ease(blanks),
                _ => self.dig.undo(),
            }
        }
        Ok(false)
    }

    fn start_over(&mut self) -> Searcher {
        self.dig.start_over();
        Searcher::new(self.dig.solution.geometry().rules())
    }

    /// Blanks the next cells that one solution may do without, and grades what is left.
    fn blank_next(&mut self, searcher: &mut Searcher) -> Result<Option<Grade>, Cancelled> {
        // On a large board steps are quicker than a search, and prove the solution by finding it,
        // unless they are of the kind that takes it for granted.
        let steps_prove = self.dig.solution.geometry().side() > LARGEST_MINIMAL_SIDE
            && self.aim.highest < Technique::UniqueRectangle.rating();
        while self.dig.blank_next() {
            if steps_prove || self.dig.is_soon_proved(searcher, self.control)? {
                return self.grade().map(Some);
            }
            self.dig.undo();
        }
        Ok(None)
    }

    fn grade(&self) -> Result<Grade, Cancelled> {
        self.control.check()?;
        self.aim.grade(&self.dig.puzzle, self.dig.solution, self.control)
    }
}
