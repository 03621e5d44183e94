//! Drives the fast path and the general one, and hands out what they find.

use super::containers::{Containers, plain_rows};
use super::context::Context;
use super::entry::Entry;
use super::givens::Givens;
use super::input::Input;
use super::parser::Parser;
use super::{
    Asked, Batch, Conflict, Layout, Problem, ReadError, ReadSummary, Size, Source, Symbols, Wanted,
    plain,
};
use crate::job::Control;
use crate::sudoku::grid::CELLS;
use crate::sudoku::model::Rules;
use std::sync::Arc;

pub struct Reader {
    input: Input,
    containers: Containers,
    pub(super) parser: Parser,
    pub(super) has_ended: bool,
    /// The input's position after the last batch.
    reported: u64,
}

impl Reader {
    /// Opens a file of puzzles, and reads far enough to know its layout.
    pub fn open(source: &Source, control: &Control) -> Result<Self, ReadError> {
        Self::open_for(Wanted::Puzzles, source, control)
    }

    pub fn open_for(wanted: Wanted, source: &Source, control: &Control) -> Result<Self, ReadError> {
        Self::start(Input::open(source, control)?, wanted, source.asked, false)
    }

    /// Like [`Reader::open`], but batches also hold each record's fields, which takes longer.
    #[cfg_attr(not(test), expect(dead_code, reason = "no command writes the fields yet"))]
    pub fn open_with_fields(source: &Source, control: &Control) -> Result<Self, ReadError> {
        Self::start(Input::open(source, control)?, Wanted::Puzzles, source.asked, true)
    }

    pub(super) fn start(
        input: Input,
        wanted: Wanted,
        asked: Asked,
        keeps_fields: bool,
    ) -> Result<Self, ReadError> {
        let context = Context::new(wanted, asked, input.control());
        Self::start_in(context, input, keeps_fields)
    }

    pub(super) fn for_pattern(
        input: Input,
        asked: Asked,
        has_marks: bool,
    ) -> Result<Self, ReadError> {
        let mut context = Context::new(Wanted::Puzzles, asked, input.control());
        context.has_marks = has_marks;
        Self::start_in(context, input, false)
    }

    fn start_in(mut context: Context, input: Input, keeps_fields: bool) -> Result<Self, ReadError> {
        let asked = context.asked;
        let mut reader = Self::up_to_first(input, Parser::new(context.clone(), keeps_fields))?;
        // What came before the first readable puzzle may be damaged ones of its size.
        let first = reader.first().filter(|first| first.line > 1 && !context.is_settled);
        if let Some(size) = first.map(Entry::size).filter(|&size| size != context.size)
            && reader.input.rewind()
        {
            context.size = size;
            reader = Self::up_to_first(reader.input, Parser::new(context, keeps_fields))?;
        }
        let first = reader.first().ok_or_else(|| reader.input.refuse(Problem::NoPuzzle))?;
        if let Ok(givens) = &first.grid {
            reader.rules(givens.clone(), first.line)?;
        }
        let (layout, size) = (first.layout, first.size());
        let summary = &mut reader.parser.findings.summary;
        (summary.layout, summary.size) = (layout, size);
        summary.has_rules = !asked.variants.is_empty();
        Ok(reader)
    }

    /// Reads as far as the first readable puzzle.
    fn up_to_first(mut input: Input, parser: Parser) -> Result<Self, ReadError> {
        /// How many damaged puzzles to look past for a readable one.
        const PATIENCE: usize = 1000;
        let containers = Containers::open(&mut input)?;
        let mut reader = Self { input, containers, parser, has_ended: false, reported: 0 };
        let mut seen = 0;
        while seen < PATIENCE && !reader.has_ended {
            let found = &reader.parser.findings.entries;
            if found.iter().skip(seen.saturating_sub(1)).any(|entry| entry.grid.is_ok()) {
                break;
            }
            seen = found.len();
            reader.step()?;
        }
        Ok(reader)
    }

    /// The first readable puzzle, or else the first damaged one.
    fn first(&self) -> Option<&Entry> {
        let entries = &self.parser.findings.entries;
        entries.iter().find(|entry| entry.grid.is_ok()).or(entries.front())
    }

    /// The input's length in bytes, where known.
    pub fn size(&self) -> Option<u64> {
        self.input.size()
    }

    /// Refills `batch` with `most` puzzles, or fewer at the end. False if none was left.
    pub fn fill(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        batch.clear();
        while batch.len() < most {
            let entries = &mut self.parser.findings.entries;
            // The last entry waits, since its solution or its game may follow.
            if entries.len() > 1 || self.has_ended {
                let Some(entry) = entries.pop_front() else { break };
                self.hand_out(entry, batch)?;
            } else if !self.take_plain(batch, most)? {
                self.step()?;
            }
        }
        if self.parser.findings.context.wanted == Wanted::Puzzles {
            let complete = batch.puzzles.iter().filter(|it| plain::is_complete(it.numbers));
            self.parser.findings.summary.complete += complete.count() as u64;
        }
        let position = self.input.position().max(self.reported);
        batch.bytes = position - std::mem::replace(&mut self.reported, position);
        Ok(!batch.is_empty())
    }

    pub fn summary(&self) -> ReadSummary {
        let choice = self.parser.records.choice.clone();
        ReadSummary { choice, ..self.parser.findings.summary.clone() }
    }

    fn hand_out(&mut self, entry: Entry, batch: &mut Batch) -> Result<(), ReadError> {
        let (Entry { line, grid, detail, fields, .. }, index) = (entry, batch.len());
        match grid {
            Ok(mut givens) => {
                self.parser.findings.summary.has_rules |= !givens.stated.is_plain();
                let (digits, symbols) = (std::mem::take(&mut givens.digits), givens.symbols);
                batch.puzzles.push(&self.rules(givens, line)?, &digits);
                batch.symbols.extend((symbols != Symbols::default()).then_some((index, symbols)));
            }
            Err(damage) => {
                batch.puzzles.push(Rules::classic(), &[0; CELLS]);
                batch.damaged.push((index, damage));
            }
        }
        batch.fields.extend(fields.map(|fields| (index, fields)));
        batch.details.extend(detail.map(|detail| (index, detail)));
        batch.lines.push(line);
        Ok(())
    }

    /// A puzzle's own rules, with those that were asked for.
    fn rules(
        &self,
        Givens { size, stated, .. }: Givens,
        line: u64,
    ) -> Result<Arc<Rules>, ReadError> {
        let asked = &self.parser.findings.context.asked;
        let refuse = |conflict| self.input.refuse(Problem::Contradiction(line, conflict));
        if let Some(conflict) = stated.conflict(size, asked) {
            return Err(refuse(conflict));
        }
        let rules = stated.into_rules(size, asked);
        if rules.is_classic() {
            return Ok(Arc::clone(Rules::classic()));
        }
        rules.check().map_err(|error| refuse(Conflict::Rules(error)))?;
        Ok(Arc::new(rules))
    }

    /// Tries the fast path. False if it took nothing.
    fn take_plain(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        if !self.parser.is_idle() || !self.containers.is_idle() {
            return Ok(false);
        }
        self.input.read_ahead(plain::LONGEST_RECORD)?;
        let text = self.input.unread();
        let table = self.parser.plain_table();
        let table = table
            .filter(|(columns, delimiter)| plain_rows::row(text, columns, *delimiter).is_some());
        let layout = table.as_ref().map(|_| Layout::Table).or_else(|| plain::layout(text));
        let Some(layout) = layout else { return Ok(false) };
        let line = self.input.lines() + 1;
        let Some(model) = self.parser.findings.plain_model() else { return Ok(false) };
        while let Some(entry) = self.parser.findings.entries.pop_front() {
            self.hand_out(entry, batch)?;
        }
        self.parser.findings.summary.has_rules |= !model.stated.is_plain();
        // One more than fits, which is then held back.
        let room = (most - batch.len()).saturating_add(1);
        let (text, mut taken) = (self.input.unread(), plain::Taken::default());
        batch.puzzles.push_with(&self.rules(model, line)?, |numbers| {
            taken = match table {
                Some((columns, delimiter)) => {
                    plain_rows::take(text, &columns, delimiter, room, numbers)
                }
                None => plain::take(text, room, numbers),
            };
        });
        batch.lines.extend((0..taken.count as u64).map(|index| line + index * taken.lines_each));
        self.input.consume(taken.bytes, taken.count as u64 * taken.lines_each);
        if let Some(line) = batch.lines.pop() {
            let last = batch.puzzles.at(batch.lines.len()).numbers.to_vec();
            batch.puzzles.truncate(batch.lines.len());
            self.parser.findings.push(Entry::readable(
                line,
                Givens::plain(Size::CLASSIC, last),
                layout,
            ));
        }
        Ok(true)
    }

    /// Gives the general path one record or line.
    pub(super) fn step(&mut self) -> Result<(), ReadError> {
        let Self { input, containers, parser, .. } = self;
        parser.update_records();
        let is_row = containers.is_idle() && parser.take_row(input)?;
        if !is_row && !containers.step(input, parser)? && !parser.take_line(input)? {
            parser.end_text();
            self.has_ended = true;
        }
        Ok(input.control().check()?)
    }
}
