//! A step in words: its reason, and its line of the method's pseudocode.

use super::Search;
use crate::gui::player::listing::{self, Line};
use crate::gui::player::tree::Counts;
use crate::sudoku::methods::{Method, Need, Step};
use crate::sudoku::model::{Cell, Digit};
use crate::text::places::short_name;
use crate::text::{Language, say};

impl Search {
    pub fn code(&self, text: Language) -> Vec<Line> {
        let source = match self.method {
            Method::Cells => say!(text, "code-cells"),
            Method::Backtrack => say!(text, "code-backtrack"),
            Method::Propagate | Method::Fast => say!(text, "code-propagate"),
            Method::Cover => say!(text, "code-cover"),
            Method::Anneal => say!(text, "code-anneal"),
        };
        let has_sums = self.board.geometry().cages().iter().any(|cage| cage.sum.is_some());
        let mut lit = Vec::from_iter(self.tag());
        if !self.removed_by_sums().is_empty() {
            lit.push("narrow");
        }
        listing::lines(&source, &lit, has_sums)
    }

    /// The tag of the lines that took the last step.
    pub(super) fn tag(&self) -> Option<&'static str> {
        Some(match self.last? {
            Step::Guess { .. } => "guess",
            Step::Deduce { need: Need::Cell(_), .. } => "one-digit",
            Step::Deduce { .. } => "one-place",
            Step::Undo { .. } if self.undone.as_ref()?.is_guess => "undo-guess",
            Step::Undo { .. } => "undo-deduction",
            Step::DeadEnd(need) => match need? {
                Need::Cell(_) => "no-digit",
                Need::InHouse(..) | Need::InCage(..) => "no-place",
                Need::Sum(_) => "no-sum",
            },
            Step::Swap { .. } => "swap",
            Step::Reheat => "reheat",
            Step::Solved => "solved",
        })
    }

    /// The last step and its reason. `counts` are those of the search so far.
    pub fn sentence(&self, text: Language, counts: Counts) -> String {
        let step = self.step_in_words(text, counts);
        match self.removed_by_sums().len() {
            0 => step,
            count if self.method == Method::Cover => {
                say!(text, "after-combination", count = count, step = step)
            }
            count => say!(text, "after-sums", count = count, step = step),
        }
    }

    fn step_in_words(&self, text: Language, counts: Counts) -> String {
        let name = |cell| text.cell(self.board.geometry(), cell);
        let Some(step) = self.last else { return say!(text, "how-to-play") };
        match step {
            Step::Guess { cell, digit, need } => self.guess(text, cell, digit, need),
            Step::Deduce { cell, digit, need: Need::Cell(_) } => {
                say!(text, "only-candidate", digit = digit, cell = name(cell))
            }
            Step::Deduce { cell, digit, need } => {
                let place = self.place(text, need);
                say!(text, "only-place", digit = digit, place = place, cell = name(cell))
            }
            Step::Undo { cell } => match &self.undone {
                Some(it) if it.is_guess => {
                    say!(text, "guess-undone", digit = it.digit, cell = name(cell))
                }
                _ if self.written.iter().any(|it| it.is_guess) => {
                    say!(text, "deduction-undone", cell = name(cell))
                }
                _ => say!(text, "forced-digit-undone", cell = name(cell)),
            },
            Step::DeadEnd(None) => say!(text, "dead-end"),
            Step::DeadEnd(Some(need)) => match (need, self.place(text, need)) {
                (Need::Cell(_), cell) => say!(text, "no-candidate", cell = cell),
                (Need::InHouse(digit, _) | Need::InCage(digit, _), place) => {
                    say!(text, "no-place", digit = digit, place = place)
                }
                (Need::Sum(_), cage) => say!(text, "no-way-to-sum", cage = cage),
            },
            Step::Swap { a, b, .. } => say!(text, "swapped", first = name(a), second = name(b)),
            Step::Reheat => say!(text, "reheated"),
            Step::Solved if self.method.is_random() => say!(text, "annealed"),
            Step::Solved => {
                let Counts { choices, deductions, dead_ends, .. } = counts;
                say!(
                    text,
                    "solved-after",
                    guesses = choices,
                    deductions = deductions,
                    dead_ends = dead_ends
                )
            }
        }
    }

    fn guess(&self, text: Language, cell: Cell, digit: Digit, need: Need) -> String {
        let (cell, place) = (text.cell(self.board.geometry(), cell), self.place(text, need));
        if self.method.is_random() {
            return say!(text, "filled-at-random", digit = digit, cell = cell, place = place);
        }
        let ways = self.candidates().meeting(need);
        match need {
            _ if self.method == Method::Cover && ways.len() == 1 => {
                say!(text, "guessed-with-combination", digit = digit, cell = cell)
            }
            Need::Cell(_) => {
                let digits = text.all_of(ways.iter().map(|way| way.digit.to_string()).collect());
                say!(
                    text,
                    "guessed-digit",
                    digit = digit,
                    cell = cell,
                    count = ways.len(),
                    digits = digits
                )
            }
            _ => say!(
                text,
                "guessed-place",
                digit = digit,
                cell = cell,
                count = ways.len(),
                place = place
            ),
        }
    }

    /// Where a need must be met.
    fn place(&self, text: Language, need: Need) -> String {
        let geometry = self.board.geometry();
        match need {
            Need::Cell(cell) => text.cell(geometry, cell),
            Need::InHouse(_, house) => text.house(geometry, house),
            Need::InCage(..) | Need::Sum(_) => {
                let first = need.cells(geometry).iter().min().expect("a cage has cells");
                say!(text, "watched-cage", cell = short_name(geometry, *first))
            }
        }
    }
}
