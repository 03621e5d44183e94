//! One list of columns for records that may differ in their fields.

use super::Fields;
use crate::format::read::harmless;

/// No table is so wide, and a record with more would be slow to arrange.
const MOST_COLUMNS: usize = 1_000;

pub fn unnamed(index: usize) -> String {
    format!("column {}", index + 1)
}

/// What the columns lack, or may have wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gaps {
    /// The line and the name of the first field that had no column.
    pub left_out: Option<(u64, String)>,
    /// The line of the first puzzle that had no row or record to itself, and how many had none.
    pub bare: Option<(u64, u64)>,
    /// The first line that is not UTF-8. Puzzles survive a wrong guess at it, and names do not.
    pub guessed: Option<u64>,
}

#[derive(Default)]
pub struct Columns {
    pub names: Vec<String>,
    /// A heading is written before the rows, so only the first batch can add names.
    is_closed: bool,
    pub gaps: Gaps,
}

impl Columns {
    pub fn close(&mut self) {
        // Puzzles that stand alone under no name are no table.
        if self.names == [unnamed(0)] {
            self.names.clear();
        }
        self.is_closed = true;
    }

    /// The values of the record at `line`, each in the place of its column.
    pub fn arrange(&mut self, fields: Fields, line: u64) -> Vec<String> {
        let mut values: Vec<Option<String>> = vec![None; self.names.len()];
        let is_alone = fields.len() == 1;
        for (index, (name, value)) in fields.into_iter().enumerate() {
            // Its own place comes first, since that is nearly always right.
            let mut places = (index..values.len()).chain(0..index.min(values.len()));
            match places.find(|&at| values[at].is_none() && self.names[at] == name) {
                Some(at) => values[at] = Some(value),
                None if !self.is_closed && self.names.len() < MOST_COLUMNS => {
                    self.names.push(name);
                    values.push(Some(value));
                }
                None if value.is_empty() || (is_alone && name == unnamed(0)) => {}
                None => drop(self.gaps.left_out.get_or_insert_with(|| (line, harmless(&name)))),
            }
        }
        values.into_iter().map(Option::unwrap_or_default).collect()
    }
}
