//! What other programs save after a puzzle: SadMan's sections, and Simple Sudoku's log of moves.

use crate::format::read::Size;
use crate::format::read::cells::marks;
use crate::format::read::cells::tokens::digit;
use crate::format::read::findings::Findings;
use crate::format::read::givens::digit_in;
use crate::sudoku::grid::CELLS;

#[derive(Default)]
pub struct Progress {
    /// The open section, and its next row.
    section: Option<(Section, usize)>,
}

#[derive(Clone, Copy)]
enum Section {
    State,
    PencilMarks,
    Colours,
}

impl Progress {
    pub fn is_idle(&self) -> bool {
        self.section.is_none()
    }

    /// Whether the line may belong to the puzzle before it.
    pub fn claims(&self, text: &str) -> bool {
        self.section.is_some() || section(text).is_some() || logged_move(text).is_some()
    }

    /// Adds the line to the last puzzle's game. False if it is something else after all.
    pub fn take(&mut self, text: &str, findings: &mut Findings) -> bool {
        let (text, open) = (text.trim(), self.section.take());
        let Some(puzzle) = findings.entries.back_mut() else { return false };
        let (size, side) = (puzzle.size(), puzzle.size().side());
        if let Some(section) = section(text) {
            self.section = Some((section, 0));
            return true;
        }
        if let Some((is_entry, cell, digits)) = logged_move(text).filter(|_| size == Size::CLASSIC)
        {
            for digit in digits.bytes().map(digit).filter(|&digit| digit != 0) {
                puzzle.play(|game, givens| match is_entry {
                    true => game.enter(givens, cell, digit),
                    false => game.strike(givens, cell, digit),
                });
            }
            return true;
        }
        let Some((section, row)) = open.filter(|&(_, row)| row < side) else { return false };
        if text.is_empty() || text.starts_with(['[', '#']) || text.len() > side * (side + 1) {
            return false;
        }
        let cells = side * row..side * (row + 1);
        match section {
            Section::State if text.len() == side && text.bytes().all(|byte| size.is_cell(byte)) => {
                for (cell, symbol) in cells.zip(text.bytes()) {
                    puzzle.play(|game, givens| {
                        game.enter(givens, cell, digit_in(givens.symbols, symbol, size))
                    });
                }
            }
            Section::PencilMarks if !size.is_large() => {
                for (cell, field) in cells.zip(text.split(',')) {
                    puzzle.play(|game, givens| game.mark(givens, cell, marks(field)));
                }
            }
            Section::State | Section::PencilMarks | Section::Colours => {}
        }
        self.section = (row + 1 < side).then_some((section, row + 1));
        true
    }
}

fn section(text: &str) -> Option<Section> {
    match text.trim_ascii().strip_prefix('[')?.strip_suffix(']')?.to_lowercase().as_str() {
        "state" => Some(Section::State),
        "pencilmarks" => Some(Section::PencilMarks),
        "colours" | "colors" => Some(Section::Colours),
        _ => None,
    }
}

/// `I` to enter or `E` to exclude, the cell from `00` to `80`, and the digits.
fn logged_move(text: &str) -> Option<(bool, usize, &str)> {
    let rest = text.trim_ascii_end().strip_prefix(['I', 'E'])?;
    if !(3..=6).contains(&rest.len()) || !rest.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (cell, digits) = rest.split_at(2);
    Some((text.starts_with('I'), cell.parse().ok().filter(|&cell| cell < CELLS)?, digits))
}
