//! Puzzles of a file with what became of them: one by one, and in the batches that are fast.

use super::Outcome;
use crate::format::read::{Batch, Damage, Layout, Symbols};
use crate::format::remark::Remark;
use crate::sudoku::logic::Level;
use crate::sudoku::model::{Geometry, Puzzle, PuzzleRef};
use crate::sudoku::solve::Verdict;
use crate::text::{Language, Worded, say};
use std::sync::Arc;

/// One puzzle of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its place in the file, from 0.
    pub index: u64,
    /// Where it starts, from 1.
    pub line: u64,
    pub puzzle: Result<Puzzle, Damage>,
    pub outcome: Outcome,
    pub solution: Option<Puzzle>,
    /// How the file wrote its digits.
    pub symbols: Symbols,
}

impl Record {
    /// The puzzle and its solution, if that is proved to be the only one.
    pub fn unique(&self) -> Option<(&Puzzle, &Puzzle)> {
        let both = self.puzzle.as_ref().ok().zip(self.solution.as_ref());
        both.filter(|_| self.outcome == Outcome::Verdict(Verdict::Unique))
    }

    /// Why it has no solution, for a record that has none.
    pub fn fault(&self, language: Language) -> String {
        let puzzle = match &self.puzzle {
            Ok(puzzle) => puzzle,
            Err(damage) => {
                return say!(language, "fault-unreadable", damage = damage.words(language));
            }
        };
        if self.outcome == Outcome::Verdict(Verdict::Timeout) {
            return say!(language, "fault-timeout");
        }
        let Some(clash) = puzzle.clashes().next() else { return say!(language, "fault-none") };
        let geometry = puzzle.geometry();
        let [first, second] = clash.cells.map(|cell| language.cell(geometry, cell));
        let digit = self.symbols.symbol(clash.digit.number()).to_string();
        let fault = say!(language, "fault-clash", digit = digit, first = first, second = second);
        if geometry.is_classic() {
            return fault;
        }
        let tie = geometry.rules().tie(clash.cells).words(language);
        say!(language, "fault-with-tie", fault = fault, tie = tie)
    }

    /// Its place and its fault, as files and the command line say them.
    pub fn note(&self) -> String {
        self.heading(&self.fault(Language::english()))
    }

    /// Adds the note as a comment, which keeps the place of a solution or a puzzle.
    pub fn append_note(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(format!("# {}\n", self.note()).as_bytes());
    }

    pub fn heading(&self, what: &str) -> String {
        heading(self.index, self.line, what)
    }
}

/// `puzzle 3 (line 21): …`, in the form that the reader knows as the place of a solution.
pub fn heading(index: u64, line: u64, what: &str) -> String {
    format!("puzzle {} (line {line}): {what}", index + 1)
}

/// What writing a batch needs to know of the file before it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub layout: Layout,
    /// The index of the batch's first puzzle.
    pub first: u64,
    /// How many of the puzzles before it are not written.
    pub left_out: u64,
    /// The rules that the comments so far have left in force.
    pub remark: Remark,
}

impl Context {
    pub fn start(layout: Layout) -> Self {
        Self { layout, ..Self::default() }
    }

    /// Moves on to what follows `batch`.
    pub fn pass(&mut self, batch: &Batch) {
        self.first += batch.len() as u64;
        if let Some(last) = (0..batch.len()).rfind(|&place| batch.damage_at(place).is_none()) {
            self.remark = Remark::of(batch.puzzles.at(last).rules.genre());
        }
    }
}

/// A run of puzzles from a file.
#[derive(Default)]
pub struct ResultBatch {
    pub context: Context,
    pub batch: Batch,
    pub outcomes: Vec<Outcome>,
    /// Each has the place of its puzzle's numbers. Where the outcome has no solution, the digits
    /// here mean nothing.
    pub solutions: Vec<u8>,
    /// Of the first puzzles, as far as they have been rated.
    pub levels: Vec<Option<Level>>,
}

impl ResultBatch {
    /// Whether nothing is written before this place.
    pub fn is_first(&self, place: usize) -> bool {
        self.context.first == self.context.left_out && place == 0
    }

    /// The numbers of each puzzle and of its solution, if it has one.
    pub fn pairs(&self) -> impl Iterator<Item = (PuzzleRef<'_>, Option<&[u8]>)> {
        let mut rest = &self.solutions[..];
        self.batch.puzzles.iter().zip(&self.outcomes).map(move |(puzzle, outcome)| {
            let solution = rest.split_off(..puzzle.numbers.len());
            (puzzle, solution.filter(|_| outcome.has_solution()))
        })
    }

    /// The puzzle at this place must have a solution.
    pub fn solution_at(&self, place: usize) -> &[u8] {
        &self.solutions[self.batch.puzzles.locate(place).1]
    }

    /// A line of `1` to `9` and letters is our own `line` format, whose `grid` has decimal numbers.
    #[inline]
    pub fn symbols_of_board(&self, place: usize) -> Symbols {
        match self.batch.symbols_at(place) {
            Symbols::DigitsThenLetters if self.context.layout.is_one_line() => Symbols::Decimal,
            symbols => symbols,
        }
    }

    /// A damaged puzzle has one before the batch is solved.
    pub fn record(&self, place: usize) -> Record {
        self.record_on(&Geometry::of(self.batch.puzzles.at(place).rules), place)
    }

    /// Neighbours with the same rules share a geometry.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.batch.puzzles.runs().iter().flat_map(move |run| {
            let geometry = Geometry::of(&run.rules);
            run.puzzles.clone().map(move |place| self.record_on(&geometry, place))
        })
    }

    fn record_on(&self, geometry: &Arc<Geometry>, place: usize) -> Record {
        let (batch, damage) = (&self.batch, self.batch.damage_at(place));
        let outcome = if damage.is_some() { Outcome::Unreadable } else { self.outcomes[place] };
        let (_, cells) = batch.puzzles.locate(place);
        let board = |numbers: &[u8]| Puzzle::new(geometry, &numbers[cells.clone()]);
        Record {
            index: self.context.first + place as u64,
            line: batch.lines[place],
            puzzle: damage.map_or_else(|| Ok(board(batch.puzzles.numbers())), Err),
            outcome,
            solution: outcome.has_solution().then(|| board(&self.solutions)),
            symbols: batch.symbols_at(place),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::read::Cause;
    use crate::sudoku::Grid;

    #[test]
    fn every_fault_is_worded_in_both_languages() {
        let record = |puzzle, outcome| Record {
            index: 0,
            line: 1,
            puzzle,
            outcome,
            solution: None,
            symbols: Symbols::default(),
        };
        let grid = |start: &str| Ok(format!("{start:.<81}").parse::<Grid>().unwrap().into());
        let damage = Damage { line: 4, cause: Cause::RowLength(8), size: Default::default() };
        for (record, english, chinese) in [
            (record(grid("1"), Verdict::None.into()), "no solution", "无解"),
            (
                record(grid("1"), Verdict::Timeout.into()),
                "timeout: the method gave up",
                "超时：算法已放弃",
            ),
            (
                record(grid("7.7"), Outcome::Clash),
                "clash: 7 is at row 1, column 1 and at row 1, column 3",
                "冲突：第 1 行第 1 列和第 1 行第 3 列都是 7",
            ),
            (
                record(Err(damage), Outcome::Unreadable),
                "unreadable: line 4 has 8 cells instead of 9",
                "无法读取：第 4 行有 8 格，应为 9 格",
            ),
        ] {
            assert_eq!(record.fault(Language::english()), english);
            assert_eq!(record.fault(Language::of_locale("zh")), chinese);
        }
    }
}
