//! What is on a board, and how that becomes a scene.

use super::{Colour, Paint, Point, Scene, Weight};
use crate::sudoku::logic::Step;
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, Geometry, Position, Puzzle};

const DIGIT_SIZE: f32 = 0.56;
/// The part of a cell's width that its candidates share.
const CANDIDATES_WIDTH: f32 = 0.9;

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

    pub fn scene(&self) -> Scene {
        let geometry = self.board.geometry();
        let mut scene = Scene::new(geometry.side());
        for (cell, square) in geometry.cells().zip(&self.squares) {
            if let Some(tint) = square.is_wrong.then_some(Colour::Danger).or(square.tint) {
                scene.fill(centre_of(geometry, cell).square(1.0), Paint::Wash(tint));
            }
        }
        draw_lines(&mut scene, geometry);
        for &(from, to) in self.links.iter().filter(|(from, to)| from.cell != to.cell) {
            let [from, to] = [from, to].map(|candidate| place_of(geometry, candidate));
            scene.arrow(from, to, candidate_pitch(geometry) / 2.0, Colour::Accent);
        }
        for (cell, square) in geometry.cells().zip(&self.squares) {
            if let Some(digit) = self.board.get(cell) {
                square.ink.draw(&mut scene, centre_of(geometry, cell), digit, square.is_wrong);
            }
            for digit in square.candidates.iter() {
                self.draw_candidate(&mut scene, Candidate { cell, digit });
            }
        }
        scene
    }

    fn draw_candidate(&self, scene: &mut Scene, candidate: Candidate) {
        let geometry = self.board.geometry();
        let (centre, pitch) = (place_of(geometry, candidate), candidate_pitch(geometry));
        let mark = self.marks.iter().find(|(marked, _)| *marked == candidate);
        let colour = mark.map_or(Colour::Muted, |(_, mark)| mark.draw(scene, centre, pitch));
        scene.text(centre, candidate.digit.to_string(), pitch * 0.8, mark.is_some(), colour);
    }
}

impl Ink {
    /// One cell, for a legend.
    pub fn sample(self) -> Scene {
        let mut scene = Scene::new(1);
        self.draw(&mut scene, Point::new(0.5, 0.5), Digit::from_index(4), false);
        scene
    }

    /// A wrong digit is boxed and a guess is ringed, so that neither depends on colour alone.
    fn draw(self, scene: &mut Scene, centre: Point, digit: Digit, is_wrong: bool) {
        let colour = match self {
            _ if is_wrong => Colour::Danger,
            Self::Given => Colour::Text,
            Self::Added => Colour::Accent,
            Self::Guessed => Colour::Caution,
        };
        if is_wrong {
            scene.outline(centre.square(0.78), Weight::Medium, colour);
        } else if self == Self::Guessed {
            scene.outline(centre.circle(0.38), Weight::Medium, colour);
        }
        scene.text(centre, digit.to_string(), DIGIT_SIZE, self == Self::Given, colour);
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

fn centre_of(geometry: &Geometry, cell: Cell) -> Point {
    Point::new(geometry.column_of(cell) as f32 + 0.5, geometry.row_of(cell) as f32 + 0.5)
}

/// A cell's candidates stand in the smallest square that holds them all.
fn candidates_across(geometry: &Geometry) -> usize {
    (geometry.side() - 1).isqrt() + 1
}

fn candidate_pitch(geometry: &Geometry) -> f32 {
    CANDIDATES_WIDTH / candidates_across(geometry) as f32
}

fn place_of(geometry: &Geometry, Candidate { cell, digit }: Candidate) -> Point {
    let across = candidates_across(geometry);
    let offset =
        |place: usize| (place as f32 + 0.5) * candidate_pitch(geometry) - CANDIDATES_WIDTH / 2.0;
    centre_of(geometry, cell).moved(offset(digit.index() % across), offset(digit.index() / across))
}

/// Thin lines between all cells, then thick ones wherever two regions meet.
fn draw_lines(scene: &mut Scene, geometry: &Geometry) {
    let side = geometry.side();
    let region = |row, column| geometry.region_of(geometry.cell(row, column));
    let level = |line: usize, ends: [usize; 2]| ends.map(|x| Point::new(x as f32, line as f32));
    let upright = |line: usize, ends: [usize; 2]| ends.map(|y| Point::new(line as f32, y as f32));
    for line in 1..side {
        scene.line(level(line, [0, side]), Weight::Thin, Colour::Faint);
        scene.line(upright(line, [0, side]), Weight::Thin, Colour::Faint);
    }
    for line in 1..side {
        for ends in runs(side, |column| region(line - 1, column) != region(line, column)) {
            scene.line(level(line, ends), Weight::Thick, Colour::Frame);
        }
        for ends in runs(side, |row| region(row, line - 1) != region(row, line)) {
            scene.line(upright(line, ends), Weight::Thick, Colour::Frame);
        }
    }
    let middle = side as f32 / 2.0;
    scene.outline(Point::new(middle, middle).square(side as f32), Weight::Thick, Colour::Frame);
}

/// Where each unbroken stretch of border starts and ends, along a line of `length` cells.
fn runs(length: usize, is_border: impl Fn(usize) -> bool) -> Vec<[usize; 2]> {
    let mut runs: Vec<[usize; 2]> = Vec::new();
    for place in (0..length).filter(|&place| is_border(place)) {
        match runs.last_mut() {
            Some([_, end]) if *end == place => *end += 1,
            _ => runs.push([place, place + 1]),
        }
    }
    runs
}
