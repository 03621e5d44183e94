//! The five ways to work with a puzzle, each with the state that only it needs.

use super::desk::WorkId;
use super::explanation::Explanation;
use super::watching::Search;
use crate::gui::command::Tab;
use crate::gui::player::Player;
use crate::sudoku::model::Puzzle;

/// A mode holds `None` while the puzzle shown does not suit it, or there is none.
pub enum Mode {
    Results,
    Play(Option<Playing>),
    Edit(WorkId),
    Explain(Option<Explanation>),
    Watch(Option<Box<Player<Search>>>),
}

pub struct Playing {
    pub game: WorkId,
    /// The board that Check was pressed on. Its marks last until the board changes.
    pub checked: Option<Puzzle>,
    pub hint: Option<Explanation>,
}

impl Mode {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Results => Tab::Results,
            Self::Play(_) => Tab::Play,
            Self::Edit(_) => Tab::Edit,
            Self::Explain(_) => Tab::Explain,
            Self::Watch(_) => Tab::Watch,
        }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Play(None) | Self::Explain(None) | Self::Watch(None))
    }

    /// The game or draft on screen.
    pub fn work(&self) -> Option<WorkId> {
        match self {
            Self::Play(Some(playing)) => Some(playing.game),
            Self::Edit(draft) => Some(*draft),
            _ => None,
        }
    }

    /// The explanation or hint on screen.
    pub fn explanation(&self) -> Option<&Explanation> {
        match self {
            Self::Explain(steps) | Self::Play(Some(Playing { hint: steps, .. })) => steps.as_ref(),
            _ => None,
        }
    }

    pub fn explanation_mut(&mut self) -> Option<&mut Explanation> {
        match self {
            Self::Explain(steps) | Self::Play(Some(Playing { hint: steps, .. })) => steps.as_mut(),
            _ => None,
        }
    }
}
