//! The ways to write the digits of a large board.

use serde::{Deserialize, Serialize};

/// How a puzzle's digits were written, so that its results can be written likewise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symbols {
    /// `1` to `9`, then `A` for 10. Up to side 9 it is always this.
    #[default]
    DigitsThenLetters,
    /// `A` is 1.
    Letters,
    /// On a board of side 16, `0` is 1 and `F` is 16. So `0` is no blank.
    Hexadecimal,
    /// Numbers that stand apart, up to `25`.
    Decimal,
}

impl Symbols {
    pub const ALL: [Self; 4] =
        [Self::DigitsThenLetters, Self::Letters, Self::Hexadecimal, Self::Decimal];

    /// One character for each digit, after the dot of a blank. Decimal numbers cannot be packed,
    /// so they get the usual characters.
    pub fn characters(self) -> &'static [u8] {
        match self {
            Self::DigitsThenLetters | Self::Decimal => b".123456789ABCDEFGHIJKLMNOP",
            Self::Letters => b".ABCDEFGHIJKLMNOPQRSTUVWXY",
            Self::Hexadecimal => b".0123456789ABCDEF",
        }
    }
}
