//! The board as the textbook search's steps leave it.

use crate::gui::player::{Landmark, Player, Scene};
use crate::queens::Square;
use crate::queens::textbook::{self, Step};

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
