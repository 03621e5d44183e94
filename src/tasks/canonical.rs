//! Writing the canonical form of every puzzle in a file.

use super::TaskError;
use super::feed::Feed;
use crate::format::boards::BoardFormat;
use crate::format::output::{Destination, Output};
use crate::format::read::{ReadSummary, Reader, Source};
use crate::format::results::{ResultBatch, heading};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::canonical::minlex;
use crate::sudoku::model::Rules;
use crate::sudoku::solve::BATCH;
use crate::text::{Language, Worded, say};
use std::ops::ControlFlow;

/// How many puzzles without a form a [`Report`] names.
const FAULTS_NAMED: usize = 5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub forms: u64,
    pub not_classic: u64,
    pub unreadable: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub counts: Counts,
    /// The place and the cause of the first few puzzles without a form, as the output has them.
    pub faults: Vec<String>,
    pub reading: ReadSummary,
}

#[derive(Default)]
struct Chunk {
    puzzles: ResultBatch,
    counts: Counts,
    faults: Vec<String>,
    text: Vec<u8>,
}

/// Writes a line for each puzzle: its form, or a comment that says why it has none.
pub fn write_forms(
    source: &Source,
    destination: &Destination,
    threads: usize,
    control: &Control,
) -> Result<Report, TaskError> {
    let mut reader = Reader::open(source, control)?;
    let mut output = Output::create(destination, None, source.path().as_slice())?;
    let (mut report, mut feed) = (Report::default(), Feed::new(&mut reader, BATCH));
    control.set_total(feed.size());
    pipeline::run(
        threads,
        control,
        |chunk: &mut Chunk| Ok::<_, TaskError>(feed.fill(&mut chunk.puzzles)?),
        |(): &mut (), chunk, control| Ok(chunk.find_forms(control)?),
        |chunk| {
            output.write(&chunk.text)?;
            report.add(chunk);
            control.advance(chunk.puzzles.batch.bytes, chunk.puzzles.batch.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    output.finish()?;
    Ok(Report { reading: reader.summary(), ..report })
}

/// Why a puzzle under these rules, which are not the classic ones, has no form.
pub fn why_no_form(rules: &Rules, language: Language) -> String {
    let mut words = rules.genre().words(language);
    if !rules.extra_houses.is_empty() {
        words = say!(language, "canonical-extra-houses", rules = words);
    }
    say!(language, "canonical-not-classic", rules = words)
}

impl Chunk {
    fn find_forms(&mut self, control: &Control) -> Result<(), Cancelled> {
        let Self { puzzles: ResultBatch { batch, context, .. }, counts, faults, text } = self;
        let english = Language::english();
        *counts = Counts::default();
        faults.clear();
        text.clear();
        for ((index, &line), puzzle) in (context.first..).zip(&batch.lines).zip(batch.iter()) {
            control.check()?;
            let cause = match puzzle {
                Ok(puzzle) if let Some(grid) = puzzle.to_grid() => {
                    counts.forms += 1;
                    BoardFormat::Line.append(&minlex(&grid), index == 0, text);
                    continue;
                }
                Ok(puzzle) => {
                    counts.not_classic += 1;
                    why_no_form(puzzle.rules, english)
                }
                Err(damage) => {
                    counts.unreadable += 1;
                    say!(english, "fault-unreadable", damage = damage.words(english))
                }
            };
            let fault = heading(index, line, &cause);
            text.extend(format!("# {fault}\n").bytes());
            faults.push(fault);
        }
        Ok(())
    }
}

impl Report {
    fn add(&mut self, Chunk { counts, faults, .. }: &Chunk) {
        self.counts.forms += counts.forms;
        self.counts.not_classic += counts.not_classic;
        self.counts.unreadable += counts.unreadable;
        self.faults.extend(faults.iter().take(FAULTS_NAMED - self.faults.len()).cloned());
    }
}
