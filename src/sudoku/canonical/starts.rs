//! The first candidates for the grids whose columns are better ordered at once.

use super::candidate::{Candidate, Key, Order};
use super::lines::{self, COLUMNS, LINES, Line, LineSet, Lines, ROWS};
use crate::sudoku::grid::ORDERS_OF_THREE;
use std::collections::HashSet;

/// Every order of the columns, with and without transposing, for a grid that repeats a digit in a
/// line. Such a grid can have millions of symmetries, so orders that differ only in the names of
/// the digits count as one.
pub fn every_order(lines: &Lines) -> Vec<Candidate> {
    let mut met = HashSet::new();
    let mut starts = Vec::new();
    for parallel in [ROWS, COLUMNS] {
        for number in 0..6_usize.pow(4) {
            let [stacks, within @ ..] =
                [1, 6, 36, 216].map(|unit| ORDERS_OF_THREE[number / unit % 6]);
            let order = stacks.map(|stack| within[stack].map(|cell| (stack * 3 + cell) as u8));
            if met.insert(renamed(lines, parallel, &order)) {
                starts.push(Candidate::starting_with(parallel).in_order(order));
            }
        }
    }
    starts
}

/// These lines in this order, with the digits named as they first appear.
fn renamed(lines: &Lines, parallel: LineSet, order: &Order) -> [[u8; 9]; 9] {
    let (mut labels, mut named) = ([0; 10], 0);
    let mut rows = [[0; 9]; 9];
    for (row, line) in rows.iter_mut().zip(lines::each(parallel)) {
        for (label, &cell) in row.iter_mut().zip(order.as_flattened()) {
            let digit = usize::from(lines.digits[line][usize::from(cell)]);
            if digit != 0 && labels[digit] == 0 {
                named += 1;
                labels[digit] = named;
            }
            *label = labels[digit];
        }
    }
    rows
}

/// The first rows and orders that give a completed board its least second row. Its first row is
/// 123456789 in any of the 1,296 orders, but the second can always begin with 45, and then 6 or 7.
/// So the order of the first stack decides all but the last two columns.
pub fn of_board(lines: &Lines) -> Vec<Candidate> {
    let (mut least, mut starts) = (Key::MAX, Vec::new());
    for first in 0..LINES {
        let mut cell_of = [0; 16];
        for cell in 0..9 {
            cell_of[usize::from(lines.digits[first][cell])] = cell as u8;
        }
        for second in [1, 2].map(|step| first / 3 * 3 + (first + step) % 3) {
            let above = lines.digits[second].map(|digit| cell_of[usize::from(digit & 0xf)]);
            for_promising_orders(&above, |order| {
                let key = second_row(&above, &order);
                if key < least {
                    least = key;
                    starts.clear();
                }
                if key == least {
                    starts.push(Candidate::starting_with(1 << first).in_order(order));
                }
            });
        }
    }
    starts
}

/// `above` tells, for each cell of the second row, where the first row has the same digit.
fn for_promising_orders(above: &Line, mut visit: impl FnMut(Order)) {
    let above = |cell: u8| above[usize::from(cell & 0xf)];
    let rest_of_stack = |cell: u8| [1, 2].map(|step| cell / 3 * 3 + (cell + step) % 3);
    for third in 0..9 {
        let [one, other] = rest_of_stack(third);
        let middle_stack = above(one) / 3;
        if above(other) / 3 != middle_stack {
            continue;
        }
        // The three cells of stack s add up to 9s + 3.
        let sixth = 9 * middle_stack + 3 - above(one) - above(other);
        for [first, second] in [[one, other], [other, one]] {
            let (left, middle) = ([first, second, third], [above(first), above(second), sixth]);
            let seventh = if above(third) == sixth { above(middle[0]) } else { above(third) };
            let [eighth, ninth] = rest_of_stack(seventh);
            visit([left, middle, [seventh, eighth, ninth]]);
            visit([left, middle, [seventh, ninth, eighth]]);
        }
    }
}

fn second_row(above: &Line, order: &Order) -> Key {
    let cells = order.as_flattened().iter().map(|&cell| usize::from(cell & 0xf));
    let mut labels = [0_u8; 16];
    for (cell, label) in cells.clone().zip(1..) {
        labels[cell] = label;
    }
    cells.fold(0, |key, cell| key << 4 | Key::from(labels[usize::from(above[cell] & 0xf)]))
}
