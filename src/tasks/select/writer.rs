//! The selected puzzles, in the form of their file where that can be kept.

use super::filter::Known;
use crate::format::boards::{BoardFormat, append_one_line};
use crate::format::columns::OwnColumns;
use crate::format::fpuzzles::{JsonFormat, LINK_START, Object};
use crate::format::read::{Batch, Container, ReadSummary, is_rules, names_a_puzzle};
use crate::format::remark::Remark;
use crate::format::results::{ResultBatch, ResultFormat, Unreadable};
use crate::sudoku::model::Rules;

/// How the selected puzzles are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Each row as it stands in the file.
    Copy,
    As(ResultFormat),
}

impl Form {
    /// The form when none is asked for, given the first puzzles and the output's extension.
    pub fn usual(reading: &ReadSummary, first: &Batch, named: Option<ResultFormat>) -> Self {
        let has_rows = first.rows.first().is_some_and(|row| row.text.is_some());
        let is_json = reading.container == Some(Container::Json);
        match named {
            None if has_rows => Self::Copy,
            Some(ResultFormat::Csv) if has_rows && !is_json => Self::Copy,
            Some(ResultFormat::Jsonl) if has_rows && is_json => Self::Copy,
            Some(format) => Self::As(format),
            None if is_json => Self::As(ResultFormat::Json),
            None if !first.values.is_empty() => Self::As(ResultFormat::Csv),
            None => Self::As(ResultFormat::default_for(
                reading.layout,
                first.puzzles.has_shapes(),
                None,
            )),
        }
    }
}

pub struct Writer {
    form: Form,
    columns: OwnColumns,
    /// Whether CSV needs a column for the puzzle, after the input's own.
    adds_puzzle: bool,
    /// The rules that the comments so far have left in force.
    said: Remark,
    /// The last comments of the input, until a row under them is copied.
    comments: Vec<u8>,
    is_first: bool,
    pub text: Vec<u8>,
}

impl Writer {
    pub fn new(form: Form, columns: OwnColumns, reading: &ReadSummary) -> Self {
        let is_unnamed = !columns.names.iter().any(|name| names_a_puzzle(name));
        let adds_puzzle =
            columns.names.is_empty() || (is_unnamed && reading.container == Some(Container::Json));
        let mut text = Vec::new();
        if form == Form::As(ResultFormat::Csv) {
            text = columns.heading();
            if adds_puzzle {
                text.extend_from_slice(b"puzzle,");
            }
            end_row(&mut text);
        }
        Self {
            form,
            columns,
            adds_puzzle,
            said: Remark::default(),
            comments: Vec::new(),
            is_first: true,
            text,
        }
    }

    /// Every puzzle comes by, since a heading must be copied even if the row under it is not.
    pub fn pass(&mut self, batch: &Batch, place: usize) {
        if self.form != Form::Copy {
            return;
        }
        let row = &batch.rows[place];
        self.text.extend_from_slice(&row.lead);
        if !row.comments.is_empty() {
            self.comments.clone_from(&row.comments);
        }
    }

    pub fn add(&mut self, results: &ResultBatch, place: usize, known: Known) {
        self.text.append(&mut self.comments);
        match self.form {
            Form::Copy => match &results.batch.rows[place].text {
                Some(row) => self.text.extend_from_slice(row),
                None => self.one_line(results, place),
            },
            Form::As(ResultFormat::Csv) => self.csv_row(results, place),
            Form::As(ResultFormat::Grid) => self.board(BoardFormat::Grid, results, place),
            Form::As(ResultFormat::Line) => self.board(BoardFormat::Line, results, place),
            Form::As(ResultFormat::Jsonl) => self.object(JsonFormat::Lines, results, place, known),
            Form::As(ResultFormat::Json) => self.object(JsonFormat::Array, results, place, known),
        }
        self.is_first = false;
    }

    pub fn end(&mut self) {
        if let Form::As(format) = self.form {
            self.text.extend_from_slice(format.ending(self.is_first));
        }
    }

    fn csv_row(&mut self, results: &ResultBatch, place: usize) {
        let values = results.batch.values_at(place);
        if !self.adds_puzzle && !self.row_shows_rules(values.unwrap_or_default()) {
            self.say_rules(results.batch.puzzles.at(place).rules);
        }
        if self.columns.names.is_empty() || (values.is_none() && !self.adds_puzzle) {
            return self.one_line(results, place);
        }
        self.columns.append(values, &mut self.text);
        if !self.adds_puzzle {
            end_row(&mut self.text);
        } else if results.batch.damage_at(place).is_some() {
            self.text.push(b'\n');
        } else {
            self.one_line(results, place);
        }
    }

    /// Whether a row needs no comment to be read under its rules.
    fn row_shows_rules(&self, values: &[String]) -> bool {
        let shows = |(name, value): (&String, &String)| {
            (is_rules(name) && !value.is_empty()) || value.starts_with(LINK_START)
        };
        self.columns.names.iter().zip(values).any(shows)
    }

    fn say_rules(&mut self, rules: &Rules) {
        let remark = Remark::of(rules.genre());
        self.text.extend_from_slice(remark.comment_after(self.said).as_bytes());
        self.said = remark;
    }

    /// One word that carries its own rules, or a note in the place of an unreadable puzzle.
    fn one_line(&mut self, results: &ResultBatch, place: usize) {
        let batch = &results.batch;
        if batch.damage_at(place).is_none() {
            append_one_line(
                batch.puzzles.at(place),
                batch.symbols_at(place),
                b'\n',
                &mut self.text,
            );
        } else {
            results.record(place).append_note(&mut self.text);
        }
    }

    /// Digits cannot show regions or cages, so a puzzle that has them is written as a link.
    fn board(&mut self, format: BoardFormat, results: &ResultBatch, place: usize) {
        let (batch, puzzle) = (&results.batch, results.batch.puzzles.at(place));
        format.separate(self.is_first, &mut self.text);
        if batch.damage_at(place).is_some() || puzzle.rules.has_shapes() {
            return self.one_line(results, place);
        }
        self.say_rules(puzzle.rules);
        format.append_numbers(
            puzzle.numbers,
            results.symbols_of_board(place),
            true,
            &mut self.text,
        );
    }

    fn object(&mut self, format: JsonFormat, results: &ResultBatch, place: usize, known: Known) {
        if let Some(damage) = results.batch.damage_at(place) {
            return format.append(&Unreadable::from(damage), self.is_first, &mut self.text);
        }
        let outcome = results.outcomes[place];
        let solution = outcome.has_solution().then(|| results.solution_at(place));
        let object = Object::of(results.batch.puzzles.at(place));
        let object = object.with_solution(solution).with_status(outcome.status());
        let object = match known.rating {
            Some(rating) => object.with_rating(rating),
            None => object.with_level(known.level),
        };
        format.append(&object, self.is_first, &mut self.text);
    }
}

/// Turns the comma after the last field into a line end.
fn end_row(text: &mut Vec<u8>) {
    text.pop();
    text.push(b'\n');
}
