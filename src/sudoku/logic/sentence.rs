//! A step in English: its reason, then "so" and what follows.

use super::sets::{digit_bit, digits_in};
use super::{Candidate, Escape, Group, Reason, Step, Trap};
use crate::sudoku::grid::{column_of, row_of};
use std::fmt;

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = self.placed.map_or_else(|| removals(&self.removed), |placed| is(placed, true));
        write!(f, "{}, so {result}", premise(&self.reason))
    }
}

fn premise(reason: &Reason) -> String {
    match reason {
        Reason::LastCell { unit } => format!("{} has one blank left", unit_name(*unit)),
        Reason::OnlyPlace { unit, digit } => {
            format!("{digit} has only one place in {}", unit_name(*unit))
        }
        Reason::OnlyDigit { cell } => format!("only one digit still fits {}", cell_name(*cell)),
        Reason::Locked { digit, unit, within, leaves } => {
            let leaves = leaves.map(|u| format!(", which leaves it one place in {}", unit_name(u)));
            let (unit, within) = (unit_name(*unit), unit_name(*within));
            format!("the {digit} of {unit} must be in {within}{}", leaves.unwrap_or_default())
        }
        Reason::NakedSet { unit, cells, digits } => {
            let (cells, digits) = (cell_list(cells, "and"), digit_list(*digits, "and"));
            format!("in {}, {cells} can hold only {digits}", unit_name(*unit))
        }
        Reason::HiddenSet { unit, cells, digits, leaves } => {
            let (cells, digits) = (cell_list(cells, "and"), digit_list(*digits, "and"));
            let leaves = leaves.map(|digit| format!(", which leaves one place for {digit}"));
            let unit = unit_name(*unit);
            format!("{digits} fit {unit} only at {cells}{}", leaves.unwrap_or_default())
        }
        Reason::Fish { digit, lines, crossing } => {
            format!("{digit} fits {} only in {}", unit_list(lines), unit_list(crossing))
        }
        Reason::StrongLinks { digit, units, ends } => {
            let (units, ends) = (unit_list(units), cell_list(ends, "or"));
            format!("the places for {digit} in {units} are linked such that {ends} is {digit}")
        }
        Reason::Wing { cells, digits, digit } => {
            let others = digit_list(digits & !digit_bit(*digit), "and");
            let (cells, digits) = (cell_list(cells, "and"), digit_list(*digits, "or"));
            format!(
                "{cells} are each {digits}, and as {others} cannot repeat among them, \
                 one of them is {digit}"
            )
        }
        Reason::Uniqueness { trap, escape } => {
            format!("{} unless {}", trap_clause(trap), escape_clause(escape))
        }
        Reason::Chain { from, through, to } => {
            let through = match through.as_slice() {
                [] => String::new(),
                cells => format!(" through {}", cell_list(cells, "and")),
            };
            let outcome = if from == to { "which is absurd" } else { "and one of the two holds" };
            let (from, to) = (is(*from, false), is(*to, true));
            format!("if {from}, a chain{through} shows that {to}, {outcome}")
        }
        Reason::EveryCase(Group::Cell(cell)) => {
            format!("whichever digit {} holds, the forced moves agree", cell_name(*cell))
        }
        Reason::EveryCase(Group::Unit { unit, digit }) => {
            format!("wherever {digit} goes in {}, the forced moves agree", unit_name(*unit))
        }
        Reason::Contradiction { assumed, holds, clash: Candidate { cell, digit } } => {
            let (assumed, cell) = (is(*assumed, *holds), cell_name(*cell));
            format!("if {assumed}, the forced moves make {cell} both {digit} and not {digit}")
        }
        Reason::Trial { cell } => format!(
            "no technique applies, but by trial and error only one digit in {} leads to a solution",
            cell_name(*cell)
        ),
    }
}

fn trap_clause(trap: &Trap) -> String {
    match trap {
        Trap::Loop { cells, digits } => {
            let (cells, digits) = (cell_list(cells, "and"), digit_list(*digits, "and"));
            format!("{digits} could swap in {cells} and give two solutions")
        }
        Trap::Grave => "the blanks would all pair up and give two solutions or none".into(),
    }
}

fn escape_clause(Escape { cells, digits, partners, other_holds }: &Escape) -> String {
    let escape = format!("{} is {}", cell_list(cells, "or"), digit_list(*digits, "or"));
    match other_holds {
        Some(digit) => format!("{escape}, and the other of the two must be {digit}"),
        None if partners.is_empty() => escape,
        None => format!("{escape}, which forms a naked set with {}", cell_list(partners, "and")),
    }
}

/// The removed candidates as groups of cells that lose the same digits.
pub fn losses(removed: &[Candidate]) -> Vec<(Vec<u8>, u16)> {
    let mut losses: Vec<(Vec<u8>, u16)> = Vec::new();
    for in_one_cell in removed.chunk_by(|a, b| a.cell == b.cell) {
        let digits = in_one_cell.iter().fold(0, |digits, lost| digits | digit_bit(lost.digit));
        match losses.iter_mut().find(|loss| loss.1 == digits) {
            Some(loss) => loss.0.push(in_one_cell[0].cell),
            None => losses.push((vec![in_one_cell[0].cell], digits)),
        }
    }
    losses
}

fn removals(removed: &[Candidate]) -> String {
    let clauses = losses(removed).into_iter().map(|(cells, digits)| {
        format!("{} cannot be {}", cell_list(&cells, "and"), digit_list(digits, "or"))
    });
    clauses.collect::<Vec<_>>().join("; ")
}

fn is(Candidate { cell, digit }: Candidate, holds: bool) -> String {
    format!("{} is {}{digit}", cell_name(cell), if holds { "" } else { "not " })
}

pub fn cell_name(cell: u8) -> String {
    format!("r{}c{}", row_of(cell.into()) + 1, column_of(cell.into()) + 1)
}

fn unit_name(unit: u8) -> String {
    format!("{} {}", ["row", "column", "box"][usize::from(unit / 9)], unit % 9 + 1)
}

fn cell_list(cells: &[u8], conjunction: &str) -> String {
    list(cells.iter().map(|&cell| cell_name(cell)).collect(), conjunction)
}

fn digit_list(digits: u16, conjunction: &str) -> String {
    list(digits_in(digits).map(|digit| digit.to_string()).collect(), conjunction)
}

fn unit_list(units: &[u8]) -> String {
    if units.iter().any(|unit| unit / 9 != units[0] / 9) {
        return list(units.iter().map(|&unit| unit_name(unit)).collect(), "and");
    }
    let numbers = list(units.iter().map(|unit| (unit % 9 + 1).to_string()).collect(), "and");
    format!("{} {numbers}", ["rows", "columns", "boxes"][usize::from(units[0] / 9)])
}

fn list(items: Vec<String>, conjunction: &str) -> String {
    match items.as_slice() {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}
