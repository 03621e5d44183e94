//! What a key can ask for.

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
    Go(Move),
    GoToNumber,
    Larger,
    Smaller,
    Open,
    Save,
    Copy,
    Paste,
    Undo,
    Redo,
    PlayOrPause,
    Cancel,
    ListKeys,
}
