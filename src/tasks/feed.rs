//! Cuts a file of puzzles into chunks of about equal work, so that every thread gets a share and
//! progress is seen. The cuts follow from the file alone.

use crate::format::columns::OwnColumns;
use crate::format::read::{Batch, ReadError, Reader};
use crate::format::results::{Context, ResultBatch};
use crate::sudoku::model::{Puzzles, Rules};
use crate::sudoku::solve::BATCH;

pub struct Feed<'a> {
    reader: &'a mut Reader,
    /// The most puzzles in a chunk.
    most: usize,
    /// What was read and is too much for one chunk, and how much of it has been handed out.
    ahead: Batch,
    taken: usize,
    next: Context,
}

impl<'a> Feed<'a> {
    /// `most` is from 1 to [`BATCH`].
    pub fn new(reader: &'a mut Reader, most: usize) -> Self {
        let next = Context::start(reader.summary().layout);
        Self { reader, most, ahead: Batch::default(), taken: 0, next }
    }

    /// The input's length in bytes, or 0 where that is not known.
    pub fn size(&self) -> u64 {
        self.reader.size().unwrap_or(0)
    }

    /// The first puzzles of the file. Ask before the first chunk.
    pub fn first(&mut self) -> Result<&Batch, ReadError> {
        if self.ahead.is_empty() {
            self.reader.fill(&mut self.ahead, BATCH)?;
        }
        Ok(&self.ahead)
    }

    /// None, unless the source is to keep its values. Ask before the first chunk.
    pub fn own_columns(&mut self) -> Result<OwnColumns, ReadError> {
        self.first()?;
        Ok(OwnColumns { names: self.reader.columns() })
    }

    pub fn forgo_columns(&mut self) {
        self.reader.forgo_columns();
    }

    /// Puts the next chunk's puzzles into `results`. False if none was left.
    pub fn fill(&mut self, results: &mut ResultBatch) -> Result<bool, ReadError> {
        let ResultBatch { batch: chunk, context, .. } = results;
        if self.taken == self.ahead.len() {
            self.reader.fill(chunk, BATCH)?;
            if end_of_chunk(&chunk.puzzles, 0, self.most) < chunk.len() {
                (self.ahead, self.taken) = (std::mem::take(chunk), 0);
            }
        }
        if self.taken < self.ahead.len() {
            let end = end_of_chunk(&self.ahead.puzzles, self.taken, self.most);
            *chunk = self.ahead.part(self.taken..end);
            self.taken = end;
        }
        *context = self.next;
        self.next.pass(chunk);
        Ok(!chunk.is_empty())
    }
}

/// Where the chunk that starts at `start` ends. It has at least one puzzle, and at most `most`.
pub fn end_of_chunk(puzzles: &Puzzles, start: usize, most: usize) -> usize {
    let (mut end, mut room) = (start, BATCH);
    for run in puzzles.runs().iter().skip_while(|run| run.puzzles.end <= start) {
        let weight = BATCH / most_in_a_chunk(&run.rules).min(most);
        let count = (run.puzzles.end - end).min(room / weight);
        (end, room) = (end + count, room - count * weight);
        if end < run.puzzles.end {
            break;
        }
    }
    end
}

/// A classic puzzle takes microseconds. A killer or a large board may take seconds.
fn most_in_a_chunk(rules: &Rules) -> usize {
    match (rules.side(), rules.cages.is_empty()) {
        _ if rules.is_classic() => BATCH,
        (..=9, true) => BATCH / 4,
        (..=6, false) | (..=12, true) => 8,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::read::Source;
    use crate::job::Control;

    #[test]
    fn slow_puzzles_go_alone_wherever_they_are_in_the_file() {
        let [classic, large] = [("1", 81), ("123456789ABCDEFG", 256)]
            .map(|(start, cells)| format!("{start:.<cells$}\n"));
        let text = [classic.repeat(1_030), large.repeat(2), classic.repeat(2)].concat();
        let mut reader = Reader::open(&Source::text(text.clone()), &Control::default()).unwrap();
        let (mut feed, mut results) = (Feed::new(&mut reader, BATCH), ResultBatch::default());
        let (mut chunks, mut bytes) = (Vec::new(), 0);
        while feed.fill(&mut results).unwrap() {
            assert_eq!(results.batch.lines[0], results.context.first + 1);
            chunks.push(results.batch.len());
            bytes += results.batch.bytes;
        }
        assert_eq!((chunks, bytes), (vec![1_024, 6, 1, 1, 2], text.len() as u64));
    }
}
