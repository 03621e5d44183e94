//! The task that was set, stated once for any number of files.

use crate::format::read::{ExactLayout, Source};
use crate::sudoku::logic::Level;
use crate::text::{Language, Worded, say};

/// The 14,772,512 solutions of this size take up to 600 MB to remember, and 8 GB as boards.
pub const LARGEST_LISTING: usize = 16;

/// The largest number of boards that a task can ask for.
pub const MOST_COUNTED: u64 = 1_000_000_000_000;

#[derive(Clone, Debug, Default)]
pub struct Task {
    pub subject: Subject,
    /// How many boards or puzzles a file must hold.
    pub count: Option<u64>,
    /// Whether it must have the assignment's exact layout.
    pub is_strict: bool,
}

/// What each file should hold.
#[derive(Clone, Debug)]
pub enum Subject {
    Boards {
        /// The puzzles that the boards should solve, in the same order.
        against: Option<Source>,
        /// The digit in the top left cell.
        corner: Option<u8>,
    },
    Puzzles {
        /// The fewest and the most blanks.
        holes: Option<(u16, u16)>,
        level: Option<Level>,
    },
    /// Every solution for this size, which is at most [`LARGEST_LISTING`].
    Queens(usize),
}

impl Default for Subject {
    fn default() -> Self {
        Self::Boards { against: None, corner: None }
    }
}

impl Task {
    pub fn against(&self) -> Option<&Source> {
        match &self.subject {
            Subject::Boards { against, .. } => against.as_ref(),
            Subject::Puzzles { .. } | Subject::Queens(_) => None,
        }
    }

    pub fn is_of_puzzles(&self) -> bool {
        matches!(self.subject, Subject::Puzzles { .. })
    }

    pub(super) fn layout(&self) -> Option<ExactLayout> {
        self.is_strict.then_some(match self.subject {
            Subject::Queens(size) => ExactLayout::Queens(size),
            Subject::Boards { .. } | Subject::Puzzles { .. } => ExactLayout::Grid,
        })
    }

    /// Sentences that say what was checked, and what was not. Puzzles that have no blank were
    /// probably boards, chosen by mistake.
    pub fn scope(&self, puzzles_have_blanks: bool, language: Language) -> String {
        let caveat = match self.subject {
            Subject::Boards { against: None, .. } => say!(language, "scope-without-puzzles"),
            Subject::Boards { .. } if !puzzles_have_blanks => say!(language, "scope-full-puzzles"),
            _ => return self.demands(language),
        };
        say!(language, "scope-with-caveat", checked = self.demands(language), caveat = caveat)
    }

    /// A sentence that says what was checked.
    pub fn demands(&self, language: Language) -> String {
        let mut points = match &self.subject {
            Subject::Boards { against, corner } => {
                let mut points =
                    vec![say!(language, "scope-boards"), say!(language, "scope-no-repeats")];
                let name = against.as_ref().map(|puzzles| puzzles.name().words(language));
                points.extend(name.map(|name| say!(language, "scope-against", name = name)));
                points.extend(corner.map(|digit| say!(language, "scope-corner", digit = digit)));
                points
            }
            Subject::Puzzles { holes, level } => {
                let mut points =
                    vec![say!(language, "scope-puzzles"), say!(language, "scope-no-repeats")];
                let holes = holes.map(range);
                points.extend(holes.map(|range| say!(language, "scope-holes", range = range)));
                let level = level.map(|level| level.words(language).to_lowercase());
                points.extend(level.map(|level| say!(language, "scope-level", level = level)));
                points
            }
            &Subject::Queens(size) => {
                let valid = say!(language, "scope-queens", size = size);
                vec![valid, say!(language, "scope-all-once"), say!(language, "scope-sum")]
            }
        };
        points.extend(self.count.map(|count| say!(language, "scope-count", count = count)));
        points.extend(self.is_strict.then(|| say!(language, "scope-layout")));
        say!(language, "scope", points = language.all_of(points))
    }
}

/// `20-55`, or one number.
pub(super) fn range((least, most): (u16, u16)) -> String {
    if least == most { least.to_string() } else { format!("{least}-{most}") }
}
