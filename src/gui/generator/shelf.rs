//! The puzzles on screen, and those that a changed option has displaced.

use super::making::Making;
use crate::sudoku::setter::Order;

/// Saved puzzles are kept only so that they can be saved again in another format.
const MOST_SAVED_KEPT: usize = 5;

#[derive(Default)]
pub struct Shelf {
    pub current: Option<Making>,
    /// The latest first. Unsaved puzzles never leave.
    pub earlier: Vec<Making>,
}

impl Shelf {
    /// Shows the puzzles that answer the options, if there are any.
    pub fn follow(&mut self, wanted: Option<&(Order, u64)>) {
        if !self.current.as_ref().is_some_and(|making| making.answers(wanted)) {
            let place = self.earlier.iter().position(|making| making.answers(wanted));
            let found = place.map(|place| self.earlier.remove(place));
            self.show(found);
        }
        self.tidy();
    }

    pub fn bring_back(&mut self, place: usize) {
        let making = self.earlier.remove(place);
        self.show(Some(making));
    }

    pub fn show(&mut self, making: Option<Making>) {
        let displaced = std::mem::replace(&mut self.current, making);
        if let Some(mut displaced) = displaced.filter(Making::is_worth_keeping) {
            displaced.stop();
            self.earlier.insert(0, displaced);
        }
    }

    fn tidy(&mut self) {
        if let Some(current) = self.current.as_ref().filter(|making| making.is_worth_keeping()) {
            self.earlier.retain(|making| making.is_saved() || !current.includes(making));
        }
        let mut saved = 0;
        self.earlier.retain(|making| {
            saved += usize::from(making.is_saved());
            !making.is_saved() || saved <= MOST_SAVED_KEPT
        });
    }

    pub fn unsaved(&self) -> usize {
        self.current.iter().chain(&self.earlier).filter(|making| making.is_unsaved()).count()
    }

    pub fn earlier_unsaved(&self) -> usize {
        self.earlier.iter().filter(|making| making.is_unsaved()).count()
    }
}
