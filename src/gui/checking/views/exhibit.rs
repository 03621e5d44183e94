//! The board or the text that a fault was found in, with the fault marked.

use crate::draw::{Chessboard, Colour, Figure, Piece};
use crate::gui::widgets::{chessboard, labels, layout, reading, sudoku_grid};
use crate::queens::Square;
use crate::sudoku::model::{Cell, Geometry, Puzzle};
use crate::tasks::check::{Exhibit, Fault, FaultKind};
use crate::text::{Language, Worded, say};
use eframe::egui::{Rect, Ui};

pub fn show(ui: &mut Ui, text: Language, room: Rect, fault: &Fault) {
    match &fault.exhibit {
        Some(Exhibit::Sudoku { rules, board, givens, open }) => {
            let geometry = Geometry::of(rules);
            let board = Puzzle::new(&geometry, board);
            let mut figure = Figure::new(&Puzzle::new(&geometry, givens), &board);
            for cell in marked_cells(fault.kind, &board).into_iter().chain(open.iter().copied()) {
                figure.tint(cell, Colour::Danger);
                figure.frame(cell, Colour::Danger);
            }
            sudoku_grid::show(ui, text, room, &figure);
        }
        Some(Exhibit::Queens { size, queens }) => {
            let is_attacked = |queen: Square| queens.iter().any(|other| other.attacks(queen));
            let piece = |&it| (it, if is_attacked(it) { Piece::Attacked } else { Piece::Queen });
            let board = Chessboard::new(*size, queens.iter().map(piece).collect());
            chessboard::show(ui, room, &board, &fault.kind.words(text));
        }
        Some(Exhibit::Text(excerpt)) => layout::sheet_in(ui, room, |ui| {
            if excerpt.text.is_empty() {
                labels::muted(ui, say!(text, "line-is-empty"));
            } else {
                reading::excerpt(ui, excerpt);
            }
        }),
        None => {}
    }
}

/// None for a fault of the board as a whole, such as a repeat.
fn marked_cells(kind: FaultKind, board: &Puzzle) -> Vec<Cell> {
    let geometry = board.geometry();
    let at = |[row, column]: [usize; 2]| Cell::new(row * geometry.side() + column);
    match kind {
        FaultKind::Incomplete { .. } | FaultKind::Blanks { .. } => {
            geometry.cells().filter(|&cell| board.get(cell).is_none()).collect()
        }
        FaultKind::Invalid { places, .. } => places.map(at).into(),
        FaultKind::WrongSum { .. } => {
            board.broken_cages().flat_map(|cage| cage.cells.iter().copied()).collect()
        }
        FaultKind::Mismatch { place, .. } => vec![at(place)],
        FaultKind::Corner { .. } => vec![at([0, 0])],
        _ => Vec::new(),
    }
}
