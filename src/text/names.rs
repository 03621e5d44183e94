//! The names of the puzzles' own types, which know nothing of languages.

use super::{Argument, Language, Worded, say};
use crate::sudoku::generate::Kind;
use crate::sudoku::logic::{Level, Rating, Technique};
use crate::sudoku::methods::Method;
use crate::sudoku::model::{Cell, Digit, Geometry, Puzzle};
use crate::sudoku::setter::Symmetry;
use crate::sudoku::solve::Verdict;

impl From<Digit> for Argument {
    fn from(digit: Digit) -> Self {
        digit.number().into()
    }
}

impl Language {
    /// The technique of this name, or else a list of the names that there are.
    pub fn parse_technique(self, name: &str) -> Result<Technique, String> {
        Technique::named(name).ok_or_else(|| {
            let names = Vec::from_iter(Technique::ALL.iter().map(Technique::to_string));
            say!(self, "cli-expected-technique", names = names.join(", "))
        })
    }

    /// `25 clues · Hard, rated 3.4`.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn puzzle_facts(self, puzzle: &Puzzle, rating: Option<Rating>) -> String {
        self.facts_around(say!(self, "clues", count = puzzle.clues()), puzzle, rating)
    }

    /// Assignments ask for a number of blanks, where setters speak of clues.
    #[cfg(feature = "gui")]
    pub fn puzzle_facts_with_blanks(self, puzzle: &Puzzle, rating: Option<Rating>) -> String {
        let clues = say!(self, "clues", count = puzzle.clues());
        let blanks = say!(self, "blanks", count = puzzle.numbers().len() - puzzle.clues());
        self.facts_around(say!(self, "with-blanks", clues = clues, blanks = blanks), puzzle, rating)
    }

    fn facts_around(self, clues: String, puzzle: &Puzzle, rating: Option<Rating>) -> String {
        let clues = self.after_genre(puzzle.geometry().rules().genre(), clues);
        let Some(rating) = rating else { return clues };
        let level = rating.level().words(self);
        say!(self, "rated", clues = clues, level = level, rating = rating.to_string())
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn about_method(self, method: Method) -> String {
        match method {
            Method::Fast => say!(self, "about-method-fast"),
            Method::Cells => say!(self, "about-method-cells"),
            Method::Backtrack => say!(self, "about-method-backtrack"),
            Method::Propagate => say!(self, "about-method-propagate"),
            Method::Cover => say!(self, "about-method-cover"),
            Method::Anneal => say!(self, "about-method-anneal"),
        }
    }

    /// `Easy, Hard`, unless there are none.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn levels(self, levels: &[Level]) -> Option<String> {
        self.in_a_row(levels.iter().map(|level| level.words(self)))
    }

    /// `3.2`, or `3.0 to 4.5`.
    pub fn rating_range(self, lowest: Rating, highest: Rating) -> String {
        let [lowest, highest] = [lowest, highest].map(|rating| rating.to_string());
        match lowest == highest {
            true => lowest,
            false => say!(self, "rating-range", lowest = lowest, highest = highest),
        }
    }

    /// What it is, for someone who meets it for the first time.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn about_technique(self, technique: Technique) -> String {
        self.message(&format!("about-{}", message_of(technique)), [])
    }

    /// `row 4, column 7`.
    pub fn cell(self, geometry: &Geometry, cell: Cell) -> String {
        say!(self, "cell", row = geometry.row_of(cell) + 1, column = geometry.column_of(cell) + 1)
    }
}

impl Worded for Kind {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Varied => say!(language, "kind-varied"),
            Self::Shift => say!(language, "kind-shift"),
        }
    }
}

impl Worded for Symmetry {
    fn words(&self, language: Language) -> String {
        match self {
            Self::None => say!(language, "symmetry-none"),
            Self::HalfTurn => say!(language, "symmetry-half-turn"),
            Self::Mirror => say!(language, "symmetry-mirror"),
            Self::Diagonal => say!(language, "symmetry-diagonal"),
        }
    }
}

impl Worded for Verdict {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Unique => say!(language, "status-unique"),
            Self::Multiple => say!(language, "status-multiple"),
            Self::Solved => say!(language, "status-solved"),
            Self::None => say!(language, "status-none"),
            Self::Timeout => say!(language, "status-timeout"),
        }
    }
}

impl Worded for Level {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Easy => say!(language, "level-easy"),
            Self::Medium => say!(language, "level-medium"),
            Self::Hard => say!(language, "level-hard"),
            Self::Expert => say!(language, "level-expert"),
        }
    }
}

impl Worded for Technique {
    fn words(&self, language: Language) -> String {
        language.message(&message_of(*self), [])
    }
}

fn message_of(technique: Technique) -> String {
    format!("technique-{technique}").to_lowercase().replace(' ', "-")
}

impl Worded for Method {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Fast => say!(language, "method-fast"),
            Self::Cells => say!(language, "method-cells"),
            Self::Backtrack => say!(language, "method-backtrack"),
            Self::Propagate => say!(language, "method-propagate"),
            Self::Cover => say!(language, "method-cover"),
            Self::Anneal => say!(language, "method-anneal"),
        }
    }
}
