//! The board as the textbook search's steps leave it.

use crate::draw::{Chessboard, Piece};
use crate::format::queens::{QueensFormat, push_row};
use crate::gui::player::listing::{self, Line};
use crate::gui::player::tree::{Choice, Growth};
use crate::gui::player::{Player, Scene};
use crate::queens::Square;
use crate::queens::textbook::{self, Step};
use crate::text::{Language, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    pub queens: Vec<Square>,
    pub last: Option<Step>,
    pub squares_tried: u64,
}

impl Search {
    pub fn player(size: usize) -> Player<Self> {
        Player::new(Self::default(), move |mut watch| {
            textbook::search(size, &mut watch);
        })
    }

    pub fn figure(&self, size: usize) -> Chessboard {
        let pieces = self.queens.iter().map(|&queen| (queen, Piece::Queen)).collect();
        let mut board = Chessboard::new(size, pieces);
        // On an empty board every square is safe, and saying so would only clutter it.
        board.open_from = (!self.queens.is_empty()).then_some(self.queens.len());
        board.attackers = self.queens.clone();
        match self.last {
            Some(Step::Place(square)) => board.pieces.push((square, Piece::Placed)),
            Some(Step::Retreat(square)) => board.pieces.push((square, Piece::Withdrawn)),
            Some(Step::Reject(square)) => {
                board.pieces.push((square, Piece::Rejected));
                board.attacks = self.attackers_of(square).map(|queen| [queen, square]).collect();
            }
            _ => {}
        }
        board
    }

    fn attackers_of(&self, square: Square) -> impl Iterator<Item = Square> {
        self.queens.iter().copied().filter(move |queen| queen.attacks(square))
    }

    pub fn code(&self, text: Language) -> Vec<Line> {
        let tag = self.last.map(|step| match step {
            Step::Reject(_) => "reject",
            Step::Place(_) => "place",
            Step::Retreat(_) => "retreat",
            Step::DeadEnd => "dead-end",
            Step::Solution => "solution",
        });
        listing::lines(&say!(text, "code-queens"), tag.as_slice(), false)
    }

    /// The last step, in words.
    pub fn sentence(&self, text: Language) -> String {
        match self.last {
            None => say!(text, "how-to-play"),
            Some(Step::Reject(at)) => {
                let rows = Vec::from_iter(self.attackers_of(at).map(|it| (it.row + 1).to_string()));
                let (row, column, count) = (at.row + 1, at.column + 1, rows.len());
                let rows = text.all_of(rows);
                say!(
                    text,
                    "square-is-attacked",
                    row = row,
                    column = column,
                    count = count,
                    rows = rows
                )
            }
            Some(Step::Place(at)) => {
                say!(text, "queen-placed", row = at.row + 1, column = at.column + 1)
            }
            Some(Step::Retreat(at)) => {
                say!(text, "queen-taken-back", row = at.row + 1, column = at.column + 1)
            }
            Some(Step::DeadEnd) => say!(text, "no-safe-square", row = self.queens.len() + 1),
            Some(Step::Solution) => say!(text, "every-row-has-a-queen"),
        }
    }

    /// The queens that stand. Only a drawn board can show that rows are still empty.
    pub fn text(&self, size: usize, format: QueensFormat) -> String {
        let format = if self.queens.len() == size { format } else { QueensFormat::Board };
        let mut text = Vec::new();
        for row in 0..size {
            let column = self.queens.get(row).map_or(size, |queen| queen.column.into());
            push_row(&mut text, format, size, row, column);
        }
        text.into_iter().map(char::from).collect()
    }
}

impl Scene for Search {
    type Step = Step;

    fn apply(&mut self, &step: &Step) -> Growth {
        self.last = Some(step);
        self.squares_tried += u64::from(matches!(step, Step::Reject(_) | Step::Place(_)));
        match step {
            Step::Reject(_) => Growth::None,
            Step::Place(square) => {
                self.queens.push(square);
                Growth::Branch(Choice::Queen(square))
            }
            Step::Retreat(_) => {
                self.queens.pop();
                Growth::Back
            }
            Step::DeadEnd => Growth::DeadEnd,
            Step::Solution => Growth::Solution,
        }
    }
}
