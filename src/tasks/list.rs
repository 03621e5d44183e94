//! Writing all the solutions of every puzzle in a file, as they are found.

use super::TaskError;
use super::count::Options;
use super::feed::Feed;
use super::solve::{Report, solve_batch};
use crate::format::boards::BoardFormat;
use crate::format::output::{Destination, Output};
use crate::format::read::{Reader, Source};
use crate::format::remark::Remark;
use crate::format::results::{Counts, Outcome, ResultBatch};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::count::{KeptSearcher, Others};
use crate::sudoku::solve::{Approach, Effort, Solver, Verdict};
use crate::text::{Language, say};
use std::ops::ControlFlow;

/// Few, since a puzzle's solutions may fill a hundred kilobytes.
const CHUNK: usize = 16;
/// A chunk with this much text waits for its turn to be written, which bounds the memory.
const MOST_BYTES: usize = 1 << 20;

/// What is written of each puzzle.
#[derive(Clone, Copy)]
struct Style {
    format: BoardFormat,
    limit: u64,
}

#[derive(Default)]
struct Chunk {
    results: ResultBatch,
    /// The puzzles before this place have been begun.
    begun: usize,
    /// The rest of the last one's solutions, and how many it has had.
    unfinished: Option<(Others, u64)>,
    /// The rules that the comments so far have left in force.
    remark: Remark,
    at_limit: u64,
    text: Vec<u8>,
}

/// Unless a format is given, one-line puzzles get lines and others grids.
pub fn list_file(
    source: &Source,
    Options { limit, threads }: Options,
    format: Option<BoardFormat>,
    destination: &Destination,
    control: &Control,
) -> Result<Report, TaskError> {
    let mut reader = Reader::open(source, control)?;
    let mut output = Output::create(destination, None, source.path().as_slice())?;
    let is_one_line = reader.summary().layout.is_one_line();
    let format = format.unwrap_or(if is_one_line { BoardFormat::Line } else { BoardFormat::Grid });
    let (style, mut late_searcher) = (Style { format, limit }, KeptSearcher::default());
    let (mut report, mut feed) = (Report::default(), Feed::new(&mut reader, CHUNK));
    control.set_total(feed.size());
    pipeline::run(
        threads,
        control,
        |chunk: &mut Chunk| Ok::<_, TaskError>(feed.fill(&mut chunk.results)?),
        |(solver, searcher): &mut (Solver, KeptSearcher), chunk, control| {
            solve_batch(solver, &mut chunk.results, &Approach::PROOF, control)?;
            (chunk.begun, chunk.at_limit, chunk.remark) = (0, 0, chunk.results.context.remark);
            Ok(chunk.next_text(style, searcher, control)?)
        },
        |chunk| {
            while !chunk.text.is_empty() {
                output.write(&chunk.text)?;
                chunk.next_text(style, &mut late_searcher, control)?;
            }
            let Chunk { results, at_limit, .. } = chunk;
            report.add(results, Counts::of(&results.outcomes));
            report.at_limit += *at_limit;
            report.left_out_shapes |= results.batch.puzzles.has_shapes();
            control.advance(results.batch.bytes, results.batch.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    output.finish()?;
    Ok(Report { reading: reader.summary(), ..report })
}

impl Chunk {
    /// Replaces the text with what follows it, which is nothing at the end.
    fn next_text(
        &mut self,
        style: Style,
        searcher: &mut KeptSearcher,
        control: &Control,
    ) -> Result<(), Cancelled> {
        self.text.clear();
        while self.text.len() < MOST_BYTES {
            if self.unfinished.is_some() {
                self.add_solution(style, searcher, control)?;
            } else if self.begun < self.results.batch.len() {
                self.begin_puzzle(style.format);
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Adds the heading, and the first solution or why there is none.
    fn begin_puzzle(&mut self, format: BoardFormat) {
        let Self { results, text, .. } = self;
        let place = self.begun;
        let (puzzle, outcome) = (results.batch.puzzles.at(place), results.outcomes[place]);
        self.begun += 1;
        format.separate(results.is_first(place), text);
        if outcome != Outcome::Unreadable {
            let remark = Remark::of(puzzle.rules.genre());
            text.extend(remark.comment_after(self.remark).bytes());
            self.remark = remark;
        }
        text.extend(format!("# puzzle {}\n", results.context.first + place as u64 + 1).bytes());
        if !outcome.has_solution() {
            let fault = results.record(place).fault(Language::english());
            return text.extend(format!("# {fault}\n").bytes());
        }
        let first = results.solution_at(place);
        format.append_numbers(first, results.symbols_of_board(place), true, text);
        if outcome == Verdict::Multiple.into() {
            self.unfinished = Some((Others::new(puzzle, first), 1));
        }
    }

    fn add_solution(
        &mut self,
        Style { format, limit }: Style,
        searcher: &mut KeptSearcher,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let Self { results, text, .. } = self;
        let Some((mut others, written)) = self.unfinished.take() else { return Ok(()) };
        let place = self.begun - 1;
        let searcher = searcher.under(results.batch.puzzles.at(place).rules);
        match others.next(searcher, &mut Effort::new(control)).map_err(|_| Cancelled)? {
            Some(solution) if written < limit => {
                format.append_numbers(&solution, results.symbols_of_board(place), false, text);
                self.unfinished = Some((others, written + 1));
            }
            Some(_) => {
                let note = say!(Language::english(), "list-stopped", limit = limit.to_string());
                text.extend(format!("# {note}\n").bytes());
                self.at_limit += 1;
            }
            None => {}
        }
        Ok(())
    }
}
