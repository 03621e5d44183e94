//! Picking puzzles from a file.

mod filter;
mod memory;
mod writer;

pub use filter::Filter;
pub use memory::Other;

use super::TaskError;
use super::feed::Feed;
use super::seen::Fingerprint;
use super::solve::solve_batch;
use crate::format::inert;
use crate::format::output::{Destination, Output};
use crate::format::read::{Kept, Layout, ReadSummary, Reader, Source};
use crate::format::results::{Record, ResultBatch, ResultFormat};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::solve::{Approach, BATCH, Solver};
use filter::Known;
use memory::{Memory, Met};
use std::io::IsTerminal;
use std::ops::ControlFlow;
use writer::{Form, Writer};

pub struct Request {
    pub source: Source,
    pub filter: Filter,
    /// Whether to drop a puzzle that is an earlier one in disguise.
    pub distinct: bool,
    /// Puzzles to drop in any disguise.
    pub except: Option<Source>,
    pub format: Option<ResultFormat>,
    pub destination: Destination,
}

/// What became of the puzzles. Each is in one of the first five counts.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub selected: u64,
    pub unmatched: u64,
    pub repeats: u64,
    pub in_other: u64,
    /// Unless they were asked for.
    pub unreadable: u64,
    pub first_unreadable: Option<Record>,
    /// How many were compared as they are written, for not being classic.
    pub as_written: u64,
    /// Whether records were written anew without their other fields, though no format was asked for.
    pub left_out_columns: bool,
    pub other: Option<Other>,
    pub reading: ReadSummary,
}

#[derive(Default)]
struct Chunk {
    results: ResultBatch,
    /// For each puzzle that passed the filter. It has an identity if puzzles are compared.
    passed: Vec<Option<(Known, Option<Fingerprint>)>>,
}

pub fn select(request: &Request, threads: usize, control: &Control) -> Result<Report, TaskError> {
    let Request { source, filter, except, destination, .. } = request;
    let named = destination.path().and_then(ResultFormat::named_by);
    // Rows with tabs or spaces between their fields must not be copied into a CSV file.
    let is_other_kind = source.path().is_some_and(|path| ResultFormat::named_by(path) != named);
    let format = request.format.or(named.filter(|&it| it == ResultFormat::Csv && is_other_kind));
    let kept = match format {
        None => Kept::Rows,
        Some(ResultFormat::Csv) => Kept::Values,
        Some(_) => Kept::Nothing,
    };
    let mut reader = Reader::open(&source.clone().keeping(kept), control)?;
    let other = except.as_ref().map(|other| Reader::open(other, control)).transpose()?;
    let inputs: Vec<_> = except.iter().chain([source]).filter_map(Source::path).collect();
    let mut output = Output::create(destination, None, &inputs)?;
    control.set_total(other.iter().chain([&reader]).filter_map(Reader::size).sum());

    let (mut memory, mut report) = (Memory::default(), Report::default());
    report.other = other.map(|other| memory.read_other(other, threads, control)).transpose()?;
    let reading = reader.summary();
    let mut feed =
        Feed::new(&mut reader, if filter.needs_logic() { super::rate::CHUNK } else { BATCH });
    let form = match format {
        Some(format) => Form::As(format),
        None => Form::usual(&reading, feed.first()?, named),
    };
    let solves = filter.needs_solving()
        || matches!(form, Form::As(ResultFormat::Json | ResultFormat::Jsonl));
    let columns = feed.own_columns()?;
    let has_columns = !columns.names.is_empty() || reading.layout == Layout::Table;
    let is_csv = form == Form::As(ResultFormat::Csv);
    report.left_out_columns = has_columns && format.is_none() && !is_csv && form != Form::Copy;
    let mut writer = Writer::new(form, columns, &reading);
    if !(has_columns && is_csv) {
        feed.forgo_columns();
    }
    let is_shown = *destination == Destination::StandardOutput && std::io::stdout().is_terminal();
    pipeline::run(
        threads,
        control,
        |chunk: &mut Chunk| Ok::<_, TaskError>(feed.fill(&mut chunk.results)?),
        |solver, chunk, control| Ok(chunk.test(request, solves.then_some(solver), control)?),
        |chunk| {
            memory.make_room(chunk.passed.len())?;
            report.sift(request, chunk, &mut memory, &mut writer);
            let text = std::mem::take(&mut writer.text);
            // A copied row may hold anything.
            output.write(&if is_shown {
                inert::lines(&String::from_utf8_lossy(&text)).into()
            } else {
                text
            })?;
            control.advance(chunk.results.batch.bytes, chunk.passed.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    writer.end();
    output.write(&writer.text)?;
    output.finish()?;
    Ok(Report { reading: reader.summary(), ..report })
}

impl Chunk {
    fn test(
        &mut self,
        request: &Request,
        solver: Option<&mut Solver>,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let Self { results, passed } = self;
        if let Some(solver) = solver {
            solve_batch(solver, results, &Approach::PROOF, control)?;
        }
        let compares = request.distinct || request.except.is_some();
        passed.clear();
        for place in 0..results.batch.len() {
            control.check()?;
            let identity = || memory::identity(&results.batch, place);
            let known = request.filter.test(results, place, control)?;
            passed.push(known.map(|known| (known, compares.then(identity).flatten())));
        }
        Ok(())
    }
}

impl Report {
    /// Writes the puzzles that passed and were not met before, and counts them all.
    fn sift(&mut self, request: &Request, chunk: &Chunk, memory: &mut Memory, writer: &mut Writer) {
        let (results, batch) = (&chunk.results, &chunk.results.batch);
        for (place, &passed) in chunk.passed.iter().enumerate() {
            writer.pass(batch, place);
            let Some((known, identity)) = passed else {
                if batch.damage_at(place).is_some() && !request.filter.wants_unreadable() {
                    self.unreadable += 1;
                    self.first_unreadable.get_or_insert_with(|| results.record(place));
                } else {
                    self.unmatched += 1;
                }
                continue;
            };
            if identity.is_some() && !batch.puzzles.at(place).rules.is_classic() {
                self.as_written += 1;
            }
            match identity.and_then(|identity| memory.meet(identity, request.distinct)) {
                Some(Met::InOther) => self.in_other += 1,
                Some(Met::Earlier) => self.repeats += 1,
                None => {
                    self.selected += 1;
                    writer.add(results, place, known);
                }
            }
        }
    }
}
