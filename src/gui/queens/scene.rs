//! The board as the textbook search's steps leave it.

use crate::draw::{Chessboard, Piece};
use crate::format::queens::{QueensFormat, push_row};
use crate::gui::player::{Landmark, Player, Scene};
use crate::queens::Square;
use crate::queens::textbook::{self, Step};
use crate::text::{Language, Worded, say};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    pub queens: Vec<Square>,
    pub last: Option<Step>,
}

impl Search {
    pub fn player(size: usize) -> Player<Self> {
        Player::new(Self::default(), move |mut watch| {
            textbook::search(size, &mut watch);
        })
    }

    pub fn figure(&self, size: usize) -> Chessboard {
        let mut pieces: Vec<_> = self.queens.iter().map(|&queen| (queen, Piece::Queen)).collect();
        pieces.extend(match self.last {
            Some(Step::Place(square)) => Some((square, Piece::Placed)),
            Some(Step::Reject(square)) => Some((square, Piece::Rejected)),
            Some(Step::Retreat(square)) => Some((square, Piece::Withdrawn)),
            _ => None,
        });
        let is_solved = self.last == Some(Step::Solution);
        let attackers = if is_solved { Vec::new() } else { self.queens.clone() };
        Chessboard { size, pieces, attackers }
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

    fn apply(&mut self, step: Step) -> Landmark {
        self.last = Some(step);
        match step {
            Step::Reject(_) => {}
            Step::Place(square) => self.queens.push(square),
            Step::Retreat(square) => self.queens.retain(|&queen| queen != square),
            Step::DeadEnd => return Landmark::DeadEnd,
            Step::Solution => return Landmark::Solution,
        }
        Landmark::None
    }
}

impl Worded for Step {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Reject(at) => {
                say!(language, "square-is-attacked", row = at.row + 1, column = at.column + 1)
            }
            Self::Place(at) => {
                say!(language, "queen-placed", row = at.row + 1, column = at.column + 1)
            }
            Self::Retreat(at) => {
                say!(language, "queen-taken-back", row = at.row + 1, column = at.column + 1)
            }
            Self::DeadEnd => say!(language, "no-safe-square"),
            Self::Solution => say!(language, "every-row-has-a-queen"),
        }
    }
}
