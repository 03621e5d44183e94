//! How many faults there are of each kind.

use super::FaultKind;
use crate::text::{Language, Worded, say};
use std::collections::BTreeMap;

/// In the order of the totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Unreadable,
    Missing,
    Incomplete,
    Invalid,
    NoSolution,
    SeveralSolutions,
    Undecided,
    Repeated,
    Mismatched,
    /// Boards without a readable puzzle, and puzzles without a board.
    Unpaired,
    Corner,
    Blanks,
    Level,
    Count,
    Sum,
    Layout,
}

impl FaultKind {
    pub(super) fn category(self) -> Category {
        match self {
            Self::Unreadable(_) | Self::UnreadableQueens(_) => Category::Unreadable,
            Self::Missing | Self::Absent { .. } => Category::Missing,
            Self::Incomplete { .. } | Self::FewQueens { .. } => Category::Incomplete,
            Self::Invalid { .. } | Self::WrongSum { .. } | Self::Attack(_) => Category::Invalid,
            Self::NoSolution => Category::NoSolution,
            Self::SeveralSolutions => Category::SeveralSolutions,
            Self::Undecided => Category::Undecided,
            Self::Repeat { .. } | Self::RepeatedPuzzle { .. } => Category::Repeated,
            Self::Mismatch { .. } | Self::OtherSize { .. } => Category::Mismatched,
            Self::UnreadablePuzzle(_) | Self::NoPuzzle | Self::NoBoard => Category::Unpaired,
            Self::Corner { .. } => Category::Corner,
            Self::Blanks { .. } | Self::NoBlanks => Category::Blanks,
            Self::Level { .. } => Category::Level,
            Self::Count { .. } => Category::Count,
            Self::Sum { .. } | Self::NoSum { .. } => Category::Sum,
            Self::Layout(_) => Category::Layout,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(BTreeMap<Category, u64>);

impl Counts {
    pub(super) fn add(&mut self, category: Category, count: u64) {
        if count > 0 {
            *self.0.entry(category).or_default() += count;
        }
    }

    pub(super) fn total(&self) -> u64 {
        self.0.values().sum()
    }
}

impl Worded for Counts {
    fn words(&self, language: Language) -> String {
        language.tally(self.0.iter().map(|(category, &count)| (category.words(language), count)))
    }
}

impl Worded for Category {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Unreadable => say!(language, "check-kind-unreadable"),
            Self::Missing => say!(language, "check-kind-missing"),
            Self::Incomplete => say!(language, "check-kind-incomplete"),
            Self::Invalid => say!(language, "check-kind-invalid"),
            Self::NoSolution => say!(language, "check-kind-no-solution"),
            Self::SeveralSolutions => say!(language, "check-kind-several-solutions"),
            Self::Undecided => say!(language, "check-kind-undecided"),
            Self::Repeated => say!(language, "check-kind-repeated"),
            Self::Mismatched => say!(language, "check-kind-mismatched"),
            Self::Unpaired => say!(language, "check-kind-unpaired"),
            Self::Corner => say!(language, "check-kind-corner"),
            Self::Blanks => say!(language, "check-kind-blanks"),
            Self::Level => say!(language, "check-kind-level"),
            Self::Count => say!(language, "check-kind-count"),
            Self::Sum => say!(language, "check-kind-sum"),
            Self::Layout => say!(language, "check-kind-layout"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_are_told_in_their_order_and_only_if_found() {
        let mut counts = Counts::default();
        counts.add(Category::Unpaired, 7);
        counts.add(Category::Invalid, 0);
        counts.add(Category::Unreadable, 1);
        assert_eq!(counts.words(Language::of_locale("zh")), "1 个无法读取，7 个无法配对");
    }
}
