//! What is on a board, and how that becomes a scene.

use super::grid::{self, ExtraHouses};
use super::room::{Place, Room, centre_of};
use super::{Colour, Paint, Point, Scene, Weight, cages};
use crate::sudoku::logic::Step;
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, Position, Puzzle};

/// Where a digit came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Given,
    Added,
    Guessed,
}

/// What a step of reasoning does with a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Pattern,
    Removed,
    Placed,
}

#[derive(Clone, Copy)]
struct Square {
    ink: Ink,
    is_wrong: bool,
    candidates: Digits,
    tint: Option<Colour>,
}

/// A board with all that is to be shown on it.
#[derive(Clone)]
pub struct Figure {
    board: Puzzle,
    squares: Vec<Square>,
    marks: Vec<(Candidate, Mark)>,
    links: Vec<(Candidate, Candidate)>,
}

impl Figure {
    /// `board` holds the givens and any digits added to them. Clashes are marked as wrong.
    pub fn new(givens: &Puzzle, board: &Puzzle) -> Self {
        let square = |cell| Square {
            ink: if givens.get(cell).is_some() { Ink::Given } else { Ink::Added },
            is_wrong: false,
            candidates: Digits::NONE,
            tint: None,
        };
        let squares = board.geometry().cells().map(square).collect();
        let mut figure = Self { board: board.clone(), squares, marks: vec![], links: vec![] };
        board.clashes().flat_map(|clash| clash.cells).for_each(|cell| figure.mark_wrong(cell));
        figure
    }

    /// A step of reasoning, on the position just before it.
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
            figure.marks.extend(candidates.iter().map(|&candidate| (candidate, mark)));
        }
        figure.links.clone_from(&step.links);
        figure
    }

    pub fn board(&self) -> &Puzzle {
        &self.board
    }

    /// A filled cell shows none.
    pub fn pencil(&mut self, cell: Cell, candidates: Digits) {
        if self.board.get(cell).is_none() {
            self.squares[cell.index()].candidates = candidates;
        }
    }

    pub fn mark_wrong(&mut self, cell: Cell) {
        self.squares[cell.index()].is_wrong = true;
    }

    pub fn mark_guessed(&mut self, cell: Cell) {
        self.squares[cell.index()].ink = Ink::Guessed;
    }

    pub fn tint(&mut self, cell: Cell, colour: Colour) {
        self.squares[cell.index()].tint = Some(colour);
    }

    /// Whether anything on it is written smaller than a digit.
    pub fn has_small_print(&self) -> bool {
        let has_candidates = self.squares.iter().any(|square| !square.candidates.is_empty());
        has_candidates || !self.board.geometry().cages().is_empty()
    }

    /// For a board too small to show every candidate: a step keeps only those that it names.
    pub fn overview(&self) -> Scene {
        let mut figure = self.clone();
        if !self.marks.is_empty() {
            figure.squares.iter_mut().for_each(|square| square.candidates = Digits::NONE);
        }
        let linked = self.links.iter().flat_map(|&(from, to)| [from, to]);
        for Candidate { cell, digit } in self.marks.iter().map(|&(it, _)| it).chain(linked) {
            figure.pencil(cell, figure.squares[cell.index()].candidates | Digits::of(digit));
        }
        figure.scene()
    }

    pub fn scene(&self) -> Scene {
        let geometry = self.board.geometry();
        let mut scene = Scene::new(geometry.side());
        let houses = ExtraHouses::of(geometry.rules());
        houses.draw_shade(&mut scene, geometry);
        for (cell, square) in geometry.cells().zip(&self.squares) {
            if let Some(tint) = square.is_wrong.then_some(Colour::Danger).or(square.tint) {
                scene.fill(centre_of(geometry, cell).square(1.0), Paint::Wash(tint));
            }
        }
        houses.draw_diagonals(&mut scene);
        grid::draw_lines(&mut scene, geometry);
        houses.draw_letters(&mut scene, geometry);
        let broken: Vec<_> = self.board.broken_cages().collect();
        for cage in geometry.cages() {
            cages::draw(&mut scene, geometry, cage, broken.contains(&cage));
        }
        let has_notes = houses.are_lettered || !geometry.cages().is_empty();
        self.draw_digits(&mut scene, if has_notes { Room::BELOW_A_NOTE } else { Room::WHOLE });
        scene
    }

    fn draw_digits(&self, scene: &mut Scene, room: Room) {
        let geometry = self.board.geometry();
        let place_of = |Candidate { cell, digit }| {
            room.place(geometry, cell, digit, self.squares[cell.index()].candidates)
        };
        for &(from, to) in self.links.iter().filter(|(from, to)| from.cell != to.cell) {
            let [from, to] = [from, to].map(place_of);
            scene.arrow(from.centre, to.centre, to.width / 2.0, Colour::Accent);
        }
        for (cell, square) in geometry.cells().zip(&self.squares) {
            if let Some(digit) = self.board.get(cell) {
                square.ink.draw(scene, room.centre(geometry, cell), room, digit, square.is_wrong);
            }
            for candidate in square.candidates.iter().map(|digit| Candidate { cell, digit }) {
                let Place { centre, width, text_size } = place_of(candidate);
                let mark = self.marks.iter().find(|(marked, _)| *marked == candidate);
                let ink = mark.map_or(Colour::Muted, |(_, mark)| mark.draw(scene, centre, width));
                scene.text(centre, candidate.digit.to_string(), text_size, mark.is_some(), ink);
            }
        }
    }
}

impl Ink {
    /// One cell, for a legend.
    pub fn sample(self) -> Scene {
        let mut scene = Scene::new(1);
        self.draw(&mut scene, Point::new(0.5, 0.5), Room::WHOLE, Digit::from_index(4), false);
        scene
    }

    /// A wrong digit is boxed and a guess is ringed, so that neither depends on colour alone.
    fn draw(self, scene: &mut Scene, centre: Point, room: Room, digit: Digit, is_wrong: bool) {
        let colour = match self {
            _ if is_wrong => Colour::Danger,
            Self::Given => Colour::Text,
            Self::Added => Colour::Accent,
            Self::Guessed => Colour::Caution,
        };
        if is_wrong {
            scene.outline(centre.square(0.78 * room.scale), Weight::Medium, colour);
        } else if self == Self::Guessed {
            scene.outline(centre.circle(0.38 * room.scale), Weight::Medium, colour);
        }
        scene.text(centre, digit.to_string(), room.digit_size, self == Self::Given, colour);
    }
}

impl Mark {
    /// One cell, for a legend.
    pub fn sample(self) -> Scene {
        let mut scene = Scene::new(1);
        self.draw(&mut scene, Point::new(0.5, 0.5), 0.75);
        scene
    }

    /// Returns the colour for a digit on top of it.
    fn draw(self, scene: &mut Scene, centre: Point, width: f32) -> Colour {
        let radius = width * 0.48;
        match self {
            Self::Pattern => scene.fill(centre.circle(radius), Paint::Solid(Colour::Accent)),
            Self::Placed => scene.fill(centre.square(2.0 * radius), Paint::Solid(Colour::Good)),
            Self::Removed => {
                let reach = radius * 0.7;
                let stroke = [centre.moved(-reach, reach), centre.moved(reach, -reach)];
                scene.fill(centre.circle(radius), Paint::Wash(Colour::Danger));
                scene.outline(centre.circle(radius), Weight::Thin, Colour::Danger);
                scene.line(stroke, Weight::Thin, Colour::Danger);
            }
        }
        if self == Self::Removed { Colour::Danger } else { Colour::Inverse }
    }
}
