//! What a file holds beside its puzzles, for the commands that pass it on.

mod columns;
mod heading;
mod transcript;

pub use columns::{Columns, Gaps};
pub use transcript::Row;

use super::entry::Entry;
use super::{Batch, Container};
use transcript::Transcript;

/// The name and the text of each field of a record.
pub type Fields = Vec<(String, String)>;

/// What is kept with each puzzle. Keeping anything makes reading slower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kept {
    #[default]
    Nothing,
    /// The values of its record.
    Values,
    /// Its row as it was written or, where the file is no text with rows, those values.
    Rows,
}

pub struct Keeper {
    kept: Kept,
    pub transcript: Transcript,
    /// `None` once the values are known to be of no use.
    pub columns: Option<Columns>,
}

impl Keeper {
    pub fn of(kept: Kept) -> Option<Self> {
        let (transcript, columns) = (Transcript::default(), Some(Columns::default()));
        (kept != Kept::Nothing).then_some(Self { kept, transcript, columns })
    }

    /// Looks at the puzzle that `batch` is about to get.
    pub fn add(&mut self, entry: &mut Entry, batch: &mut Batch, container: Option<Container>) {
        if !entry.layout.is_one_line() {
            self.transcript.runs_on(entry.line, container == Some(Container::Json));
        }
        let fields = entry.fields.take().filter(|_| container.is_some());
        if let Some((columns, fields)) = self.columns.as_mut().zip(fields) {
            batch.values.push((batch.len(), columns.arrange(fields, entry.line)));
        }
    }

    /// Gives a full batch what the transcript has for it. `next` is the line of the next puzzle.
    pub fn complete(&mut self, batch: &mut Batch, next: Option<u64>, container: Option<Container>) {
        let has_rows = matches!(container, None | Some(Container::Json));
        for (place, &line) in batch.lines.iter().enumerate() {
            let row = self.transcript.row(line, batch.lines.get(place + 1).copied().or(next));
            if self.kept == Kept::Rows {
                batch.rows.push(if has_rows { row } else { Row::default() });
            } else if let (None, Some(text), Some(columns)) =
                (container, row.text, &mut self.columns)
            {
                batch.values.push((place, columns.arrange(self.transcript.fields(&text), line)));
            }
        }
        let Some(columns) = &mut self.columns else { return };
        columns.close();
        if !columns.names.is_empty() && container != Some(Container::Workbook) {
            columns.gaps.guessed = self.transcript.guessed;
        }
        for place in (0..batch.len()).filter(|&place| batch.values_at(place).is_none()) {
            let (_, count) = columns.gaps.bare.get_or_insert((batch.lines[place], 0));
            *count += 1;
        }
    }
}
