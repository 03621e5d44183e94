//! One way to disguise the grid, decided as far as the rows of the form that are written.

use super::lines::{COLUMNS, Line, LineSet, ROWS};

/// The label of a digit that no row has shown yet. It will get the next free one, so it sorts last.
const NEW: u8 = 0xf;

/// For each stack of the form and each place in it, the cell of a line that goes there.
pub type Order = [[u8; 3]; 3];

/// A row's labels as a number: a hexadecimal digit for each cell, so the least row is the least key.
pub type Key = u64;

/// The three cells of a key that lie in this stack.
pub fn in_stack(key: Key, stack: usize) -> Key {
    key >> (24 - 12 * stack) & 0xfff
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub order: Order,
    /// The line that was taken last.
    pub line: u8,
    /// What each digit is called in the form.
    labels: [u8; 16],
    /// The lines that may come next.
    pub next: LineSet,
    unused: LineSet,
}

impl Candidate {
    pub fn starting_with(lines: LineSet) -> Self {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        let order = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        Self { order, line: 0, labels, next: lines, unused: ROWS | COLUMNS }
    }

    pub fn in_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// This candidate with `line` as its next row. A band is finished before another begins.
    pub fn taking(&self, line: usize) -> Self {
        let parallel = if line < 9 { ROWS } else { COLUMNS };
        let unused = self.unused & parallel & !(1 << line);
        let rest_of_band = unused & 0b111 << (line / 3 * 3);
        let next = if rest_of_band == 0 { unused } else { rest_of_band };
        Self { line: line as u8, next, unused, ..*self }
    }

    fn label(&self, line: &Line, cell: u8) -> u8 {
        self.labels[usize::from(line[usize::from(cell & 0xf)] & 0xf)]
    }

    /// Names the digits of the line that was taken last so that it reads as `row`.
    pub fn name_digits(&mut self, line: &Line, row: &[u8; 9]) {
        for (&cell, &label) in self.order.as_flattened().iter().zip(row) {
            self.labels[usize::from(line[usize::from(cell & 0xf)] & 0xf)] = label;
        }
    }

    /// The least row that `line` can be and an order that makes it so, unless it is above `bound`.
    ///
    /// `filled` has a nonzero cell for each column that is no longer blank. The others, which lead
    /// their stacks, are free to move, and so are wholly blank stacks, which lead the row.
    #[inline]
    pub fn least_row(&self, line: &Line, filled: Key, bound: Key) -> Option<(Key, Order)> {
        // A label lies twelve bits above its cell's number, so a stack's three labels lie above its
        // three numbers, and sorting by the labels carries the numbers along.
        let (mut stacks, are_stacks_settled) = ([0; 3], filled >> 12 != 0);
        for (stack, cells) in self.order.iter().enumerate() {
            let mut cells =
                cells.map(|cell| Key::from(self.label(line, cell)) << 12 | Key::from(cell));
            let filled = in_stack(filled, stack);
            sort_leading(&mut cells, filled >> 4 == 0, filled == 0);
            stacks[stack] = cells[0] << 8 | cells[1] << 4 | cells[2];
            if stack == 0 && are_stacks_settled && stacks[0] >> 12 > in_stack(bound, 0) {
                return None;
            }
        }
        sort_leading(&mut stacks, !are_stacks_settled, filled == 0);
        let key = stacks.iter().fold(0, |key, stack| key << 12 | stack >> 12);
        let order = || stacks.map(|stack| [8, 4, 0].map(|shift| (stack >> shift & 0xf) as u8));
        (key <= bound).then(|| (key, order()))
    }

    /// The row that `line` is in the present order, with each new digit's own label, counting on
    /// from `named`. Unlike [`NEW`], that shows when a new digit comes twice.
    pub fn exact_row(mut self, line: &Line, mut named: u8) -> Key {
        self.order.as_flattened().iter().fold(0, |key, &cell| {
            let label = &mut self.labels[usize::from(line[usize::from(cell)])];
            if *label == NEW {
                named += 1;
                *label = named;
            }
            key << 4 | Key::from(*label)
        })
    }
}

/// Sorts the first two items, or all three, or none.
#[inline]
fn sort_leading(items: &mut [Key; 3], two: bool, three: bool) {
    let mut sort_pair = |first: usize| {
        let (left, right) = (items[first], items[first + 1]);
        (items[first], items[first + 1]) = (left.min(right), left.max(right));
    };
    if two {
        sort_pair(0);
    }
    if three {
        sort_pair(1);
        sort_pair(0);
    }
}
