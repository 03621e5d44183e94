//! An input's own columns, written before ours.

use super::inert::csv_cell;
use super::read::Batch;

/// Without names it adds nothing.
#[derive(Default)]
pub struct OwnColumns {
    pub names: Vec<String>,
}

impl OwnColumns {
    /// What goes before our heading.
    pub fn heading(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.append(Some(&self.names), &mut out);
        out
    }

    /// Adds a field and a comma for each column.
    pub fn append(&self, values: Option<&[String]>, out: &mut Vec<u8>) {
        let values = values.unwrap_or_default();
        for index in 0..self.names.len() {
            out.extend_from_slice(csv_cell(values.get(index).map_or("", |it| it)).as_bytes());
            out.push(b',');
        }
    }

    /// Widens `csv`, which ends with a line for each puzzle of `batch`.
    pub fn prepend(&self, batch: &Batch, csv: &mut Vec<u8>) {
        if self.names.is_empty() {
            return;
        }
        let ours = std::mem::take(csv);
        let lines: Vec<&[u8]> = ours.split_inclusive(|&byte| byte == b'\n').collect();
        let (heading, rows) = lines.split_at(lines.len() - batch.len());
        csv.extend(heading.concat());
        for (place, row) in rows.iter().enumerate() {
            self.append(batch.values_at(place), csv);
            csv.extend_from_slice(row);
        }
    }
}
