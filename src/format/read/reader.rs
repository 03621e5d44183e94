//! Drives the fast path and the general one, and hands out what they find.

use super::containers::{Containers, plain_rows};
use super::context::Context;
use super::entry::Entry;
use super::givens::Givens;
use super::input::Input;
use super::kept::{Columns, Keeper};
use super::parser::Parser;
use super::{
    Asked, Batch, Conflict, Kept, Layout, Problem, ReadError, ReadSummary, Size, Source, Symbols,
    Wanted, plain,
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
    keeper: Option<Keeper>,
    /// The input's position after the last batch.
    reported: u64,
}

impl Reader {
    /// Opens a file of puzzles, and reads far enough to know its layout.
    pub fn open(source: &Source, control: &Control) -> Result<Self, ReadError> {
        Self::open_for(Wanted::Puzzles, source, control)
    }

    pub fn open_for(wanted: Wanted, source: &Source, control: &Control) -> Result<Self, ReadError> {
        Self::start(Input::open(source, control)?, wanted, source.asked, source.kept)
    }

    pub(super) fn start(
        input: Input,
        wanted: Wanted,
        asked: Asked,
        kept: Kept,
    ) -> Result<Self, ReadError> {
        let context = Context::new(wanted, asked, input.control());
        Self::start_in(context, input, kept)
    }

    pub(super) fn for_pattern(
        input: Input,
        asked: Asked,
        has_marks: bool,
    ) -> Result<Self, ReadError> {
        let mut context = Context::new(Wanted::Puzzles, asked, input.control());
        context.has_marks = has_marks;
        Self::start_in(context, input, Kept::Nothing)
    }

    fn start_in(mut context: Context, input: Input, kept: Kept) -> Result<Self, ReadError> {
        let asked = context.asked;
        let mut reader = Self::up_to_first(input, context.clone(), kept)?;
        // What came before the first readable puzzle may be damaged ones of its size.
        let first = reader.first().filter(|first| first.line > 1 && !context.is_settled);
        if let Some(size) = first.map(Entry::size).filter(|&size| size != context.size)
            && reader.input.rewind()
        {
            context.size = size;
            reader = Self::up_to_first(reader.input, context, kept)?;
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
    fn up_to_first(mut input: Input, context: Context, kept: Kept) -> Result<Self, ReadError> {
        /// How many damaged puzzles to look past for a readable one.
        const PATIENCE: usize = 1000;
        let containers = Containers::open(&mut input)?;
        let keeper = Keeper::of(kept);
        input.consumed = keeper.is_some().then(Vec::new);
        let parser = Parser::new(context, keeper.is_some());
        let mut reader = Self { input, containers, parser, keeper, has_ended: false, reported: 0 };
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
        if let Some(keeper) = &mut self.keeper {
            let findings = &self.parser.findings;
            let next = findings.entries.front().map(|entry| entry.line);
            keeper.complete(batch, next, findings.summary.container);
        }
        let position = self.input.position().max(self.reported);
        batch.bytes = position - std::mem::replace(&mut self.reported, position);
        Ok(!batch.is_empty())
    }

    pub fn summary(&self) -> ReadSummary {
        let choice = self.parser.records.choice.clone();
        let gaps = self.kept_columns().map(|columns| columns.gaps.clone()).unwrap_or_default();
        ReadSummary { choice, gaps, ..self.parser.findings.summary.clone() }
    }

    /// The names of the values that are kept. They are known once a batch has been filled.
    pub fn columns(&self) -> Vec<String> {
        self.kept_columns().map(|columns| columns.names.clone()).unwrap_or_default()
    }

    /// For a caller that will not write the values: they take time, and their gaps need no warning.
    pub fn forgo_columns(&mut self) {
        self.parser.records.keeps_fields = false;
        if let Some(keeper) = &mut self.keeper {
            keeper.columns = None;
        }
    }

    fn kept_columns(&self) -> Option<&Columns> {
        self.keeper.as_ref()?.columns.as_ref()
    }

    fn hand_out(&mut self, mut entry: Entry, batch: &mut Batch) -> Result<(), ReadError> {
        if let Some(keeper) = &mut self.keeper {
            keeper.add(&mut entry, batch, self.parser.findings.summary.container);
        }
        let (Entry { line, grid, detail, .. }, index) = (entry, batch.len());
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
        if let Some((keeper, text)) = self.keeper.as_mut().zip(self.input.consumed.as_mut()) {
            keeper.transcript.add_lines(line, &std::mem::take(text), layout.is_one_line());
        }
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
        let Self { input, containers, parser, keeper, .. } = self;
        parser.update_records();
        let (line, was_idle) = (input.lines() + 1, containers.is_idle());
        let is_row = was_idle && parser.take_row(input)?;
        if !is_row && !containers.step(input, parser)? && !parser.take_line(input)? {
            parser.end_text();
            self.has_ended = true;
        }
        if let Some((keeper, text)) = keeper.as_mut().zip(input.consumed.as_mut()) {
            let is_whole = was_idle && containers.is_idle();
            keeper.transcript.add(line, &std::mem::take(text), is_whole);
            if parser.is_joining_lines() {
                keeper.transcript.runs_on(line - 1, false);
            }
        }
        Ok(input.control().check()?)
    }
}
