//! The task as a person states it.

use crate::gui::origin::{Origin, Told};
use crate::sudoku::logic::Level;
use crate::sudoku::model::LARGEST_SIDE;
use crate::tasks::check::{LARGEST_LISTING, MOST_COUNTED, Subject, Task};
use crate::text::numbers::{parse_range, parse_whole};
use crate::text::{Language, Worded, say};

/// What each file should hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Holding {
    #[default]
    Boards,
    Puzzles,
    Queens(usize),
}

/// An empty field demands nothing. What belongs to another holding is kept, but has no effect.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub holding: Holding,
    pub count: String,
    pub corner: Option<u8>,
    pub against: Option<Origin>,
    pub holes: String,
    pub level: Option<Level>,
    pub is_strict: bool,
    /// Of every file.
    pub told: Told,
}

/// Why a form states no task.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Count,
    Holes,
    Corner { side: usize },
    LargeListing,
}

impl Form {
    pub fn task(&self) -> Result<Task, Mistake> {
        let (subject, count) = match self.holding {
            Holding::Queens(size) if size > LARGEST_LISTING => return Err(Mistake::LargeListing),
            Holding::Queens(size) => (Subject::Queens(size), None),
            Holding::Boards if self.corner > Some(self.side() as u8) => {
                return Err(Mistake::Corner { side: self.side() });
            }
            Holding::Boards => {
                let against = self.against.as_ref().map(|puzzles| puzzles.source(self.told));
                (Subject::Boards { against, corner: self.corner }, self.count()?)
            }
            Holding::Puzzles => {
                (Subject::Puzzles { holes: self.holes()?, level: self.level }, self.count()?)
            }
        };
        Ok(Task { subject, count, is_strict: self.is_strict })
    }

    pub fn side(&self) -> usize {
        self.told.asked.side.unwrap_or(9)
    }

    pub fn count(&self) -> Result<Option<u64>, Mistake> {
        let count = parse_whole(&self.count).filter(|count| (1..=MOST_COUNTED).contains(count));
        unless_empty(&self.count, count.ok_or(Mistake::Count))
    }

    pub fn holes(&self) -> Result<Option<(u16, u16)>, Mistake> {
        let fits = |&(least, most): &(u16, u16)| {
            least <= most && usize::from(least) <= LARGEST_SIDE * LARGEST_SIDE
        };
        let holes = parse_range(&self.holes, |end| end.parse().ok()).filter(fits);
        unless_empty(&self.holes, holes.ok_or(Mistake::Holes))
    }
}

fn unless_empty<T>(typed: &str, value: Result<T, Mistake>) -> Result<Option<T>, Mistake> {
    if typed.trim().is_empty() { Ok(None) } else { value.map(Some) }
}

impl Worded for Mistake {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Count => say!(language, "task-bad-count"),
            Self::Holes => say!(language, "task-bad-blanks"),
            Self::Corner { side } => say!(language, "task-bad-corner", side = side),
            Self::LargeListing => say!(language, "task-large-listing", most = LARGEST_LISTING),
        }
    }
}
