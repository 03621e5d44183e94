//! A step on the board: the candidates that the method had, and where it looked.

use super::Search;
use crate::draw::{Colour, Figure, Mark};
use crate::sudoku::methods::{Need, Step};
use crate::sudoku::model::Candidate;

impl Search {
    pub fn figure(&self) -> Figure {
        let mut figure = Figure::new(&self.givens, &self.board);
        // Annealing has no candidates and guesses every cell, so the repeats are what stands out.
        if !self.method.is_random() {
            self.pencil(&mut figure);
        }
        let geometry = self.board.geometry();
        match self.last {
            Some(Step::Guess { cell, .. }) => figure.tint(cell, Colour::Caution),
            Some(Step::Deduce { cell, .. }) => figure.tint(cell, Colour::Accent),
            Some(Step::Undo { cell }) => figure.frame(cell, Colour::Muted),
            Some(Step::DeadEnd(Some(need))) => {
                need.cells(geometry).iter().for_each(|&cell| figure.tint(cell, Colour::Danger));
                if let Need::Cell(cell) = need {
                    figure.frame(cell, Colour::Danger);
                }
            }
            Some(Step::Swap { a, b, .. }) => {
                for cell in [a, b] {
                    figure.tint(cell, Colour::Accent);
                    figure.frame(cell, Colour::Accent);
                }
            }
            _ => {}
        }
        figure
    }

    fn pencil(&self, figure: &mut Figure) {
        let (geometry, candidates) = (self.board.geometry(), self.candidates());
        let before_sums = self.candidates_before_sums();
        let shown = before_sums.as_ref().unwrap_or(&candidates);
        geometry.cells().for_each(|cell| figure.pencil(cell, shown.of(cell)));
        let mut removed = self.removed_by_sums();
        removed.retain(|it| self.board.get(it.cell).is_none());
        figure.mark(&removed, Mark::Removed);
        figure.overview_only_marked();
        for written in self.written.iter().filter(|written| written.is_guess) {
            figure.mark_guessed(written.cell);
        }
        if let Some(Step::Guess { cell, digit, need } | Step::Deduce { cell, digit, need }) =
            self.last
        {
            need.cells(geometry).iter().for_each(|&cell| figure.tint(cell, Colour::Accent));
            figure.frame(cell, Colour::Accent);
            figure.mark(&candidates.ruled_out_by(Candidate { cell, digit }), Mark::Removed);
        }
    }
}
