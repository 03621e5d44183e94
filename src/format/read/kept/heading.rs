//! Cuts rows of text into fields, and names them after the line above the first.

use super::Fields;
use super::columns::unnamed;
use crate::format::read::cells::tokens::delimiter;
use crate::format::read::containers::Table;
use crate::format::read::encoding::decoded;
use crate::format::read::names::Role;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// A line with more words is a puzzle with spaces in it, and not an id, a puzzle and a rating.
const MOST_WORDS: usize = 8;

pub struct Heading {
    names: Vec<String>,
    /// Without one, spaces divide the fields.
    parser: Option<Reader>,
}

impl Heading {
    /// `above` gives the names if it has one for each field of `row`, or one that the reader knows.
    pub fn of(above: &[u8], row: &[u8]) -> Self {
        let title = decoded(above.trim_ascii());
        let shared = delimiter(&title).filter(|delimiter| row.contains(delimiter));
        let delimiter = shared.or_else(|| delimiter(&decoded(row)));
        let parser = delimiter.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build());
        let mut heading = Self { names: Vec::new(), parser };
        let names = heading.values(above);
        let is_known = names.iter().any(|name| Role::of(name) != Role::Other);
        let has_each = names.len() == heading.values(row).len();
        if Self::is_one(above, row) || (has_each && (is_known || shared.is_some())) {
            heading.names = names.iter().map(|name| name.trim().into()).collect();
        }
        heading
    }

    /// Whether the reader takes `line` for the heading of a table, of which `row` may be a row.
    pub fn is_one(line: &[u8], row: &[u8]) -> bool {
        Table::from_heading(&decoded(line.trim_ascii()))
            .is_some_and(|it| row.contains(&it.delimiter))
    }

    pub fn fields(&mut self, row: &[u8]) -> Fields {
        let values = self.values(row);
        let name = |index: usize| match self.names.get(index) {
            Some(name) => name.clone(),
            None => unnamed(index),
        };
        values.into_iter().enumerate().map(|(index, value)| (name(index), value)).collect()
    }

    fn values(&mut self, row: &[u8]) -> Vec<String> {
        // Decoded first, since the second byte of a GBK character may look like a delimiter.
        let text = decoded(row);
        let Some(parser) = &mut self.parser else {
            let words: Vec<String> = text.split_whitespace().map(String::from).collect();
            return if words.len() > MOST_WORDS { vec![text.trim().into()] } else { words };
        };
        parser.reset();
        let (mut rest, mut values) = (text.as_bytes(), Vec::new());
        let (mut field, mut length) = (vec![0; text.len() + 1], 0);
        loop {
            let (result, read, written) = parser.read_field(rest, &mut field[length..]);
            (rest, length) = (&rest[read..], length + written);
            if let ReadFieldResult::Field { .. } = result {
                values.push(String::from_utf8_lossy(&field[..std::mem::take(&mut length)]).into());
            } else if result != ReadFieldResult::InputEmpty {
                return values;
            }
        }
    }
}
