//! What a file holds beside its puzzles, for the commands that pass it on.

mod columns;
mod heading;
mod transcript;

pub use transcript::Row;

use super::entry::Entry;
use super::{Batch, Container};
use columns::Columns;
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
    pub columns: Columns,
}

impl Keeper {
    pub fn of(kept: Kept) -> Option<Self> {
        let (transcript, columns) = Default::default();
        (kept != Kept::Nothing).then_some(Self { kept, transcript, columns })
    }

    /// Looks at the puzzle that `batch` is about to get.
    pub fn add(&mut self, entry: &mut Entry, batch: &mut Batch, container: Option<Container>) {
        if !entry.layout.is_one_line() {
            self.transcript.runs_on(entry.line, container == Some(Container::Json));
        }
        if let Some(fields) = entry.fields.take().filter(|_| container.is_some()) {
            batch.values.push((batch.len(), self.columns.arrange(fields, entry.line)));
        }
    }

    /// Gives a full batch what the transcript has for it. `next` is the line of the next puzzle.
    pub fn complete(&mut self, batch: &mut Batch, next: Option<u64>, container: Option<Container>) {
        let has_rows = matches!(container, None | Some(Container::Json));
        for (place, &line) in batch.lines.iter().enumerate() {
            let row = self.transcript.row(line, batch.lines.get(place + 1).copied().or(next));
            if self.kept == Kept::Rows {
                batch.rows.push(if has_rows { row } else { Row::default() });
            } else if let (None, Some(text)) = (container, row.text) {
                let fields = self.transcript.fields(&text);
                batch.values.push((place, self.columns.arrange(fields, line)));
            }
        }
        self.columns.close();
    }
}
