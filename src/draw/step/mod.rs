//! A step of reasoning, drawn on the position just before it.

mod marks;

pub use marks::Mark;

use super::room::Place;
use super::{Colour, Figure, Scene};
use crate::sudoku::logic::Step;
use crate::sudoku::model::{Candidate, Position, Puzzle};

/// What a step adds to a board.
#[derive(Clone, Default)]
pub struct Diagram {
    marks: Vec<(Candidate, Mark)>,
    links: Vec<(Candidate, Candidate)>,
}

impl Figure {
    pub fn of_step(givens: &Puzzle, position: &Position, step: &Step) -> Self {
        let geometry = givens.geometry();
        let mut figure = Self::new(givens, position.board());
        for cell in geometry.cells() {
            figure.pencil(cell, position.candidates(cell));
        }
        for &cell in step.houses.iter().flat_map(|&house| geometry.cells_in(house)) {
            figure.tint(cell, Colour::Accent);
        }
        for &cell in &step.cells {
            figure.tint(cell, Colour::Caution);
        }
        for (candidates, mark) in [
            (step.placed.as_slice(), Mark::Placed),
            (step.removed.as_slice(), Mark::Removed),
            (step.pattern.as_slice(), Mark::Pattern),
        ] {
            for &candidate in candidates {
                if !figure.diagram.has_mark(candidate) {
                    figure.diagram.marks.push((candidate, mark));
                }
            }
        }
        figure.diagram.links.clone_from(&step.links);
        figure
    }
}

impl Diagram {
    pub fn marked(&self) -> impl Iterator<Item = Candidate> {
        self.marks.iter().map(|&(candidate, _)| candidate)
    }

    pub fn has_mark(&self, candidate: Candidate) -> bool {
        self.marked().any(|marked| marked == candidate)
    }

    /// Call it last, once the scene has all its other digits.
    pub fn draw(&self, scene: &mut Scene, place_of: impl Fn(Candidate) -> Place) {
        for &(from, to) in self.links.iter().filter(|(from, to)| from.cell != to.cell) {
            let [from, to] = [from, to].map(&place_of);
            scene.arrow(from.centre, to.centre, to.width / 2.0, Colour::Accent);
        }
        for &(candidate, mark) in &self.marks {
            let Place { centre, width, text_size } = place_of(candidate);
            let ink = mark.draw(scene, centre, width);
            scene.text(centre, candidate.digit.to_string(), text_size, true, ink);
        }
    }
}
