//! What is on the queens' board, and how that becomes a scene.

use super::{Colour, Paint, Point, Scene, Weight, queen};
use crate::queens::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Queen,
    Pinned,
    /// A queen that another attacks.
    Attacked,
    /// Just placed by the search.
    Placed,
    /// Tried by the search on an attacked square.
    Rejected,
    /// Just taken back by the search.
    Withdrawn,
}

/// A chessboard with all that is to be shown on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Chessboard {
    pub size: usize,
    /// Later ones cover earlier ones.
    pub pieces: Vec<(Square, Piece)>,
    /// Queens whose attacks are shaded.
    pub attackers: Vec<Square>,
    /// The first row that a search has yet to fill. Only from there on do the attacks matter, and
    /// the safe squares are dotted.
    pub open_from: Option<usize>,
    /// Lines from a queen to a square that she attacks.
    pub attacks: Vec<[Square; 2]>,
}

impl Chessboard {
    pub fn new(size: usize, pieces: Vec<(Square, Piece)>) -> Self {
        Self { size, pieces, attackers: Vec::new(), open_from: None, attacks: Vec::new() }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.size);
        let middle = self.size as f32 / 2.0;
        let edge = Point::new(middle, middle).square(self.size as f32);
        // One fill under all the light squares leaves no seams, at any scale.
        scene.fill(edge.clone(), Paint::Solid(Colour::LightSquare));
        for index in 0..self.size * self.size {
            let square = Square::new(index / self.size, index % self.size);
            if (square.row + square.column) % 2 == 1 {
                scene.fill(centre_of(square).square(1.0), Paint::Solid(Colour::DarkSquare));
            }
            let is_attacked = self.attackers.iter().any(|queen| queen.attacks(square));
            match self.open_from {
                Some(first) if usize::from(square.row) < first => {}
                _ if is_attacked => shade(&mut scene, centre_of(square)),
                Some(_) => dot(&mut scene, centre_of(square)),
                None => {}
            }
        }
        scene.outline(edge, Weight::Thin, Colour::Faint);
        for &[queen, square] in &self.attacks {
            draw_attack(&mut scene, centre_of(queen), centre_of(square));
        }
        for &(square, piece) in &self.pieces {
            piece.draw(&mut scene, centre_of(square));
        }
        scene
    }

    /// One attacked square, for a legend.
    pub fn attacked_sample() -> Scene {
        let mut scene = Scene::new(1);
        shade(&mut scene, Point::new(0.5, 0.5));
        scene.outline(Point::new(0.5, 0.5).square(1.0), Weight::Thin, Colour::Guide);
        scene
    }

    /// One safe square, for a legend.
    pub fn safe_sample() -> Scene {
        let mut scene = Self { open_from: Some(0), ..Self::new(1, Vec::new()) }.scene();
        scene.fill(Point::new(0.5, 0.5).circle(0.2), Paint::Solid(Colour::Good));
        scene
    }
}

fn centre_of(square: Square) -> Point {
    Point::new(f32::from(square.column) + 0.5, f32::from(square.row) + 0.5)
}

fn shade(scene: &mut Scene, centre: Point) {
    scene.fill(centre.square(1.0), Paint::Solid(Colour::AttackedSquare));
    scene.outline(centre.square(1.0), Weight::Thin, Colour::Faint);
}

/// Always light, so that it stands out from the attacked squares in a dark theme too.
fn dot(scene: &mut Scene, centre: Point) {
    scene.fill(centre.square(1.0), Paint::Solid(Colour::LightSquare));
    scene.outline(centre.square(1.0), Weight::Thin, Colour::Faint);
    scene.fill(centre.circle(0.1), Paint::Solid(Colour::Good));
}

/// A ring round the queen, and a line from it to the square.
fn draw_attack(scene: &mut Scene, queen: Point, square: Point) {
    const RING: f32 = 0.47;
    let start = queen.towards(square, RING / queen.distance(square));
    scene.fill(queen.circle(RING), Paint::Haze(Colour::Danger));
    scene.outline(queen.circle(RING), Weight::Thick, Colour::Danger);
    scene.line([start, square], Weight::Heavy, Colour::Danger);
}

impl Piece {
    /// One square, for a legend.
    pub fn sample(self) -> Scene {
        let mut scene = Scene::new(1);
        self.draw(&mut scene, Point::new(0.5, 0.5));
        scene
    }

    fn draw(self, scene: &mut Scene, centre: Point) {
        let backing = Paint::Solid(match self {
            Self::Queen => return queen::draw(scene, centre, Colour::Text),
            Self::Pinned | Self::Placed => Colour::Accent,
            Self::Attacked | Self::Rejected => Colour::Danger,
            Self::Withdrawn => Colour::Caution,
        });
        scene.fill(centre.rounded_box(0.94, 0.94, 0.12), backing);
        queen::draw(scene, centre, Colour::Inverse);

        // More than colour: a stroke through a queen that cannot stay, an arrow on one taken back.
        match self {
            Self::Attacked | Self::Rejected => {
                let (from, to) = (centre.moved(-0.36, 0.36), centre.moved(0.36, -0.36));
                scene.fill(from.bar(to, 0.14), backing);
                scene.fill(from.bar(to, 0.05), Paint::Solid(Colour::Inverse));
            }
            Self::Withdrawn => {
                for side in [-1.0, 1.0] {
                    let tip = centre.moved(-0.017 * side, 0.022);
                    scene.fill(tip.bar(centre.moved(0.11 * side, 0.16), 0.05), backing);
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Shape;
    use std::collections::BTreeSet;

    /// The row and column of each square that has a fill in this paint.
    fn painted(board: &Chessboard, wanted: Paint) -> Vec<(u8, u8)> {
        let squares = board.scene().shapes.into_iter().filter_map(|shape| match shape {
            Shape::Fill { corners, paint } if paint == wanted => {
                let inside = corners[0].towards(corners[corners.len() / 2], 0.5);
                Some((inside.y as u8, inside.x as u8))
            }
            _ => None,
        });
        squares.collect::<BTreeSet<_>>().into_iter().collect()
    }

    #[test]
    fn each_piece_stands_on_its_own_square() {
        let pieces = vec![(Square::new(0, 1), Piece::Queen), (Square::new(1, 3), Piece::Pinned)];
        let board = Chessboard::new(4, pieces);
        assert_eq!(painted(&board, Paint::Solid(Colour::Text)), [(0, 1)]);
        assert_eq!(painted(&board, Paint::Solid(Colour::Accent)), [(1, 3)]);
    }

    #[test]
    fn the_squares_that_an_attacker_reaches_are_shaded() {
        let board = Chessboard { attackers: vec![Square::new(0, 1)], ..Chessboard::new(3, vec![]) };
        let expected = [(0, 0), (0, 2), (1, 0), (1, 1), (1, 2), (2, 1)];
        assert_eq!(painted(&board, Paint::Solid(Colour::AttackedSquare)), expected);
    }

    #[test]
    fn a_search_marks_only_the_rows_that_are_open() {
        let (attackers, open_from) = (vec![Square::new(0, 1)], Some(2));
        let board = Chessboard { attackers, open_from, ..Chessboard::new(3, vec![]) };
        assert_eq!(painted(&board, Paint::Solid(Colour::AttackedSquare)), [(2, 1)]);
        assert_eq!(painted(&board, Paint::Solid(Colour::Good)), [(2, 0), (2, 2)]);
    }
}
