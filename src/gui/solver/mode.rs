//! The five ways to work with a puzzle, each with the state that only it needs.

use super::desk::PaperId;
use super::editing::Editing;
use super::explanation::Explanation;
use super::playing::Playing;
use super::several::Several;
use super::watching::Search;
use crate::gui::command::Tab;
use crate::gui::player::Player;

/// A mode holds `None` while the puzzle shown does not suit it, or there is none.
pub enum Mode {
    Results(Option<Box<Several>>),
    Play(Option<Playing>),
    Edit(Box<Editing>),
    Explain(Option<Explanation>),
    Watch(Option<Box<Player<Search>>>),
}

impl Mode {
    pub fn editing(draft: PaperId) -> Self {
        Self::Edit(Editing::new(draft).into())
    }

    pub fn tab(&self) -> Tab {
        match self {
            Self::Results(_) => Tab::Results,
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
    pub fn paper(&self) -> Option<PaperId> {
        match self {
            Self::Play(Some(playing)) => Some(playing.game),
            Self::Edit(editing) => Some(editing.draft),
            _ => None,
        }
    }

    pub fn several(&self) -> Option<&Several> {
        if let Self::Results(several) = self { several.as_deref() } else { None }
    }

    /// The explanation, or the step of a hint.
    pub fn explanation(&self) -> Option<&Explanation> {
        match self {
            Self::Explain(explanation) => explanation.as_ref(),
            Self::Play(Some(playing)) => playing.hint.as_ref()?.explanation(),
            _ => None,
        }
    }

    pub fn explanation_mut(&mut self) -> Option<&mut Explanation> {
        match self {
            Self::Explain(explanation) => explanation.as_mut(),
            Self::Play(Some(playing)) => playing.hint.as_mut()?.explanation_mut(),
            _ => None,
        }
    }
}
