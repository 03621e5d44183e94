//! What a key can ask for.

use crate::text::{Language, Worded, say};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Panel {
    #[default]
    Queens,
    Generator,
    Solver,
}

impl Panel {
    pub const ALL: [Self; 3] = [Self::Queens, Self::Generator, Self::Solver];
}

/// The modes of the Solver panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Results,
    Play,
    Edit,
    Explain,
    Watch,
}

impl Tab {
    pub const ALL: [Self; 5] = [Self::Results, Self::Play, Self::Edit, Self::Explain, Self::Watch];
}

/// A move through whatever a panel pages: solutions, boards, puzzles or steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    By(i64),
    First,
    Last,
    /// To this index, from 0.
    To(u64),
}

impl Move {
    pub const PREVIOUS: Self = Self::By(-1);
    pub const NEXT: Self = Self::By(1);

    /// Where the move leads from index `from` among `count` things. It stops at the ends.
    pub fn within(self, from: u64, count: u64) -> u64 {
        let index = match self {
            Self::By(offset) => from.saturating_add_signed(offset),
            Self::First => 0,
            Self::Last => u64::MAX,
            Self::To(index) => index,
        };
        index.min(count.saturating_sub(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show(Panel),
    Mode(Tab),
    Go(Move),
    GoToNumber,
    Up,
    Down,
    Open,
    Save,
    Copy,
    CopyPicture,
    SavePicture,
    Paste,
    Undo,
    Redo,
    NewPuzzle,
    Hint,
    NextPen,
    Fill,
    Check,
    PlayOrPause,
    NextDeadEnd,
    Cancel,
    ZoomIn,
    ZoomOut,
    UsualZoom,
    FullScreen,
    ListKeys,
}

impl Worded for Command {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Show(Panel::Queens) => say!(language, "command-queens"),
            Self::Show(Panel::Generator) => say!(language, "command-generator"),
            Self::Show(Panel::Solver) => say!(language, "command-solver"),
            Self::Mode(Tab::Results) => say!(language, "mode-results"),
            Self::Mode(Tab::Play) => say!(language, "mode-play"),
            Self::Mode(Tab::Edit) => say!(language, "mode-edit"),
            Self::Mode(Tab::Explain) => say!(language, "mode-explain"),
            Self::Mode(Tab::Watch) => say!(language, "mode-watch"),
            Self::Go(Move::By(-1)) => say!(language, "command-previous"),
            Self::Go(Move::By(1)) => say!(language, "command-next"),
            Self::Go(Move::By(..=0)) => say!(language, "command-100-back"),
            Self::Go(Move::By(_)) => say!(language, "command-100-on"),
            Self::Go(Move::First) => say!(language, "command-first"),
            Self::Go(Move::Last) => say!(language, "command-last"),
            Self::Go(Move::To(_)) | Self::GoToNumber => say!(language, "command-go-to-a-number"),
            Self::Up => say!(language, "command-up"),
            Self::Down => say!(language, "command-down"),
            Self::Open => say!(language, "command-open-puzzles"),
            Self::Save => say!(language, "command-save"),
            Self::Copy => say!(language, "command-copy-the-board-shown"),
            Self::CopyPicture => say!(language, "command-copy-picture"),
            Self::SavePicture => say!(language, "command-save-picture"),
            Self::Paste => say!(language, "command-paste-puzzles"),
            Self::Undo => say!(language, "command-undo"),
            Self::Redo => say!(language, "command-redo"),
            Self::NewPuzzle => say!(language, "new-puzzle"),
            Self::Hint => say!(language, "command-hint"),
            Self::NextPen => say!(language, "command-next-pen"),
            Self::Fill => say!(language, "command-fill"),
            Self::Check => say!(language, "command-check"),
            Self::PlayOrPause => say!(language, "command-play-or-pause-a-search"),
            Self::NextDeadEnd => say!(language, "command-next-dead-end"),
            Self::Cancel => say!(language, "command-cancel-a-job-or-go-back"),
            Self::ZoomIn => say!(language, "command-zoom-in"),
            Self::ZoomOut => say!(language, "command-zoom-out"),
            Self::UsualZoom => say!(language, "command-usual-zoom"),
            Self::FullScreen => say!(language, "command-full-screen"),
            Self::ListKeys => say!(language, "command-this-list"),
        }
    }
}
