//! What is on a board, and how that becomes a scene.

use super::grid::{self, ExtraHouses};
use super::room::{Place, Room, centre_of};
use super::step::Diagram;
use super::{Colour, Paint, Point, Scene, Weight, cages};
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, Puzzle};

/// Where a digit came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Given,
    Added,
    Guessed,
}

#[derive(Clone, Copy)]
struct Square {
    ink: Ink,
    is_wrong: bool,
    candidates: Digits,
    tint: Option<Colour>,
    is_shaded: bool,
    ring: Option<Colour>,
    frame: Option<Colour>,
    label: Option<Digit>,
}

/// A board with all that is to be shown on it.
#[derive(Clone)]
pub struct Figure {
    board: Puzzle,
    squares: Vec<Square>,
    spotlight: Option<Digit>,
    /// A step's marks and arrows. It draws the candidates that it marks.
    pub(super) diagram: Diagram,
}

impl Figure {
    /// `board` holds the givens and any digits added to them. Clashes are marked as wrong.
    pub fn new(givens: &Puzzle, board: &Puzzle) -> Self {
        let square =
            |cell| Square::new(if givens.get(cell).is_some() { Ink::Given } else { Ink::Added });
        let squares = board.geometry().cells().map(square).collect();
        let diagram = Diagram::default();
        let mut figure = Self { board: board.clone(), squares, spotlight: None, diagram };
        board.clashes().flat_map(|clash| clash.cells).for_each(|cell| figure.mark_wrong(cell));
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
        self.ring(cell, Colour::Caution);
    }

    pub fn tint(&mut self, cell: Cell, colour: Colour) {
        self.squares[cell.index()].tint = Some(colour);
    }

    /// Paler than a tint, which hides it.
    pub fn shade(&mut self, cell: Cell) {
        self.squares[cell.index()].is_shaded = true;
    }

    /// Tints the cells that hold the digit, and makes its pencil marks stand out.
    pub fn spotlight(&mut self, digit: Digit) {
        self.spotlight = Some(digit);
    }

    /// Outlines the cell itself.
    pub fn frame(&mut self, cell: Cell, colour: Colour) {
        self.squares[cell.index()].frame = Some(colour);
    }

    /// A faint number in a blank, which is no digit of the puzzle.
    pub fn label(&mut self, cell: Cell, number: Digit) {
        self.squares[cell.index()].label = Some(number);
    }

    /// Rings the cell's digit or the place for one, unless that is boxed as wrong.
    pub fn ring(&mut self, cell: Cell, colour: Colour) {
        self.squares[cell.index()].ring = Some(colour);
    }

    /// Whether anything on it is written smaller than a digit.
    pub fn has_small_print(&self) -> bool {
        let has_candidates = self.squares.iter().any(|square| !square.candidates.is_empty());
        has_candidates || !self.board.geometry().cages().is_empty()
    }

    /// For a board too small to show every candidate: a step keeps only those that it names.
    pub fn overview(&self) -> Scene {
        let mut figure = self.clone();
        if self.diagram.is_sparse || self.diagram.marked().next().is_some() {
            figure.squares.iter_mut().for_each(|square| square.candidates = Digits::NONE);
        }
        for Candidate { cell, digit } in self.diagram.marked() {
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
            let is_lit = self.spotlight.is_some_and(|digit| self.board.get(cell) == Some(digit));
            let tint = square.is_wrong.then_some(Colour::Danger).or(square.tint);
            let wash = tint.or(is_lit.then_some(Colour::Accent)).map(Paint::Wash);
            if let Some(paint) = wash.or(square.is_shaded.then_some(Paint::Veil(Colour::Accent))) {
                scene.fill(centre_of(geometry, cell).square(1.0), paint);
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
        for (cell, square) in geometry.cells().zip(&self.squares) {
            if let Some(colour) = square.frame {
                scene.outline(centre_of(geometry, cell).square(0.9), Weight::Thick, colour);
            }
            square.draw(scene, room.centre(geometry, cell), room, self.board.get(cell));
            let candidates = square.candidates.iter().map(|digit| Candidate { cell, digit });
            for candidate in candidates.filter(|&it| !self.diagram.has_mark(it)) {
                let Place { centre, width, text_size } = place_of(candidate);
                let is_lit = self.spotlight == Some(candidate.digit);
                if is_lit {
                    scene.fill(centre.circle(width / 2.0), Paint::Wash(Colour::Accent));
                }
                let ink = if is_lit { Colour::Accent } else { Colour::Muted };
                scene.text(centre, candidate.digit.to_string(), text_size, is_lit, ink);
            }
        }
        self.diagram.draw(scene, place_of);
    }
}

impl Ink {
    /// One cell, for a legend.
    pub fn sample(self) -> Scene {
        let mut scene = Scene::new(1);
        let ring = (self == Self::Guessed).then_some(Colour::Caution);
        let square = Square { ring, ..Square::new(self) };
        square.draw(&mut scene, Point::new(0.5, 0.5), Room::WHOLE, Digit::new(5));
        scene
    }
}

impl Square {
    fn new(ink: Ink) -> Self {
        Self {
            ink,
            is_wrong: false,
            candidates: Digits::NONE,
            tint: None,
            is_shaded: false,
            ring: None,
            frame: None,
            label: None,
        }
    }

    /// A wrong digit is boxed and a guess is ringed, so that neither depends on colour alone.
    fn draw(self, scene: &mut Scene, centre: Point, room: Room, digit: Option<Digit>) {
        let colour = match self.ink {
            _ if self.is_wrong => Colour::Danger,
            Ink::Given => Colour::Text,
            Ink::Added => Colour::Accent,
            Ink::Guessed => Colour::Caution,
        };
        if self.is_wrong {
            scene.outline(centre.square(0.78 * room.scale), Weight::Medium, colour);
        } else if let Some(ring) = self.ring {
            scene.outline(centre.circle(0.38 * room.scale), Weight::Medium, ring);
        }
        if let Some(digit) = digit {
            scene.text(centre, digit.to_string(), room.digit_size, self.ink == Ink::Given, colour);
        } else if let Some(label) = self.label {
            scene.text(centre, label.to_string(), 0.7 * room.digit_size, false, Colour::Muted);
        }
    }
}
