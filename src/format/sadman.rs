//! A game in the sections of SadMan's `.sdk` files, which other programs and our reader open.

use crate::sudoku::model::{Cell, Digits, Puzzle};

/// `board` holds the givens and the entries, and `marks` each cell's pencil marks, if it has any.
pub fn game_text(givens: &Puzzle, board: &Puzzle, marks: &[Digits]) -> String {
    let geometry = givens.geometry();
    let rows = |separator: &str, symbol: &dyn Fn(Cell) -> String| -> String {
        let symbols: Vec<String> = geometry.cells().map(symbol).collect();
        symbols.chunks(geometry.side()).map(|row| row.join(separator) + "\n").collect()
    };
    let digits = |board: &Puzzle| {
        rows("", &|cell| board.get(cell).map_or(".".into(), |digit| digit.to_string()))
    };
    let mut text = format!("[Puzzle]\n{}[State]\n{}", digits(givens), digits(board));
    if marks.iter().any(|marks| !marks.is_empty()) {
        text += "[PencilMarks]\n";
        text += &rows(",", &|cell| marks[cell.index()].iter().map(|it| it.to_string()).collect());
    }
    text
}
